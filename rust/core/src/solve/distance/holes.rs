//! The faces of which one more tile raises the fit: the holes of all the best plans.

use std::array::from_fn;

use arrayvec::ArrayVec;

use super::changes::{ChangeCache, with_changes};
use super::fit::{MOST_SLOTS, Slots, Split, for_each_split};
use super::lanes::{Lanes, faces_among};
use crate::TileSet;
use crate::tiles::tile_set::Layers;

/// No set, one or two. A hand offers at most 16: five for each of three numbers held in all suits, and one more.
const MOST_SPLITS: usize = 1 + 16 + 16 * 16;

/// The best fit and its holes, if at least `wanted` tiles fit.
pub(super) fn best_fit(tiles: Layers, slots: Slots, wanted: u32) -> Option<(u32, TileSet)> {
    let (mut best, mut splits) = (wanted, ArrayVec::<Split, MOST_SPLITS>::new());
    for_each_split(tiles, slots, wanted, |split, fit| {
        splits.truncate(if fit > best { 0 } else { splits.len() });
        splits.push(split);
        best = fit;
        fit
    });
    let holes = |changes: &mut ChangeCache| {
        splits.iter().fold(TileSet::EMPTY, |found, split| found | holes(split, slots, changes))
    };
    (!splits.is_empty()).then(|| (best, with_changes(holes)))
}

#[inline]
fn holes(split: &Split, slots: Slots, changes: &mut ChangeCache) -> TileSet {
    let slots = Slots { total: split.sequence_slots, ..slots };
    let [a, b, c, d] = split.rest.0;
    let changes = [changes.of(a), changes.of(b), changes.of(c), changes.of(d)];
    let (suits, merge) = (split.rest.lanes(), Lanes::merge::<MOST_SLOTS>);
    let pairs = [merge(suits[0], suits[1]), merge(suits[2], suits[3])];
    let all = merge(pairs[0], pairs[1]);
    let fit = all.at(slots.total);
    let others: [Lanes; 4] = from_fn(|suit| merge(suits[suit ^ 1], pairs[1 - suit / 2]));
    let shares = |slots: u32| from_fn(|suit| suits[suit].best_shares(others[suit], slots, all.at(slots)));
    let mut in_sequences = faces_among(changes.each_ref().map(|suit| &suit.raised_by_one_more), shares(slots.total));

    // A set of one lone tile may do as well as a sequence, and then its holes count too.
    if let Some(rest) = slots.after_set(1).filter(|rest| all.at(rest.total) + 1 == fit) {
        let lone = faces_among(changes.each_ref().map(|suit| &suit.kept_with_one_fewer), shares(rest.total));
        in_sequences |= lone.other_suits();
    }

    let has_free_slot = slots.total > slots.in_sequences && all.at(slots.total - 1) == fit;
    let [first, second] = split.sets;
    // Both ways round, since either set may free a tile for the other.
    [first, second, first].into_iter().fold(in_sequences, |holes, set| holes | set_holes(set, has_free_slot, holes))
}

/// With three tiles a set has no hole, but the fourth suit can still help: in a slot that nothing else needs, or in
/// place of a tile that another meld lacks.
#[inline]
fn set_holes(set: TileSet, has_free_slot: bool, other_holes: TileSet) -> TileSet {
    let helps = set.len() == 2 || has_free_slot || set.meets(other_holes);
    if helps { set.numbers_held(1) - set } else { TileSet::EMPTY }
}
