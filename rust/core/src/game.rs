//! The rules together with a round's wild number.

use crate::solve::Solver;
use crate::tiles::layers::{Layers, TileBag};
use crate::{Hand, Number, Rules, Tile, TileSet, TileValues};

const FACE: [u32; 13] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
const TENS: [u32; 13] = [10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];
const ACE_ONE: [u32; 13] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];

/// Plane `i` holds the faces whose value has bit `i` set, so four bit counts add up a whole set.
const fn value_planes(values: [u32; 13]) -> [TileSet; 4] {
    let mut planes = [TileSet::EMPTY; 4];
    let mut step = 0;
    while step < 4 * 13 {
        let (bit, number) = (step % 4, step / 4);
        planes[bit].0 |= ((values[number] >> bit & 1) as u64 * 0xF) << (4 * number);
        step += 1;
    }
    planes
}

#[derive(Clone, Copy, Debug)]
pub struct Game {
    rules: Rules,
    wild_tiles: TileSet,
    values: &'static [u32; 13],
    planes: [TileSet; 4],
    pub(crate) solver: Solver,
}

impl Game {
    pub fn new(rules: Rules, wild: Option<Number>) -> Game {
        let (values, planes) = match rules.tile_values {
            TileValues::Face => (&FACE, const { value_planes(FACE) }),
            TileValues::Tens => (&TENS, const { value_planes(TENS) }),
            TileValues::AceOne => (&ACE_ONE, const { value_planes(ACE_ONE) }),
        };
        let wild_tiles = wild.map_or(TileSet::EMPTY, TileSet::of_number);
        Game { rules, wild_tiles, values, planes, solver: Solver::for_rules(&rules) }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The faces that are jokers, printed or wild.
    pub fn joker_faces(&self) -> TileSet {
        self.wild_tiles | TileSet::of(Tile::PRINTED_JOKER)
    }

    pub fn is_joker(&self, tile: Tile) -> bool {
        self.joker_faces().contains(tile)
    }

    /// How many jokers the hand holds.
    pub fn jokers(&self, hand: &Hand) -> u32 {
        hand.printed_jokers + self.wilds(hand).len()
    }

    /// How many jokers the full set has.
    pub fn joker_supply(&self) -> u32 {
        self.rules.printed_jokers + self.wild_tiles.len() * self.rules.decks
    }

    /// What `tile` costs outside an exempt meld.
    pub fn value(&self, tile: Tile) -> u32 {
        if self.is_joker(tile) { self.rules.joker_points } else { self.values[tile.index() / 4] }
    }

    /// What the whole hand costs with nothing exempt, uncapped.
    pub fn total_value(&self, hand: &Hand) -> u32 {
        self.bag_value(self.plain(hand)) + self.jokers(hand) * self.rules.joker_points
    }

    /// The faces that can be part of a pure sequence.
    pub fn pure_faces(&self) -> TileSet {
        if self.rules.wild_keeps_pure { TileSet::SUITED } else { TileSet::SUITED - self.wild_tiles }
    }

    /// Whether the top of the open pile may be taken.
    pub fn may_pick(&self, tile: Tile, started_the_pile: bool) -> bool {
        started_the_pile || self.rules.pick_discarded_joker || !self.is_joker(tile)
    }

    /// The face that may not be discarded, if any. A hand that is not known may hold a twin.
    pub fn barred_from_discard(&self, just_picked: Option<Tile>, hand: Option<&Hand>) -> TileSet {
        self.barred(just_picked.filter(|_| !self.rules.discard_just_picked), hand)
    }

    /// The same for the finish tile.
    pub fn barred_from_finish(&self, just_picked: Option<Tile>, hand: Option<&Hand>) -> TileSet {
        self.barred(just_picked.filter(|_| !self.rules.finish_just_picked), hand)
    }

    fn barred(&self, tile: Option<Tile>, hand: Option<&Hand>) -> TileSet {
        let is_twin = |&tile: &Tile| self.rules.discard_twin && hand.is_none_or(|hand| hand.count(tile) > 1);
        tile.into_iter().filter(|tile| !is_twin(tile)).collect()
    }

    /// The faces that a hand with one tile too many may discard.
    pub fn legal_discards(&self, hand: &Hand, just_picked: Option<Tile>) -> TileSet {
        hand.faces() - self.barred_from_discard(just_picked, Some(hand))
    }

    /// The faces that a valid show may finish with, in a hand with one tile too many.
    pub fn legal_finishes(&self, hand: &Hand, just_picked: Option<Tile>) -> TileSet {
        self.finish_tiles(hand) - self.barred_from_finish(just_picked, Some(hand))
    }

    pub fn without_jokers(&self, hand: &Hand) -> Hand {
        Hand { suited: self.plain(hand), printed_jokers: 0 }
    }

    /// The hand's tiles that are not jokers.
    pub(crate) fn plain(&self, hand: &Hand) -> TileBag {
        hand.suited.outside(self.wild_tiles)
    }

    /// The hand's jokers that are not printed ones.
    pub(crate) fn wilds(&self, hand: &Hand) -> TileBag {
        hand.suited.within(self.wild_tiles)
    }

    pub(crate) fn bag_value(&self, tiles: TileBag) -> u32 {
        self.plain_value(tiles.layers) + tiles.thrice.into_iter().map(|tile| self.value(tile)).sum::<u32>()
    }

    pub(crate) fn plain_value(&self, tiles: Layers) -> u32 {
        (0..4).map(|bit| tiles.within(self.planes[bit]).len() << bit).sum()
    }
}
