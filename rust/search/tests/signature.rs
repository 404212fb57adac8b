//! The search's signature: one number that changes only when play does, and is the same on every platform.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rummy_core::{Round, Rules, sample};
use rummy_search::{Adviser, Level, Model, Objective, Stop};

/// A change that is not meant to change play must leave this alone. One that is needs a match: see CONTRIBUTING.md.
const SIGNATURE: u64 = 1_789_548_642_959_764_302;

#[test]
fn play_has_not_changed() {
    let levels = [Level::Beginner, Level::Casual, Level::Club, Level::Expert];
    let objectives = [Objective::NetPoints, Objective::FewestPoints, Objective::Win];
    let mut rankings = String::new();
    for seed in 0..40 {
        let house = sample::rules(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let rules = [Rules::TILES, Rules::CARDS13, Rules::TILES, Rules::CARDS13, house][seed as usize % 5];
        let mut round = Round::new(rules, 2 + seed as usize % 7 % (rules.seats() - 1), seed).unwrap();
        for step in 0..30 {
            let Some(seat) = round.board().turn() else { break };
            let level = if seed < 4 && step < 2 { Level::Master } else { levels[(seed as usize + seat) % 4] };
            let adviser =
                Adviser { seed, ..Adviser::new(Model::shipped(&rules), objectives[seed as usize % 3], level) };
            let advice = adviser.advise(&round.view(seat), &Stop::default());
            rankings.extend(advice.choices.iter().chain([&advice.picked]).map(|choice| format!("{:?}", choice.play)));
            round.play(advice.picked.play).unwrap();
        }
    }
    let signature = rankings.bytes().fold(0_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3));
    assert_eq!(signature, SIGNATURE);
}
