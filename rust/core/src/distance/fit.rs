//! The most plain tiles that fit in a number of slots, and the draws that raise it.
//!
//! Sequences come from the suit tables. Two sequences leave room for at most two sets, which are tried in turn. A set
//! with fewer than two tiles in it is no better than a sequence, so only numbers held in two suits are tried.

use super::changes::{ChangeCache, with_changes};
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

fn in_sequences(tiles: Layers, ace_high: bool) -> Lanes {
    Sequences::new(tiles, ace_high).all
}

/// One way to make a set of two or more held tiles.
#[derive(Clone, Copy)]
struct Set {
    tiles: TileSet,
    /// The numbers from this set's upward, where a second set may be looked for.
    onward: TileSet,
}

impl Set {
    /// An empty fourth slot is no use that a sequence cannot give.
    fn slots(self) -> u32 {
        self.tiles.len().max(3)
    }

    /// The set's holes in the best plans. With three tiles it has none, but the fourth suit can still help: in a slot
    /// that nothing else needs, or in place of a tile that another meld lacks.
    fn holes(self, has_free_slot: bool, other_holes: TileSet) -> TileSet {
        let helps = self.tiles.len() == 2 || has_free_slot || self.tiles.meets(other_holes);
        if helps { self.tiles.numbers_held(1) - self.tiles } else { TileSet::EMPTY }
    }
}

#[inline(always)]
fn for_each_set(tiles: Layers, among: TileSet, slots: Slots, mut visit: impl FnMut(Set, Slots)) {
    let mut onward = tiles.once.numbers_held(2) & among;
    while let (Some(lowest), Some(_)) = (onward.lowest(), slots.after_set(3)) {
        let held = tiles.once & TileSet(0xF << lowest.index());
        let mut to_leave_out = (if held.len() == 4 { held } else { TileSet::EMPTY }).into_iter();
        let mut next = Some(held);
        while let Some(tiles) = next {
            let set = Set { tiles, onward };
            if let Some(rest) = slots.after_set(set.slots()) {
                visit(set, rest);
            }
            next = to_leave_out.next().map(|tile| held - TileSet::of(tile));
        }
        onward = onward - held.numbers_held(1);
    }
}

/// Taking tiles away never helps the sequences, so their fit before a set is taken bounds what the set can lead to.
pub(super) fn best(tiles: Layers, slots: Slots) -> u32 {
    let all = in_sequences(tiles, slots.ace_high);
    let mut best = all.at(slots.total);
    for_each_set(tiles, TileSet::SUITED, slots, |first, slots| {
        let (tiles, mut bound) = (tiles.without(first.tiles), all);
        if first.tiles.len() + bound.at(slots.total) > best {
            bound = in_sequences(tiles, slots.ace_high);
            best = best.max(first.tiles.len() + bound.at(slots.total));
        }
        for_each_set(tiles, first.onward, slots, |second, slots| {
            let in_sets = first.tiles.len() + second.tiles.len();
            if in_sets + bound.at(slots.total) > best {
                best = best.max(in_sets + in_sequences(tiles.without(second.tiles), slots.ace_high).at(slots.total));
            }
        });
    });
    best
}

/// The faces of which one more tile raises the fit above `best`: the holes of all the best plans.
pub(super) fn improvers(tiles: Layers, slots: Slots, best: u32) -> TileSet {
    with_changes(|changes| {
        let mut found = TileSet::EMPTY;
        let mut try_plan = |sets: &[Set], tiles: Layers, slots: Slots, bound: Lanes| {
            let wanted = best.saturating_sub(sets.iter().map(|set| set.tiles.len()).sum());
            if bound.at(slots.total) < wanted {
                return bound;
            }
            let sequences = Sequences::new(tiles, slots.ace_high);
            if sequences.all.at(slots.total) == wanted {
                let has_free_slot = slots.total > slots.in_sequences && sequences.all.at(slots.total - 1) == wanted;
                let mut holes = sequences.holes(slots, changes);
                // Both ways round, since either set may free a tile for the other.
                for set in sets.iter().chain(sets.first()) {
                    holes |= set.holes(has_free_slot, holes);
                }
                found |= holes;
            }
            sequences.all
        };
        let all = try_plan(&[], tiles, slots, Lanes([u8::MAX; 16]));
        for_each_set(tiles, TileSet::SUITED, slots, |first, slots| {
            let tiles = tiles.without(first.tiles);
            let bound = try_plan(&[first], tiles, slots, all);
            for_each_set(tiles, first.onward, slots, |second, slots| {
                try_plan(&[first, second], tiles.without(second.tiles), slots, bound);
            });
        });
        found
    })
}

/// The fit in sequences, with the partial results that lead to it.
struct Sequences {
    holdings: [Holding; 4],
    suits: [Lanes; 4],
    pairs: [Lanes; 2],
    all: Lanes,
}

impl Sequences {
    #[inline(always)]
    fn new(tiles: Layers, ace_high: bool) -> Sequences {
        let holding = |suit| Holding::of(tiles, suit, ace_high);
        let holdings = [holding(0), holding(1), holding(2), holding(3)];
        let lanes = |suit: usize| holdings[suit].entry().unpack();
        let suits = [lanes(0), lanes(1), lanes(2), lanes(3)];
        let pairs = [suits[0].merge(suits[1]), suits[2].merge(suits[3])];
        Sequences { holdings, suits, pairs, all: pairs[0].merge(pairs[1]) }
    }

    /// The holes of the best sequences, and of a set that could take a lone tile in place of one of them.
    #[inline]
    fn holes(&self, slots: Slots, changes: &mut ChangeCache) -> TileSet {
        let beside_lone_tile =
            slots.after_set(3).filter(|rest| self.all.at(rest.total) + 1 == self.all.at(slots.total));
        let (mut gains, mut lone) = (0, 0);
        for suit in 0..4 {
            let others = self.suits[suit ^ 1].merge(self.pairs[1 - suit / 2]);
            let shares = |slots: Slots| self.suits[suit].best_shares(others, slots.total, self.all.at(slots.total));
            let changes = changes.of(self.holdings[suit]);
            gains |= changes.gains(shares(slots)) << suit;
            lone |= beside_lone_tile.map_or(0, |rest| changes.spares(shares(rest))) << suit;
        }
        TileSet(gains) | TileSet(lone).other_suits()
    }
}
