//! How the levels behave: how often they drop, what accuracy a review gives them, and whether their rounds end.
//!
//! It prints those tables of docs/strength.md. Nothing here is timed.

use std::ops::Range;

use rummy_core::{Contest, Move, Round, Rules, View};
use rummy_search::{Adviser, Level, Model, Objective, Stop};

/// Tuning uses seeds below this.
const FIRST_SEED: u64 = 1_000_000_000;
const POOL_DEALS: u64 = 1000;
const REVIEWED_ROUNDS: u64 = 100;
/// For each level, over all the tables.
const WATCHED_ROUNDS: u64 = 20_000;
const LEVELS: [Level; 4] = [Level::Beginner, Level::Casual, Level::Club, Level::Expert];
const TABLES: [(Rules, usize); 4] = [(Rules::TILES, 2), (Rules::TILES, 4), (Rules::CARDS13, 2), (Rules::CARDS13, 6)];

fn seeds(count: u64) -> Range<u64> {
    FIRST_SEED..FIRST_SEED + count
}

fn bot(rules: &Rules, level: Level, seed: u64) -> Adviser<'static> {
    Adviser { seed, ..Adviser::new(Model::shipped(rules), Objective::NetPoints, level) }
}

fn pick(adviser: Adviser, view: &View) -> Move {
    adviser.advise(view, &Stop::default()).picked.play
}

/// The share of first hands that are dropped at six seats in a new pool, and of those with a pure sequence.
fn drops(level: Level, drop_margin: f32) -> String {
    let (rules, contest) = (Rules::CARDS13, Some(Contest::Pool { limit: 101 }));
    let mut hands = Vec::new();
    for seed in seeds(POOL_DEALS) {
        let adviser = Adviser { objective: Objective::Match, contest, drop_margin, ..bot(&rules, level, seed) };
        let mut round = Round::new(rules, 6, seed).unwrap();
        while let Some(view) = round.board().turn().map(|seat| round.view(seat)).filter(|view| view.turns_taken() == 0)
        {
            let played = pick(adviser, &view);
            if !view.has_drawn() {
                hands.push((played == Move::Drop, view.game().has_pure_sequence(view.hand())));
            }
            round.play(played).unwrap();
        }
    }
    let percent = |only_pure: bool| {
        let counted = || hands.iter().filter(|&&(_, has_pure)| has_pure || !only_pure);
        100.0 * counted().filter(|(is_dropped, _)| *is_dropped).count() as f64 / counted().count() as f64
    };
    format!("{:.1}% | {:.1}%", percent(false), percent(true))
}

/// The mean accuracy of a level's rounds against `club`. A level would agree with itself, so `master` judges `expert`.
fn accuracy(level: Level, (rules, seats): (Rules, usize)) -> f64 {
    let judge = bot(&rules, if level == Level::Expert { Level::Master } else { Level::Expert }, 0);
    let mean = |numbers: Vec<f64>| (!numbers.is_empty()).then(|| numbers.iter().sum::<f64>() / numbers.len() as f64);
    let of_round = |seed| {
        let (mut round, mut accuracies) = (Round::new(rules, seats, seed).unwrap(), Vec::new());
        while let Some(seat) = round.board().turn() {
            let (view, is_reviewed) = (round.view(seat), seat == 0);
            let played = pick(bot(&rules, if is_reviewed { level } else { Level::Club }, seed), &view);
            if is_reviewed {
                accuracies.extend(judge.review(&view, played, None, &Stop::default()).unwrap().accuracy);
            }
            round.play(played).unwrap();
        }
        mean(accuracies)
    };
    mean(seeds(REVIEWED_ROUNDS).filter_map(of_round).collect()).unwrap()
}

/// With `level` in every seat: the rounds that are void, and the open tiles that are taken and thrown back.
fn stalls(level: Level) -> (u32, u32) {
    let (mut void, mut thrown_back) = (0, 0);
    for (seed, (rules, seats)) in seeds(WATCHED_ROUNDS).zip(TABLES.into_iter().cycle()) {
        let mut round = Round::new(rules, seats, seed).unwrap();
        while let Some(seat) = round.board().turn() {
            let view = round.view(seat);
            let played = pick(bot(&rules, level, seed), &view);
            thrown_back += u32::from(view.table().just_picked.map(Move::Discard) == Some(played));
            round.play(played).unwrap();
        }
        void += u32::from(round.board().winner().is_none());
    }
    (void, thrown_back)
}

fn main() {
    let name = |level: Level| format!("`{level:?}`").to_lowercase();
    println!("| Level | `drop_margin` | First hands dropped | Of those with a pure sequence |");
    let margins = [5.0, 10.0, 15.0, 20.0].map(|margin| (Level::Expert, margin));
    for (level, margin) in LEVELS.map(|level| (level, 0.0)).into_iter().chain(margins) {
        println!("| {} | {margin} | {} |", name(level), drops(level, margin));
    }
    println!("\n| Accuracy | `tiles`, two seats | `tiles`, four | `cards13`, two | `cards13`, six |");
    for level in LEVELS {
        println!("| {} | {} |", name(level), TABLES.map(|table| format!("{:.1}", accuracy(level, table))).join(" | "));
    }
    println!();
    for level in LEVELS {
        let (void, thrown_back) = stalls(level);
        println!("{}: of {WATCHED_ROUNDS} rounds, {void} void, and {thrown_back} tiles thrown back", name(level));
    }
}
