//! Whole rounds between all the players.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rummy_core::{Contest, Game, Move, Round, RuleFields, Rules, Table, View, sample};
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

/// Plays a round with `level(seat)` at each seat, and shows each move to `watch`.
fn played(mut round: Round, seed: u64, level: impl Fn(usize) -> Level, mut watch: impl FnMut(&View, Choice)) -> Round {
    while let Some(seat) = round.board().turn() {
        let view = round.view(seat);
        let adviser = Adviser::new(Model::shipped(view.game().rules()), Objective::NetPoints, level(seat));
        let picked = Adviser { seed, ..adviser }.advise(&view, &Stop::default()).picked;
        watch(&view, picked);
        round.play(picked.play).unwrap();
    }
    round
}

#[test]
fn the_open_tile_is_kept_and_the_planned_discard_follows() {
    for (level, rounds) in [(Level::Beginner, 100), (Level::Casual, 100), (Level::Club, 100), (Level::Expert, 8)] {
        let (mut plan, mut taken) = (None, 0);
        for seed in (0..rounds).chain([202_681_335]) {
            let rules = if seed % 3 == 1 { Rules::CARDS13 } else { Rules::TILES };
            let watch = |view: &View, picked: Choice| {
                if let Some(tile) = view.table().just_picked {
                    assert_ne!(picked.play, Move::Discard(tile), "{level:?} in round {seed}");
                    assert_eq!(picked.play.thrown(), plan, "{level:?} in round {seed}");
                    taken += 1;
                }
                plan = picked.then_discards;
            };
            let round = played(Round::new(rules, 2, seed).unwrap(), seed, |_| level, watch);
            assert!(round.board().winner().is_some(), "{level:?} in round {seed}");
        }
        assert!(taken > rounds, "{level:?}");
    }
}

#[test]
fn a_beginner_wins_half_of_a_fair_share_and_a_casual_player_most_of_it() {
    const ROUNDS: u64 = 600;
    for (level, wanted) in [(Level::Beginner, 0.35..0.65), (Level::Casual, 0.65..0.95)] {
        let is_won = |&seed: &u64| {
            let preset = Rules::PRESETS[seed as usize % 2].1;
            let rules = Rules::new(RuleFields { first_drop_points: 0, middle_drop_points: 0, ..*preset }).unwrap();
            let round = played(Round::new(rules, 2, seed).unwrap(), seed, |seat| [level, Level::Club][seat], |_, _| ());
            round.board().winner() == Some(0)
        };
        let share = 2.0 * (0..ROUNDS).filter(is_won).count() as f64 / ROUNDS as f64;
        assert!(wanted.contains(&share), "{level:?}: {share}");
    }
}

#[test]
fn a_weak_level_seldom_drops_and_never_with_a_pure_sequence() {
    for (level, most) in [(Level::Beginner, 100), (Level::Casual, 300)] {
        let adviser = Adviser::new(Model::shipped(&Rules::CARDS13), Objective::Match, level);
        let adviser = Adviser { contest: Some(Contest::Pool { limit: 101 }), ..adviser };
        let rounds = (0..1000).map(|seed| Round::new(Rules::CARDS13, 6, seed).unwrap());
        let views = rounds.map(|round| round.view(round.board().turn().unwrap()));
        let dropped: Vec<View> =
            views.filter(|view| adviser.advise(view, &Stop::default()).picked.play == Move::Drop).collect();
        assert!((1..=most).contains(&dropped.len()), "{level:?}: {}", dropped.len());
        assert!(!dropped.iter().any(|view| view.game().has_pure_sequence(view.hand())));
    }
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
