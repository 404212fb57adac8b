//! The best way to pair up plain tiles that hold no meld.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::tiles::layers::TileBag;
use crate::{Game, MAX_TILES, SortFew, Tile, TileSet};

/// What some pairs are worth together, the most important first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Worth {
    /// The starts, counted only while the hand lacks a sequence that a show needs.
    wanted_starts: u32,
    pairs: u32,
    live_needs: u32,
    starts: u32,
    /// So that the tile that is left loose, to be thrown, is the costly one.
    points: Reverse<u32>,
}

impl Worth {
    fn plus(self, other: Worth) -> Worth {
        Worth {
            wanted_starts: self.wanted_starts + other.wanted_starts,
            pairs: self.pairs + other.pairs,
            live_needs: self.live_needs + other.live_needs,
            starts: self.starts + other.starts,
            points: Reverse(self.points.0 + other.points.0),
        }
    }
}

/// Two tiles that a live tile would make a meld.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub tiles: [Tile; 2],
    worth: Worth,
}

pub(super) type Pairs = ArrayVec<Pair, { MAX_TILES / 2 }>;

/// The pairs that are worth the most together, the best first.
pub(super) fn best(game: &Game, tiles: TileBag, live: TileBag, wants_sequence: bool) -> (Worth, Pairs) {
    let mut search = Search { game, live, wants_sequence, pairs: Pairs::new(), best: Default::default() };
    search.explore(tiles, Worth::default());
    search.best.1.sort_few_by_key(|pair| Reverse(pair.worth));
    search.best
}

/// The faces that would make a pure sequence with two of `tiles`.
pub(super) fn pure_needs(game: &Game, tiles: TileBag) -> TileSet {
    tiles.faces().run_makers(game.rules().ace_high) | triple_starts(game, tiles)
}

fn triple_starts(game: &Game, tiles: TileBag) -> TileSet {
    if game.rules().has_triples() { tiles.layers.twice } else { TileSet::EMPTY }
}

struct Search<'a> {
    game: &'a Game,
    live: TileBag,
    wants_sequence: bool,
    pairs: Pairs,
    best: (Worth, Pairs),
}

impl Search<'_> {
    /// Takes the lowest tile left, and tries it with each partner, and then leaving it loose.
    fn explore(&mut self, mut tiles: TileBag, worth: Worth) {
        let ace_high = self.game.rules().ace_high;
        if worth > self.best.0 {
            self.best = (worth, self.pairs.clone());
        }
        loop {
            let twins = triple_starts(self.game, tiles);
            tiles = tiles.within(tiles.faces().partners(ace_high) | twins);
            let Some(leader) = tiles.faces().lowest().filter(|_| self.may_catch_up(worth, tiles)) else { return };
            let face = TileSet::of(leader);
            for partner in (face.partners(ace_high) & tiles.faces()) | (face & twins) {
                if let Some(pair) = self.pair(leader, partner) {
                    self.pairs.push(pair);
                    self.explore(tiles.without(face).without(TileSet::of(partner)), worth.plus(pair.worth));
                    self.pairs.pop();
                }
            }
            tiles = tiles.outside(face);
        }
    }

    fn may_catch_up(&self, worth: Worth, tiles: TileBag) -> bool {
        let (best, more) = (self.best.0, tiles.len() / 2);
        let more_starts = if self.wants_sequence { more } else { 0 };
        (worth.wanted_starts + more_starts, worth.pairs + more) >= (best.wanted_starts, best.pairs)
    }

    fn pair(&self, low: Tile, high: Tile) -> Option<Pair> {
        let both = TileBag::default().with(TileSet::of(low)).with(TileSet::of(high));
        let is_start = low.suit() == high.suit();
        let needs = if is_start { pure_needs(self.game, both) } else { both.faces().set_makers() };
        let worth = Worth {
            wanted_starts: u32::from(is_start && self.wants_sequence),
            pairs: 1,
            live_needs: self.live.within(needs).len(),
            starts: u32::from(is_start),
            points: Reverse(self.game.value(low) + self.game.value(high)),
        };
        let has_high_ace = is_start && low != high && !TileSet::of(low).partners(false).contains(high);
        (worth.live_needs > 0).then_some(Pair { tiles: if has_high_ace { [high, low] } else { [low, high] }, worth })
    }
}
