//! The fast solver's exhaustive search for the melds that leave the fewest points.
//!
//! It takes the highest tile left, the *leader*, and tries each meld that holds it, then leaving it out. Jokers are
//! only counted, and a meld uses as few as it can: a joker can always trade places with a tile that is held, so a
//! meld takes every held tile that fits it. Jokers that are left at the end go wherever there is room.

use crate::solve::window::windows;
use crate::tiles::layers::Layers;
use crate::{Exemption, Game, Hand, Melding, Number, Tile, TileSet};

/// Room for any number of spare jokers: three or more are a meld by themselves.
const AMPLE_ROOM: u32 = 2;
const ACES: TileSet = TileSet::of_number(Number::ACE);

#[derive(Clone, Copy)]
struct Node {
    tiles: Layers,
    jokers: u32,
    /// How many spare jokers the melds so far can take.
    room: u32,
    needs_sequence: bool,
    cost: u32,
    depth: usize,
}

impl Node {
    /// The start of a search. Under the fast solver's rules no tile has a third copy.
    fn of(game: &Game, hand: &Hand) -> Node {
        let jokers = hand.printed_jokers + game.wilds(hand).layers.len();
        Node { tiles: game.plain(hand).layers, jokers, room: 0, needs_sequence: false, cost: 0, depth: 0 }
    }

    /// With `window` as the first meld. It is pure, so a wild tile in it is one that is held.
    fn after_pure(self, game: &Game, window: TileSet) -> Node {
        let jokers = self.jokers - (window & game.joker_faces()).len();
        Node { tiles: self.tiles.without(window), jokers, depth: 1, ..self }
    }

    /// What the tiles and jokers that are left would cost outside a meld.
    fn value(self, game: &Game) -> u32 {
        game.plain_value(self.tiles) + self.jokers * game.rules().joker_points
    }
}

struct Search<'a> {
    game: &'a Game,
    path: [TileSet; 5],
    best: Melding,
}

impl<'a> Search<'a> {
    /// A search for anything cheaper than `bound`.
    fn new(game: &'a Game, bound: u32) -> Self {
        Search { game, path: Default::default(), best: Melding { cost: bound, ..Melding::default() } }
    }

    /// Searches what the pure sequence `window` leaves of `start`.
    fn explore_beside(&mut self, window: TileSet, start: Node, needs_sequence: bool) {
        let cost_before = self.best.cost;
        self.path[0] = window;
        self.explore(Node { needs_sequence, ..start.after_pure(self.game, window) });
        self.best.first_is_pure |= self.best.cost < cost_before;
    }

    fn explore(&mut self, mut node: Node) {
        let ace_high = self.game.rules().ace_high;
        loop {
            let held = node.tiles.once;
            let (in_sequences, in_sets) = match node.jokers {
                0 => (held.in_runs(ace_high), held.numbers_held(3)),
                1 => (held & (held.neighbours(1, ace_high) | held.neighbours(2, ace_high)), held.numbers_held(2)),
                _ => (held, held.numbers_held(2)),
            };
            let meldable = in_sequences | (held & in_sets);
            node.cost += self.game.plain_value(node.tiles.outside(meldable));
            if node.cost >= self.best.cost || (node.needs_sequence && in_sequences.is_empty() && node.jokers < 3) {
                return;
            }
            node.tiles = node.tiles.within(meldable);
            // An ace that can be high belongs to windows at both ends, so it leads before anything else.
            let aces = if ace_high { meldable & ACES } else { TileSet::EMPTY };
            let Some(leader) = aces.highest().or(meldable.highest()) else { return self.finish(node) };
            if in_sets.contains(leader) {
                self.try_sets(node, leader);
            }
            match in_sequences.contains(leader) {
                true if aces.is_empty() => self.try_sequences(node, leader),
                true => self.try_ace_sequences(node, leader),
                false => {}
            }
            node.cost += self.game.value(leader) << u32::from(node.tiles.twice.contains(leader));
            if node.cost >= self.best.cost {
                return;
            }
            node.tiles = node.tiles.outside(TileSet::of(leader));
        }
    }

    /// The leader is the highest tile left, so its windows run down from it: for `9H`, to `5H`, `6H` and `7H`.
    fn try_sequences(&mut self, node: Node, leader: Tile) {
        let top = leader.index() as u32;
        // Most leaders have too few tiles near them for a longer window.
        if (downward(top, 5) & node.tiles.once).len() + node.jokers > 3 {
            for len in [5, 4] {
                self.try_window(node, downward(top, len), top.wrapping_sub(4 * (len - 1)), len);
            }
        }
        self.try_window(node, downward(top, 3), top.wrapping_sub(8), 3);
    }

