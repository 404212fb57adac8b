//! The search for the finished melds that leave the fewest points.
//!
//! It takes the lowest tile left, and tries each meld that holds it, with each number of jokers, and then leaving it out.

use super::part::{Part, Parts, any_choice, meldable, nearby};
use crate::tiles::layers::TileBag;
use crate::{Game, Hand, Kind, Melding, Rules, Sequences, TileSet};

/// Where a hand with no pure sequence has a flat score, this is added to its points, so that such groupings come last.
const NO_PURE_SEQUENCE: u32 = 1 << 20;

/// What the search makes as small as it can, the points first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    points: u32,
    /// The value and the number of the tiles in no meld. So melds are formed even while they save no points.
    unmelded: u32,
}

pub(in crate::solve) struct Grouping {
    pub melds: Parts,
    cost: Cost,
    sequences: Sequences,
}

impl Grouping {
    /// Whether the flat score of a hand with no pure sequence is lower than what these melds leave.
    pub fn takes_flat_score(&self, rules: &Rules) -> bool {
        (1..self.cost.points).contains(&rules.no_pure_points)
    }

    pub fn melding(&self, game: &Game) -> Melding {
        let (rules, is_flat) = (game.rules(), self.takes_flat_score(game.rules()));
        let is_exempt = |meld: &&Part| !is_flat && rules.is_exempt(meld.kind(game), self.sequences.are_enough(rules));
        let melds = || self.melds.iter().filter(|meld| !meld.faces.is_empty());
        let mut melding = Melding { len: melds().filter(is_exempt).count(), ..Melding::default() };
        melding.cost = if is_flat { rules.no_pure_points } else { self.cost.points };
        melding.unexempt = melds().count() - melding.len;
        for (index, meld) in melds().filter(is_exempt).chain(melds().filter(|meld| !is_exempt(meld))).enumerate() {
            melding.melds[index] = meld.faces;
            melding.triples |= if meld.copies == 3 { meld.faces } else { TileSet::EMPTY };
        }
        melding
    }
}

pub(in crate::solve) fn cheapest_grouping(game: &Game, hand: &Hand) -> Grouping {
    cheapest(game, hand, false)
}

/// The melds of a complete hand's show. Shows differ in points only where jokers may stay loose.
pub(in crate::solve) fn cheapest_show(game: &Game, hand: &Hand) -> Parts {
    cheapest(game, hand, true).melds
}

fn cheapest(game: &Game, hand: &Hand, must_be_show: bool) -> Grouping {
    let none =
        Grouping { melds: Parts::new(), cost: Cost { points: u32::MAX, unmelded: 0 }, sequences: Sequences::default() };
    let mut search = Search { game, must_be_show, melds: Parts::new(), best: none };
    search.explore(Node {
        tiles: game.plain(hand),
        wilds: game.wilds(hand),
        jokers: game.jokers(hand),
        ..Node::default()
    });
    search.best
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The plain tiles that are still to decide.
    tiles: TileBag,
    /// The wild tiles that are not in their own place in a meld.
    wilds: TileBag,
    jokers: u32,
    sequences: Sequences,
    /// The values of the pure sequences, of the other melds, and of the tiles left out.
    pure_value: u32,
    other_value: u32,
    left_value: u32,
    left_count: u32,
}

struct Search<'a> {
    game: &'a Game,
    must_be_show: bool,
    melds: Parts,
    best: Grouping,
}

