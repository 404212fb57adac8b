#![no_main]

use rummy_core::notation::{self, Spelled};

libfuzzer_sys::fuzz_target!(|list: &str| {
    let _ = notation::wild(list);
    for Spelled { tile, text } in notation::read(list).flatten() {
        assert_eq!(notation::tile(notation::spell(tile, list.len().is_multiple_of(2))), Ok(tile));
        // A reply spells a tile as it was sent, and a client may send that back.
        assert_eq!(notation::tiles(text), Ok(vec![tile]), "{text:?} in {list:?}");
    }
});
