//! The C interface that `include/rummy_solver.h` declares. `js/engine.js` calls the same functions in WebAssembly.

#![allow(unsafe_code)]

mod answer;
mod reply;
#[cfg(target_arch = "wasm32")]
mod wasm;

use std::ffi::{CStr, c_char, c_int};

use reply::Reply;

/// # Safety
///
/// `method` is null or a C string, and `request` is null or points to `request_size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummy_solver_call(
    method: *const c_char,
    encoding: c_int,
    request: *const u8,
    request_size: usize,
) -> *mut Reply {
    // SAFETY: the caller promises a C string.
    let method = if method.is_null() { c"" } else { unsafe { CStr::from_ptr(method) } };
    let request = match request_size {
        0 => Some(&[][..]),
        // A negative size arrives as a huge one.
        _ if request.is_null() || isize::try_from(request_size).is_err() => None,
        // SAFETY: the caller promises this many bytes.
        _ => Some(unsafe { std::slice::from_raw_parts(request, request_size) }),
    };
    let answer = answer::without_panic(|| answer::call(method, encoding, request));
    Box::into_raw(Box::new(Reply::from(answer)))
}

/// # Safety
///
/// `reply` is null, or came from `rummy_solver_call` and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummy_solver_free(reply: *mut Reply) {
    if !reply.is_null() {
        // SAFETY: it is the box that `rummy_solver_call` gave away.
        drop(unsafe { Box::from_raw(reply) });
    }
}