impl Search<'_> {
    fn explore(&mut self, mut node: Node) {
        loop {
            node = self.leaving_out(node, node.tiles.faces() - meldable(self.game, node.tiles, node.jokers));
            if (self.must_be_show && node.left_count > 0) || self.cost(&node) >= self.best.cost {
                return;
            }
            let Some(leader) = node.tiles.faces().lowest() else { return self.finish(node) };
            if self.game.rules().triples && node.tiles.thrice.contains(leader) {
                self.add(node, Part { copies: 3, ..Part::of(TileSet::of(leader)) });
            }
            any_choice(self.game, leader, node.tiles.faces(), |faces| {
                self.try_melds(node, faces);
                false
            });
            node = self.leaving_out(node, TileSet::of(leader));
        }
    }

    fn leaving_out(&self, node: Node, faces: TileSet) -> Node {
        let left = node.tiles.within(faces);
        Node {
            tiles: node.tiles.outside(faces),
            left_value: node.left_value + self.game.bag_value(left),
            left_count: node.left_count + left.len(),
            ..node
        }
    }

    /// Each meld whose plain tiles are exactly `faces`.
    fn try_melds(&mut self, node: Node, faces: TileSet) {
        let (game, plain) = (self.game, Part::of(faces));
        let shortest = plain.min_len(game.rules());
        if shortest > faces.len() + node.jokers {
            return;
        }
        if faces.len() >= 2 && node.jokers > 0 {
            for wild in nearby(game, faces, node.wilds.faces() & game.pure_faces(), 1).into_iter().map(TileSet::of) {
                if game.fits_sequence(faces | wild, faces.len() + 1) {
                    self.add(node, Part { jokers: 1, own_wilds: 1, wild, ..plain });
                }
            }
        }
        let lens = (shortest..=faces.len() + node.jokers).rev();
        for len in lens.filter(|&len| game.impure_kind(faces, len) != Kind::Invalid) {
            self.add(node, Part { jokers: len - faces.len(), ..plain });
        }
    }

    fn add(&mut self, mut node: Node, meld: Part) {
        let (game, kind) = (self.game, meld.kind(self.game));
        let plain_value: u32 = meld.faces.into_iter().map(|tile| game.value(tile) * meld.copies).sum();
        let value = if kind == Kind::PureSequence { &mut node.pure_value } else { &mut node.other_value };
        *value += plain_value + meld.jokers * game.rules().joker_points;
        node.tiles = node.tiles.without_copies(meld.faces, meld.copies);
        node.wilds = node.wilds.without_copies(meld.wild, meld.own_wilds);
        node.jokers -= meld.jokers;
        node.sequences = node.sequences.with(kind, meld.len());
        self.melds.push(meld);
        self.explore(node);
        self.melds.pop();
    }

    /// Only jokers are left: they make melds of their own, or are left out.
    fn finish(&mut self, node: Node) {
        if node.jokers >= 3 {
            let triples = node.wilds.thrice & self.game.pure_faces();
            for wild in triples.into_iter().filter(|_| self.game.rules().triples) {
                self.add(node, Part::wild_triple(wild));
            }
            self.try_melds(node, TileSet::EMPTY);
        }
        let left_value = node.left_value + node.jokers * self.game.rules().joker_points;
        let cost = self.cost(&Node { jokers: 0, left_value, left_count: node.left_count + node.jokers, ..node });
        let rules = self.game.rules();
        let is_show = node.sequences.are_enough(rules) && (node.jokers == 0 || rules.loose_jokers);
        if cost < self.best.cost && (is_show || !self.must_be_show) {
            self.best = Grouping { melds: self.melds.clone(), cost, sequences: node.sequences };
        }
    }

    /// The cost if all that is still to decide goes as well as it might. It is exact once nothing is.
    fn cost(&self, node: &Node) -> Cost {
        let (game, rules, undecided) = (self.game, self.game.rules(), node.tiles.len() + node.jokers);
        let wilds = if node.jokers > 0 { node.wilds } else { TileBag::default() };
        let may_add_pure =
            game.holds_pure_sequence(node.tiles.faces() | wilds.faces(), node.tiles.thrice | wilds.thrice);
        let at_best = Sequences {
            count: node.sequences.count + undecided / 3,
            has_pure: node.sequences.has_pure || may_add_pure,
            longest: node.sequences.longest.max(undecided),
        };
        let charged = |kind, value| if rules.is_exempt(kind, at_best.are_enough(rules)) { 0 } else { value };
        let best_kind = if may_add_pure { Kind::PureSequence } else { Kind::Set };
        let points = node.left_value
            + charged(Kind::PureSequence, node.pure_value)
            + charged(Kind::Set, node.other_value)
            + charged(best_kind, game.bag_value(node.tiles) + node.jokers * rules.joker_points)
            + if rules.no_pure_points > 0 && !at_best.has_pure { NO_PURE_SEQUENCE } else { 0 };
        Cost { points, unmelded: node.left_value + node.left_count }
    }
}
