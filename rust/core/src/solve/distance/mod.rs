//! The fast solver's distance from a valid show, and outs.
//!
//! A *plan* is a winning hand's slots: a pure window, another sequence, and more melds up to the hand size. Slots that
//! no plain tile of the hand fills are *holes*. Jokers fill any hole outside the pure window, so a plan needs
//! `max(holes in the pure window, all holes - jokers)` draws. Three steps find the best, each used only where the one
//! before cannot be shown to be exact:
//!
//! 1. [`split`] finds the fewest holes from tables, ignoring purity and how many copies there are.
//! 2. With many jokers, the pure window may be what holds the hand back, so each is tried.
//! 3. With few jokers in the full set, a hole may have nothing left to fill it, so the general solver looks for a real
//!    plan.

mod changes;
mod fits;
pub(super) mod holes;
pub(super) mod split;
mod table;

use crate::solve::window::windows;
use crate::{Game, Hand, Reach, Tile, TileSet};
pub use changes::ThreadCache;
use split::Slots;

impl Game {
    pub(super) fn fast_distance(&self, hand: &Hand) -> u32 {
        let estimate = self.distance_if_plentiful(hand);
        if self.has_jokers_for(hand, estimate) { estimate } else { self.within_supply(hand, estimate) }
    }

    pub(super) fn fast_reach(&self, hand: &Hand) -> Reach {
        let estimate = self.reach_if_plentiful(hand);
        if self.has_jokers_for(hand, estimate.distance) {
            return estimate;
        }
        let distance = self.within_supply(hand, estimate.distance);
        Reach { distance, outs: self.general_outs(hand, distance) }
    }

    /// `reach` if every hole could be filled. It differs only where the full set has few jokers, and is quick there too.
    pub(super) fn reach_if_plentiful(&self, hand: &Hand) -> Reach {
        let jokers = self.jokers(hand);
        let (fit, holes) = holes::best_fit(self.plain(hand).layers, self.all_slots(), 0).unwrap_or_default();
        let distance = self.with_purity(hand, self.all_slots().draws(fit, jokers));
        let joker_helps = || {
            self.is_pure_for_free(jokers + 1, distance - 1)
                || self.with_purity(&hand.with(Tile::PRINTED_JOKER), distance - 1) < distance
        };
        let outs = if distance == 0 {
            TileSet::EMPTY
        } else if self.is_pure_for_free(jokers, distance - 1) && joker_helps() {
            holes | self.joker_faces()
        } else {
            self.outs_by_pure_window(hand, distance)
        };
        Reach { distance, outs: outs & self.drawable(hand) }
    }

    #[inline]
    pub(super) fn distance_if_plentiful(&self, hand: &Hand) -> u32 {
        let fit = split::best(self.plain(hand).layers, self.all_slots());
        self.with_purity(hand, self.all_slots().draws(fit, self.jokers(hand)))
    }

    fn all_slots(&self) -> Slots {
        Slots { total: self.rules().hand_size, in_sequences: 6, ace_high: self.rules().ace_high }
    }

    fn slots_beside(&self, pure: TileSet) -> Slots {
        Slots { total: self.rules().hand_size - pure.len(), in_sequences: 3, ..self.all_slots() }
    }

    /// Whether any plan within `draws` that ignores purity can be made pure at no cost.
    ///
    /// It has at most `jokers + draws` holes and two sequences, so the better one has at most half of those. And a
    /// window of three has at most three.
    fn is_pure_for_free(&self, jokers: u32, draws: u32) -> bool {
        self.pure_faces() == TileSet::SUITED && (draws >= 3 || jokers <= draws + 1)
    }

    /// The distance, given that it is at least `floor` and that some plan, pure or not, is within `floor`.
    #[inline]
    fn with_purity(&self, hand: &Hand, floor: u32) -> u32 {
        if self.is_pure_for_free(self.jokers(hand), floor) { floor } else { self.distance_by_pure_window(hand, floor) }
    }

    fn distance_by_pure_window(&self, hand: &Hand, floor: u32) -> u32 {
        let (jokers, size) = (self.jokers(hand), self.rules().hand_size);
        let mut best = (floor..size).find(|&draws| self.is_pure_for_free(jokers, draws)).unwrap_or(size);
        for holes in 0..=5 {
            if best <= floor.max(holes) {
                break;
            }
            for window in self.pure_plans(hand, holes) {
                let (rest, slots) = (hand.without_each(window), self.slots_beside(window));
                best = best.min(holes + slots.draws(split::best(self.plain(&rest).layers, slots), self.jokers(&rest)));
                if best <= floor.max(holes) {
                    break;
                }
            }
        }
        best
    }

    fn outs_by_pure_window(&self, hand: &Hand, distance: u32) -> TileSet {
        let mut outs = TileSet::EMPTY;
        for holes in 0..=distance.min(5) {
            for window in self.pure_plans(hand, holes) {
                let missing = window - hand.faces();
                if holes == distance && (missing - outs).is_empty() {
                    continue;
                }
                let (rest, slots) = (hand.without_each(window), self.slots_beside(window));
                let (tiles, wanted) = (self.plain(&rest).layers, slots.fit_for(distance - holes, self.jokers(&rest)));
                if holes == distance {
                    outs |= if split::reaches(tiles, slots, wanted) { missing } else { TileSet::EMPTY };
                } else if let Some((_, other_holes)) = holes::best_fit(tiles, slots, wanted) {
                    outs |= missing | other_holes | self.joker_faces();
                }
            }
        }
        outs
    }

    /// The windows that are `holes` draws from being a pure sequence.
    fn pure_plans(&self, hand: &Hand, holes: u32) -> impl Iterator<Item = TileSet> + use<> {
        let allowed = self.pure_faces();
        windows(hand.faces(), holes, self.rules().ace_high).filter(move |&window| (window - allowed).is_empty())
    }

    /// Whether jokers alone could supply all the draws, so that no plan can run out of tiles.
    fn has_jokers_for(&self, hand: &Hand, draws: u32) -> bool {
        self.jokers(hand) + draws <= self.joker_supply()
    }

    fn within_supply(&self, hand: &Hand, floor: u32) -> u32 {
        let size = self.rules().hand_size;
        let is_enough = |&draws: &u32| self.has_jokers_for(hand, draws) || self.is_within(hand, draws);
        (floor..size).find(is_enough).unwrap_or(size)
    }
}
