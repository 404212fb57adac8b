//! The holes of all the best plans: the faces of which one more tile raises the fit.
//!
//! Take `3H 4H 8S 8D` and six slots. The best split has the set `8S 8D`, and gives three slots to hearts. One more `2H`
//! or `5H` raises the table entry of the hearts, and `8H` or `8C` completes the set, so these four are the holes.

use std::array::from_fn;

use arrayvec::ArrayVec;

use super::changes::{ChangeCache, with_changes};
use super::fits::{Fits, faces_among};
use super::split::{MOST_SLOTS, Slots, Split, for_each_split};
use crate::TileSet;
use crate::tiles::layers::Layers;

/// No set, one or two. A hand offers at most 16: five for each of three numbers held in all suits, and one more.
const MOST_SPLITS: usize = 1 + 16 + 16 * 16;

/// The best fit and its holes, if at least `wanted` tiles fit.
pub(in crate::solve) fn best_fit(tiles: Layers, slots: Slots, wanted: u32) -> Option<(u32, TileSet)> {
    let (mut best, mut best_splits) = (wanted, ArrayVec::<Split, MOST_SPLITS>::new());
    for_each_split(tiles, slots, wanted, |split, fit| {
        best_splits.truncate(if fit > best { 0 } else { best_splits.len() });
        best_splits.push(split);
        best = fit;
        fit
    });
    let holes = |changes: &mut ChangeCache| {
        best_splits.iter().fold(TileSet::EMPTY, |found, split| found | holes(split, slots, changes))
    };
    (!best_splits.is_empty()).then(|| (best, with_changes(holes)))
}

/// The four suits' fits, combined.
struct Sequences {
    suits: [Fits; 4],
    /// For each suit, the other three together.
    others: [Fits; 4],
    all: Fits,
}

impl Sequences {
    #[inline(always)]
    fn new(suits: [Fits; 4]) -> Sequences {
        let merge = Fits::merge::<MOST_SLOTS>;
        let pairs = [merge(suits[0], suits[1]), merge(suits[2], suits[3])];
        // The other three are the suit's partner in its pair, and the other pair.
        let others = from_fn(|suit| merge(suits[suit ^ 1], pairs[1 - suit / 2]));
        Sequences { suits, others, all: merge(pairs[0], pairs[1]) }
    }

    /// For each suit, a bit for each number of slots that it gets in some best way to share `slots`.
    #[inline(always)]
    fn best_shares(&self, slots: u32) -> [u16; 4] {
        from_fn(|suit| self.suits[suit].best_shares(self.others[suit], slots, self.all.at(slots)))
    }
}

#[inline]
fn holes(split: &Split, slots: Slots, cache: &mut ChangeCache) -> TileSet {
    let slots = Slots { total: split.sequence_slots, ..slots };
    let [a, b, c, d] = split.rest.0;
    let changes = [cache.of(a), cache.of(b), cache.of(c), cache.of(d)];
    let sequences = Sequences::new(split.rest.fits());
    let fit = sequences.all.at(slots.total);

    // A tile helps if it raises its suit's fit for a number of slots that the suit can get at no loss.
    let raisers = changes.each_ref().map(|suit| &suit.raised_by_one_more);
    let mut holes = faces_among(raisers, sequences.best_shares(slots.total));

    // A set that starts from one spare tile may do as well as a sequence. Then the tile's other suits help too.
    if let Some(rest) = slots.after_set(1).filter(|rest| sequences.all.at(rest.total) + 1 == fit) {
        let spare_tiles = changes.each_ref().map(|suit| &suit.kept_with_one_fewer);
        holes |= faces_among(spare_tiles, sequences.best_shares(rest.total)).other_suits();
    }

    let has_free_slot = slots.total > slots.in_sequences && sequences.all.at(slots.total - 1) == fit;
    let [first, second] = split.sets;
    // The first set is tried again last, since either set may free a tile for the other.
    [first, second, first].into_iter().fold(holes, |holes, set| holes | set_holes(set, has_free_slot, holes))
}

/// With three tiles a set has no hole, but the fourth suit can still help: in a slot that nothing else needs, or in
/// place of a tile that another meld lacks.
#[inline]
fn set_holes(set: TileSet, has_free_slot: bool, other_holes: TileSet) -> TileSet {
    let helps = set.len() == 2 || has_free_slot || set.meets(other_holes);
    if helps { set.numbers_held(1) - set } else { TileSet::EMPTY }
}
