//! A search for one real plan, meld by meld, that needs no more copies of a tile than the full set has.

use arrayvec::ArrayVec;

use super::split::{self, Slots};
use crate::solve::window::windows;
use crate::tiles::tile_set::Layers;
use crate::{Game, Hand, Number, TileSet};

/// Each meld's slots, the pure sequence first.
pub(crate) type Plan = ArrayVec<TileSet, 4>;

#[derive(Clone, Copy)]
struct Unplanned {
    /// The hand's plain tiles that are in no meld yet.
    tiles: Layers,
    slots: Slots,
    /// How many more holes the jokers held and the draws can fill.
    holes: u32,
    /// The full set's plain tiles that no slot has claimed.
    stock: Layers,
    /// The full set's jokers that no slot has claimed.
    jokers: u32,
}

impl Game {
    /// A plan that needs at most `draws` draws, the fullest melds first.
    pub(crate) fn plan(&self, hand: &Hand, draws: u32) -> Option<Plan> {
        let plain = TileSet::SUITED - self.joker_faces();
        let start = Unplanned {
            tiles: self.plain(hand),
            slots: self.all_slots(),
            holes: draws + self.jokers(hand),
            stock: Layers { once: plain, twice: if self.rules().decks == 2 { plain } else { TileSet::EMPTY } },
            jokers: self.joker_supply(),
        };
        let mut pure_windows = (0..=draws.min(5)).flat_map(|holes| self.pure_plans(hand, holes));
        let mut plan = pure_windows.find_map(|window| start.plan_with(window))?;
        plan.reverse();
        Some(plan)
    }
}

impl Unplanned {
    /// `meld` and melds for the other slots, last first. The first two melds must be sequences.
    fn plan_with(self, meld: TileSet) -> Option<Plan> {
        let total = self.slots.total.checked_sub(meld.len()).filter(|&total| total == 0 || total >= 3)?;
        let rest = Unplanned {
            tiles: self.tiles.without(meld),
            slots: Slots { total, in_sequences: self.slots.in_sequences.saturating_sub(3), ..self.slots },
            holes: self.holes.checked_sub((meld - self.tiles.once).len())?,
            stock: self.stock.without(meld),
            jokers: self.jokers.checked_sub((meld - self.stock.once).len())?,
        };
        let mut plan = if total == 0 { Plan::new() } else { rest.plan()? };
        plan.push(meld);
        Some(plan)
    }

    fn plan(self) -> Option<Plan> {
        if !split::reaches(self.tiles, self.slots, self.slots.total.saturating_sub(self.holes)) {
            return None;
        }
        (0..=self.holes.min(5)).find_map(|holes| {
            let sequences = windows(self.tiles.once, holes, self.slots.ace_high);
            let numbers = if self.slots.in_sequences == 0 { 1..14 } else { 0..0 };
            let sets = numbers.filter_map(Number::new).flat_map(set_slots);
            let sets = sets.filter(|&set| (set - self.tiles.once).len() == holes);
            sequences.chain(sets).find_map(|meld| self.plan_with(meld))
        })
    }
}

fn set_slots(number: Number) -> impl Iterator<Item = TileSet> {
    let all = TileSet::of_number(number);
    all.into_iter().map(move |left_out| all - TileSet::of(left_out)).chain([all])
}
