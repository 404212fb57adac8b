//! The core against the reference solver, and against itself, on seeded hands of hard shapes under random rules.

mod reference;
mod sort;
mod winning_hands;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use reference::{Face, Meld, Reference, face};
use rummy_core::sample::{self, Shape};
use rummy_core::{Game, Hand, Kind, Number, RuleFields, Rules, Suit, Tile, TileSet};

struct Case {
    game: Game,
    wild: Option<Number>,
    hand: Hand,
    rng: Xoshiro256PlusPlus,
}

impl Case {
    fn reference(&self) -> Reference {
        Reference::new(*self.game.rules(), self.wild.map(Number::get))
    }

    fn name(&self) -> String {
        format!("{:?} with {:?} wild under {:?}", self.hand, self.wild, self.game.rules())
    }
}

fn faces(hand: &Hand) -> Vec<Face> {
    hand.tiles().map(face).collect()
}

/// `RUMMY_SOLVER_SOAK=100` runs a hundred times as many.
fn cases(count: u64, most_extra_tiles: u32) -> impl Iterator<Item = Case> {
    let soak = std::env::var("RUMMY_SOLVER_SOAK").map_or(1, |times| times.parse().unwrap());
    (0..count * soak).map(move |seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let rules = match seed % 5 {
            0 => Rules::TILES,
            1 => Rules::CARDS13,
            _ => sample::rules(&mut rng),
        };
        let wild = sample::wild(&mut rng);
        let game = Game::new(rules, wild);
        let len = rules.hand_size + rng.random_range(0..=most_extra_tiles);
        Case { game, wild, hand: Shape::ALL[seed as usize % 6].hand(&game, len, &mut rng), rng }
    })
}

#[test]
fn kinds_match_the_reference() {
    for mut case in cases(600, 1) {
        let reference = case.reference();
        let mut tiles: Vec<Tile> = case.hand.tiles().collect();
        for _ in 0..100 {
            tiles.shuffle(&mut case.rng);
            let group = &tiles[..case.rng.random_range(1..=6)];
            let kind = case.game.kind(group);
            let expected = match reference.meld(&group.iter().copied().map(face).collect::<Vec<_>>()) {
                Some(Meld::Pure) => Kind::PureSequence,
                Some(Meld::Impure) => Kind::ImpureSequence,
                Some(Meld::Set) => Kind::Set,
                None => Kind::Invalid,
            };
            assert_eq!(kind, expected, "{group:?} of {}", case.name());
            if kind == Kind::Invalid {
                assert!(!case.game.flaws(group).is_empty(), "{group:?} of {}", case.name());
            } else {
                let mut order: Vec<usize> = case.game.places(group, kind).iter().map(|place| place.index).collect();
                order.sort();
                assert!(order.into_iter().eq(0..group.len()), "{group:?} of {}", case.name());
            }
        }
    }
}

#[test]
fn points_and_validity_match_the_reference() {
    for case in cases(900, 1) {
        let found = (case.game.cheapest(&case.hand).cost(), case.game.is_complete(&case.hand));
        assert_eq!(found, case.reference().best(&faces(&case.hand)), "{}", case.name());
    }
}

#[test]
fn distance_matches_the_reference() {
    for case in cases(150, 1) {
        let (reference, distance) = (case.reference(), case.game.distance(&case.hand));
        assert!(reference.is_within(&faces(&case.hand), distance), "{}", case.name());
        assert!(distance == 0 || !reference.is_within(&faces(&case.hand), distance - 1), "{}", case.name());
    }
}

#[test]
fn a_loose_joker_that_is_not_held_costs_a_draw() {
    let rules = Rules::new(RuleFields { decks: 3, loose_jokers: true, ..*Rules::TILES }).unwrap();
    let tiles = rummy_core::notation::tiles("1H 1C 2S 2C 3S 3D 11S 11C 12S 12D 12C 13C 13C 13C").unwrap();
    assert_eq!(Game::new(rules, None).distance(&Hand::new(tiles, &rules).unwrap()), 5);
}

#[test]
fn a_third_copy_counts_only_where_three_melds_can_hold_it() {
    let rules = Rules::new(RuleFields { decks: 3, ..*Rules::TILES }).unwrap();
    for text in [
        "3C 4C 5C 5C 5C 6C 7C 5H 5D 9S 10S 11S 12S 13S",
        "2H 3H 4H 5H 6H 7H 8H 9H 10H 11H 11H 11H JK JK",
        "4C 5C 6C 7C 8C 9C 10C 11C 12C 13C 13C 13C 13D JK",
        "1D 2D 3D 3D 3D 4D 4D 5D 5D 5D 6D 7D 3H JK",
    ] {
        let hand = Hand::new(rummy_core::notation::tiles(text).unwrap(), &rules).unwrap();
        let (reference, distance) = (Reference::new(rules, None), Game::new(rules, None).distance(&hand));
        assert!(reference.is_within(&faces(&hand), distance), "{text}");
        assert!(distance == 0 || !reference.is_within(&faces(&hand), distance - 1), "{text}");
    }
}

