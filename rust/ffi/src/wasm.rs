//! What JavaScript needs beyond the C interface: memory to write a request in, and the cause of a panic.

use std::cell::RefCell;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Takes a C string.
    safe fn report_panic(cause: *const u8);
}

/// Call it once, before all else.
#[unsafe(no_mangle)]
pub extern "C" fn rummy_solver_start() {
    std::panic::set_hook(Box::new(|panic| report_panic(format!("{panic}\0").as_ptr())));
}

/// Room for `size` bytes, which lasts until this is called again.
#[unsafe(no_mangle)]
pub extern "C" fn rummy_solver_reserve(size: usize) -> *mut u8 {
    thread_local! {
        static ROOM: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    }
    ROOM.with_borrow_mut(|room| {
        room.resize(size, 0);
        room.as_mut_ptr()
    })
}
