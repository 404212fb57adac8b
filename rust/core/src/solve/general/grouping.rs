//! The search for the finished melds that leave the fewest points.
//!
//! It takes a tile, the *leader*, and tries each meld that holds it, with the fewest jokers, and then leaving it out.
//! The tiles that need the most jokers lead first. They have the fewest choices, and decide most of the cost.

use super::part::{Part, Parts, any_choice, any_run, meldable, nearby, skips_for_limit};
use super::steps::count_step;
use crate::solve::window::windows;
use crate::tiles::layers::TileBag;
use crate::{Exemption, Game, Hand, Kind, MAX_TILES, Melding, Rules, Sequences, Tile, TileSet};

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
    cheapest(game, hand, aims(game.rules()), None)
}

/// The points of the cheapest grouping if they are below `bound`, and otherwise `bound`.
pub(in crate::solve) fn points_below(game: &Game, hand: &Hand, bound: u32) -> u32 {
    // With no third copy, the fast solver's rules allow every grouping that these do.
    if hand.suited.thrice.is_empty() && game.fast_cheapest(hand).cost >= bound {
        return bound;
    }
    let flat = game.rules().no_pure_points;
    cheapest(game, hand, aims(game.rules()), Some(if flat > 0 { bound.min(flat) } else { bound })).cost.points
}

/// The fewest points that any melds leave, though a flat score may be lower.
pub(in crate::solve) fn points_of_melds(game: &Game, hand: &Hand) -> u32 {
    cheapest(game, hand, aims(game.rules()), Some(u32::MAX)).cost.points
}

fn aims(rules: &Rules) -> &'static [Aim] {
    if rules.every_meld_counts() { &[Aim::Any] } else { &[Aim::Sequences, Aim::Any] }
}

/// The melds of a complete hand's show. Shows differ in points only where jokers may stay loose.
pub(in crate::solve) fn cheapest_show(game: &Game, hand: &Hand) -> Parts {
    cheapest(game, hand, &[Aim::Show], None).melds
}

/// With a `bound`, only points below it are looked for, and ties are not broken.
fn cheapest(game: &Game, hand: &Hand, aims: &[Aim], bound: Option<u32>) -> Grouping {
    let (breaks_ties, bound) = (bound.is_none(), bound.unwrap_or(u32::MAX));
    let none =
        Grouping { melds: Parts::new(), cost: Cost { points: bound, unmelded: 0 }, sequences: Sequences::default() };
    let start = Node { tiles: game.plain(hand), wilds: game.wilds(hand), jokers: game.jokers(hand), ..Node::default() };
    let mut search = Search { game, aim: Aim::Any, breaks_ties, melds: Parts::new(), best: none };
    for &aim in aims {
        search.aim = aim;
        search.add_wild_triples(start);
    }
    search.best
}

/// Which groupings one pass of the search is for. Knowing which melds will be exempt keeps its bound close.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Show,
    /// Those that have the sequences of a show.
    Sequences,
    /// Any, at what it would cost without those sequences.
    Any,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The plain tiles that are still to decide.
    tiles: TileBag,
    /// The wild tiles that are not in their own place in a meld.
    wilds: TileBag,
    jokers: u32,
    /// How many spare jokers the melds so far could take.
    room: u32,
    sequences: Sequences,
    /// The values of the pure sequences, of the other melds, and of the tiles left out.
    pure_value: u32,
    other_value: u32,
    left_value: u32,
    left_count: u32,
}

struct Search<'a> {
    game: &'a Game,
    aim: Aim,
    breaks_ties: bool,
    melds: Parts,
    best: Grouping,
}

