//! A call from C, once its pointers have been read.

use std::ffi::{CStr, c_int};
use std::panic::{UnwindSafe, catch_unwind};
use std::sync::LazyLock;

use rummy_api::{Encoding, Method, Refusal};

pub(crate) type Answer = Result<Vec<u8>, Refusal>;

/// `request` is `None` if its pointer and size cannot be those of any bytes.
pub(crate) fn call(method: &CStr, encoding: c_int, request: Option<&[u8]>) -> Answer {
    // In a virtual machine, asking the processor takes longer than most calls.
    static PROCESSOR: LazyLock<Result<(), &str>> = LazyLock::new(rummy_core::check_processor);
    PROCESSOR.map_err(|message| error("UNSUPPORTED_PROCESSOR", "", message))?;
    let method: Method = method.to_string_lossy().parse()?;
    let encoding = match encoding {
        0 => Encoding::Binary,
        1 => Encoding::Json,
        _ => {
            return Err(error("BAD_OPTION", "encoding", &format!("encoding is {encoding}, not 0 or 1")));
        }
    };
    let unreadable = || error("MALFORMED_REQUEST", "", "the request is NULL but has a size, or its size is negative");
    // With no deadline, a search never reads the clock, which WebAssembly lacks.
    method.call(encoding, request.ok_or_else(unreadable)?, &Default::default())
}

/// In WebAssembly a panic cannot be caught here. It traps, and `js/engine.js` catches that.
pub(crate) fn without_panic(work: impl FnOnce() -> Answer + UnwindSafe) -> Answer {
    catch_unwind(work).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(error("INTERNAL", "", &format!("the solver failed: {}", cause.unwrap_or("no cause was given"))))
    })
}

fn error(reason: &'static str, field: &str, message: &str) -> Refusal {
    Refusal { reason, field: field.into(), message: message.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_that_names_its_cause() {
        let failed = |cause| Err(error("INTERNAL", "", &format!("the solver failed: {cause}")));
        assert_eq!(without_panic(|| panic!("no tiles")), failed("no tiles"));
        assert_eq!(without_panic(|| panic!("{} tiles", std::hint::black_box(99))), failed("99 tiles"));
    }
}