#[test]
fn the_cheapest_discard_leaves_the_fewest_points() {
    for case in cases(6_000, 1) {
        let Case { game, hand, .. } = &case;
        let left = |&tile: &Tile| (game.cheapest(&hand.without(tile)).cost(), game.is_joker(tile));
        let expected = hand.faces().into_iter().min_by_key(left);
        assert_eq!(game.cheapest_discard(hand, hand.faces()), expected, "{}", case.name());
    }
}

fn outs_by_trial(case: &Case, is_out: impl Fn(&Hand) -> bool) -> TileSet {
    let drawable = Tile::all().filter(|&tile| case.hand.count(tile) < case.game.rules().copies(tile));
    drawable.filter(|&tile| is_out(&case.hand.with(tile))).collect()
}

#[test]
fn outs_match_the_reference() {
    for case in cases(15, 0) {
        let (reference, reach) = (case.reference(), case.game.reach(&case.hand));
        let is_out = |drawn: &Hand| reach.distance > 0 && reference.is_within(&faces(drawn), reach.distance - 1);
        assert_eq!(reach.outs, outs_by_trial(&case, is_out), "{}", case.name());
    }
}

#[test]
fn outs_are_the_draws_that_lower_the_distance() {
    for case in cases(4_000, 0) {
        let (reach, distance) = (case.game.reach(&case.hand), case.game.distance(&case.hand));
        assert_eq!(reach.distance, distance, "{}", case.name());
        assert_eq!(reach.outs, outs_by_trial(&case, |drawn| case.game.distance(drawn) < distance), "{}", case.name());
    }
}

#[test]
fn an_arrangement_checks_back() {
    for case in cases(20_000, 1) {
        let Case { game, hand, .. } = &case;
        let distance = game.distance(hand);
        let cheapest = game.arrange(hand);
        assert_eq!(Hand::new(cheapest.tiles(), game.rules()), Ok(*hand), "{}", case.name());
        let uncapped = Game::new(Rules::new(RuleFields { max_points: 0, ..**game.rules() }).unwrap(), case.wild);
        let verdict = uncapped.judge(&cheapest);
        // A show comes first, even in the rare hand where its loose jokers cost more than another grouping would.
        let has_loose_jokers = verdict.complete && !cheapest.ungrouped.is_empty();
        assert!(verdict.points == game.cheapest(hand).cost() || has_loose_jokers, "{cheapest:?} of {}", case.name());
        assert!(!verdict.kinds.contains(&Kind::Invalid), "{}", case.name());
        if hand.len() == game.rules().hand_size {
            assert_eq!(verdict.complete, distance == 0, "{}", case.name());
        } else {
            assert_eq!(game.finish_tiles(hand).is_empty(), distance > 0, "{}", case.name());
        }
    }
}

#[test]
fn swapping_suits_changes_nothing() {
    for mut case in cases(5_000, 0) {
        let mut suits = Suit::ALL;
        suits.shuffle(&mut case.rng);
        let swap = |tile: Tile| tile.number().zip(tile.suit()).map_or(tile, |(n, s)| Tile::new(n, suits[s as usize]));
        let Case { game, hand, .. } = &case;
        let swapped = Hand::new(hand.tiles().map(swap), game.rules()).unwrap();
        assert_eq!(game.points(&swapped), game.points(hand), "{}", case.name());
        assert_eq!(game.reach(&swapped).outs, game.reach(hand).outs.into_iter().map(swap).collect(), "{}", case.name());
    }
}

#[test]
fn random_deals_give_the_known_figures() {
    const DEALS: u32 = 100_000;
    let known = [
        (Rules::TILES, 50.6, 3.67, [0.03, 1.3, 10.3, 30.9, 37.8, 17.3, 2.3, 0.07]),
        (Rules::CARDS13, 66.7, 3.36, [0.08, 2.4, 15.3, 37.4, 34.1, 10.1, 0.8, 0.03]),
    ];
    for (rules, mean_points, mean_distance, percentages) in known {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
        let mut pile: Vec<Tile> = rules.full_set().collect();
        let (mut points, mut distance, mut shares) = (0.0, 0.0, [0.0; 9]);
        for _ in 0..DEALS {
            pile.shuffle(&mut rng);
            let game = Game::new(rules, Some(pile[0].indicates()));
            let hand = Hand::new(pile[1..=rules.hand_size as usize].iter().copied(), &rules).unwrap();
            points += f64::from(game.points(&hand)) / f64::from(DEALS);
            distance += f64::from(game.distance(&hand)) / f64::from(DEALS);
            shares[game.distance(&hand) as usize] += 100.0 / f64::from(DEALS);
        }
        assert!((points - mean_points).abs() < 0.3, "{points}");
        assert!((distance - mean_distance).abs() < 0.02, "{distance}");
        assert!(shares.iter().zip(percentages).all(|(found, known)| (found - known).abs() < 0.6), "{shares:?}");
    }
}
