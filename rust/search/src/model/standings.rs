//! The chance of winning a pool or a deals match, for each way that this round may end.
//!
//! After the round, each player has a *strength* that depends on their total alone. A player's chance is their share
//! of all the strengths. This module works with the logarithms of strengths.

use arrayvec::ArrayVec;
use rummy_core::{Contest, Match, Rules, View};

use crate::Outlook;
use crate::advice::outlook::PENALTY_STEPS;

/// Higher penalties are so rare that they are valued as this one.
const MOST_PENALTY: usize = 120;
/// Losers pay these multiples of their mean penalty, each as often as the others.
const SPREAD: [f32; 5] = [0.15, 0.5, 0.9, 1.4, 2.05];
/// A win is valued where the losers' mean penalty is a multiple of this, and in a straight line between.
const WIN_STEP: f32 = 10.0;
/// The strength of a player who is out of a pool.
const OUT: f32 = -1e4;
/// What a net point adds, so that play stays sensible in a match that is already decided.
const TIE_BREAK: f32 = 1e-5;

pub(crate) struct Standings {
    if_lost: [f32; MOST_PENALTY + 1],
    /// The mean of `if_lost`, and of the penalty, between each two of `PENALTY_STEPS`.
    bands: [(f32, f32); PENALTY_STEPS.len() + 1],
    if_won: [f32; 9],
    opponents: f32,
    forfeited: f32,
    /// What a point of penalty costs, on average.
    slope: f32,
    /// What matters about as much as one net point does in a single round.
    pub point: f32,
}

struct Strengths<'a> {
    contest: Contest,
    rules: &'a Rules,
    players: f32,
    /// About what a loser pays.
    usual_loss: f32,
}

impl Strengths<'_> {
    /// The strength of a player with `total`, who pays `paid` in this round and is paid `gained`.
    fn after(&self, total: i32, paid: f32, gained: f32) -> f32 {
        match self.contest {
            Contest::Pool { limit } => self.in_pool(limit as f32 - total as f32 - paid),
            Contest::Deals { left } => {
                // The later deals blur a lead. After the last one, a single chip decides.
                let blur = self.usual_loss * (left.saturating_sub(1) as f32 * self.players).sqrt();
                (total as f32 - paid + gained) / blur.max(0.2)
            }
        }
    }

    /// `room` is the points that would eliminate the player. The constants are fitted to pools that bots played.
    fn in_pool(&self, room: f32) -> f32 {
        if room <= 0.0 {
            return OUT;
        }
        let (power, offset, per_drop) = match self.players as u32 {
            ..=2 => (2.4, 2.2, 0.0),
            3..=4 => (2.1, 1.2, 0.2),
            _ => (3.4, 1.2, 0.15),
        };
        let drops = self.rules.drop_points(true).map_or(0.0, |points| ((room - 1.0) / points as f32).floor());
        power * libm::logf(room / self.usual_loss + offset) + per_drop * drops.clamp(0.0, 3.0)
    }
}

fn usual_loss(rules: &Rules) -> f32 {
    if rules.every_meld_counts() { 20.0 } else { 32.0 }
}

/// Each seat's chance of winning a match among equal players, between two of its rounds.
pub fn match_chances(rules: &Rules, tally: &Match) -> Vec<f32> {
    let (winners, totals) = (tally.winners(), tally.totals());
    let Some(next) = tally.next_round() else {
        return (0..totals.len()).map(|seat| f32::from(winners.contains(&seat)) / winners.len() as f32).collect();
    };
    let contest = match tally.contest() {
        // Strengths are for the end of a round, whose deal is counted among those left.
        Contest::Deals { left } => Contest::Deals { left: left.saturating_add(1) },
        pool => pool,
    };
    let strengths =
        Strengths { contest, rules, players: next.occupied().count() as f32, usual_loss: usual_loss(rules) };
    let each = totals.iter().map(|&total| strengths.after(total, 0.0, 0.0));
    let all = together(each.clone());
    each.map(|strength| libm::expf(strength - all)).collect()
}

/// The strength of several players together.
fn together(strengths: impl Iterator<Item = f32> + Clone) -> f32 {
    let most = strengths.clone().fold(OUT, f32::max);
    most + libm::logf(strengths.map(|strength| libm::expf(strength - most)).sum::<f32>().max(1e-30))
}

fn share(own: f32, others: [f32; 2]) -> f32 {
    let rivals: f32 = others.into_iter().map(|other| libm::expf((other - own).min(60.0))).sum();
    // Just short of 0 and 1, to leave room for `TIE_BREAK`.
    0.002 + 0.99 / (1.0 + rivals)
}

