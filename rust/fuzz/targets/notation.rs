#![no_main]

use rummy_core::notation;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = notation::wild(text);
    for tile in notation::words(text).filter_map(|word| notation::tile(word).ok()) {
        assert_eq!(notation::tile(notation::spell(tile, text.len().is_multiple_of(2))), Ok(tile));
    }
});
