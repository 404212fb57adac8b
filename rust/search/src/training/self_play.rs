//! Self-play: rounds that yield training rows for both networks.
//!
//! What a hand is worth is learned from TD(λ) returns. An exploring move is corrected for, since what comes back through
//! it is measured against its own estimate and added to that of the best move. Which of two close moves is better is
//! learned from their difference alone, when both are played on with the same tiles (`what_if`).

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rummy_core::{Hand, Move, Outcome, Round, Rules, Tile, View};

use super::baseline::Baseline;
use super::lessons::{Lessons, Target, UNKNOWN};
use super::tables::{self, Occupant};
use super::what_if::{Turn, WhatIf};
use crate::advice::adviser::first_look;
use crate::model::features::Moment;
use crate::model::reading::{Evidence, Reading};
use crate::model::value::Valuer;
use crate::{Choice, Model, Objective, Outlook};

const LAMBDA: f32 = 0.6;
/// How often the first seat tries one of its next best discards, any move at all, and playing on instead of dropping.
/// The other learners never explore, since that would make them weaker rivals than real ones.
const NEAR_EXPLORATION: f64 = 0.03;
const WILD_EXPLORATION: f64 = 0.012;
const STAY_EXPLORATION: f64 = 0.15;
/// The best few moves are compared, if they are within so many points of the best. Fewer points hang on a move where
/// every meld counts.
const CLOSE_MOVES: usize = 3;
const CLOSE_POINTS: f32 = 3.0;
const CLOSE_POINTS_IF_EVERY_MELD_COUNTS: f32 = 1.8;
/// What a pair of draws counts for. Only one of them takes the closed tile, so its luck does not cancel.
const DRAWS_WEIGHT: f32 = 0.3;
/// What a result counts for: little, or its noise drowns the pairs. A drop has a fixed price, so near one it is the
/// value itself that decides the move.
const RETURN_WEIGHT: f32 = 0.005;
const NEAR_DROP_WEIGHT: f32 = 0.02;
const NEAR_DROP_POINTS: f32 = 10.0;

