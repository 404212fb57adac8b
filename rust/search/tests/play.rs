//! Whole rounds between all the players.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rummy_core::{Game, Move, Round, RuleFields, Rules, Table, View, sample};
use rummy_search::{Adviser, Choice, Level, Model, Objective, Player, Stop};

const PLAYERS: [&str; 10] = [
    "beginner:drops",
    "casual:drops",
    "club:drops",
    "club:win",
    "club:fewest-points:drops",
    "club:no-inference",
    "expert",
    "min-distance",
    "most-outs",
    "min-points",
];

#[test]
fn nobody_plays_illegally_or_misses_a_declaration() {
    let (mut declared, mut dropped) = (0, 0);
    for seed in 0..300 {
        let rules = match seed % 3 {
            0 => Rules::TILES,
            1 => Rules::CARDS13,
            _ => {
                let house = sample::rules(&mut Xoshiro256PlusPlus::seed_from_u64(seed as u64));
                Rules::new(RuleFields { first_drop_points: 25, ..*house }).unwrap()
            }
        };
        let mut round = Round::new(rules, 2 + seed % (rules.seats() - 1), seed as u64).unwrap();
        while let Some(seat) = round.board().turn() {
            let (view, name) = (round.view(seat), PLAYERS[(seed + 3 * seat) % PLAYERS.len()]);
            let (played, _) =
                Player::named(name, Model::shipped(&rules), None).unwrap().play(view.clone(), None, seed as u64);
            let (game, hand) = (view.game(), view.hand());
            if view.has_drawn() {
                assert_eq!(
                    matches!(played, Move::Declare(_)),
                    !view.legal_finishes().is_empty(),
                    "{name} with {hand:?}"
                );
            } else if game.distance(hand) == 1
                && view.open_tile().is_some_and(|top| !game.legal_finishes(&hand.with(top), Some(top)).is_empty())
            {
                assert_eq!(played, Move::DrawOpen, "{name} with {hand:?}");
            }
            assert_eq!(round.play(played).err(), None, "{name} with {hand:?}");
            declared += u32::from(matches!(played, Move::Declare(_)));
            dropped += u32::from(played == Move::Drop);
        }
    }
    assert!(declared > 200 && dropped > 10, "{declared} declared and {dropped} dropped");
}

#[test]
fn no_level_discards_a_joker_when_a_plain_tile_is_as_good() {
    let mut close_jokers = 0;
    for seed in 0..3000 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = Game::new(Rules::PRESETS[seed as usize % 2].1, sample::wild(rng));
        let hand = sample::Shape::ManyJokers.hand(&game, game.rules().hand_size + 1, rng);
        let level = [Level::Beginner, Level::Club, Level::Expert][seed as usize % 3];
        let adviser = Adviser::new(Model::shipped(game.rules()), Objective::NetPoints, level);
        let advice = adviser.advise(&View::new(game, hand, Table::default()).unwrap(), &Stop::default());
        let is_joker = |choice: &Choice| matches!(choice.play, Move::Discard(tile) if game.is_joker(tile));
        let close = || advice.choices.iter().filter(|choice| advice.is_close(choice, Objective::NetPoints));
        assert!(!is_joker(&advice.picked) || close().all(is_joker), "{hand:?}");
        close_jokers += u32::from(close().any(is_joker));
    }
    assert!(close_jokers > 20, "{close_jokers}");
}
