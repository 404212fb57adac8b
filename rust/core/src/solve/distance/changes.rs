//! What one tile more or fewer does to a suit's table entry.
//!
//! Finding out takes a look-up for each number, far apart in the table, so each thread keeps the recent answers.

use std::cell::RefCell;

use super::fits::SlotsByNumber;
use super::table::SuitTiles;

const CACHE_BITS: u32 = 15;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Changes {
    pub raised_by_one_more: SlotsByNumber,
    pub kept_with_one_fewer: SlotsByNumber,
}

impl Changes {
    #[cold]
    fn of(suit: SuitTiles) -> Changes {
        let (now, mut changes) = (suit.entry(), Changes::default());
        for step in 0..13 {
            let kept = !suit.one_fewer(step).entry().differences(now);
            changes.raised_by_one_more[step] = suit.one_more(step).entry().differences(now);
            changes.kept_with_one_fewer[step] = kept * u16::from(suit.count(step) > 0);
        }
        changes
    }
}

pub(super) struct ChangeCache {
    keys: Vec<u32>,
    changes: Vec<Changes>,
}

impl ChangeCache {
    #[inline]
    pub fn of(&mut self, suit: SuitTiles) -> Changes {
        let slot = (suit.0.wrapping_mul(0x9E37_79B9) >> (32 - CACHE_BITS)) as usize;
        if self.keys[slot] != suit.0 {
            (self.keys[slot], self.changes[slot]) = (suit.0, Changes::of(suit));
        }
        self.changes[slot]
    }
}

/// The 2 MB in which a thread keeps recent answers, allocated on first use. A server with many waiting threads passes
/// a few of these around.
#[derive(Default)]
pub struct ThreadCache(Option<ChangeCache>);

thread_local! {
    static CACHE: RefCell<ThreadCache> = const { RefCell::new(ThreadCache(None)) };
}

impl ThreadCache {
    /// Gives this cache to the current thread, and returns the one that it had.
    pub fn install(self) -> ThreadCache {
        CACHE.replace(self)
    }
}

pub(super) fn with_changes<T>(work: impl FnOnce(&mut ChangeCache) -> T) -> T {
    let empty =
        || ChangeCache { keys: vec![u32::MAX; 1 << CACHE_BITS], changes: vec![Changes::default(); 1 << CACHE_BITS] };
    CACHE.with_borrow_mut(|cache| work(cache.0.get_or_insert_with(empty)))
}
