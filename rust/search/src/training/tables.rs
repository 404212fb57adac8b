//! The tables that self-play sits at: their rules, their size and who is in each seat.
//!
//! Each choice is a list of what may be chosen, with how many times in a hundred.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rummy_core::{Opponent, Round, RuleFields, Rules, sample};

use super::baseline::Baseline;
use super::player::{Player, Style};
use crate::{Adviser, Level, Model, Objective};

const HOUSE_RULES_SHARE: f64 = 0.15;
/// Of the rounds under house rules.
const NO_WILD_SHARE: f64 = 0.1;
const NO_DROPS_SHARE_AT_TWO_SEATS: f64 = 0.45;
const NO_DROPS_SHARE_AT_MORE: f64 = 0.1;
/// How often a player has an objective of their own, and not the table's.
const OWN_OBJECTIVE_SHARE: f64 = 0.1;

/// Hides evidence, since callers may send only part of it, or none.
type Forget = fn(&mut Opponent);

#[derive(Clone, Copy)]
pub(super) enum Occupant<'a> {
    Learner { objective: Objective, forget: Forget },
    Rival(Player<'a>),
}

fn choose<T: Copy>(rng: &mut Rng, shares: &[(u32, T)]) -> T {
    shares.choose_weighted(rng, |&(share, _)| share).expect("the shares add up to 100").1
}

/// Mostly the preset, but every table size and rule field now and then.
pub(super) fn deal(preset: Rules, rng: &mut Rng) -> Round {
    let is_house = rng.random_bool(HOUSE_RULES_SHARE);
    let rules = if is_house { house_rules(preset, rng) } else { preset };
    let (full, any) = (rules.seats(), rng.random_range(2..=rules.seats()));
    // A game with drops is mostly played at a full table, which few stay at.
    let is_often_full = !is_house && rules.first_drop_points > 0;
    let players = choose(rng, &[(45, 2), (25, if is_often_full { full } else { 2 }), (30, any)]);
    let no_drops = rng.random_bool(if players == 2 { NO_DROPS_SHARE_AT_TWO_SEATS } else { NO_DROPS_SHARE_AT_MORE });
    let rules = if no_drops { without_drops(rules) } else { rules };
    let round = Round::new(rules, players, rng.random()).expect("the rules seat that many");
    if is_house && rng.random_bool(NO_WILD_SHARE) { round.without_wild() } else { round }
}

pub(super) fn without_drops(rules: Rules) -> Rules {
    Rules::new(RuleFields { first_drop_points: 0, middle_drop_points: 0, ..*rules }).expect("0 is in range")
}

/// Random rules that use the same weights as `preset`.
fn house_rules(preset: Rules, rng: &mut Rng) -> Rules {
    loop {
        let house = sample::rules(rng);
        if house.every_meld_counts() == preset.every_meld_counts() {
            let max_players = if house.decks == 3 { 8 } else { 6 };
            return Rules::new(RuleFields { max_players, ..*house }).expect("the seats are in range");
        }
    }
}

/// The first seat has a learner. Most of the others are as strong, but people are also simple, and careless.
pub(super) fn occupants<'a>(players: usize, model: &'a Model, past: &'a [Model], rng: &mut Rng) -> Vec<Occupant<'a>> {
    // Those at one table mostly play the same game. A player who only wants the round never drops, so it is rare.
    let first = objective(rng);
    let usual = if first == Objective::Win { Objective::NetPoints } else { first };
    let mut occupants = vec![Occupant::Learner { objective: first, forget: forgetfulness(rng) }];
    while occupants.len() < players {
        let objective = if rng.random_bool(OWN_OBJECTIVE_SHARE) { objective(rng) } else { usual };
        let (older, learner) = (past.choose(rng).unwrap_or(model), Occupant::Learner { objective, forget: |_| {} });
        let rival = |style| Occupant::Rival(Player(style));
        let advised = |model, level| {
            rival(Style::Advised { adviser: Adviser::new(model, objective, level), drops: true, infers: true })
        };
        // A baseline never drops, which at a large table would change what it means that a player has stayed.
        // `MinPoints` is left out: it takes far more tiles than a sound player does, which would raise every feed risk.
        let baseline = |baseline| if players == 2 { rival(Style::Baseline(baseline)) } else { learner };
        let shares = [
            (82, learner),
            (6, advised(older, Level::Club)),
            (1, advised(model, Level::Casual)),
            (1, advised(model, Level::Beginner)),
            (8, baseline(Baseline::MinDistance)),
            (2, baseline(Baseline::MostOuts)),
        ];
        occupants.push(choose(rng, &shares));
    }
    occupants
}

fn objective(rng: &mut Rng) -> Objective {
    choose(rng, &[(60, Objective::NetPoints), (27, Objective::FewestPoints), (13, Objective::Win)])
}

fn forgetfulness(rng: &mut Rng) -> Forget {
    let shares: [(u32, Forget); 4] = [
        (80, |_| {}),
        (10, Opponent::forget_moves),
        (5, |opponent| (opponent.discarded, opponent.passed) = Default::default()),
        (5, |opponent| opponent.passed.clear()),
    ];
    choose(rng, &shares)
}