    /// An ace that may be high starts a window, as in `A 2 3`, or ends one, as in `Q K A`.
    fn try_ace_sequences(&mut self, node: Node, ace: Tile) {
        let (low, king) = (ace.index() as u32, ace.index() as u32 + 48);
        for len in (3..=5).rev() {
            let top = low + 4 * (len - 1);
            self.try_window(node, downward(top, len), top, len);
            self.try_window(node, downward(king, len - 1) | TileSet::of(ace), king - 4 * (len - 2), len);
        }
    }

    /// `far_end` is the bit of the window's end away from the leader. A window of four or five must have a held tile
    /// there. Otherwise it is only a shorter window with a spare joker.
    #[inline(always)]
    fn try_window(&mut self, node: Node, window: TileSet, far_end: u32, len: u32) {
        let meld = window & node.tiles.once;
        let ends_on_a_tile = meld.0.checked_shr(far_end).unwrap_or(0) & 1 == 1;
        if len - meld.len() <= node.jokers && (len == 3 || ends_on_a_tile) {
            self.add(Node { room: AMPLE_ROOM, needs_sequence: false, ..node }, meld, len - meld.len());
        }
    }

    fn try_sets(&mut self, node: Node, leader: Tile) {
        let held = node.tiles.once & TileSet::of(leader).numbers_held(1);
        let long_room = if self.game.rules().long_sets { AMPLE_ROOM } else { 0 };
        let three = Node { room: node.room + 1 + long_room, ..node };
        if held.len() == 4 {
            self.add(Node { room: node.room + long_room, ..node }, held, 0);
            for left_out in held - TileSet::of(leader) {
                self.add(three, held - TileSet::of(left_out), 0);
            }
        } else {
            self.add(three, held, 3 - held.len());
        }
    }

    #[inline(always)]
    fn add(&mut self, node: Node, meld: TileSet, jokers: u32) {
        if node.cost < self.best.cost {
            self.path[node.depth] = meld;
            let tiles = node.tiles.without(meld);
            self.explore(Node { tiles, jokers: node.jokers - jokers, depth: node.depth + 1, ..node });
        }
    }

    fn finish(&mut self, node: Node) {
        let loose = if node.jokers >= 3 { 0 } else { node.jokers.saturating_sub(node.room) };
        let cost = node.cost + loose * self.game.rules().joker_points;
        if cost < self.best.cost {
            self.best = Melding { melds: self.path, len: node.depth, cost, ..self.best };
        }
    }
}

/// `len` faces of a suit from bit `top` down, or as many as there are.
fn downward(top: u32, len: u32) -> TileSet {
    TileSet((0x8888_8888_8888_8888_u64 << (64 - 4 * len)) >> (63 - top))
}

impl Game {
    /// The exempt melds of an arrangement with the fewest points.
    #[inline]
    pub(super) fn fast_cheapest(&self, hand: &Hand) -> Melding {
        let rules = self.rules();
        if rules.every_meld_counts() {
            return self.most_melded(hand);
        }
        let start = Node::of(self, hand);
        let total = start.value(self);
        let without_pure = if rules.no_pure_points > 0 { rules.no_pure_points } else { total };
        if (hand.suited.faces() & self.pure_faces()).in_runs(rules.ace_high).is_empty() {
            return Melding { cost: without_pure, ..Melding::default() };
        }
        // One over, so that a pure sequence wins a tie.
        let mut search = Search::new(self, without_pure + 1);
        for window in self.pure_windows(hand) {
            let cost = match rules.exemption {
                Exemption::TwoSequences => total,
                _ => start.after_pure(self, window).value(self),
            };
            if cost < search.best.cost {
                search.best = Melding { melds: [window; 5], len: 1, first_is_pure: true, cost, ..Melding::default() };
            }
            search.explore_beside(window, start, rules.exemption != Exemption::AnyMeld);
        }
        Melding { cost: search.best.cost.min(without_pure), ..search.best }
    }

    /// The melds that would leave the fewest points if every meld were exempt.
    #[inline]
    pub(super) fn most_melded(&self, hand: &Hand) -> Melding {
        let mut search = Search::new(self, u32::MAX);
        search.explore(Node::of(self, hand));
        search.best
    }

    /// Only a plain tile can cost anything here, since the second sequence has room for every spare joker.
    pub(super) fn complete_melding(&self, hand: &Hand) -> Option<Melding> {
        if hand.len() != self.rules().hand_size {
            return None;
        }
        let mut search = Search::new(self, 1);
        self.pure_windows(hand).find_map(|window| {
            search.explore_beside(window, Node::of(self, hand), true);
            (search.best.cost == 0).then_some(search.best)
        })
    }

    fn pure_windows(&self, hand: &Hand) -> impl Iterator<Item = TileSet> + use<> {
        windows(hand.suited.faces() & self.pure_faces(), 0, self.rules().ace_high)
    }
}
