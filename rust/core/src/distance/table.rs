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

    /// The numbers, as spades' bits, of which one more tile raises a lane in `shares`.
    #[inline]
    pub fn gains(self, shares: Packed) -> u64 {
        let now = self.entry().0;
        let gain = |step: u32| {
            // A third copy cannot be drawn; looking up this holding again finds no gain, with no branch.
            let copies = u64::from(self.count(step) < 2);
            let index = self.index + copies as usize * 3_usize.pow(step);
            let more = Holding { counts: self.counts + (copies << (4 * step)), index, ..self };
            // One tile changes a lane by at most 1, and so flips its lowest bit.
            u64::from((more.entry().0 ^ now) & shares.0 != 0) << (4 * step)
        };
        (0..13).map(gain).sum()
    }

    /// The numbers, as spades' bits, of which one tile can go without lowering some lane in `shares`.
    #[inline]
    pub fn spares(self, shares: Packed) -> u64 {
        const POWERS: [usize; 13] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683, 59049, 177_147, 531_441];
        let (now, mut held, mut spares) = (self.entry().0, (self.counts | self.counts >> 1) & SPADES, 0);
        while held != 0 {
            let bit = held.trailing_zeros();
            let fewer =
                Holding { counts: self.counts - (1 << bit), index: self.index - POWERS[bit as usize / 4], ..self };
            spares |= u64::from(!(fewer.entry().0 ^ now) & shares.0 != 0) << bit;
            held &= held - 1;
        }
        spares
    }

    fn count(self, step: u32) -> u64 {
        self.counts >> (4 * step) & 3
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
