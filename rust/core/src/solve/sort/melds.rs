//! The search for the finished melds that a player would hold.
//!
//! It takes the lowest plain tile left, the *leader*, and tries each meld that holds it, and then leaving it out. A meld
//! has as few jokers as it can. A long run is found in pieces, which the draft joins again.

use super::pairs::{self, Pairs, Worth, pure_needs};
use crate::solve::general::{Part, Parts, any_run, meldable};
use crate::tiles::layers::TileBag;
use crate::{Game, Hand, Kind, Sequences, SortFew, Tile, TileSet};

/// The most tiles that one joker brings into a meld, if they make none without it: `3H 4H JK 6H 7H`.
const MOST_FOR_A_JOKER: u32 = 4;

/// What a player wants of the melds, the most important first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    has_pure: bool,
    /// These two count only if the hand holds no pure sequence. A start is worth more than a longer meld, but not
    /// more than a whole meld.
    melds: u32,
    leaves_start: bool,
    /// A sequence besides the pure one.
    has_second: bool,
    has_long: bool,
    melded_tiles: u32,
    spare_jokers: u32,
    /// So that a run is not cut up for melds that are no better.
    tiles_in_pure: u32,
}

/// The standing, and then what decides between melds that stand equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    standing: Standing,
    longest_run: u32,
    pairs: Worth,
    melded_points: u32,
}

/// The melds, with any pure sequence first, and the pairs among the tiles that they leave.
pub(super) fn best(game: &Game, hand: &Hand, live: TileBag) -> (Parts, Pairs) {
    let (plain, wilds) = (game.plain(hand), game.wilds(hand).within(game.pure_faces()));
    let lacks_pure = !game.has_pure_sequence(hand);
    let mut search = Search { game, live, plain, lacks_pure, melds: Parts::new(), best: None };
    let start = Node { undecided: plain, unmelded: plain, wilds, jokers: game.jokers(hand), ..Node::default() };
    search.explore(start);
    for wild in wilds.thrice.into_iter().filter(|_| game.rules().triples) {
        search.add(start, Part::wild_triple(wild));
    }
    let (_, mut melds, pairs) = search.best.expect("leaving every tile out is a choice");
    melds.sort_few_by_key(|meld| meld.kind(game) != Kind::PureSequence);
    (melds, pairs)
}

#[derive(Clone, Copy, Default)]
struct Node {
    undecided: TileBag,
    /// The plain tiles that are undecided or left out.
    unmelded: TileBag,
    /// The wild tiles that could still go in their own place.
    wilds: TileBag,
    jokers: u32,
    sequences: Sequences,
    tiles_in_pure: u32,
}

struct Search<'a> {
    game: &'a Game,
    live: TileBag,
    plain: TileBag,
    lacks_pure: bool,
    melds: Parts,
    best: Option<(Rank, Parts, Pairs)>,
}

