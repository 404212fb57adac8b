//! Matches on mirrored deals: each deal is played once with the player in each seat, and the rival in all the others.

use std::ops::Range;

use rummy_core::{BadSeating, Move, Round, Rules};

use crate::{Model, Player};

/// A stated chance, and whether the thing happened.
pub type Forecast = (f32, bool);

#[derive(Default)]
pub struct MatchLog {
    /// For each deal, the player's mean over the seats.
    pub net_points: Vec<f64>,
    pub wins: Vec<f64>,
    pub penalties: Vec<f64>,
    /// One of each for every discard of a player that forecasts.
    pub win_forecasts: Vec<Forecast>,
    pub feed_forecasts: Vec<Forecast>,
}

pub fn play_deals(
    model: &Model,
    rules: Rules,
    [player, rival]: [Player; 2],
    seats: usize,
    seeds: Range<u64>,
) -> Result<MatchLog, BadSeating> {
    let mut log = MatchLog::default();
    for seed in seeds {
        let dealt = Round::new(rules, seats, seed)?;
        let (mut net, mut wins, mut penalty) = (0, 0, 0);
        for seat in 0..seats {
            let round = play_round(model, dealt.clone(), seat, [player, rival], seed, &mut log);
            let won = round.board().winner() == Some(seat);
            let points = |seat| i64::from(round.points(seat));
            net += if won { (0..seats).map(points).sum() } else { -points(seat) };
            wins += i64::from(won);
            penalty += points(seat);
        }
        let mean = |sum: i64| sum as f64 / seats as f64;
        log.net_points.push(mean(net));
        log.wins.push(mean(wins));
        log.penalties.push(mean(penalty));
    }
    Ok(log)
}

fn play_round(
    model: &Model,
    mut round: Round,
    seat: usize,
    [player, rival]: [Player; 2],
    seed: u64,
    log: &mut MatchLog,
) -> Round {
    let (mut win_chances, mut feed_risk) = (Vec::new(), None);
    while let Some(turn) = round.board().turn() {
        let (played, choice) = (if turn == seat { player } else { rival }).play(model, round.view(turn), seed);
        log.feed_forecasts.extend(feed_risk.take().map(|risk| (risk, played == Move::DrawOpen)));
        if let (Move::Discard(_), Some(choice), true) = (played, choice, turn == seat) {
            win_chances.push(choice.outlook.win);
            feed_risk = Some(choice.feed_risk);
        }
        round.play(played).expect("players make only legal moves");
    }
    let won = round.board().winner() == Some(seat);
    log.win_forecasts.extend(win_chances.into_iter().map(|chance| (chance, won)));
    round
}
