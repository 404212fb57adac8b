//! The search for plans within so many draws.
//!
//! It outlines the melds that a show must have before those that it may have: any triples, a pure sequence, a second
//! sequence, and then the rest. Most sure draws are in the first ones, so a hopeless plan is known early.
//!
//! After each outline, `fit` says whether enough of the tiles that are left could fit in the slots that are left. If
//! not, the search goes back.

use super::filling::can_fill;
use super::outline::{Form, Outline, Plan};
use super::part::{any_choice, any_run, runs_around, skips_for_limit};
use super::rest::Rest;
use super::steps::count_step;
use crate::solve::meld::{LONGEST_SEQUENCE, Span};
use crate::{Game, Hand, TileSet};

impl Game {
    /// Whether `draws` draws can make the hand a valid show.
    pub(in crate::solve) fn is_within(&self, hand: &Hand, draws: u32) -> bool {
        search(self, hand, draws, &mut AnyShow)
    }
}

/// What a search is for.
pub(super) trait Goal {
    /// Whether a plan that starts with `plan` could be of use.
    fn wants(&self, game: &Game, plan: &Plan, rest: &Rest) -> bool;

    /// Takes a whole plan that is within the draws if it has a filling, and says whether the search is over.
    fn is_met_by(&mut self, game: &Game, plan: &Plan, rest: &Rest) -> bool;
}

struct AnyShow;

impl Goal for AnyShow {
    fn wants(&self, game: &Game, _: &Plan, rest: &Rest) -> bool {
        rest.may_fit(game)
    }

    fn is_met_by(&mut self, game: &Game, plan: &Plan, rest: &Rest) -> bool {
        can_fill(game, plan, rest.jokers_to_place())
    }
}

/// Offers `goal` the plans within `draws`, until it is met. Every show within `draws` has the tiles of some filling.
pub(super) fn search(game: &Game, hand: &Hand, draws: u32, goal: &mut impl Goal) -> bool {
    let rest = Rest::all(game, hand, draws);
    let mut search = Search { game, hand, goal, plan: Plan::new() };
    if game.rules().has_triples() {
        search.add_triples(rest, hand.faces() & game.pure_faces())
    } else {
        search.add_melds(rest)
    }
}

struct Search<'a, G> {
    game: &'a Game,
    hand: &'a Hand,
    goal: &'a mut G,
    plan: Plan,
}

