//! How many of one suit's tiles fit in sequences, for every choice of tiles in that suit.
//!
//! An entry is worked out when it is first asked for, so start-up costs nothing and memory grows only with the
//! hands that are met, up to 12 MiB for each of the two ace rules. Threads that race write the same value.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::fits::{Fits, Packed};
use crate::TileSet;
use crate::tiles::layers::Layers;
use crate::tiles::tile_set::SPADES;

const ENTRIES: u32 = 3_u32.pow(13);
/// Marks an entry as worked out. It lies in lane 15, which no hand has slots for.
const KNOWN: u64 = 1 << 60;
/// What one tile of each number adds to the index of a `SuitTiles`.
const PLACES: [u32; 13] = [1, 3, 9, 27, 81, 243, 729, 2_187, 6_561, 19_683, 59_049, 177_147, 531_441];

static TABLE: [AtomicU64; 2 * ENTRIES as usize] = [const { AtomicU64::new(0) }; 2 * ENTRIES as usize];

/// The tiles held in one suit, as an index: a digit in base 3 for each number, and above them one for the ace rule.
#[derive(Clone, Copy)]
pub(super) struct SuitTiles(pub u32);

/// The tiles held in each suit.
#[derive(Clone, Copy)]
pub(super) struct Suits(pub [SuitTiles; 4]);

impl Suits {
    #[inline]
    pub fn of(tiles: Layers, ace_high: bool) -> Suits {
        let counts = |suit| (tiles.once.0 >> suit & SPADES) + (tiles.twice.0 >> suit & SPADES);
        Suits(std::array::from_fn(|suit| SuitTiles::new(counts(suit), ace_high)))
    }

    /// Less a `set` of held tiles, all of one number.
    #[inline]
    pub fn without(self, set: TileSet) -> Suits {
        let step = (set.0.trailing_zeros() as usize / 4).min(12);
        let suits = (set.0 >> (4 * step)) as u32;
        Suits(std::array::from_fn(|suit| SuitTiles(self.0[suit].0 - (suits >> suit & 1) * PLACES[step])))
    }

    #[inline(always)]
    pub fn fits(self) -> [Fits; 4] {
        let fits = |suit: usize| self.0[suit].entry().unpack();
        [fits(0), fits(1), fits(2), fits(3)]
    }
}

impl SuitTiles {
    /// `counts` has four bits a number, each 0, 1 or 2.
    #[inline]
    fn new(counts: u64, ace_high: bool) -> SuitTiles {
        // Each step joins neighbouring digits, squaring the base.
        let join = |digits: u64, bits: u32, low: u64, base: u64| (digits & low) + (digits >> bits & low) * base;
        let index = join(counts, 4, 0x0F0F_0F0F_0F0F_0F0F, 3);
        let index = join(index, 8, 0x00FF_00FF_00FF_00FF, 9);
        let index = join(index, 16, 0x0000_FFFF_0000_FFFF, 81);
        SuitTiles(join(index, 32, 0xFFFF_FFFF, 6561) as u32 + ENTRIES * u32::from(ace_high))
    }

    #[inline]
    pub fn entry(self) -> Packed {
        match TABLE[self.0 as usize].load(Relaxed) {
            0 => self.work_out(),
            entry => Packed(entry),
        }
    }

    /// The copies held of the number `step` above the ace.
    #[inline]
    pub fn count(self, step: usize) -> u32 {
        self.0 / PLACES[step] % 3
    }

    /// With one more tile of that number, unless both are held.
    #[inline]
    pub fn one_more(self, step: usize) -> SuitTiles {
        SuitTiles(self.0 + PLACES[step] * u32::from(self.count(step) < 2))
    }

    /// With one tile fewer of that number, unless none is held.
    #[inline]
    pub fn one_fewer(self, step: usize) -> SuitTiles {
        SuitTiles(self.0 - PLACES[step] * u32::from(self.count(step) > 0))
    }

    /// The lowest tile is either left out or in a window, which takes every tile that it covers.
    #[cold]
    fn work_out(self) -> Packed {
        let counts: u64 = (0..13).map(|step| u64::from(self.count(step)) << (4 * step)).sum();
        let ace_high = self.0 >= ENTRIES;
        let mut best = [0; 16];
        if counts != 0 {
            let lowest = counts.trailing_zeros() / 4;
            let rest = |taken: u64| SuitTiles::new(counts - taken, ace_high).entry().unpack().0;
            best = rest(1 << (4 * lowest));
            for len in 3..=5 {
                let run = |first: u32, len: u32| (SPADES >> (4 * (13 - len))) << (4 * first);
                let upward = Some(run(lowest.min(13 - len), len));
                let ace_on_top = (ace_high && lowest == 0).then(|| run(14 - len, len - 1) | 1);
                for window in [upward, ace_on_top].into_iter().flatten() {
                    let taken = window & (counts | counts >> 1);
                    for (lane, after) in best[len as usize..15].iter_mut().zip(rest(taken)) {
                        *lane = (after + taken.count_ones() as u8).max(*lane);
                    }
                }
            }
        }
        let entry = Fits(best).pack().0 | KNOWN;
        TABLE[self.0 as usize].store(entry, Relaxed);
        Packed(entry)
    }
}
