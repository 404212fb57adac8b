//! The tables that self-play sits at: their rules, their size and who is in each seat.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rummy_core::{Opponent, Round, RuleFields, Rules, sample};

use super::baseline::Baseline;
use super::player::{Player, Style};
use crate::{Adviser, Level, Model, Objective};

/// `MinPoints` is left out: it takes far more tiles than a sound player does, which would raise every feed risk. It
/// also gives the matches one rival that training never met.
const BASELINES: [Baseline; 4] =
    [Baseline::MinDistance, Baseline::MinDistance, Baseline::MinDistance, Baseline::MostOuts];

#[derive(Clone, Copy)]
pub(super) enum Occupant<'a> {
    /// `forget` hides evidence, since callers may send only part of it, or none.
    Learner {
        objective: Objective,
        forget: fn(&mut Opponent),
    },
    Rival(Player<'a>),
}

/// Mostly the preset, but every table size and rule field now and then.
pub(super) fn deal(preset: Rules, rng: &mut Rng) -> Round {
    let is_house = rng.random_bool(0.2);
    let like_preset = |rules: &Rules| rules.every_meld_counts() == preset.every_meld_counts();
    let house =
        std::iter::repeat_with(|| sample::rules(rng)).take(if is_house { usize::MAX } else { 0 }).find(like_preset);
    let mut fields =
        house.map_or(*preset, |house| RuleFields { max_players: if house.decks == 3 { 8 } else { 6 }, ..*house });
    let most = Rules::new(fields).expect("the seats are in range").seats();
    let players = match rng.random_range(0..10) {
        0..4 => 2,
        4..7 if !is_house && preset.first_drop_points > 0 => most,
        4..7 => 2,
        _ => rng.random_range(2..=most),
    };
    if rng.random_bool(if players == 2 { 0.45 } else { 0.1 }) {
        (fields.first_drop_points, fields.middle_drop_points) = (0, 0);
    }
    let has_wild = !(is_house && rng.random_bool(0.1));
    let round = Round::new(Rules::new(fields).expect("0 is in range"), players, rng.random())
        .expect("the rules seat that many");
    if has_wild { round } else { round.without_wild() }
}

/// One seat has a learner. Most of the others are as strong, but people are also simple, and careless.
pub(super) fn occupants<'a>(players: usize, model: &'a Model, past: &'a [Model], rng: &mut Rng) -> Vec<Occupant<'a>> {
    let any_objective = |rng: &mut Rng| match rng.random_range(0..20) {
        0..11 => Objective::NetPoints,
        11..15 if players == 2 => Objective::Win,
        11..13 => Objective::Win,
        _ => Objective::FewestPoints,
    };
    // Those at one table mostly play the same game. A player who only wants the round never drops, so it is rare.
    let usual = Some(any_objective(rng)).filter(|&objective| objective != Objective::Win);
    let occupant = |seat| {
        let objective = if seat == 0 { usual.unwrap_or(Objective::Win) } else { usual.unwrap_or_default() };
        let objective = if rng.random_bool(0.1) { any_objective(rng) } else { objective };
        let advised = |model, level| {
            Occupant::Rival(Player(Style::Advised {
                adviser: Adviser::new(model, objective, level),
                drops: true,
                infers: true,
            }))
        };
        match if seat == 0 { 100 } else { rng.random_range(0..100) } {
            share @ 0..24 if share < 1 || players == 2 => {
                Occupant::Rival(Player(Style::Baseline(*BASELINES.choose(rng).expect("there are some"))))
            }
            24..26 => advised(model, Level::Casual),
            26..27 => advised(model, Level::Beginner),
            27..42 if !past.is_empty() => advised(&past[rng.random_range(0..past.len())], Level::Club),
            _ => Occupant::Learner { objective, forget: if seat == 0 { forgetfulness(rng) } else { |_| {} } },
        }
    };
    (0..players).map(occupant).collect()
}

fn forgetfulness(rng: &mut Rng) -> fn(&mut Opponent) {
    match rng.random_range(0..20) {
        0..2 => Opponent::forget_moves,
        2 => |opponent| (opponent.discarded, opponent.passed) = Default::default(),
        3 => |opponent| opponent.passed.clear(),
        _ => |_| {},
    }
}