impl<G: Goal> Search<'_, G> {
    /// Chooses which faces of `among` make triples. A triple keeps every held copy.
    fn add_triples(&mut self, rest: Rest, among: TileSet) -> bool {
        let triple = |faces, copies| Outline { form: Form::Triple, len: 3, faces, copies };
        let add_triple = |search: &mut Self, tile, others| {
            let outline = triple(TileSet::of(tile), search.hand.count(tile));
            search.with(rest, outline, |search, rest| search.add_triples(rest, others))
        };
        // The tables do not know that twins can share a meld, so they are no guide until those are decided.
        if let Some(twin) = (among & self.hand.twins()).lowest() {
            let others = among - TileSet::of(twin);
            return add_triple(self, twin, others) || self.add_triples(rest, others);
        }
        rest.may_fit(self.game)
            && (self.add_melds(rest)
                || among.into_iter().any(|tile| add_triple(self, tile, among.above(tile)))
                || self.with(rest, triple(TileSet::EMPTY, 1), Self::add_melds))
    }

    fn add_melds(&mut self, rest: Rest) -> bool {
        let (game, rules) = (self.game, self.game.rules());
        if !self.goal.wants(game, &self.plan, &rest) {
            false
        } else if !rest.sequences.has_pure {
            self.add_sequence(rest, Form::Pure, self.hand.faces() & game.pure_faces())
        } else if !rest.sequences.are_enough(rules) {
            self.add_sequence(rest, Form::Sequence, rest.tiles.faces())
        } else {
            let is_whole = (rest.slots == 0 || rules.loose_jokers) && rest.jokers_to_place() <= rest.jokers;
            (is_whole && self.goal.is_met_by(game, &self.plan, &rest)) || (rest.slots >= 3 && self.add_any_meld(rest))
        }
    }

    /// Tries each sequence of `form` that keeps some of `held`, or none. Lone tiles are the least likely to help.
    fn add_sequence(&mut self, rest: Rest, form: Form, held: TileSet) -> bool {
        let (game, skips) = (self.game, if form == Form::Pure { 0 } else { self.skips(&rest) });
        let mut add = |faces| self.add_keeping(rest, form, faces);
        held.into_iter().any(|leader| any_run(game, leader, held, skips, &mut add))
            || held.into_iter().map(TileSet::of).any(&mut add)
            || add(TileSet::EMPTY)
    }

    /// Takes the lowest tile left, and tries each meld that keeps it, and then leaving it out.
    fn add_any_meld(&mut self, mut rest: Rest) -> bool {
        let (game, form, skips) = (self.game, Form::SequenceOrSet, self.skips(&rest));
        while let Some(leader) = rest.tiles.faces().lowest() {
            if any_choice(game, leader, rest.tiles.faces(), skips, |faces| self.add_keeping(rest, form, faces)) {
                return true;
            }
            rest = rest.without(TileSet::of(leader));
            if !self.goal.wants(game, &self.plan, &rest) {
                return false;
            }
        }
        self.add_keeping(rest, form, TileSet::EMPTY)
    }

    /// Tries each length for a meld of `form` that keeps `faces`.
    fn add_keeping(&mut self, rest: Rest, form: Form, faces: TileSet) -> bool {
        let (game, rules) = (self.game, self.game.rules());
        let wanted = if rest.lacks_long(rules) { rules.long_sequence } else { 3 };
        let span = Span::of(faces, rules.ace_high).map(|span| span.len);
        let shortest = span.unwrap_or(faces.len()).max(if form == Form::Pure { 3 } else { wanted });
        let longest = match span {
            None if !faces.is_empty() => 4 + u32::from(rules.long_sets),
            // The tiles of a longer meld make two melds, unless one of those would be jokers alone.
            _ if rules.joker_melds || form == Form::Pure || faces.len() > 1 => wanted + 2,
            _ => LONGEST_SEQUENCE,
        };
        for len in shortest..=longest {
            let outline = Outline { form, len, faces, copies: 1 };
            // A longer one would need as many draws, and more slots.
            let Some(left) = rest.after(game, outline) else { return false };
            if (span.is_none() || self.keeps_all_it_can(outline, &rest)) && self.go_on(outline, left, Self::add_melds) {
                return true;
            }
        }
        false
    }

    /// A sequence needs a hole at a held face only for a joker that the meld with that face has no room for. Whatever
    /// else filled the hole could trade places with the held tile.
    fn keeps_all_it_can(&self, outline: Outline, rest: &Rest) -> bool {
        let (game, rules) = (self.game, self.game.rules());
        let (passed, most) = match outline.form {
            Form::Pure => (self.hand.faces() | (TileSet::SUITED - game.pure_faces()), 0),
            Form::SequenceOrSet if outline.faces.len() == 1 => return true,
            _ if rules.joker_melds || rest.most_jokers_later() < 3 => (rest.tiles.faces(), self.skips(rest)),
            _ => (rest.tiles.faces(), outline.room(rules)),
        };
        runs_around(outline.faces, outline.len, rules.ace_high)
            .any(|run| ((run & passed) - outline.faces).len() <= most)
    }

    fn skips(&self, rest: &Rest) -> u32 {
        skips_for_limit(self.game.rules(), rest.most_jokers_later())
    }

    fn with(&mut self, rest: Rest, outline: Outline, next: impl FnOnce(&mut Self, Rest) -> bool) -> bool {
        rest.after(self.game, outline).is_some_and(|left| self.go_on(outline, left, next))
    }

    fn go_on(&mut self, outline: Outline, left: Rest, next: impl FnOnce(&mut Self, Rest) -> bool) -> bool {
        count_step();
        self.plan.push(outline);
        let is_met = next(self, left);
        self.plan.pop();
        is_met
    }
}
