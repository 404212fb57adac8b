//! What a hand holds of one meld.

use std::iter::repeat_n;

use arrayvec::ArrayVec;

use crate::solve::meld::{LONGEST_SEQUENCE, Span};
use crate::tiles::layers::TileBag;
use crate::{Game, Kind, Rules, Suit, Tile, TileSet};

/// The largest hand has room for five melds.
pub(super) const MOST_PARTS: usize = 5;
pub(in crate::solve) type Parts = ArrayVec<Part, MOST_PARTS>;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solve) struct Part {
    /// The faces of the plain tiles.
    pub faces: TileSet,
    /// The copies of each of them: more than one only in a triple.
    pub copies: u32,
    pub jokers: u32,
    /// How many of the jokers are wild tiles in their own place. They all have the face `wild`.
    pub own_wilds: u32,
    pub wild: TileSet,
}

impl Part {
    pub fn of(faces: TileSet) -> Part {
        Part { faces, copies: 1, ..Part::default() }
    }

    pub fn wild_triple(wild: Tile) -> Part {
        Part { jokers: 3, own_wilds: 3, wild: TileSet::of(wild), ..Part::default() }
    }

    /// The kind of a finished meld. It has wild tiles in their own place only where that makes it pure.
    pub fn kind(self, game: &Game) -> Kind {
        let is_pure = self.jokers == self.own_wilds && !self.is_set();
        if is_pure { Kind::PureSequence } else { game.impure_kind(self.faces, self.len()) }
    }

    pub fn plain(self) -> u32 {
        self.faces.len() * self.copies
    }

    pub fn len(self) -> u32 {
        self.plain() + self.jokers
    }

    /// Its tiles, but for the jokers that any joker could replace.
    pub fn named_tiles(self) -> impl Iterator<Item = Tile> {
        let copies =
            |faces: TileSet, count: u32| faces.into_iter().flat_map(move |tile| repeat_n(tile, count as usize));
        copies(self.faces, self.copies).chain(copies(self.wild, self.own_wilds))
    }

    /// Whether it can only become a set.
    pub fn is_set(self) -> bool {
        self.faces.len() > 1 && self.faces.is_one_number()
    }

    /// Whether some pure sequence has a place for its plain tiles. One that would need a wild tile may not.
    pub fn fits_pure(self, game: &Game) -> bool {
        let (rules, allowed) = (game.rules(), game.pure_faces());
        let has_run =
            || runs_around(self.faces, self.min_len(rules), rules.ace_high).any(|run| (run - allowed).is_empty());
        !self.is_set() && (allowed == TileSet::SUITED || (rules.has_triples() && self.faces.len() <= 1) || has_run())
    }

    /// The length of the shortest meld that holds it.
    pub fn min_len(self, rules: &Rules) -> u32 {
        Span::of(self.faces, rules.ace_high).map_or(0, |span| span.len).max(self.len()).max(3)
    }
}

/// The faces that have enough partners among `tiles` for a meld, with the help of `jokers`.
pub(in crate::solve) fn meldable(game: &Game, tiles: TileBag, jokers: u32) -> TileSet {
    let (held, rules) = (tiles.faces(), game.rules());
    let triples = if rules.triples { tiles.thrice } else { TileSet::EMPTY };
    match jokers.min(rules.most_jokers(3)) {
        0 => triples | held.in_runs(rules.ace_high) | held.numbers_held(3),
        1 => triples | held.partners(rules.ace_high),
        _ => held,
    }
}

/// The most of `wilds` that a pure sequence of `len` tiles could hold beside `faces`.
pub(super) fn own_wilds(game: &Game, faces: TileSet, len: u32, wilds: TileBag) -> u32 {
    let wilds = wilds.within(suit_of(faces) & game.pure_faces());
    let triple = faces.is_empty() && len == 3 && game.rules().has_triples();
    let most =
        |wild| if triple { wilds.count(wild) } else { u32::from(game.fits_sequence(faces | TileSet::of(wild), len)) };
    wilds.faces().into_iter().map(most).max().unwrap_or(0)
}

/// All the faces of the suit of `faces`, or of every suit if there are none.
pub(in crate::solve) fn suit_of(faces: TileSet) -> TileSet {
    faces.lowest().and_then(Tile::suit).map_or(TileSet::SUITED, TileSet::of_suit)
}

/// Every run of `len` faces that holds all of `faces`.
pub(super) fn runs_around(faces: TileSet, len: u32, ace_high: bool) -> impl Iterator<Item = TileSet> {
    let lowest_run = TileSet::of_suit(Suit::Spades).0 >> (4 * LONGEST_SEQUENCE.saturating_sub(len));
    let starts = if len <= LONGEST_SEQUENCE { LONGEST_SEQUENCE + 1 + u32::from(ace_high) - len } else { 0 };
    let first_faces = suit_of(faces).0 & ((1 << (4 * starts)) - 1);
    let runs =
        TileSet(first_faces).into_iter().map(move |first| TileSet::folded(lowest_run << first.index(), ace_high));
    runs.filter(move |&run| (faces - run).is_empty())
}

/// The faces of `held` that are at most `steps` from one of `faces` in its suit, and are not among them.
pub(super) fn nearby(game: &Game, faces: TileSet, held: TileSet, steps: u32) -> TileSet {
    let near = |found, step| found | faces.neighbours(step, game.rules().ace_high);
    ((1..=steps.min(12)).fold(TileSet::EMPTY, near) & held) - faces
}

/// Visits each choice of `held` faces, `leader` among them, that could share a meld. Stops when `visit` returns true.
///
/// Tiles that lie six or more places apart can go in two sequences instead, so they are never chosen together. Where
/// a show needs a sequence of four, that is true only from seven places.
pub(super) fn any_choice(game: &Game, leader: Tile, held: TileSet, mut visit: impl FnMut(TileSet) -> bool) -> bool {
    let (leader, widest) = (TileSet::of(leader), game.rules().long_sequence + 2);
    let sets = (leader.other_suits() & held).subsets().filter(|others| !others.is_empty());
    let runs = nearby(game, leader, held, widest - 1).subsets();
    let mut runs = runs.filter(|&others| !others.is_empty() && game.fits_sequence(leader | others, widest));
    runs.any(|others| visit(leader | others)) || { sets }.any(|others| visit(leader | others)) || visit(leader)
}
