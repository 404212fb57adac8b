//! The exact answers about a hand: its melds, points, distance and best arrangement.
//!
//! Two solvers stand behind the methods here. The fast one (`points`, `distance`) relies on two facts: a joker fits
//! anywhere outside the pure sequence, and a tile has at most two copies. Rules that break either use `general`.

mod arrangement;
mod distance;
mod draft;
mod general;
pub(crate) mod meld;
mod points;
pub(crate) mod show;
mod sort;
mod window;

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::{Game, Hand, MAX_TILES, Rules, SortFew, Tile, TileSet};
pub use distance::ThreadCache;
pub use general::solver_steps;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solver {
    Fast,
    General,
}

impl Solver {
    pub fn for_rules(rules: &Rules) -> Solver {
        let is_usual = rules.decks <= 2 && rules.joker_melds && rules.max_meld_jokers == 0 && rules.long_sequence == 3;
        if is_usual { Solver::Fast } else { Solver::General }
    }
}

/// How near a hand is to a valid show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    pub distance: u32,
    /// The faces whose draw lowers the distance, but for those of which the hand holds every copy.
    pub outs: TileSet,
}

/// The melds of an arrangement, without the jokers that stand in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Melding {
    melds: [TileSet; 5],
    len: usize,
    /// How many melds after the first `len` are known already, but are not exempt.
    unexempt: usize,
    /// The faces of the melds that are triples.
    triples: TileSet,
    /// The first meld is a pure sequence that the score depends on. It may hold a wild tile in its own place.
    first_is_pure: bool,
    cost: u32,
}

impl Melding {
    /// The points, before the cap.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    pub fn melds(&self) -> &[TileSet] {
        &self.melds[..self.len]
    }

    /// What the melds leave of `hand`, with the jokers that stand in.
    pub fn leftover(&self, hand: &Hand) -> Hand {
        let rest = Hand { suited: hand.suited.outside(self.triples), ..*hand };
        self.melds().iter().fold(rest, |rest, &meld| rest.without_each(meld))
    }
}

impl Game {
    /// What the hand would score at best if an opponent declared now.
    #[inline]
    pub fn points(&self, hand: &Hand) -> u32 {
        self.rules().cap(self.points_below(hand, u32::MAX))
    }

    /// The points before the cap if they are below `bound`, and otherwise `bound` or more.
    #[inline]
    fn points_below(&self, hand: &Hand, bound: u32) -> u32 {
        match self.solver {
            Solver::Fast => self.fast_cheapest(hand).cost,
            Solver::General => general::points_below(self, hand, bound),
        }
    }

    /// The exempt melds of an arrangement with the fewest points.
    #[inline]
    pub fn cheapest(&self, hand: &Hand) -> Melding {
        match self.solver {
            Solver::Fast => self.fast_cheapest(hand),
            Solver::General => general::cheapest_grouping(self, hand).melding(self),
        }
    }

    /// The tile of `faces` whose discard leaves the fewest points before the cap. A joker loses a tie.
    pub fn cheapest_discard(&self, hand: &Hand, faces: TileSet) -> Option<Tile> {
        // A discard saves at most its own value, so the costly tiles go first, and often rule out the others.
        let mut tiles: ArrayVec<Tile, MAX_TILES> = (faces & hand.faces()).into_iter().collect();
        let with_all = match self.solver {
            Solver::Fast => self.fast_cheapest(hand).cost,
            Solver::General => general::points_of_melds(self, hand),
        };
        let flat = Some(self.rules().no_pure_points).filter(|&flat| flat > 0);
        let tie_order = |tile| (self.is_joker(tile), tile);
        tiles.sort_few_by_key(|&tile| (Reverse(self.value(tile)), tie_order(tile)));
        let (mut best, mut fewest) = (None, u32::MAX);
        for tile in tiles {
            let bound = fewest + u32::from(best.is_some_and(|best| tie_order(tile) < tie_order(best)));
            if with_all.saturating_sub(self.value(tile)).min(flat.unwrap_or(u32::MAX)) >= bound {
                continue;
            }
            let points = self.points_below(&hand.without(tile), bound);
            if points < bound {
                (best, fewest) = (Some(tile), points);
            }
        }
        best
    }

