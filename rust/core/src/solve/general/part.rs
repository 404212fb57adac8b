//! What a hand holds of one meld.

use std::iter::repeat_n;

use arrayvec::ArrayVec;

use crate::solve::meld::{LONGEST_SEQUENCE, Span};
use crate::tiles::layers::TileBag;
use crate::{Game, Kind, MAX_TILES, Number, Rules, Suit, Tile, TileSet};

/// The largest hand has room for five melds.
const MOST_PARTS: usize = 5;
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

    /// How many more jokers a finished meld that is not pure could take.
    pub fn spare_room(self, rules: &Rules) -> u32 {
        let longest = match self.is_set() {
            true if rules.long_sets => MAX_TILES as u32,
            true => 4,
            false => LONGEST_SEQUENCE,
        };
        (longest - self.len()).min(rules.most_jokers(longest) - self.jokers)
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

/// All the faces of the suit of `faces`, or of every suit if there are none.
pub(in crate::solve) fn suit_of(faces: TileSet) -> TileSet {
    faces.lowest().and_then(Tile::suit).map_or(TileSet::SUITED, TileSet::of_suit)
}

/// Every run of `len` faces that holds all of `faces`, which are of one suit.
pub(super) fn runs_around(faces: TileSet, len: u32, ace_high: bool) -> impl Iterator<Item = TileSet> {
    // A run starts at or below the lowest face, and less than `len` steps below the highest.
    let starts_for = |bits: u64| match bits.checked_ilog2() {
        Some(highest) => (bits ^ (bits - 1)) & u64::MAX << highest.saturating_sub(4 * (len - 1)),
        None => u64::MAX,
    };
    let starts = starts_for(faces.0) | starts_for(faces.unfolded(ace_high) & if ace_high { !0xF } else { !0 });
    let on_the_board = suit_of(faces).0 & ((1 << (4 * (LONGEST_SEQUENCE + 1 + u32::from(ace_high) - len))) - 1);
    let lowest_run = TileSet::of_suit(Suit::Spades).0 >> (4 * (LONGEST_SEQUENCE - len));
    TileSet(starts & on_the_board).into_iter().map(move |first| TileSet::folded(lowest_run << first.index(), ace_high))
}

/// The faces of `held` that are at most `steps` from one of `faces` in its suit, and are not among them.
pub(super) fn nearby(game: &Game, faces: TileSet, held: TileSet, steps: u32) -> TileSet {
    let near = |found, step| found | faces.neighbours(step, game.rules().ace_high);
    ((1..=steps.min(12)).fold(TileSet::EMPTY, near) & held) - faces
}

/// How many held faces a sequence may need to pass over for the limit on jokers alone, with `jokers` to share out.
///
/// The joker in such a face's slot could trade places with the held tile, unless that tile's meld is at the limit.
pub(super) fn skips_for_limit(rules: &Rules, jokers: u32) -> u32 {
    jokers.saturating_sub(rules.max_meld_jokers).min(rules.max_meld_jokers)
}

/// Visits each choice of two or more faces that could share a sequence: `leader`, and some of `held` that come after
/// it. It passes over at most `skips` held faces between its ends. Stops when `visit` returns true.
///
/// Tiles that lie six or more places apart can go in two sequences instead, so they are never chosen together. Where
/// a show needs a sequence of four, that is true only from seven places.
pub(in crate::solve) fn any_run(
    game: &Game,
    leader: Tile,
    held: TileSet,
    skips: u32,
    mut visit: impl FnMut(TileSet) -> bool,
) -> bool {
    let (rules, face) = (game.rules(), TileSet::of(leader));
    let may_run_down = rules.ace_high && leader.number() == Some(Number::ACE);
    for is_down in [false, true].into_iter().take(1 + usize::from(may_run_down)) {
        let face_at = |step: u32| TileSet(face.0 << (4 * if is_down { 13 - step } else { step }));
        let mut between = TileSet::EMPTY;
        for end in (1..rules.long_sequence + 2).map(face_at).filter(|&end| held.meets(end)) {
            if between.subsets().any(|kept| (between - kept).len() <= skips && visit(face | kept | end)) {
                return true;
            }
            between |= end;
        }
    }
    false
}

/// The same for every meld: those runs, each set with `leader`, and `leader` alone.
pub(super) fn any_choice(
    game: &Game,
    leader: Tile,
    held: TileSet,
    skips: u32,
    mut visit: impl FnMut(TileSet) -> bool,
) -> bool {
    let face = TileSet::of(leader);
    any_run(game, leader, held, skips, &mut visit)
        || (face.other_suits() & held).subsets().any(|others| visit(face | others))
}
