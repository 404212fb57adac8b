//! The search for a plan: parts that grow into a valid show in so many draws.
//!
//! A show in `draws` draws keeps all but `draws` of its tiles from the hand. This search chooses the plain tiles to
//! keep, part by part. The fast solver's tables say how many more could fit if jokers had no limits, which rules out
//! most choices early. `growth` then places the jokers and the draws under the real rules.

use super::growth::can_grow;
use super::part::{Part, Parts, any_choice, own_wilds};
use crate::solve::distance::split::{self, Slots};
use crate::tiles::layers::TileBag;
use crate::{Game, Hand, Tile, TileSet};

pub(super) fn exists(game: &Game, hand: &Hand, draws: u32) -> bool {
    let (mut search, start) = Search::new(game, hand, draws);
    search.add_triples(start, start.tiles.layers.twice)
}

/// Whether drawing `tile` brings `hand` within `draws`, which it is not yet. Such a plan must keep that tile.
pub(super) fn is_out(game: &Game, hand: &Hand, tile: Tile, draws: u32) -> bool {
    let hand = &hand.with(tile);
    let (mut search, start) = Search::new(game, hand, draws);
    if game.is_joker(tile) || (game.rules().has_triples() && hand.count(tile) > 1) {
        return search.add_triples(start, start.tiles.layers.twice);
    }
    let may_help = game.rules().has_triples() || search.may_keep_enough(start);
    may_help && search.lead(start, tile, |search, node| search.add_triples(node, node.tiles.layers.twice))
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The plain tiles that are still to decide.
    tiles: TileBag,
    /// The plain tiles in the parts.
    kept: u32,
    /// The fewest slots that the parts need.
    slots: u32,
    /// The parts that may become sequences.
    sequences: u32,
    /// The parts' holes beyond those that jokers may fill.
    sure_draws: u32,
    /// Whether some part could become pure within the draws.
    has_pure: bool,
}

struct Search<'a> {
    game: &'a Game,
    hand: &'a Hand,
    draws: u32,
    /// How many plain tiles the plan must keep, even if it keeps every joker that it can.
    plain_to_keep: u32,
    /// The held wild tiles that could be in a pure sequence.
    wilds: TileBag,
    parts: Parts,
}

impl<'a> Search<'a> {
    fn new(game: &'a Game, hand: &'a Hand, draws: u32) -> (Self, Node) {
        let (rules, wilds) = (game.rules(), game.wilds(hand).within(game.pure_faces()));
        // A show has at most three melds beside the pure sequence, which can hold one wild tile. Only a triple of wild
        // tiles holds more than that allows: the second and third copies of its face.
        let is_limited = rules.max_meld_jokers > 0 && !rules.loose_jokers;
        let in_triples = if rules.has_triples() { wilds.len() - wilds.faces().len() } else { 0 };
        let in_pure = wilds.len().min(1) + in_triples;
        let room = if is_limited { 3 * rules.max_meld_jokers + in_pure } else { u32::MAX };
        let plain_to_keep = (rules.hand_size - draws).saturating_sub(game.jokers(hand).min(room));
        let start = Node { tiles: game.plain(hand), ..Node::default() };
        (Search { game, hand, draws, plain_to_keep, wilds, parts: Parts::new() }, start)
    }

    /// Chooses which of the faces in `among` start a triple with two or three copies. The tables know nothing of these.
    fn add_triples(&mut self, node: Node, among: TileSet) -> bool {
        let Some(tile) = among.lowest().filter(|_| self.game.rules().has_triples()) else {
            return self.add_parts(node);
        };
        let (faces, others) = (TileSet::of(tile), among - TileSet::of(tile));
        let mut with_copies = |copies| {
            let node = Node { tiles: node.tiles.without_copies(faces, copies), ..node };
            self.with(node, Part { copies, ..Part::of(faces) }, |search, node| search.add_triples(node, others))
        };
        (2..=node.tiles.count(tile)).rev().any(&mut with_copies) || self.add_triples(node, others)
    }

    /// Takes the lowest tile left, and tries each part that holds it, and then leaving it out.
    fn add_parts(&mut self, mut node: Node) -> bool {
        let size = self.game.rules().hand_size;
        while self.may_be_pure(node) && self.may_keep_enough(node) {
            let Some(leader) = node.tiles.faces().lowest().filter(|_| node.slots + 3 <= size) else {
                return can_grow(self.game, self.hand, &self.parts, (size - self.draws).saturating_sub(node.kept));
            };
            if self.lead(node, leader, Self::add_parts) {
                return true;
            }
            node.tiles = node.tiles.outside(TileSet::of(leader));
        }
        false
    }

    /// Goes on with each part that holds `leader`.
    fn lead(&mut self, node: Node, leader: Tile, go_on: impl FnOnce(&mut Self, Node) -> bool + Copy) -> bool {
        any_choice(self.game, leader, node.tiles.faces(), |faces| {
            self.with(Node { tiles: node.tiles.without(faces), ..node }, Part::of(faces), go_on)
        })
    }

    /// Goes on with one more part, unless the parts then have too many slots or too many holes.
    fn with(&mut self, node: Node, part: Part, go_on: impl FnOnce(&mut Self, Node) -> bool) -> bool {
        let rules = self.game.rules();
        let (len, plain) = (part.min_len(rules), part.plain());
        let (slots, kept) = (node.slots + len, node.kept + plain);
        if slots > rules.hand_size || slots - kept > rules.hand_size - self.plain_to_keep {
            return false;
        }
        let is_pure_at = |len: u32| len - plain <= self.draws + own_wilds(self.game, part.faces, len, self.wilds);
        // One more slot may bring a held wild tile into its own place.
        let can_be_pure = || part.fits_pure(self.game) && (is_pure_at(len) || is_pure_at(len + 1));
        let room = if part.copies > 1 { 0 } else { rules.most_jokers(len) };
        let node = Node {
            tiles: node.tiles,
            kept,
            slots,
            sequences: node.sequences + u32::from(!part.is_set()),
            sure_draws: node.sure_draws + (len - plain).saturating_sub(room),
            has_pure: node.has_pure || can_be_pure(),
        };
        self.parts.push(part);
        let has_plan = node.sure_draws <= self.draws && go_on(self, node);
        self.parts.pop();
        has_plan
    }

    /// Whether a part, or a new one from the tiles that are left, could become pure within the draws.
    fn may_be_pure(&self, node: Node) -> bool {
        let (rules, wilds) = (self.game.rules(), self.wilds);
        let faces = node.tiles.faces() | wilds.faces();
        let has_start = || match self.draws {
            0 => self.game.holds_pure_sequence(faces, wilds.thrice),
            1 => {
                let has_wild_pair = rules.has_triples() && !wilds.layers.twice.is_empty();
                has_wild_pair || !faces.run_makers(rules.ace_high).is_empty()
            }
            _ => true,
        };
        node.has_pure || (node.slots + 3 <= rules.hand_size && has_start())
    }

    fn may_keep_enough(&self, node: Node) -> bool {
        let rules = self.game.rules();
        let in_sequences = 3 * 2_u32.saturating_sub(node.sequences);
        let slots = Slots { total: rules.hand_size - node.slots, in_sequences, ace_high: rules.ace_high };
        // The tables stop at two copies, so every third copy is taken to fit.
        let wanted = self.plain_to_keep.saturating_sub(node.kept + node.tiles.thrice.len());
        slots.total >= in_sequences
            && wanted <= slots.total.min(node.tiles.len())
            && (wanted == 0 || split::reaches(node.tiles.layers, slots, wanted))
    }
}
