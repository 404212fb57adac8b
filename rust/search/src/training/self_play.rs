//! Self-play: rounds that yield training rows for both networks.
//!
//! Most value targets are TD(λ) returns. An exploring move is corrected for, since what comes back through it is
//! measured against its own estimate and added to that of the best move. The other targets are the search's values of
//! close discards, which teach small differences that results would take far longer to show.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rummy_core::{Move, Round, Rules, Tile, View};

use super::baseline::Baseline;
use super::tables::{self, Occupant};
use crate::advice::adviser::{deepen_discards, first_look};
use crate::model::features::Moment;
use crate::model::reading::Evidence;
use crate::model::value::{POINTS_UNIT, Valuer};
use crate::{Breadth, Choice, Level, Model, Outlook, Stop};

const LAMBDA: f32 = 0.6;
/// How often the first seat tries one of its next best discards, any move at all, and playing on instead of dropping.
/// The other learners never explore, since that would make them weaker rivals than real ones.
const NEAR_EXPLORATION: f64 = 0.08;
const WILD_EXPLORATION: f64 = 0.012;
const STAY_EXPLORATION: f64 = 0.15;
/// How often a discard is searched, and how many rows of results each row from the search counts as.
const SEARCH_SHARE: f64 = 0.25;
const SEARCH_WEIGHT: f32 = 4.0;
/// A missing target: that output learns nothing from the row.
const UNKNOWN: f32 = f32::NAN;

/// Rows of inputs, then targets, then a weight, laid end to end.
#[derive(Default)]
pub struct Lessons {
    pub value: Vec<f32>,
    pub reading: Vec<f32>,
}

/// One round for each seed, under `preset` and house rules like it, with `past` models among the rivals. While
/// `is_untrained`, a baseline moves for the model.
pub fn self_play(model: Model, past: &[Model], preset: Rules, seeds: Range<u64>, is_untrained: bool) -> Lessons {
    let (model, mut lessons) = (&Model { is_learning: true, ..model }, Lessons::default());
    for seed in seeds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let round = tables::deal(preset, &mut rng);
        let occupants = tables::occupants(round.board().players(), model, past, &mut rng).into_iter();
        let seats = occupants.map(|occupant| Seat { occupant, steps: Vec::new(), last_throw: None }).collect();
        TrainingRound { model, round, seats, rng, is_untrained, lessons: &mut lessons }.play();
    }
    lessons
}

struct Seat<'a> {
    occupant: Occupant<'a>,
    steps: Vec<Step>,
    last_throw: Option<Throw>,
}

/// A learner's last discard, kept until the others' replies have been seen.
struct Throw {
    view: View,
    tile: Tile,
    /// The seats of the view's opponents.
    rivals: Vec<usize>,
}

/// One of a learner's moves.
struct Step {
    /// Empty for a drop, and for a draw from the open pile, which is valued by the discard that follows.
    inputs: Vec<f32>,
    best: Outlook,
    played: Outlook,
    stake: f32,
    forfeited: f32,
    is_discard: bool,
}

impl Lessons {
    /// The network predicts only what is won from those who are still in, so `forfeited` is taken off.
    fn add_value(&mut self, inputs: &[f32], target: Outlook, [forfeited, caught, stake, weight]: [f32; 4]) {
        let points = [target.penalty, target.winnings - target.win * forfeited, stake].map(|sum| sum / POINTS_UNIT);
        self.value.extend([inputs, &[target.win, caught], &points, &target.penalty_above, &[weight]].concat());
    }
}

struct TrainingRound<'a> {
    model: &'a Model,
    round: Round,
    seats: Vec<Seat<'a>>,
    rng: Xoshiro256PlusPlus,
    is_untrained: bool,
    lessons: &'a mut Lessons,
}

