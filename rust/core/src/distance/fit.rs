//! The most plain tiles that fit in a number of slots, and the draws that raise it.
//!
//! Sequences come from the suit tables. Two sequences leave room for at most two sets, which are tried in turn. A set
//! with fewer than two tiles in it is no better than a sequence, so only numbers held in two suits are tried.

use arrayvec::ArrayVec;

use super::lanes::Lanes;
use super::table::Holding;
use crate::TileSet;
use crate::tile_set::Layers;

/// The slots of a plan that are still to fill.
#[derive(Clone, Copy)]
pub(super) struct Slots {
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

    fn after_set(self, size: u32) -> Option<Slots> {
        (self.total >= self.in_sequences + size).then(|| Slots { total: self.total - size, ..self })
    }
}

#[inline]
fn holdings(tiles: Layers, ace_high: bool) -> [Holding; 4] {
    std::array::from_fn(|suit| Holding::of(tiles, suit, ace_high))
}

#[inline]
fn in_sequences(tiles: Layers, ace_high: bool) -> Lanes {
    let [a, b, c, d] = holdings(tiles, ace_high).map(|holding| holding.entry().unpack());
    a.merge(b).merge(c.merge(d))
}

/// The tiles of each number, from the lowest in `from`, that is held in two suits or more.
#[inline]
fn set_starts(tiles: Layers, from: TileSet) -> impl Iterator<Item = (TileSet, TileSet)> {
    let mut numbers = tiles.once.numbers_held(2) & from;
    std::iter::from_fn(move || {
        let (number, from_here) = (TileSet(0xF << numbers.lowest()?.index()), numbers);
        numbers = numbers - number;
        Some((tiles.once & number, from_here))
    })
}

pub(super) fn best(tiles: Layers, slots: Slots) -> u32 {
    let lanes = in_sequences(tiles, slots.ace_high);
    let mut best = lanes.at(slots.total);
    if slots.after_set(3).is_some() {
        try_sets(tiles, slots, &lanes, &mut best);
    }
    best
}

/// Sets' tiles, with the fewest slots that hold them: an empty fourth slot is no use that a sequence cannot give.
fn set_choices(tiles: Layers, from: TileSet) -> impl Iterator<Item = (TileSet, u32, TileSet)> {
    set_starts(tiles, from).flat_map(|(held, from)| {
        let triples = if held.len() == 4 { held } else { TileSet::EMPTY };
        let triples = triples.into_iter().map(move |left_out| (held - TileSet::of(left_out), 3, from));
        std::iter::once((held, held.len().max(3), from)).chain(triples)
    })
}

/// Taking tiles away never helps the sequences, so `lanes` bounds what a choice of sets can reach.
#[inline]
fn try_sets(tiles: Layers, slots: Slots, lanes: &Lanes, best: &mut u32) {
    set_choices(tiles, TileSet::SUITED).for_each(|(first, size, from)| {
        let Some(slots) = slots.after_set(size) else { return };
        let tiles = tiles.without(first);
        let mut lanes = *lanes;
        if first.len() + lanes.at(slots.total) > *best {
            lanes = in_sequences(tiles, slots.ace_high);
            *best = (first.len() + lanes.at(slots.total)).max(*best);
        }
        set_choices(tiles, from).for_each(|(second, size, _)| {
            let in_sets = first.len() + second.len();
            if let Some(slots) = slots.after_set(size)
                && in_sets + lanes.at(slots.total) > *best
            {
                *best = (in_sets + in_sequences(tiles.without(second), slots.ace_high).at(slots.total)).max(*best);
            }
        });
    });
}

/// The faces of which one more tile raises the fit above `best`: the holes of all the best plans.
pub(super) fn improvers(tiles: Layers, slots: Slots, best: u32) -> TileSet {
    let mut found = TileSet::EMPTY;
    let root = Choice { tiles, slots, wanted: best, holes: TileSet::EMPTY, sets: 0 };
    root.visit(in_sequences(tiles, slots.ace_high), TileSet::SUITED, &mut found);
    found
}

/// What is left after choosing some sets.
#[derive(Clone, Copy)]
struct Choice {
    tiles: Layers,
    slots: Slots,
    /// How many more tiles must fit for the plan to be a best one.
    wanted: u32,
    /// The sets' holes.
    holes: TileSet,
    sets: u32,
}

impl Choice {
    /// `lanes` is exact for these tiles, or else too low for this choice to be a best one.
    fn visit(self, lanes: Lanes, from: TileSet, found: &mut TileSet) {
        if lanes.at(self.slots.total) == self.wanted {
            *found |= self.holes | self.sequence_holes(&lanes);
        }
        if self.sets == 2 {
            return;
        }
        for (held, from) in set_starts(self.tiles, from) {
            let holes = held.numbers_held(1) - held;
            let mut shapes = ArrayVec::<(TileSet, u32, TileSet), 5>::new();
            shapes.push((held, 4, holes));
            if held.len() < 4 {
                shapes.push((held, 3, if held.len() == 2 { holes } else { TileSet::EMPTY }));
            }
            if held.len() > 2 {
                // A set of three may leave a held suit to a sequence, and wait for the missing suit instead.
                shapes.extend(held.into_iter().map(|left_out| (held - TileSet::of(left_out), 3, holes)));
            }
            for (taken, size, holes) in shapes {
                let (Some(slots), Some(wanted)) = (self.slots.after_set(size), self.wanted.checked_sub(taken.len()))
                else {
                    continue;
                };
                let tiles = self.tiles.without(taken);
                let next = Choice { tiles, slots, wanted, holes: self.holes | holes, sets: self.sets + 1 };
                if lanes.at(slots.total) >= wanted {
                    next.visit(in_sequences(tiles, slots.ace_high), from, found);
                } else if next.sets < 2 {
                    next.visit(lanes, from, found);
                }
            }
        }
    }

    /// The holes of the best sequences, and of a set that could take a lone tile in place of one of them.
    fn sequence_holes(self, all: &Lanes) -> TileSet {
        let suits = holdings(self.tiles, self.slots.ace_high);
        let [a, b, c, d] = suits.map(|holding| holding.entry().unpack());
        let (ab, cd) = (a.merge(b), c.merge(d));
        let splits = [(a, b.merge(cd)), (b, a.merge(cd)), (c, d.merge(ab)), (d, c.merge(ab))];
        let shares = |suit: usize, slots| splits[suit].0.best_shares(splits[suit].1, slots, all.at(slots));
        let mut holes = TileSet((0..4).map(|suit| suits[suit].gains(shares(suit, self.slots.total)) << suit).sum());
        // A lone tile's set is best at three slots, as a sequence can use the fourth.
        if let Some(Slots { total, .. }) = self.slots.after_set(3)
            && all.at(total) + 1 == self.wanted
        {
            holes |= TileSet((0..4).map(|suit| suits[suit].spares(shares(suit, total)) << suit).sum()).other_suits();
        }
        holes
    }
}
