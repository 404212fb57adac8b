//! How many of one suit's tiles fit in sequences, for every holding of that suit.
//!
//! An entry is worked out when it is first asked for, so start-up costs nothing and memory grows only with the
//! holdings that are met, up to 12 MiB for each of the two ace rules. Threads that race write the same value.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::lanes::{Lanes, Packed};
use crate::tile_set::{Layers, SPADES};

const HOLDINGS: usize = 3_usize.pow(13);
/// Marks an entry as worked out. It lies in lane 15, which no hand has slots for.
const KNOWN: u64 = 1 << 60;

static TABLES: [[AtomicU64; HOLDINGS]; 2] = [const { [const { AtomicU64::new(0) }; HOLDINGS] }; 2];

/// The tiles held in one suit.
#[derive(Clone, Copy)]
pub(super) struct Holding {
    /// Four bits a number, each 0, 1 or 2.
    counts: u64,
    /// The same digits, read in base 3.
    index: usize,
    ace_high: bool,
}

impl Holding {
    #[inline]
    pub fn of(tiles: Layers, suit: usize, ace_high: bool) -> Holding {
        Holding::new((tiles.once.0 >> suit & SPADES) + (tiles.twice.0 >> suit & SPADES), ace_high)
    }

    #[inline]
    fn new(counts: u64, ace_high: bool) -> Holding {
        // Each step joins neighbouring digits, squaring the base.
        let join = |digits: u64, bits: u32, low: u64, base: u64| (digits & low) + (digits >> bits & low) * base;
        let index = join(counts, 4, 0x0F0F_0F0F_0F0F_0F0F, 3);
        let index = join(index, 8, 0x00FF_00FF_00FF_00FF, 9);
        let index = join(index, 16, 0x0000_FFFF_0000_FFFF, 81);
        Holding { counts, index: join(index, 32, 0xFFFF_FFFF, 6561) as usize, ace_high }
    }

    #[inline]
    pub fn entry(self) -> Packed {
        match TABLES[usize::from(self.ace_high)][self.index].load(Relaxed) {
            0 => self.work_out(),
            entry => Packed(entry),
        }
    }

    /// Tells this holding from every other, under either ace rule.
    pub fn key(self) -> u32 {
        2 * self.index as u32 + u32::from(self.ace_high)
    }

    /// The holding with `change` more copies of the number `step` above the ace, if that leaves 0 to 2.
    pub fn changed(self, step: usize, change: i64) -> Option<Holding> {
        let count = (self.counts >> (4 * step) & 3) as i64 + change;
        let counts = self.counts.wrapping_add_signed(change << (4 * step));
        (0..=2).contains(&count).then(|| Holding::new(counts, self.ace_high))
    }

    /// The lowest tile is either left out or in a window, which takes every tile that it covers.
    #[cold]
    fn work_out(self) -> Packed {
        let mut best = [0; 16];
        if self.counts != 0 {
            let lowest = self.counts.trailing_zeros() / 4;
            let rest = |taken: u64| Holding::new(self.counts - taken, self.ace_high).entry().unpack().0;
            best = rest(1 << (4 * lowest));
            for len in 3..=5 {
                let run = |first: u32, len: u32| (SPADES >> (4 * (13 - len))) << (4 * first);
                let upward = Some(run(lowest.min(13 - len), len));
                let ace_on_top = (self.ace_high && lowest == 0).then(|| run(14 - len, len - 1) | 1);
                for window in [upward, ace_on_top].into_iter().flatten() {
                    let taken = window & (self.counts | self.counts >> 1);
                    for (lane, after) in best[len as usize..15].iter_mut().zip(rest(taken)) {
                        *lane = (after + taken.count_ones() as u8).max(*lane);
                    }
                }
            }
        }
        let entry = Lanes(best).pack().0 | KNOWN;
        TABLES[usize::from(self.ace_high)][self.index].store(entry, Relaxed);
        Packed(entry)
    }
}
