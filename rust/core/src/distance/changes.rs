//! What one tile more or fewer does to a suit's table entry.
//!
//! Finding out takes a look-up for each number, far apart in the table, so each thread keeps the recent answers.

use std::cell::RefCell;

use super::table::Holding;

const CACHE_BITS: u32 = 15;
const EACH_QUARTER: u64 = 0x0001_0001_0001_0001;

/// For each number, a bit for each lane. Word `w` has numbers `w`, `w + 4`, `w + 8` and `w + 12` in its quarters.
type LanesByNumber = [u64; 4];

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Changes {
    raised_by_one_more: LanesByNumber,
    kept_with_one_fewer: LanesByNumber,
}

impl Changes {
    #[cold]
    fn of(holding: Holding) -> Changes {
        let (now, mut changes) = (holding.entry().unpack(), Changes::default());
        for step in 0..13 {
            let changed = |change| holding.changed(step, change).map(|other| other.entry().unpack().differences(now));
            let in_quarter = |lanes: u16| u64::from(lanes) << (16 * (step / 4));
            changes.raised_by_one_more[step % 4] |= changed(1).map_or(0, in_quarter);
            changes.kept_with_one_fewer[step % 4] |= changed(-1).map_or(0, |lowered| in_quarter(!lowered));
        }
        changes
    }

    /// The numbers, as spades' bits, of which one more tile raises some lane in `lanes`.
    #[inline]
    pub fn gains(&self, lanes: u16) -> u64 {
        numbers_meeting(&self.raised_by_one_more, lanes)
    }

    /// The numbers, as spades' bits, of which one tile can go without lowering some lane in `lanes`.
    #[inline]
    pub fn spares(&self, lanes: u16) -> u64 {
        numbers_meeting(&self.kept_with_one_fewer, lanes)
    }
}

/// Lane 15 is never asked about, so adding 0x7FFF to a quarter sets its top bit just when it is not 0.
#[inline]
fn numbers_meeting(words: &LanesByNumber, lanes: u16) -> u64 {
    let meeting = |word: u64| ((word & (EACH_QUARTER * u64::from(lanes))) + EACH_QUARTER * 0x7FFF) >> 15 & EACH_QUARTER;
    meeting(words[0]) | meeting(words[1]) << 4 | meeting(words[2]) << 8 | meeting(words[3]) << 12
}

pub(super) struct ChangeCache {
    keys: Vec<u32>,
    changes: Vec<Changes>,
}

impl ChangeCache {
    #[inline]
    pub fn of(&mut self, holding: Holding) -> &Changes {
        let slot = (holding.key().wrapping_mul(0x9E37_79B9) >> (32 - CACHE_BITS)) as usize;
        if self.keys[slot] != holding.key() {
            (self.keys[slot], self.changes[slot]) = (holding.key(), Changes::of(holding));
        }
        &self.changes[slot]
    }
}

pub(super) fn with_changes<T>(work: impl FnOnce(&mut ChangeCache) -> T) -> T {
    thread_local! {
        static CACHE: RefCell<ChangeCache> = RefCell::new(ChangeCache {
            keys: vec![u32::MAX; 1 << CACHE_BITS],
            changes: vec![Changes::default(); 1 << CACHE_BITS],
        });
    }
    CACHE.with_borrow_mut(work)
}
