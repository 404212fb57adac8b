//! Self-play: rounds that yield training rows for both networks.
//!
//! Value targets are TD(λ) returns. An exploring move is corrected for, since what comes back through it is measured
//! against its own estimate and added to that of the best move.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rummy_core::{Move, Opponent, Round, RuleFields, Rules, Tile, View, sample};

use crate::advice::adviser::first_look;
use crate::model::features::Moment;
use crate::model::reading::Evidence;
use crate::model::value::{POINTS_UNIT, Valuer};
use crate::training::baseline::Baseline;
use crate::{Choice, Model, Objective, Outlook};

const LAMBDA: f32 = 0.6;
/// How often a learner tries one of its next best moves, and how often any move at all.
const NEAR_EXPLORATION: f64 = 0.08;
const WILD_EXPLORATION: f64 = 0.015;
/// The baselines that sit in. `MinPoints` is left out: it takes far more tiles than a sound player does, which would
/// raise every feed risk. It also gives the matches one rival that training never met.
const RIVALS: [Baseline; 4] = [Baseline::MinDistance, Baseline::MinDistance, Baseline::MinDistance, Baseline::MostOuts];
/// A missing target: that output learns nothing from the row.
const UNKNOWN: f32 = f32::NAN;

/// Rows of inputs followed by targets, laid end to end.
#[derive(Default)]
pub struct Lessons {
    pub value: Vec<f32>,
    pub reading: Vec<f32>,
}

/// One round for each seed, under `preset` and house rules like it. While `is_untrained`, a baseline moves for the model.
pub fn self_play(model: &Model, preset: Rules, seeds: Range<u64>, is_untrained: bool) -> Lessons {
    let mut lessons = Lessons::default();
    for seed in seeds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let round = deal(preset, &mut rng);
        let seats = (0..round.board().players()).map(|seat| Seat::new(seat == 0, &mut rng)).collect();
        TrainingRound { model, round, seats, rng, is_untrained, lessons: &mut lessons }.play();
    }
    lessons
}

/// Mostly the preset for two, but every table size and rule field now and then.
fn deal(preset: Rules, rng: &mut Xoshiro256PlusPlus) -> Round {
    let is_house = rng.random_bool(0.2);
    let like_preset = |rules: &Rules| rules.every_meld_counts() == preset.every_meld_counts();
    let house =
        std::iter::repeat_with(|| sample::rules(rng)).take(if is_house { usize::MAX } else { 0 }).find(like_preset);
    let fields = RuleFields { first_drop_points: 0, middle_drop_points: 0, ..*house.unwrap_or(preset) };
    let rules = Rules::new(fields).expect("0 is in range");
    let players = if rng.random_bool(0.7) { 2 } else { rng.random_range(2..=rules.seats()) };
    let deal = if is_house && rng.random_bool(0.1) { Round::without_wild } else { Round::new };
    deal(rules, players, rng.random()).expect("the rules seat that many")
}

struct Seat {
    /// A learner if `None`. Real tables have all sorts of players, so some rivals are baselines.
    baseline: Option<Baseline>,
    objective: Objective,
    /// Callers may send only part of the evidence, or none.
    forget: fn(&mut Opponent),
    steps: Vec<Step>,
    /// The view at the last discard, and the tile thrown, until the others' replies have been seen.
    last_throw: Option<(View, Tile)>,
}

/// One of a learner's moves.
struct Step {
    /// Empty for a draw from the open pile, which is valued by the discard that follows.
    inputs: Vec<f32>,
    best: Outlook,
    played: Outlook,
    stake: f32,
    is_discard: bool,
}

impl Seat {
    fn new(is_learner: bool, rng: &mut Xoshiro256PlusPlus) -> Seat {
        let baseline = RIVALS.choose(rng).filter(|_| !is_learner && rng.random_bool(0.7));
        let objective = match rng.random_range(0..20) {
            0..11 => Objective::NetPoints,
            11..17 => Objective::Win,
            _ => Objective::FewestPoints,
        };
        let forget: fn(&mut Opponent) = match rng.random_range(0..20) {
            0..2 => |opponent| *opponent = Opponent::default(),
            2 => |opponent| (opponent.discarded, opponent.passed) = Default::default(),
            3 => |opponent| opponent.passed.clear(),
            _ => |_| {},
        };
        Seat { baseline: baseline.copied(), objective, forget, steps: Vec::new(), last_throw: None }
    }
}

struct TrainingRound<'a> {
    model: &'a Model,
    round: Round,
    seats: Vec<Seat>,
    rng: Xoshiro256PlusPlus,
    is_untrained: bool,
    lessons: &'a mut Lessons,
}

