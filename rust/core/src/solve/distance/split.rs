//! The most plain tiles that fit in a number of slots.
//!
//! Sequences come from the suit tables. Two sequences leave room for at most two sets, which are tried in turn. A set
//! with fewer than two tiles in it is no better than a sequence, so only numbers held in two suits are tried.

use super::fits::Fits;
use super::table::Suits;
use crate::tiles::layers::Layers;
use crate::{MAX_TILES, TileSet};

/// The largest hand's slots.
pub(super) const MOST_SLOTS: usize = MAX_TILES - 1;

/// The slots of a plan that are still to fill.
#[derive(Clone, Copy)]
pub(in crate::solve) struct Slots {
    pub total: u32,
    /// How many of them must go to sequences.
    pub in_sequences: u32,
    pub ace_high: bool,
}

impl Slots {
    /// The slots that neither `fit` plain tiles nor the jokers fill.
    pub fn draws(self, fit: u32, jokers: u32) -> u32 {
        self.total.saturating_sub(fit + jokers)
    }

    /// The plain tiles that must fit for the jokers and `draws` draws to fill the rest.
    pub fn fit_for(self, draws: u32, jokers: u32) -> u32 {
        self.total.saturating_sub(draws + jokers)
    }

    /// What is left beside a set of `held` tiles. An empty fourth slot is no use that a sequence cannot give.
    pub fn after_set(self, held: u32) -> Option<Slots> {
        let size = held.max(3);
        (self.total >= self.in_sequences + size).then(|| Slots { total: self.total - size, ..self })
    }
}

/// One choice of sets. The other slots go to sequences.
#[derive(Clone, Copy)]
pub(super) struct Split {
    /// The tiles of each set, or none.
    pub sets: [TileSet; 2],
    /// The tiles outside them.
    pub rest: Suits,
    pub sequence_slots: u32,
}

pub(super) fn best(tiles: Layers, slots: Slots) -> u32 {
    let mut best = 0;
    for_each_split(tiles, slots, 1, |_, fit| {
        best = fit;
        fit + 1
    });
    best
}

pub(in crate::solve) fn reaches(tiles: Layers, slots: Slots, wanted: u32) -> bool {
    let mut is_reached = false;
    for_each_split(tiles, slots, wanted, |_, _| {
        is_reached = true;
        u32::MAX
    });
    is_reached
}

/// Visits each split in which at least `wanted` tiles fit, with how many do. The visitor returns what is wanted next.
///
/// Taking tiles away never helps the sequences, so their fit before a set is taken bounds what the set can lead to.
#[inline(always)]
pub(super) fn for_each_split(tiles: Layers, slots: Slots, mut wanted: u32, mut visit: impl FnMut(Split, u32) -> u32) {
    let mut offer = |wanted: &mut u32, sets: [TileSet; 2], rest, slots: Slots, sequences: Fits| {
        let fit = sets[0].len() + sets[1].len() + sequences.at(slots.total);
        if fit >= *wanted {
            *wanted = visit(Split { sets, rest, sequence_slots: slots.total }, fit);
        }
    };
    let suits = Suits::of(tiles, slots.ace_high);
    let all = in_sequences::<MOST_SLOTS>(suits);
    offer(&mut wanted, [TileSet::EMPTY; 2], suits, slots, all);
    for_each_set(tiles, TileSet::SUITED, slots, |first, onward, slots| {
        let (suits, mut bound) = (suits.without(first), all);
        if first.len() + bound.at(slots.total) >= wanted {
            bound = in_sequences::<{ MOST_SLOTS - 3 }>(suits);
            offer(&mut wanted, [first, TileSet::EMPTY], suits, slots, bound);
        }
        for_each_set(tiles.without(first), onward, slots, |second, _, slots| {
            if first.len() + second.len() + bound.at(slots.total) >= wanted {
                let rest = suits.without(second);
                offer(&mut wanted, [first, second], rest, slots, in_sequences::<{ MOST_SLOTS - 6 }>(rest));
            }
        });
    });
}

#[inline(always)]
fn in_sequences<const MOST: usize>(suits: Suits) -> Fits {
    let [a, b, c, d] = suits.fits();
    a.merge::<MOST>(b).merge::<MOST>(c.merge::<MOST>(d))
}

/// Visits each set of two or more held tiles, with the numbers from its own upward and the slots that it leaves.
#[inline(always)]
fn for_each_set(tiles: Layers, among: TileSet, slots: Slots, mut visit: impl FnMut(TileSet, TileSet, Slots)) {
    let mut onward = tiles.once.numbers_held(2) & among;
    while let (Some(lowest), Some(_)) = (onward.lowest(), slots.after_set(3)) {
        let number = TileSet(0xF << lowest.index());
        let held = tiles.once & number;
        let mut to_leave_out = (if held == number { held } else { TileSet::EMPTY }).into_iter();
        let mut next = Some(held);
        while let Some(set) = next {
            if let Some(rest) = slots.after_set(set.len()) {
                visit(set, onward, rest);
            }
            next = to_leave_out.next().map(|tile| held - TileSet::of(tile));
        }
        onward = onward - number;
    }
}
