#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| rummy_fuzz::call(rummy_api::Encoding::Binary, data));