impl TrainingRound<'_> {
    fn play(mut self) {
        while let Some(seat) = self.round.board().turn() {
            let view = self.round.view(seat).forgetting(self.seats[seat].forget);
            let played = match self.seats[seat].baseline {
                Some(baseline) => baseline.play(&view),
                None => self.learn(seat, view),
            };
            self.note_reply(seat, played);
            self.round.play(played).expect("players make only legal moves");
        }
        if self.round.board().winner().is_some() {
            (0..self.seats.len()).for_each(|seat| self.note_returns(seat));
        }
    }

    fn learn(&mut self, seat: usize, view: View) -> Move {
        let valuer = Valuer::new(self.model, &view, self.seats[seat].objective);
        let choices = first_look(&valuer);
        let choice = self.explore(&view, &choices);
        let inputs = match choice.play {
            Move::Discard(tile) => valuer.inputs(&view.hand().without(tile), Moment::AfterThrowing(tile)).collect(),
            Move::DrawClosed => valuer.inputs(view.hand(), Moment::BeforeClosedDraw).collect(),
            _ => Vec::new(),
        };
        let board = self.round.board();
        let loss = |rival| view.game().least_loss(self.round.hand(rival), board.had_no_turn(rival));
        let stake = if view.has_drawn() { board.rivals(seat).map(loss).sum::<u32>() as f32 } else { UNKNOWN };
        let is_discard = matches!(choice.play, Move::Discard(_));
        self.seats[seat].steps.push(Step {
            inputs,
            best: choices[0].outlook,
            played: choice.outlook,
            stake,
            is_discard,
        });
        if let Move::Discard(tile) = choice.play {
            self.seats[seat].last_throw = Some((view, tile));
        }
        choice.play
    }

    fn explore(&mut self, view: &View, choices: &[Choice]) -> Choice {
        let rng = &mut self.rng;
        if choices[0].outlook.win == 1.0 {
            return choices[0];
        }
        let chosen = if rng.random_bool(WILD_EXPLORATION) {
            choices.choose(rng)
        } else if self.is_untrained {
            let played = Baseline::MinDistance.play(view);
            choices.iter().find(|choice| choice.play == played)
        } else if view.has_drawn() && rng.random_bool(NEAR_EXPLORATION) {
            choices[1..4].choose(rng)
        } else {
            None
        };
        *chosen.unwrap_or(&choices[0])
    }

    /// Teaches the reading network what `seat` did, as the learners on either side saw that player.
    fn note_reply(&mut self, seat: usize, played: Move) {
        let count = self.seats.len();
        let mut rows = |evidence: &Evidence, tile, targets: [f32; 3]| {
            self.lessons.reading.extend(evidence.inputs(tile).chain(targets));
        };
        let (before, after) = (&self.seats[(seat + count - 1) % count], &self.seats[(seat + 1) % count]);
        if let (Some((view, thrown)), Move::DrawOpen | Move::DrawClosed) = (&before.last_throw, played) {
            let (opponent, hand) = (&view.opponents()[0], self.round.hand(seat));
            let evidence = Evidence::new(view, opponent);
            if view.game().may_pick(*thrown, false) {
                rows(&evidence, *thrown, [f32::from(played == Move::DrawOpen), UNKNOWN, UNKNOWN]);
            }
            let known = &self.round.view((seat + count - 1) % count);
            if let Some(tile) = Tile::all().filter(|&tile| view.unseen()[tile] > 0).choose(&mut self.rng) {
                let hidden =
                    hand.count(tile) as usize - known.opponents()[0].holding.iter().filter(|&&t| t == tile).count();
                rows(&evidence, tile, [UNKNOWN, hidden as f32 / f32::from(view.unseen()[tile]), UNKNOWN]);
            }
        }
        // The tile thrown against a face at random: the logit learned is then the log of its chance, plus a constant.
        if let (Some((view, _)), Move::Discard(thrown)) = (&after.last_throw, played) {
            let evidence = Evidence::new(view, &view.opponents()[count - 2]);
            rows(&evidence, thrown, [UNKNOWN, UNKNOWN, 1.0]);
            rows(&evidence, Tile::all().choose(&mut self.rng).unwrap_or(thrown), [UNKNOWN, UNKNOWN, 0.0]);
        }
    }

    fn note_returns(&mut self, seat: usize) {
        let round = &self.round;
        let has_won = round.board().winner() == Some(seat);
        let winnings = || (0..self.seats.len()).map(|seat| round.points(seat)).sum::<u32>() as f32;
        let mut target = if has_won { Outlook::won(winnings()) } else { Outlook::lost(round.points(seat)) };
        for (from_end, step) in self.seats[seat].steps.iter().rev().enumerate() {
            if !step.inputs.is_empty() {
                let caught = if step.is_discard { f32::from(from_end == 0) } else { UNKNOWN };
                let points = [target.penalty, target.winnings, step.stake].map(|points| points / POINTS_UNIT);
                self.lessons.value.extend(step.inputs.iter().copied().chain([target.win, caught]).chain(points));
            }
            if !self.is_untrained {
                // One step of λ a turn: the discard carries it, and the draw passes the return on whole.
                let lambda = if step.is_discard { LAMBDA } else { 1.0 };
                target = step.best + (target - step.played) * lambda;
            }
        }
    }
}
