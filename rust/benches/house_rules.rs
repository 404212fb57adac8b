//! The solver under house rules: what a dealt hand and a hint cost.

use std::hint::black_box;
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};
use rummy_core::sample::Shape;
use rummy_core::{Game, Hand, Round, RuleFields, Rules, View};
use rummy_search::{Adviser, Level, Model, Objective, Stop};

type Work = fn(&Game, &Hand);

const ARRANGE: Work = |game, hand| _ = black_box((game.arrange(hand), game.distance(hand)));
const SORT: Work = |game, hand| _ = black_box(game.sort(hand, &game.unseen(hand, &[])));
const OUTS: Work = |game, hand| _ = black_box(game.reach(hand));

/// The least of three timings, since other programs can only add to one.
fn microseconds(mut work: impl FnMut()) -> f64 {
    let once = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..3).map(once).fold(f64::MAX, f64::min)
}

fn mean<Input>(inputs: &[Input], work: impl Fn(&Input)) -> f64 {
    let chunks = inputs.chunks(inputs.len() / 20);
    chunks.map(|chunk| microseconds(|| chunk.iter().for_each(&work))).sum::<f64>() / inputs.len() as f64
}

fn adviser(rules: &Rules, level: Level) -> Adviser<'static> {
    Adviser::new(Model::shipped(rules), Objective::Win, level)
}

/// The mean time of an EXPERT discard, over positions from played rounds.
fn hint(rules: Rules) -> f64 {
    let mut views: Vec<View> = Vec::new();
    for seed in 0..12 {
        let mut round = Round::new(rules, 2, seed).unwrap();
        while let Some(seat) = round.board().turn() {
            let view = round.view(seat);
            round.play(adviser(&rules, Level::Club).advise(&view, &Stop::default()).picked.play).unwrap();
            views.extend(view.has_drawn().then_some(view));
        }
    }
    let views: Vec<&View> = views.iter().step_by(views.len() / 60).collect();
    let expert = Adviser { objective: Objective::NetPoints, ..adviser(&rules, Level::Expert) };
    mean(&views, |view| _ = black_box(expert.advise(view, &Stop::default())))
}

fn main() {
    println!("| Rules | Arrangement and distance | Sort | Outs | EXPERT hint, times the preset's |");
    for (preset, rules) in Rules::PRESETS {
        let strict = RuleFields { decks: 3, triples: true, long_sequence: 4, max_meld_jokers: 1, ..*rules };
        let presets_hint = hint(rules);
        for (name, fields) in [
            ("", *rules),
            (", no meld of jokers alone", RuleFields { joker_melds: false, ..*rules }),
            (", one joker in a meld", RuleFields { max_meld_jokers: 1, ..*rules }),
            (", a sequence of four", RuleFields { long_sequence: 4, ..*rules }),
            (", three decks and triples", RuleFields { decks: 3, printed_jokers: 6, triples: true, ..*rules }),
            (", strict", strict),
        ] {
            let (rules, rng) = (Rules::new(fields).unwrap(), &mut Rng::seed_from_u64(1));
            let deal = |_| {
                let game = Game::new(rules, rummy_core::Number::new(rng.random_range(1..=13)));
                (game, Shape::Dealt.hand(&game, rules.hand_size, rng))
            };
            let deals: Vec<(Game, Hand)> = (0..1000).map(deal).collect();
            let [arrange, sort, outs] = [ARRANGE, SORT, OUTS].map(|work| mean(&deals, |(game, hand)| work(game, hand)));
            println!("| `{preset}`{name} | {arrange:.1} | {sort:.1} | {outs:.1} | {:.1} |", hint(rules) / presets_hint);
        }
    }
}
