//! Seeded rules and hands of hard shapes, for tests, benchmarks and training.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::{Exemption, Game, Hand, Number, RuleFields, Rules, Suit, Tile, TileSet, TileValues};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Dealt,
    ManyJokers,
    OneSuit,
    FewNumbers,
    Duplicates,
    NearlyWon,
}

impl Shape {
    pub const ALL: [Shape; 6] =
        [Shape::Dealt, Shape::ManyJokers, Shape::OneSuit, Shape::FewNumbers, Shape::Duplicates, Shape::NearlyWon];

    /// `len` tiles of this shape from the full set.
    pub fn hand(self, game: &Game, len: u32, rng: &mut impl Rng) -> Hand {
        let mut pile: Vec<Tile> = game.rules().full_set().collect();
        pile.shuffle(rng);
        let first = |faces: TileSet| pile.iter().copied().filter(move |&tile| faces.contains(tile));
        let some = |count| pile.iter().copied().take(count).collect::<TileSet>();
        let favoured: Vec<Tile> = match self {
            Shape::Dealt => Vec::new(),
            Shape::ManyJokers => first(game.joker_faces()).take(rng.random_range(3..=8)).collect(),
            Shape::OneSuit => first(TileSet::of_suit(Suit::ALL[rng.random_range(0..4)])).collect(),
            Shape::FewNumbers => first(some(rng.random_range(3..=5)).numbers_held(1)).collect(),
            Shape::Duplicates => first(some(6)).collect(),
            Shape::NearlyWon => melds(rng).take((len - rng.random_range(0..=2)) as usize).collect(),
        };
        let mut hand = Hand::default();
        for tile in favoured.into_iter().chain(pile) {
            if hand.len() < len && hand.count(tile) < game.rules().copies(tile) {
                hand = hand.with(tile);
            }
        }
        hand
    }
}

/// The tiles of random melds, with now and then a joker in a tile's place.
fn melds<R: Rng>(rng: &mut R) -> impl Iterator<Item = Tile> + use<R> {
    let mut tiles = Vec::new();
    for _ in 0..5 {
        let (number, suit, is_set) = (rng.random_range(0..12), rng.random_range(0..4), rng.random_bool(0.3));
        for step in 0..rng.random_range(3..=4) {
            let index = if is_set { number * 4 + (suit + step) % 4 } else { (number + step) % 13 * 4 + suit };
            tiles.push(if rng.random_bool(0.1) { Tile::PRINTED_JOKER } else { Tile::from_index(index) });
        }
    }
    tiles.into_iter()
}

/// Any number, or now and then none.
pub fn wild(rng: &mut impl Rng) -> Option<Number> {
    Number::new(rng.random_range(1..=16))
}

/// Rules with every field that bears on play chosen at random. Half have none of the limits that need the general solver.
///
/// The oracle tests, the fuzzers and training all take their rules from here. Every field is named, so that a new one
/// does not compile until it has been given its choices.
pub fn rules(rng: &mut impl Rng) -> Rules {
    fn one_of<T: Copy>(choices: &[T], rng: &mut impl Rng) -> T {
        *choices.choose(rng).expect("there are choices")
    }
    let is_usual = rng.random();
    let drop_points = one_of(&[0, 20, 25], rng);
    let fields = RuleFields {
        hand_size: rng.random_range(13..=14),
        decks: one_of(if is_usual { &[1, 2, 2] } else { &[1, 2, 3, 3] }, rng),
        printed_jokers: rng.random_range(0..=6),
        max_players: 6,
        letter_ranks: rng.random(),
        ace_high: rng.random(),
        wild_keeps_pure: rng.random_bool(0.7),
        long_sets: rng.random(),
        loose_jokers: rng.random(),
        tile_values: one_of(&[TileValues::Face, TileValues::Tens, TileValues::AceOne], rng),
        joker_points: one_of(&[0, 0, 10, 25, 50], rng),
        exemption: one_of(&[Exemption::AnyMeld, Exemption::PureFirst, Exemption::TwoSequences], rng),
        no_pure_points: one_of(&[0, 0, 0, 40, 80], rng),
        max_points: one_of(&[0, 0, 60, 80, 80], rng),
        wrong_show_points: one_of(&[40, 80], rng),
        first_drop_points: drop_points,
        middle_drop_points: 2 * drop_points,
        valid_loser_points: one_of(&[0, 2], rng),
        deal_show_half: rng.random(),
        pick_discarded_joker: rng.random(),
        discard_just_picked: rng.random(),
        joker_melds: is_usual || rng.random(),
        max_meld_jokers: if is_usual { 0 } else { one_of(&[0, 0, 1, 1, 2, 3], rng) },
        long_sequence: if is_usual { 3 } else { rng.random_range(3..=4) },
        triples: rng.random(),
        wrong_show_ends_round: rng.random(),
        forfeit_points: one_of(&[40, 80], rng),
        skip_ends_first_drop: rng.random(),
        drop_out_of_turn: rng.random(),
        starter_joker_stays: rng.random(),
        finish_just_picked: rng.random(),
        discard_twin: rng.random(),
    };
    Rules::new(fields).expect("every choice is in range")
}