/// One round for each seed, under `preset` and house rules like it, with `past` models among the rivals. While
/// `is_untrained`, a baseline moves for the model.
pub fn self_play(model: &Model, past: &[Model], preset: Rules, seeds: Range<u64>, is_untrained: bool) -> Lessons {
    let mut lessons = Lessons::default();
    for seed in seeds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let round = tables::deal(preset, &mut rng);
        let occupants = tables::occupants(round.board().players(), model, past, &mut rng);
        let seats =
            occupants.into_iter().map(|occupant| Seat { occupant, steps: Vec::new(), last_throw: None }).collect();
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
    view: View,
    reading: Reading,
    play: Move,
    /// The best move and those close to it, with their inputs.
    close: Vec<((Hand, Moment), Vec<f32>)>,
    /// Empty for a drop, a show, and a draw from the open pile, which is valued by the discard that follows.
    inputs: Vec<f32>,
    best: Outlook,
    played: Outlook,
    stake: f32,
    weight: f32,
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
                    let played = self.learn(seat, &Valuer::in_full(self.model, &view, objective));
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
            for seat in 0..self.seats.len() {
                // The first seat explores, which flatters the results of a lone opponent.
                if seat == 0 || self.seats.len() > 2 {
                    self.note_returns(seat);
                }
                self.compare_close_moves(seat);
            }
        }
    }

    fn learn(&mut self, seat: usize, valuer: &Valuer) -> Move {
        let (view, choices) = (valuer.view, first_look(valuer));
        let choice = if seat == 0 || self.is_untrained { self.explore(view, &choices) } else { choices[0] };
        let (round, is_discard) = (&self.round, matches!(choice.play, Move::Discard(_)));
        let loss = |rival| view.game().least_loss(round.hand(rival), round.board().had_no_turn(rival));
        let stake = if view.has_drawn() { round.board().rivals(seat).map(loss).sum::<u32>() as f32 } else { UNKNOWN };
        let is_near_drop = choices
            .iter()
            .any(|other| other.play == Move::Drop && points_between(valuer, &choice, other).abs() < NEAR_DROP_POINTS);
        let has_inputs = is_discard || choice.play == Move::DrawClosed;
        self.seats[seat].steps.push(Step {
            view: view.clone(),
            reading: valuer.reading,
            play: choice.play,
            close: if self.is_untrained { Vec::new() } else { close_moves(valuer, &choices) },
            inputs: if has_inputs { inputs(valuer, &choice) } else { Vec::new() },
            best: choices[0].outlook,
            played: choice.outlook,
            stake,
            weight: if is_near_drop { NEAR_DROP_WEIGHT } else { RETURN_WEIGHT },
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

    fn compare_close_moves(&mut self, seat: usize) {
        let Seat { occupant: Occupant::Learner { objective, .. }, steps, .. } = &self.seats[seat] else { return };
        let turns = || steps.chunks(2);
        let turn = |steps| real_turn(self.model, *objective, steps);
        let is_caught = self.round.board().outcome(seat) == Some(Outcome::Lost);
        let mut what_if = WhatIf::new(turns().map(turn).collect(), is_caught);
        for (number, steps) in turns().enumerate() {
            for Step { view, reading, close, .. } in steps.iter().filter(|step| step.close.len() > 1) {
                let (moves, inputs): (Vec<_>, Vec<_>) = close.iter().cloned().unzip();
                let gains = what_if.gains(number, *reading, &moves, &mut self.rng);
                // Noise grows with what there is to win.
                let weight = if view.has_drawn() { 1.0 } else { DRAWS_WEIGHT } / view.opponents().len() as f32;
                self.lessons.add_pairs(&inputs, &gains, view.forfeited() as f32, weight);
            }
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
        let (bill, has_lost) =
            (&self.round.settle().expect("the round is over")[seat], self.round.board().winner() != Some(seat));
        let mut outlook = if has_lost { Outlook::lost(bill.points) } else { Outlook::won(bill.gain as f32) };
        for (from_end, step) in self.seats[seat].steps.iter().rev().enumerate() {
            let is_discard = matches!(step.play, Move::Discard(_));
            if !step.inputs.is_empty() {
                let caught = if is_discard { f32::from(from_end == 0 && has_lost) } else { UNKNOWN };
                let target = Target { outlook, forfeited: step.view.forfeited() as f32, caught, stake: step.stake };
                self.lessons.value.extend(target.row(&step.inputs, step.weight));
            }
            if !self.is_untrained {
                // One step of λ a turn: the discard carries it, and the draw passes the return on whole.
                let lambda = if is_discard { LAMBDA } else { 1.0 };
                outlook = step.best + (outlook - step.played) * lambda;
            }
        }
    }
}

fn points_between(valuer: &Valuer, better: &Choice, worse: &Choice) -> f32 {
    (valuer.value(better.outlook) - valuer.value(worse.outlook)) / valuer.point()
}

/// The hand that the network values for a draw or a discard.
fn kept(view: &View, choice: &Choice) -> (Hand, Moment) {
    match (choice.play, view.open_tile().zip(choice.then_discards)) {
        (Move::Discard(tile), _) => (view.hand().without(tile), Moment::AfterThrowing(tile)),
        (Move::DrawOpen, Some((taken, tile))) => (view.hand().with(taken).without(tile), Moment::AfterThrowing(tile)),
        _ => (*view.hand(), Moment::BeforeClosedDraw),
    }
}

fn inputs(valuer: &Valuer, choice: &Choice) -> Vec<f32> {
    let (hand, moment) = kept(valuer.view, choice);
    valuer.inputs(&hand, moment)
}

fn close_moves(valuer: &Valuer, choices: &[Choice]) -> Vec<((Hand, Moment), Vec<f32>)> {
    let most = if valuer.game().rules().every_meld_counts() { CLOSE_POINTS_IF_EVERY_MELD_COUNTS } else { CLOSE_POINTS };
    let is_close =
        |choice: &&Choice| choices[0].outlook.win < 1.0 && points_between(valuer, &choices[0], choice) < most;
    let playing_on = choices.iter().filter(|choice| choice.play != Move::Drop);
    let mut moves: Vec<_> = playing_on.take(CLOSE_MOVES).filter(is_close).map(|own| kept(valuer.view, own)).collect();
    // The same hand after another discard differs only in what it feeds. Without that pair, the cost of feeding fades.
    if let ([(hand, _), _, ..], Some(Move::Discard(tile))) =
        (&moves[..], choices.get(CLOSE_MOVES).map(|other| other.play))
    {
        moves.push((*hand, Moment::AfterThrowing(tile)));
    }
    moves.into_iter().map(|(hand, moment)| ((hand, moment), valuer.inputs(&hand, moment))).collect()
}

/// `steps` are a draw and what followed it, or a drop.
fn real_turn<'a>(model: &'a Model, objective: Objective, steps: &'a [Step]) -> Turn<'a> {
    let thrown = steps.iter().find_map(|step| if let Move::Discard(tile) = step.play { Some(tile) } else { None });
    Turn { valuer: Valuer::in_full(model, &steps[0].view, objective), thrown }
}