    /// Adds the melds that save nothing yet, since a player still wants to see them together.
    pub fn with_unexempt_melds(&self, hand: &Hand, mut melding: Melding) -> Melding {
        match *melding.melds() {
            _ if self.solver == Solver::General => {
                Melding { len: melding.len + melding.unexempt, unexempt: 0, ..melding }
            }
            _ if self.rules().every_meld_counts() => melding,
            [] => self.most_melded(hand),
            [pure] if melding.first_is_pure => {
                for &meld in self.most_melded(&hand.without_each(pure)).melds() {
                    melding.melds[melding.len] = meld;
                    melding.len += 1;
                }
                melding
            }
            _ => melding,
        }
    }

    /// Whether the hand, with no tile to spare, makes a valid show.
    pub fn is_complete(&self, hand: &Hand) -> bool {
        match self.solver {
            Solver::Fast => self.complete_melding(hand).is_some(),
            Solver::General => hand.len() == self.rules().hand_size && self.can_declare(hand),
        }
    }

    /// Whether the hand, less one tile if it has one too many, makes a valid show.
    pub fn can_declare(&self, hand: &Hand) -> bool {
        self.has_pure_sequence(hand)
            && match self.solver {
                Solver::Fast => self.distance_if_plentiful(hand) == 0,
                Solver::General => self.is_within(hand, 0),
            }
    }

    /// The fewest tiles that must be drawn before the hand can be declared. It may have one tile too many.
    #[inline]
    pub fn distance(&self, hand: &Hand) -> u32 {
        match self.solver {
            Solver::Fast => self.fast_distance(hand),
            Solver::General => self.general_distance(hand),
        }
    }

    /// The distance and outs of a hand of the hand size.
    pub fn reach(&self, hand: &Hand) -> Reach {
        match self.solver {
            Solver::Fast => self.fast_reach(hand),
            Solver::General => {
                let distance = self.general_distance(hand);
                Reach { distance, outs: self.general_outs(hand, distance) }
            }
        }
    }

    /// `reach` for the networks, which ask about very many hands. The fast solver's may overlook that a tile has run
    /// out. Under the general solver's rules, the outs of a hand two or more draws away are the fast solver's.
    pub fn quick_reach(&self, hand: &Hand) -> Reach {
        if self.solver == Solver::Fast {
            return self.reach_if_plentiful(hand);
        }
        let distance = self.general_distance(hand);
        let outs = if distance < 2 { self.general_outs(hand, distance) } else { self.reach_if_plentiful(hand).outs };
        Reach { distance, outs }
    }

    pub fn has_pure_sequence(&self, hand: &Hand) -> bool {
        self.holds_pure_sequence(hand.suited.faces(), hand.suited.thrice)
    }

    /// The faces whose draw gives a hand that has no pure sequence its first.
    pub fn pure_makers(&self, hand: &Hand) -> TileSet {
        let (rules, allowed) = (self.rules(), self.pure_faces());
        let triples = if rules.has_triples() { hand.twins() } else { TileSet::EMPTY };
        ((hand.faces() & allowed).run_makers(rules.ace_high) | triples) & allowed
    }

    /// `thrice` is those of `faces` that are held three times.
    fn holds_pure_sequence(&self, faces: TileSet, thrice: TileSet) -> bool {
        let has_run = !(faces & self.pure_faces()).in_runs(self.rules().ace_high).is_empty();
        has_run || (self.rules().triples && thrice.meets(self.pure_faces()))
    }

    /// The faces that a hand with one tile too many can finish with.
    pub fn finish_tiles(&self, hand: &Hand) -> TileSet {
        if !self.can_declare(hand) {
            return TileSet::EMPTY;
        }
        hand.faces().into_iter().filter(|&tile| self.is_complete(&hand.without(tile))).collect()
    }

    /// The tile of `faces` that a player would throw first: the highest-value one that is not a joker.
    pub fn least_wanted(&self, faces: TileSet) -> Option<Tile> {
        faces.into_iter().max_by_key(|&tile| (!self.is_joker(tile), self.value(tile)))
    }

    /// The faces of which the full set has a copy outside the hand.
    fn drawable(&self, hand: &Hand) -> TileSet {
        let all_held = [hand.faces(), hand.twins(), hand.suited.thrice][self.rules().decks as usize - 1];
        let has_printed = hand.count(Tile::PRINTED_JOKER) < self.rules().printed_jokers;
        (TileSet::SUITED - all_held) | TileSet::of_if(Tile::PRINTED_JOKER, has_printed)
    }
}
