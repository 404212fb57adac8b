//! The general solver: exact under all rules, and plain rather than fast.
//!
//! Both of its searches share out the hand's tiles among [`Part`]s, each of which is what the hand holds of one meld.
//!
//! - `grouping` looks for the finished melds that leave the fewest points.
//! - `plan` looks for parts that grow into a valid show in so many draws. `growth` and `filling` check that they can.

mod filling;
mod grouping;
mod growth;
mod part;
mod plan;
mod prospects;

pub(super) use grouping::{cheapest_grouping, cheapest_show};
pub(super) use part::{Part, Parts, meldable, suit_of};

use crate::{Game, Hand, Tile, TileSet};

impl Game {
    /// Whether `draws` draws can make the hand a valid show.
    pub(super) fn is_within(&self, hand: &Hand, draws: u32) -> bool {
        plan::exists(self, hand, draws)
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