impl Standings {
    pub fn new(view: &View, contest: Contest) -> Standings {
        let (rules, table, opponents) = (view.game().rules(), view.table(), view.opponents());
        let usual_loss = usual_loss(rules);
        let players = (1 + opponents.len() + table.left.len()) as f32;
        let (strengths, forfeited) = (Strengths { contest, rules, players, usual_loss }, view.forfeited() as f32);
        let left = || table.left.iter().map(|player| strengths.after(player.total, player.penalty as f32, 0.0));
        let paid = |mean: f32, times: f32| rules.cap((mean * times).round() as u32) as f32;

        // If the player loses, any opponent may be the winner, and the others pay what losers usually do.
        let as_loser =
            |total| together(SPREAD.iter().map(|&times| strengths.after(total, paid(usual_loss, times), 0.0)));
        let losers: ArrayVec<f32, { Rules::MAX_PLAYERS }> =
            opponents.iter().map(|player| as_loser(player.total) - libm::logf(SPREAD.len() as f32)).collect();
        let without = |winner| {
            let others = losers.iter().enumerate().filter(move |&(index, _)| index != winner);
            together(others.map(|(_, &strength)| strength).chain(left()))
        };
        let rests: ArrayVec<f32, { Rules::MAX_PLAYERS }> = (0..opponents.len()).map(without).collect();
        let pot = forfeited + usual_loss * (opponents.len() - 1) as f32;
        let if_lost = std::array::from_fn(|penalty| {
            let (penalty, count) = (penalty as f32, opponents.len() as f32);
            let own = strengths.after(table.total, penalty, 0.0);
            let against = opponents.iter().zip(&rests);
            let chances =
                against.map(|(winner, &rest)| share(own, [strengths.after(winner.total, 0.0, pot + penalty), rest]));
            if own == OUT { 0.0 } else { chances.sum::<f32>() / count - TIE_BREAK * penalty }
        });

        let if_won = std::array::from_fn(|step| {
            let chance = |times| {
                let each = paid(step as f32 * WIN_STEP, times);
                let gained = forfeited + each * opponents.len() as f32;
                let others = opponents.iter().map(|player| strengths.after(player.total, each, 0.0)).chain(left());
                share(strengths.after(table.total, 0.0, gained), [together(others), OUT])
                    + TIE_BREAK * gained.min(800.0)
            };
            SPREAD.map(chance).iter().sum::<f32>() / SPREAD.len() as f32
        });

        let bands = std::array::from_fn(|band| {
            let first = band.checked_sub(1).map_or(1, |below| PENALTY_STEPS[below] + 1);
            let last = PENALTY_STEPS.get(band).copied().unwrap_or(rules.cap(100).max(first));
            let chance = if_lost[first as usize..=last as usize].iter().sum::<f32>() / (last - first + 1) as f32;
            (chance, (first + last) as f32 / 2.0)
        });
        let slope = (if_lost[0] - if_lost[60]) / 60.0;
        let point = ((if_won[3] - if_lost[30]) / (30.0 * players)).max(slope / 2.0).max(TIE_BREAK);
        Standings { if_lost, bands, if_won, opponents: opponents.len() as f32, forfeited, slope, point }
    }

    pub fn if_lost(&self, penalty: u32) -> f32 {
        self.if_lost[MOST_PENALTY.min(penalty as usize)]
    }

    pub fn if_won(&self, winnings: f32) -> f32 {
        let last = self.if_won.len() - 1;
        let place = ((winnings - self.forfeited) / self.opponents / WIN_STEP).clamp(0.0, last as f32);
        let below = (place as usize).min(last - 1);
        self.if_won[below] + (self.if_won[below + 1] - self.if_won[below]) * (place - below as f32)
    }

    /// The chance for an estimate, in which the hand pays exactly `points` with the chance `caught`.
    pub fn chance(&self, outlook: &Outlook, caught: f32, points: u32) -> f32 {
        let exactly = caught.min(1.0 - outlook.win) * (self.if_lost(points) - self.losing(&Outlook::lost(points)));
        (outlook.win * self.if_won(outlook.winnings / outlook.win.max(1e-4)) + self.losing(outlook) + exactly)
            .clamp(0.0, 1.0)
    }

    /// The bands give the shape of the loss. The mean penalty is known better than they are, so it corrects them.
    fn losing(&self, outlook: &Outlook) -> f32 {
        let (mut chance, mut mean, mut reaching) = (0.0, 0.0, 1.0 - outlook.win);
        for (&(if_lost, penalty), beyond) in self.bands.iter().zip(outlook.penalty_above.into_iter().chain([0.0])) {
            chance += (reaching - beyond) * if_lost;
            mean += (reaching - beyond) * penalty;
            reaching = beyond;
        }
        chance - self.slope * (outlook.penalty - mean)
    }
}

#[cfg(test)]
mod tests {
    use rummy_core::{Game, Hand, Opponent, Table};

    use super::*;

    fn standings(contest: Contest, total: i32, opponents: &[i32]) -> Standings {
        let opponents = opponents.iter().map(|&total| Opponent { total, ..Opponent::default() }).collect();
        let table = Table { total, opponents, ..Table::default() };
        Standings::new(&View::new(Game::new(Rules::CARDS13, None), Hand::default(), table).unwrap(), contest)
    }

    #[test]
    fn the_point_that_eliminates_costs_everything() {
        let pool = standings(Contest::Pool { limit: 101 }, 90, &[90]);
        assert!(pool.if_lost(10) > 0.3 && pool.if_lost(11) == 0.0);
        assert!(pool.if_won(40.0) > 0.85);
    }

    #[test]
    fn the_last_deal_is_decided_by_the_chips() {
        let last = standings(Contest::Deals { left: 1 }, 120, &[80]);
        assert!(last.if_lost(19) > 0.98 && last.if_lost(21) < 0.02);
        assert!((last.if_lost(20) - 0.5).abs() < 0.01);
    }

    #[test]
    fn equal_players_have_equal_chances_and_a_penalty_never_helps() {
        for contest in [Contest::Pool { limit: 201 }, Contest::Deals { left: 4 }] {
            for opponents in 1..=5 {
                let even = standings(contest, 0, &vec![0; opponents]);
                let par = 1.0 / (opponents + 1) as f32;
                let mean = par * even.if_won(32.0 * opponents as f32) + (1.0 - par) * even.if_lost(32);
                assert!((mean - par).abs() < 0.03, "{mean} for {opponents} in {contest:?}");
                assert!(even.if_lost.is_sorted_by(|less, more| less > more));
            }
        }
    }
}
