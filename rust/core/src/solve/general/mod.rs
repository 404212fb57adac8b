//! The general solver, which is exact under all rules. It has two searches.
//!
//! `grouping` looks for the finished melds that leave the fewest points. Each of those is a `part` of the hand.
//!
//! `plan` looks for a valid show within so many draws, and `outs` for the draws of all such shows. Their terms are:
//!
//! | Term | Meaning |
//! |---|---|
//! | slot | A place for one tile. A show has as many as the hand size. |
//! | outline | A meld to be: its form, its length, and the held tiles that it *keeps* as themselves |
//! | hole | A slot of an outline that no kept tile is in |
//! | room | The holes that jokers may fill. Each of the others is a *sure draw*. |
//! | plan | The outlines of a whole show. It needs its sure draws, and one more for each slot of room beyond the jokers. |
//! | filling | A joker or a drawn tile for each hole of a plan, within the copies that the full set has |
//!
//! Take `3H 4H 7S 8S 11H 11D 11C 2D 2C 13S JK JK JK`, where a show needs a sequence of four and a meld may hold one
//! joker. This is a plan within two draws:
//!
//! | Outline | Holes | Room | Sure draws |
//! |---|---|---|---|
//! | A pure sequence of three that keeps `3H 4H` | 1 | 0 | 1 |
//! | A sequence of four that keeps `7S 8S` | 2 | 1 | 1 |
//! | A meld of three that keeps `2D 2C` | 1 | 1 | 0 |
//! | A meld of three that keeps `11H 11D 11C` | 0 | 0 | 0 |
//!
//! One filling is `3H 4H 5H / 7S 8S 9S JK / 2D 2C JK / 11H 11D 11C`. No plan has fewer draws, so `5H` and `9S` are outs.
//! A fourth joker is not, since there is no room even for the third.

mod filling;
mod fit;
mod grouping;
mod outline;
mod outs;
mod part;
mod plan;
mod rest;
mod steps;

pub(super) use grouping::{cheapest_grouping, cheapest_show, points_below, points_of_melds};
pub(super) use part::{Part, Parts, any_run, meldable, suit_of};
pub use steps::solver_steps;

use crate::{Game, Hand};

impl Game {
    pub(super) fn general_distance(&self, hand: &Hand) -> u32 {
        let size = self.rules().hand_size;
        (0..size).find(|&draws| self.is_within(hand, draws)).unwrap_or(size)
    }
}
