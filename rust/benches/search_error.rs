//! The search's own error, which sets the grades of a review and `close`.
//!
//! It takes close choices between two discards from played two-seat rounds. Each is played out to the end many times by
//! `club`, with the opponent's hand and the closed pile sampled afresh. A level's error is how far its gap between the
//! two discards is from the rollouts' gap, less the rollouts' own noise. Nothing here is timed.

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rummy_core::{Hand, Move, Round, Rules, Tile, TileSet, View};
use rummy_search::{Adviser, Level, Model, Objective, Stop};

const POSITIONS: usize = 150;
const ROLLOUTS: usize = 200;
const LEVELS: [Level; 3] = [Level::Club, Level::Expert, Level::Master];

fn values(view: &View, level: Level) -> Vec<(Move, f64)> {
    let adviser = Adviser::new(Model::shipped(view.game().rules()), Objective::NetPoints, level);
    let choices = adviser.advise(view, &Stop::default()).choices;
    choices.iter().map(|choice| (choice.play, Objective::NetPoints.value(choice.outlook).into())).collect()
}

fn step(round: &mut Round, seat: usize) {
    let best = values(&round.view(seat), Level::Club)[0].0;
    round.play(best).unwrap();
    // Two rollouts then go on drawing the same tiles.
    if best == Move::DrawOpen {
        round.bury_closed_tile();
    }
}

/// A hand that has the opponent's known tiles, and that has improved for as many closed draws as theirs.
fn opponents_hand(view: &View, rng: &mut Rng) -> Hand {
    let (game, opponent) = (view.game(), &view.opponents()[0]);
    let mut pile: Vec<Tile> = Tile::all().flat_map(|tile| vec![tile; view.unseen()[tile].into()]).collect();
    pile.shuffle(rng);
    let known: TileSet = opponent.holding.iter().copied().collect();
    let mut tiles = opponent.holding.iter().copied().chain(pile);
    let dealt = Hand::new(tiles.by_ref().take(game.rules().hand_size as usize), game.rules()).unwrap();
    tiles.take(opponent.discarded.len()).fold(dealt, |hand, drawn| {
        let kept = (hand.with(drawn).faces() - known).into_iter().map(|tile| hand.with(drawn).without(tile));
        // They have not declared, so a draw that wins did not come.
        kept.min_by_key(|kept| (game.distance(kept), game.points(kept)))
            .filter(|kept| !game.is_complete(kept))
            .unwrap_or(hand)
    })
}

/// How much better the first move did than the second, on the same hidden tiles.
fn rollout(round: &Round, seat: usize, moves: [Move; 2], rng: &mut Rng) -> f64 {
    let mut hands = [opponents_hand(&round.view(seat), rng); 2];
    hands[seat] = *round.hand(seat);
    let sampled = round.redealt(&hands, rng.random());
    let [first, second] = moves.map(|played| {
        let mut round = sampled.clone();
        round.play(played).unwrap();
        while let Some(turn) = round.board().turn() {
            step(&mut round, turn);
        }
        round.settle().unwrap()[seat].net_points()
    });
    f64::from(first - second)
}

struct Position {
    /// Each of `LEVELS`' gap between the two moves.
    gaps: [f64; LEVELS.len()],
    rollouts: Vec<f64>,
}

fn position(rules: Rules, seed: u64) -> Option<Position> {
    let (mut round, rng) = (Round::new(rules, 2, seed).unwrap(), &mut Rng::seed_from_u64(seed));
    for _ in 0..2 * rng.random_range(0..12) + 1 {
        let seat = round.board().turn()?;
        step(&mut round, seat);
    }
    let seat = round.board().turn()?;
    let view = round.view(seat);
    let [(first, best), (second, next), ..] = values(&view, Level::Club)[..] else { return None };
    if matches!(first, Move::Declare(_)) || best - next > 2.0 {
        return None;
    }
    let gaps = LEVELS.map(|level| {
        let values = values(&view, level);
        let value = |wanted| values.iter().find(|(play, _)| *play == wanted).unwrap().1;
        value(first) - value(second)
    });
    Some(Position { gaps, rollouts: (0..ROLLOUTS).map(|_| rollout(&round, seat, [first, second], rng)).collect() })
}

/// The mean, and its variance.
fn estimate(samples: &[f64]) -> (f64, f64) {
    let (count, mean) = (samples.len() as f64, samples.iter().sum::<f64>() / samples.len() as f64);
    (mean, samples.iter().map(|sample| (sample - mean) * (sample - mean)).sum::<f64>() / (count - 1.0) / count)
}

fn main() {
    for (preset, rules) in Rules::PRESETS {
        let positions: Vec<Position> = (0..).filter_map(|seed| position(rules, seed)).take(POSITIONS).collect();
        for (index, level) in LEVELS.iter().enumerate() {
            let squared_error = |position: &Position| {
                let (gap, noise) = estimate(&position.rollouts);
                (gap - position.gaps[index]) * (gap - position.gaps[index]) - noise
            };
            let (squared, variance) = estimate(&positions.iter().map(squared_error).collect::<Vec<_>>());
            let margin = 1.96 * variance.sqrt();
            let [low, error, high] = [-margin, 0.0, margin].map(|shift| 1.96 * (squared + shift).max(0.0).sqrt());
            println!("{preset} {level:?}: 95% of errors within {error:.2} ({low:.2} to {high:.2})");
        }
    }
}