impl TrainingRound<'_> {
    fn play(mut self) {
        while let Some(seat) = self.round.board().turn() {
            let view = self.round.view(seat);
            let played = match self.seats[seat].occupant {
                Occupant::Rival(_) if self.is_untrained => Baseline::MinDistance.play(&view),
                Occupant::Rival(player) => player.play(view, None, self.rng.random()).0,
                Occupant::Learner { objective, forget } => {
                    let view = view.forgetting(forget);
                    let played = self.learn(seat, &Valuer::new(self.model, &view, objective, None));
                    if let Move::Discard(tile) = played {
                        let rivals = self.round.board().rivals(seat).collect();
                        self.seats[seat].last_throw = Some(Throw { view, tile, rivals });
                    }
                    played
                }
            };
            self.note_reply(seat, played);
            self.round.play(played).expect("players make only legal moves");
        }
        if self.round.board().winner().is_some() {
            (0..self.seats.len()).for_each(|seat| self.note_returns(seat));
        }
    }

    fn learn(&mut self, seat: usize, valuer: &Valuer) -> Move {
        let (view, choices) = (valuer.view, first_look(valuer));
        let choice = if seat == 0 || self.is_untrained { self.explore(view, &choices) } else { choices[0] };
        let is_discard = matches!(choice.play, Move::Discard(_));
        if is_discard && !self.is_untrained && self.rng.random_bool(SEARCH_SHARE) {
            self.note_search(valuer, &choices);
        }
        let board = self.round.board();
        let loss = |rival| view.game().least_loss(self.round.hand(rival), board.had_no_turn(rival));
        let stake = if view.has_drawn() { board.rivals(seat).map(loss).sum::<u32>() as f32 } else { UNKNOWN };
        self.seats[seat].steps.push(Step {
            inputs: inputs(valuer, choice.play),
            best: choices[0].outlook,
            played: choice.outlook,
            stake,
            forfeited: valuer.forfeited,
            is_discard,
        });
        choice.play
    }

    fn explore(&mut self, view: &View, choices: &[Choice]) -> Choice {
        let rng = &mut self.rng;
        if choices[0].outlook.win == 1.0 {
            return choices[0];
        }
        let chosen = if rng.random_bool(WILD_EXPLORATION) {
            choices.choose(rng).filter(|choice| choice.play != Move::Drop)
        } else if self.is_untrained {
            let played = Baseline::MinDistance.play(view);
            choices.iter().find(|choice| choice.play == played)
        } else if choices[0].play == Move::Drop && rng.random_bool(STAY_EXPLORATION) {
            choices.get(1)
        } else if view.has_drawn() && rng.random_bool(NEAR_EXPLORATION) {
            choices.get(rng.random_range(1..4))
        } else {
            None
        };
        *chosen.unwrap_or(&choices[0])
    }

    fn note_search(&mut self, valuer: &Valuer, choices: &[Choice]) {
        let mut searched = choices.to_vec();
        let _ = deepen_discards(valuer, &mut searched, Level::Expert.passes(), Breadth::Pruned, &Stop::default());
        for choice in searched.iter().filter(|choice| !choices.contains(choice)) {
            let extras = [valuer.forfeited, UNKNOWN, UNKNOWN, SEARCH_WEIGHT];
            self.lessons.add_value(&inputs(valuer, choice.play), choice.outlook, extras);
        }
    }

    /// Teaches the reading network what `seat` did, as the learners on either side saw that player.
    fn note_reply(&mut self, seat: usize, played: Move) {
        let mut rows = |evidence: &Evidence, tile, targets: [f32; 3]| {
            self.lessons.reading.extend(evidence.inputs(tile).chain(targets).chain([1.0]));
        };
        let rivals: Vec<usize> = self.round.board().rivals(seat).collect();
        let (before, after) = (rivals[rivals.len() - 1], rivals[0]);
        if let (Some(Throw { view, tile: thrown, rivals }), Move::DrawOpen | Move::DrawClosed) =
            (&self.seats[before].last_throw, played)
            && rivals[0] == seat
        {
            let (evidence, hand) = (Evidence::new(view, &view.opponents()[0]), self.round.hand(seat));
            if view.game().may_pick(*thrown, false) {
                rows(&evidence, *thrown, [f32::from(played == Move::DrawOpen), UNKNOWN, UNKNOWN]);
            }
            let known = &self.round.view(before);
            if let Some(tile) = Tile::all().filter(|&tile| view.unseen()[tile] > 0).choose(&mut self.rng) {
                let hidden =
                    hand.count(tile) as usize - known.opponents()[0].holding.iter().filter(|&&t| t == tile).count();
                rows(&evidence, tile, [UNKNOWN, hidden as f32 / f32::from(view.unseen()[tile]), UNKNOWN]);
            }
        }
        // The tile thrown against a face at random: the logit learned is then the log of its chance, plus a constant.
        if let (Some(Throw { view, rivals, .. }), Move::Discard(thrown)) = (&self.seats[after].last_throw, played)
            && rivals.last() == Some(&seat)
        {
            let evidence = Evidence::new(view, &view.opponents()[rivals.len() - 1]);
            rows(&evidence, thrown, [UNKNOWN, UNKNOWN, 1.0]);
            rows(&evidence, Tile::all().choose(&mut self.rng).unwrap_or(thrown), [UNKNOWN, UNKNOWN, 0.0]);
        }
    }

    fn note_returns(&mut self, seat: usize) {
        let has_won = self.round.board().winner() == Some(seat);
        let net_points = self.round.settle().expect("the round is over")[seat].net_points();
        let mut target = if has_won { Outlook::won(net_points as f32) } else { Outlook::lost(-net_points as u32) };
        for (from_end, step) in self.seats[seat].steps.iter().rev().enumerate() {
            if !step.inputs.is_empty() {
                let caught = if step.is_discard { f32::from(from_end == 0 && !has_won) } else { UNKNOWN };
                self.lessons.add_value(&step.inputs, target, [step.forfeited, caught, step.stake, 1.0]);
            }
            if !self.is_untrained {
                // One step of λ a turn: the discard carries it, and the draw passes the return on whole.
                let lambda = if step.is_discard { LAMBDA } else { 1.0 };
                target = step.best + (target - step.played) * lambda;
            }
        }
    }
}

fn inputs(valuer: &Valuer, played: Move) -> Vec<f32> {
    match played {
        Move::Discard(tile) => valuer.inputs(&valuer.view.hand().without(tile), Moment::AfterThrowing(tile)),
        Move::DrawClosed => valuer.inputs(valuer.view.hand(), Moment::BeforeClosedDraw),
        _ => Vec::new(),
    }
}