impl Search<'_> {
    /// These come first, so that the search never counts on one whose jokers it has used.
    fn add_wild_triples(&mut self, node: Node) {
        let triples = node.wilds.thrice & self.game.pure_faces();
        for wild in triples.into_iter().filter(|_| self.game.rules().triples) {
            self.add_then(node, Part::wild_triple(wild), Self::add_wild_triples);
        }
        self.explore(node);
    }

    fn explore(&mut self, mut node: Node) {
        loop {
            node = self.leaving_out(node, node.tiles.faces() - meldable(self.game, node.tiles, node.jokers));
            if self.cost(&node) >= self.best.cost || !self.may_meet_aim(&node) {
                return;
            }
            let Some(leader) = self.leader(&node) else { return self.finish(node) };
            if self.game.rules().triples && node.tiles.thrice.contains(leader) {
                self.add(node, Part { copies: 3, ..Part::of(TileSet::of(leader)) });
            }
            let (game, held, face) = (self.game, node.tiles.faces(), TileSet::of(leader));
            let skips = self.skips(&node);
            let mut try_melds = |faces: TileSet| {
                if faces.contains(leader) {
                    self.try_melds(node, faces);
                }
                false
            };
            let near = nearby(game, face, held, game.rules().long_sequence + 1);
            for first in near - near.above(leader) {
                any_run(game, first, near | face, skips, &mut try_melds);
            }
            any_choice(game, leader, held, skips, try_melds);
            node = self.leaving_out(node, TileSet::of(leader));
        }
    }

    fn leader(&self, node: &Node) -> Option<Tile> {
        let held = node.tiles.faces();
        let needs_more = |jokers| held - meldable(self.game, node.tiles, jokers);
        let hardest = (0..node.jokers.min(2)).rev().find_map(|jokers| needs_more(jokers).lowest());
        hardest.or(held.lowest())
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
        if game.impure_kind(faces, shortest) == Kind::Invalid {
            return;
        }
        let meld = Part { jokers: shortest - faces.len(), ..plain };
        self.add(node, meld);
        // Spare jokers are placed at the end. One is tried here only if it changes what the meld counts as.
        let makes_long = !meld.is_set() && game.rules().long_sequence > shortest.max(node.sequences.longest);
        let has_spare = node.jokers > meld.jokers && game.impure_kind(faces, shortest + 1) != Kind::Invalid;
        if has_spare && (makes_long || meld.kind(game) == Kind::PureSequence) {
            self.add(node, Part { jokers: meld.jokers + 1, ..meld });
        }
    }

    fn add(&mut self, node: Node, meld: Part) {
        self.add_then(node, meld, Self::explore);
    }

    fn add_then(&mut self, mut node: Node, meld: Part, next: impl FnOnce(&mut Self, Node)) {
        let (game, kind) = (self.game, meld.kind(self.game));
        let plain_value: u32 = meld.faces.into_iter().map(|tile| game.value(tile) * meld.copies).sum();
        let value = if kind == Kind::PureSequence { &mut node.pure_value } else { &mut node.other_value };
        *value += plain_value + meld.jokers * game.rules().joker_points;
        node.tiles = node.tiles.without_copies(meld.faces, meld.copies);
        node.wilds = node.wilds.without_copies(meld.wild, meld.own_wilds);
        node.jokers -= meld.jokers;
        node.room += if kind == Kind::PureSequence { 0 } else { meld.spare_room(game.rules()) };
        node.sequences = node.sequences.with(kind, meld.len());
        count_step();
        self.melds.push(meld);
        next(self, node);
        self.melds.pop();
    }

    /// Only jokers are left: they make melds of their own, or are left out.
    fn finish(&mut self, node: Node) {
        if node.jokers >= 3 {
            self.try_melds(node, TileSet::EMPTY);
        }
        let (game, rules) = (self.game, self.game.rules());
        let mut housed = node.jokers.min(node.room);
        let left = node.jokers - housed;
        let cost = self.cost(&Node {
            jokers: 0,
            other_value: node.other_value + housed * rules.joker_points,
            left_value: node.left_value + left * rules.joker_points,
            left_count: node.left_count + left,
            ..node
        });
        let meets_aim = self.aim == Aim::Any
            || (node.sequences.are_enough(rules) && (self.aim != Aim::Show || left == 0 || rules.loose_jokers));
        if cost < self.best.cost && meets_aim {
            self.best = Grouping { melds: self.melds.clone(), cost, sequences: node.sequences };
            for meld in self.best.melds.iter_mut().filter(|meld| meld.kind(game) != Kind::PureSequence) {
                let more = meld.spare_room(rules).min(housed);
                (meld.jokers, housed) = (meld.jokers + more, housed - more);
            }
        }
    }

    /// How many held faces a sequence may pass over. A meld that must be pure takes no joker in exchange for one.
    fn skips(&self, node: &Node) -> u32 {
        let rules = self.game.rules();
        let wants_pure = match self.aim {
            Aim::Any if rules.exemption == Exemption::PureFirst => true,
            Aim::Any if rules.no_pure_points == 0 => false,
            _ => !node.sequences.has_pure,
        };
        let may_be_pure = (wants_pure && self.may_add_pure(node)) || (rules.triples && !node.tiles.thrice.is_empty());
        if may_be_pure { node.jokers.min(rules.most_jokers(5)) } else { skips_for_limit(rules, node.jokers) }
    }

    fn may_meet_aim(&self, node: &Node) -> bool {
        let (rules, so_far) = (self.game.rules(), node.sequences);
        if self.aim == Aim::Any {
            return rules.every_meld_counts() || !so_far.are_enough(rules);
        }
        let may_add_sequence = |len: u32| {
            let jokers = node.jokers.min(rules.most_jokers(len));
            let has_window = |holes| windows(node.tiles.faces(), holes, rules.ace_high).any(|run| run.len() == len);
            let may_be_triple = len == 3 && rules.triples && !node.tiles.thrice.is_empty();
            may_be_triple || jokers >= len || (0..=jokers).rev().any(has_window)
        };
        let leaves_none = node.left_count == 0 && (rules.loose_jokers || node.jokers <= self.most_room(node));
        (leaves_none || self.aim != Aim::Show)
            && (so_far.has_pure || self.may_add_pure(node))
            && so_far.count + (node.tiles.len() + node.jokers) / 3 >= 2
            && ((so_far.count >= 2 && so_far.longest >= rules.long_sequence)
                || may_add_sequence(if so_far.longest >= rules.long_sequence { 3 } else { rules.long_sequence }))
    }

    fn may_add_pure(&self, node: &Node) -> bool {
        let wilds = if node.jokers > 0 { node.wilds.faces() } else { TileSet::EMPTY };
        self.game.holds_pure_sequence(node.tiles.faces() | wilds, node.tiles.thrice)
    }

    /// The cost if all that is still to decide goes as well as it might. It is exact once nothing is.
    fn cost(&self, node: &Node) -> Cost {
        let (game, rules) = (self.game, self.game.rules());
        let homeless = node.jokers.saturating_sub(self.most_room(node));
        let left_value = node.left_value + homeless * rules.joker_points;
        let mut points = left_value;
        if self.aim == Aim::Any && !rules.every_meld_counts() {
            let (may_add_pure, jokers) = (self.may_add_pure(node), node.jokers - homeless);
            let charged = |kind, value| if rules.is_exempt(kind, false) { 0 } else { value };
            let undecided = game.bag_value(node.tiles) + jokers * rules.joker_points;
            let may_be_pure = if may_add_pure { self.most_in_pure(node) } else { 0 };
            points += charged(Kind::PureSequence, node.pure_value + may_be_pure)
                + charged(Kind::Set, node.other_value + undecided - may_be_pure)
                + if rules.no_pure_points > 0 && !node.sequences.has_pure && !may_add_pure {
                    NO_PURE_SEQUENCE
                } else {
                    0
                };
        }
        Cost { points, unmelded: if self.breaks_ties { left_value + node.left_count + homeless } else { 0 } }
    }

    /// The most value that more pure sequences could hold.
    fn most_in_pure(&self, node: &Node) -> u32 {
        let (game, rules) = (self.game, self.game.rules());
        let in_runs = ((node.tiles.faces() | node.wilds.faces()) & game.pure_faces()).in_runs(rules.ace_high);
        let triples = if rules.triples { node.tiles.thrice } else { TileSet::EMPTY };
        let wilds = node.wilds.within(in_runs).len().min(node.jokers).min(self.most_room(node));
        game.bag_value(node.tiles.within(in_runs | triples)) + wilds * rules.joker_points
    }

    /// The most jokers that the melds so far, and more melds, could still take.
    fn most_room(&self, node: &Node) -> u32 {
        let (rules, plain) = (self.game.rules(), node.tiles.len());
        node.room
            + match rules.most_jokers(3) {
                1 => plain / 2,
                2 => plain * rules.most_jokers(MAX_TILES as u32),
                _ => node.jokers,
            }
    }
}
