//! The general solver: exact under all rules, and plain rather than fast. It also sorts hands, whatever the rules.
//!
//! Both of its searches share out the hand's tiles among [`Part`]s, each of which is what the hand holds of one meld.
//!
//! - `grouping` looks for the finished melds that leave the fewest points.
//! - `plan` looks for parts that grow into a valid show in so many draws, and `growth` checks that they really can.
//!
//! A sort is the two together: the cheapest grouping for which there is a plan.

mod grouping;
mod growth;
mod part;
mod plan;
mod prospects;

use grouping::Grouping;
pub(super) use part::{Part, Parts};

use crate::{Game, Hand, Tile, TileSet};

pub(super) fn cheapest_grouping(game: &Game, hand: &Hand) -> Grouping {
    grouping::best(game, hand, Default::default(), |_| true)
}

/// The cheapest finished melds that grow into a show in `distance` draws, and a plan that starts with them.
pub(super) fn nearest_grouping(game: &Game, hand: &Hand, distance: u32) -> (Parts, Parts) {
    let cheapest = cheapest_grouping(game, hand);
    if let Some(plan) = plan::find(game, hand, &cheapest.melds, distance) {
        return (cheapest.melds, plan);
    }
    let grows = |melds: &[Part]| plan::find(game, hand, melds, distance).is_some();
    let melds = grouping::best(game, hand, cheapest.cost, grows).melds;
    let plan = plan::find(game, hand, &melds, distance).unwrap_or_else(|| melds.clone());
    (melds, plan)
}

impl Game {
    /// Whether `draws` draws can make the hand a valid show.
    pub(super) fn is_within(&self, hand: &Hand, draws: u32) -> bool {
        plan::find(self, hand, &[], draws).is_some()
    }

    pub(super) fn general_distance(&self, hand: &Hand) -> u32 {
        let size = self.rules().hand_size;
        (0..size).find(|&draws| self.is_within(hand, draws)).unwrap_or(size)
    }

    pub(super) fn general_outs(&self, hand: &Hand, distance: u32) -> TileSet {
        let is_out = |&tile: &Tile| distance > 0 && plan::is_out(self, hand, tile, distance - 1);
        self.drawable(hand).into_iter().filter(is_out).collect()
    }
}