impl Search<'_> {
    fn explore(&mut self, mut node: Node) {
        loop {
            node.undecided = node.undecided.within(meldable(self.game, node.undecided, node.jokers));
            let standing = self.standing(&node);
            if self.best.as_ref().is_some_and(|(best, ..)| standing < best.standing) {
                return;
            }
            let Some(leader) = node.undecided.faces().lowest() else { return self.finish(&node, standing) };
            if self.game.rules().triples && node.undecided.thrice.contains(leader) {
                self.add(node, Part { copies: 3, ..Part::of(TileSet::of(leader)) });
            }
            any_run(self.game, leader, node.undecided.faces(), 0, |faces| {
                self.try_sequence(node, faces);
                false
            });
            self.try_sets(node, leader);
            self.try_sequence(node, TileSet::of(leader));
            node.undecided = node.undecided.outside(TileSet::of(leader));
        }
    }

    /// One more joker is worth trying only to make the long sequence of a show.
    fn try_sequence(&mut self, node: Node, faces: TileSet) {
        let (game, shortest) = (self.game, Part::of(faces).min_len(self.game.rules()));
        let wanted = if node.sequences.longest < game.rules().long_sequence { game.rules().long_sequence } else { 0 };
        for len in shortest..=shortest.max(wanted).min(faces.len() + node.jokers) {
            let meld = Part { jokers: len - faces.len(), ..Part::of(faces) };
            let is_in_place = |&wild: &TileSet| meld.jokers == 1 && game.fits_sequence(faces | wild, len);
            match node.wilds.faces().into_iter().map(TileSet::of).find(is_in_place) {
                Some(wild) => self.add(node, Part { own_wilds: 1, wild, ..meld }),
                None => self.add(node, meld),
            }
        }
    }

    fn try_sets(&mut self, node: Node, leader: Tile) {
        let leader = TileSet::of(leader);
        for others in (leader.other_suits() & node.undecided.faces()).subsets().filter(|others| !others.is_empty()) {
            let jokers = u32::from(others.len() == 1);
            if jokers <= node.jokers {
                self.add(node, Part { jokers, ..Part::of(leader | others) });
            }
        }
    }

    fn add(&mut self, node: Node, meld: Part) {
        let kind = meld.kind(self.game);
        if kind == Kind::Invalid {
            return;
        }
        self.melds.push(meld);
        self.explore(Node {
            undecided: node.undecided.without_copies(meld.faces, meld.copies),
            unmelded: node.unmelded.without_copies(meld.faces, meld.copies),
            wilds: node.wilds.without_copies(meld.wild, meld.own_wilds),
            jokers: node.jokers - meld.jokers,
            sequences: node.sequences.with(kind, meld.len()),
            tiles_in_pure: node.tiles_in_pure + if kind == Kind::PureSequence { meld.plain() } else { 0 },
        });
        self.melds.pop();
    }

    fn finish(&mut self, node: &Node, standing: Standing) {
        let wants_sequence = !(standing.has_pure && standing.has_second);
        let (worth, pairs) = pairs::best(self.game, node.unmelded, self.live, wants_sequence);
        let melded_points = self.game.bag_value(self.plain) - self.game.bag_value(node.unmelded);
        let rank = Rank { standing, longest_run: self.longest_run(), pairs: worth, melded_points };
        if self.best.as_ref().is_none_or(|(best, ..)| rank > *best) {
            self.best = Some((rank, self.melds.clone(), pairs));
        }
    }

    /// The length of the longest pure run once its pieces are joined. They were found from the lowest up.
    fn longest_run(&self) -> u32 {
        let is_pure = |meld: &&Part| meld.kind(self.game) == Kind::PureSequence;
        let pieces = || self.melds.iter().filter(is_pure).map(|meld| meld.faces | meld.wild);
        let join = |run: TileSet, piece: TileSet| {
            let adjoins = !run.meets(piece) && self.game.fits_sequence(run | piece, run.len() + piece.len());
            if adjoins { run | piece } else { run }
        };
        pieces().map(|first| pieces().fold(first, join).len()).max().unwrap_or(0)
    }

    /// The standing if all that is undecided goes as well as it might. It is exact once nothing is.
    fn standing(&self, node: &Node) -> Standing {
        let (game, rules, tiles) = (self.game, self.game.rules(), node.undecided);
        let wilds = if node.jokers > 0 { node.wilds.faces() } else { TileSet::EMPTY };
        let triples = if rules.triples { tiles.thrice } else { TileSet::EMPTY };
        let may_be_pure = tiles.within((tiles.faces() | wilds).in_runs(rules.ace_high) | triples).len();
        let need_no_joker = tiles.within(meldable(game, tiles, 0)).len();
        let need_jokers = (tiles.len() - need_no_joker).min(MOST_FOR_A_JOKER * node.jokers);
        let most_melds = tiles.len().min((tiles.len() + node.jokers) / 3);
        let more_sequences = most_melds.min(node.jokers + may_be_pure / 3);
        let more_melds = most_melds.min(node.jokers + need_no_joker / 3);
        let leaves_start = self.lacks_pure && self.holds_start(node.unmelded);
        // Each of these matters only if those before it in the standing are reached, so it may take them for granted.
        let for_start = if leaves_start { self.tiles_for_start(node) } else { 0 };
        let more_tiles = (need_no_joker + need_jokers).min(tiles.len() - for_start);
        let for_tiles = more_tiles.saturating_sub(need_no_joker).div_ceil(MOST_FOR_A_JOKER);
        let for_melds = if self.lacks_pure { (3 * more_melds).saturating_sub(more_tiles) } else { 0 };
        let has_fourth_tile = !self.lacks_pure || 3 * more_melds < more_tiles + node.jokers;
        let may_add_long = more_sequences > 0 && (rules.long_sequence == 3 || has_fourth_tile);
        Standing {
            has_pure: node.sequences.has_pure || may_be_pure > 0,
            melds: if self.lacks_pure { self.melds.len() as u32 + more_melds } else { 0 },
            leaves_start,
            has_second: node.sequences.count + more_sequences > u32::from(!self.lacks_pure),
            has_long: node.sequences.longest >= rules.long_sequence || may_add_long,
            melded_tiles: self.plain.len() - node.unmelded.len() + more_tiles,
            spare_jokers: node.jokers.saturating_sub(for_tiles.max(for_melds)),
            tiles_in_pure: node.tiles_in_pure + may_be_pure,
        }
    }

    fn holds_start(&self, tiles: TileBag) -> bool {
        pure_needs(self.game, tiles).meets(self.live.faces())
    }

    /// The fewest undecided tiles that must be left out, so that the melds leave a start.
    fn tiles_for_start(&self, node: &Node) -> u32 {
        let (left, ace_high) = (node.unmelded.outside(node.undecided.faces()), self.game.rules().ace_high);
        let near_left = left.faces().neighbours(1, ace_high) | left.faces().neighbours(2, ace_high);
        if self.holds_start(left) { 0 } else { 2 - u32::from(near_left.meets(node.undecided.faces())) }
    }
}
