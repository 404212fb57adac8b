//! Matches on mirrored deals: each deal is played once with the player in each seat, and the rival in all the others.

use std::ops::Range;

use rummy_core::{BadSeats, Contest, Match, Move, Round, Rules, Shuffler};

use super::tables::without_drops;
use crate::{Objective, Player, match_chances};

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
    /// One for every round of a contest but the first.
    pub match_forecasts: Vec<Forecast>,
    /// For each round's first discard, the net points that were stated less those that came.
    pub value_errors: Vec<f32>,
}

pub struct Pairing<'a> {
    pub rules: Rules,
    /// The player and the rival.
    pub players: [Player<'a>; 2],
    pub seats: usize,
    pub contest: Option<Contest>,
}

/// Makes a move so that every turn uses up one closed tile. Two rounds from one deal then go on drawing the same tiles
/// after their moves have differed, which takes much luck out of comparing them. No player can tell.
fn play_in_step(round: &mut Round, played: Move) {
    round.play(played).expect("players make only legal moves");
    if played == Move::DrawOpen {
        round.bury_closed_tile();
    }
}

#[derive(Default)]
struct Score {
    net_points: f64,
    wins: f64,
    penalty: f64,
}

impl Pairing<'_> {
    pub fn play(mut self, seeds: Range<u64>) -> Result<MatchLog, BadSeats> {
        self.rules.check_players(self.seats)?;
        // An adviser learns much from the fact that an opponent has not dropped, so it must know if nobody ever does.
        if !self.players.iter().any(|player| player.drops()) {
            self.rules = without_drops(self.rules);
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
        let mut round = Round::new(self.rules, self.seats, seed).expect("the seats were checked");
        let mut score = Score::default();
        let Some(contest) = self.contest else {
            self.play_round(&mut round, own, seed, &mut score, log);
            return Score { wins: f64::from(round.board().winner() == Some(own)), ..score };
        };
        let mut tally =
            Match::new(&self.rules, self.seats, round.board().dealer(), contest, 0).expect("the seats were checked");
        let mut chances = Vec::new();
        for number in 0..MOST_ROUNDS {
            let Some(seating) = tally.next_round().filter(|_| !tally.is_out(own)) else { break };
            chances.push(match_chances(&self.rules, &tally)[own]);
            let seed = seed.wrapping_add(number.wrapping_mul(0x9E37_79B9_7F4A_7C15));
            round = Round::deal(self.rules, &seating, Shuffler::seeded(seed), None);
            let points = self.play_round(&mut round, own, seed, &mut score, log);
            tally.add_round(&points, round.board().winner()).expect("the round was the match's next");
        }
        let leaders = tally.leaders();
        let has_won = leaders.contains(&own) && !tally.is_out(own);
        log.match_forecasts.extend(chances.into_iter().skip(1).map(|chance| (chance, has_won)));
        Score { wins: f64::from(has_won) / leaders.len() as f64, ..score }
    }

    /// Returns what each seat pays.
    fn play_round(&self, round: &mut Round, seat: usize, seed: u64, score: &mut Score, log: &mut MatchLog) -> Vec<u32> {
        let contest = round.board().contest();
        let (mut outlooks, mut feed_risk) = (Vec::new(), None);
        while let Some(turn) = round.board().turn() {
            let (played, choice) = self.players[usize::from(turn != seat)].play(round.view(turn), contest, seed);
            let next_draws = feed_risk.take().filter(|_| played != Move::Drop);
            log.feed_forecasts.extend(next_draws.map(|risk| (risk, played == Move::DrawOpen)));
            if let (Move::Discard(_), Some(choice), true) = (played, choice, turn == seat) {
                outlooks.push(choice.outlook);
                feed_risk = Some(choice.feed_risk);
            }
            play_in_step(round, played);
        }
        let bills = round.settle().expect("the round is over");
        let (won, net_points) = (round.board().winner() == Some(seat), bills[seat].net_points() as f32);
        score.net_points += f64::from(net_points);
        score.penalty += f64::from(bills[seat].points);
        log.value_errors.extend(outlooks.first().map(|&first| Objective::NetPoints.value(first) - net_points));
        log.win_forecasts.extend(outlooks.into_iter().map(|outlook| (outlook.win, won)));
        bills.iter().map(|bill| bill.points).collect()
    }
}
