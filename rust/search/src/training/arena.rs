//! Matches on mirrored deals: each deal is played once with the player in each seat, and the rival in all the others.

use std::ops::Range;

use rummy_core::{BadSeating, Contest, Move, Round, RuleFields, Rules};

use crate::{Objective, Player};

/// Under rules with no penalties a pool would never end.
const MOST_ROUNDS: u64 = 1000;

/// A stated chance, and whether the thing happened.
pub type Forecast = (f32, bool);

#[derive(Default)]
pub struct MatchLog {
    /// For each deal, the player's mean over the seats. In a contest, a deal is a whole pool or deals match.
    pub net_points: Vec<f64>,
    pub wins: Vec<f64>,
    pub penalties: Vec<f64>,
    /// One of each for every discard of a player that forecasts.
    pub win_forecasts: Vec<Forecast>,
    pub feed_forecasts: Vec<Forecast>,
    /// For each round's first discard, the net points that were stated less those that came.
    pub value_errors: Vec<f32>,
}

pub struct Match<'a> {
    pub rules: Rules,
    /// The player and the rival.
    pub players: [Player<'a>; 2],
    pub seats: usize,
    pub contest: Option<Contest>,
}

#[derive(Default)]
struct Score {
    net_points: f64,
    wins: f64,
    penalty: f64,
}

impl Match<'_> {
    pub fn play(mut self, seeds: Range<u64>) -> Result<MatchLog, BadSeating> {
        self.rules.check_players(self.seats)?;
        // An adviser learns much from the fact that an opponent has not dropped, so it must know if nobody ever does.
        if !self.players.iter().any(|player| player.drops()) {
            let fields = RuleFields { first_drop_points: 0, middle_drop_points: 0, ..*self.rules };
            self.rules = Rules::new(fields).expect("0 is in range");
        }
        let mut log = MatchLog::default();
        for seed in seeds {
            let scores: Vec<Score> = (0..self.seats).map(|seat| self.play_contest(seat, seed, &mut log)).collect();
            let mean = |part: fn(&Score) -> f64| scores.iter().map(part).sum::<f64>() / self.seats as f64;
            log.net_points.push(mean(|score| score.net_points));
            log.wins.push(mean(|score| score.wins));
            log.penalties.push(mean(|score| score.penalty));
        }
        Ok(log)
    }

    /// Plays rounds until the contest is decided or the player is out of it. With no contest, that is one round.
    fn play_contest(&self, own: usize, seed: u64, log: &mut MatchLog) -> Score {
        let (mut totals, mut score, mut contest) = (vec![0; self.seats], Score::default(), self.contest);
        for number in 0..MOST_ROUNDS {
            let is_in = |&seat: &usize| !contest.is_some_and(|contest| contest.eliminates(totals[seat]));
            let seated: Vec<usize> = (0..self.seats).filter(is_in).collect();
            let Some(seat) = seated.iter().position(|&seat| seat == own) else { return score };
            if seated.len() == 1 || contest == Some(Contest::Deals { left: 0 }) {
                break;
            }
            let seed = seed.wrapping_add(number.wrapping_mul(0x9E37_79B9_7F4A_7C15));
            let mut round = Round::new(self.rules, seated.len(), seed).expect("the seats were checked");
            round.set_totals(&seated.iter().map(|&seat| totals[seat]).collect::<Vec<_>>());
            self.play_round(&mut round, seat, contest, seed, log);
            score.net_points += f64::from(round.net_points(seat));
            score.penalty += f64::from(round.points(seat));
            match &mut contest {
                None => return Score { wins: f64::from(round.board().winner() == Some(seat)), ..score },
                Some(Contest::Pool { .. }) => {
                    seated.iter().enumerate().for_each(|(place, &seat)| totals[seat] += round.points(place) as i32);
                }
                Some(Contest::Deals { left }) => {
                    totals.iter_mut().enumerate().for_each(|(seat, total)| *total += round.net_points(seat));
                    *left -= 1;
                }
            }
        }
        let best = if let Some(Contest::Pool { .. }) = contest { totals.iter().min() } else { totals.iter().max() };
        let leaders = totals.iter().filter(|&total| Some(total) == best).count();
        Score { wins: f64::from(best == Some(&totals[own])) / leaders as f64, ..score }
    }

    fn play_round(&self, round: &mut Round, seat: usize, contest: Option<Contest>, seed: u64, log: &mut MatchLog) {
        let (mut outlooks, mut feed_risk) = (Vec::new(), None);
        while let Some(turn) = round.board().turn() {
            let (played, choice) = self.players[usize::from(turn != seat)].play(round.view(turn), contest, seed);
            let next_draws = feed_risk.take().filter(|_| played != Move::Drop);
            log.feed_forecasts.extend(next_draws.map(|risk| (risk, played == Move::DrawOpen)));
            if let (Move::Discard(_), Some(choice), true) = (played, choice, turn == seat) {
                outlooks.push(choice.outlook);
                feed_risk = Some(choice.feed_risk);
            }
            round.play(played).expect("players make only legal moves");
        }
        let (won, net_points) = (round.board().winner() == Some(seat), round.net_points(seat) as f32);
        log.value_errors.extend(outlooks.first().map(|&first| Objective::NetPoints.value(first) - net_points));
        log.win_forecasts.extend(outlooks.into_iter().map(|outlook| (outlook.win, won)));
    }
}
