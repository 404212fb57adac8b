//! A match of several rounds: its totals, the passing of the deal, elimination, rejoining and its winners.

use super::seating::after;
use crate::{BadSeats, PerSeat, Rules, Seating};

/// The kind of match that a round is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Totals are penalties. A player who reaches the limit is out, and the last one in wins.
    Pool { limit: u32 },
    /// Totals are chips, and the most chips win. `left` counts the present deal.
    Deals { left: u32 },
}

impl Contest {
    pub fn eliminates(self, total: i32) -> bool {
        matches!(self, Contest::Pool { limit } if i64::from(total) >= i64::from(limit))
    }
}

/// A total after a round. Outside a match, it counts penalties.
pub(super) fn total_after(contest: Option<Contest>, total: i32, paid: u32, gained: u32) -> i32 {
    match contest {
        Some(Contest::Deals { .. }) => total + gained as i32 - paid as i32,
        _ => total + paid as i32,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadResult {
    #[error("the match is already over")]
    Over,
    #[error("seat {0} is out of the match, so it cannot pay")]
    OutPays(usize),
    #[error("seat {0} is out of the match, so it cannot win")]
    OutWins(usize),
    #[error("seat {0} won, so it cannot pay")]
    WinnerPays(usize),
    #[error("seat {0} was not offered a rejoin")]
    NotOffered(usize),
}

/// ```
/// use rummy_core::{Contest, Match, Rules};
///
/// let mut pool = Match::new(&Rules::CARDS13, 3, 0, Contest::Pool { limit: 101 }, 79)?;
/// pool.add_round(&[0, 60, 80], Some(0))?;
/// pool.add_round(&[52, 0, 30], Some(1))?;
/// assert_eq!((pool.is_out(2), pool.rejoin_total(2)), (true, Some(61)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    table: Seating,
    contest: Contest,
    rejoin_limit: u32,
    totals: PerSeat<i32>,
    /// The seats that played the last round.
    played: PerSeat<bool>,
    first_dealer: usize,
    last_dealer: Option<usize>,
}

impl Match {
    pub fn new(
        rules: &Rules,
        players: usize,
        dealer: usize,
        contest: Contest,
        rejoin_limit: u32,
    ) -> Result<Match, BadSeats> {
        let table = Seating::new(rules, players)?.dealt_by(Some(dealer))?;
        let (totals, played) = (table.totals().iter().copied().collect(), (0..players).map(|_| true).collect());
        Ok(Match { table, contest, rejoin_limit, totals, played, first_dealer: dealer, last_dealer: None })
    }

    pub fn contest(&self) -> Contest {
        self.contest
    }

    pub fn totals(&self) -> &[i32] {
        &self.totals
    }

    pub fn is_out(&self, seat: usize) -> bool {
        self.contest.eliminates(self.totals[seat])
    }

    fn still_in(&self) -> impl Iterator<Item = usize> {
        (0..self.totals.len()).filter(|&seat| !self.is_out(seat))
    }

    /// The seats of the next round, until the match is over.
    pub fn next_round(&self) -> Option<Seating> {
        let seats = 0..self.totals.len();
        let seating = self.table.clone().emptying(seats.filter(|&seat| self.is_out(seat))).ok()?;
        let next = |last| after(last, self.totals.len()).find(|&seat| !self.is_out(seat));
        let dealer = self.last_dealer.map_or(Some(self.first_dealer), next);
        let seating = seating.dealt_by(dealer).and_then(|seating| seating.in_contest(Some(self.contest), &self.totals));
        seating.ok().filter(|_| self.contest != Contest::Deals { left: 0 })
    }

    /// `points` has one for each seat.
    pub fn add_round(&mut self, points: &[u32], winner: Option<usize>) -> Result<(), BadResult> {
        let seating = self.next_round().ok_or(BadResult::Over)?;
        match (winner, (0..points.len()).find(|&seat| self.is_out(seat) && points[seat] > 0)) {
            (_, Some(seat)) => return Err(BadResult::OutPays(seat)),
            (Some(seat), _) if self.is_out(seat) => return Err(BadResult::OutWins(seat)),
            (Some(seat), _) if points[seat] > 0 => return Err(BadResult::WinnerPays(seat)),
            _ => {}
        }
        for (seat, &paid) in points.iter().enumerate() {
            let gained = if winner == Some(seat) { points.iter().sum() } else { 0 };
            self.played[seat] = !seating.is_empty(seat);
            self.totals[seat] = total_after(Some(self.contest), self.totals[seat], paid, gained);
        }
        if let Contest::Deals { left } = &mut self.contest {
            *left -= 1;
        }
        self.last_dealer = seating.dealer();
        Ok(())
    }

    /// The total at which a seat that the last round eliminated may come back.
    pub fn rejoin_total(&self, seat: usize) -> Option<i32> {
        let highest = self.still_in().map(|seat| self.totals[seat]).max()?;
        let is_open = self.rejoin_limit > 0 && i64::from(highest) <= i64::from(self.rejoin_limit);
        let is_offered = is_open && self.is_out(seat) && self.played[seat] && self.still_in().count() >= 2;
        Some(highest + 1).filter(|&total| is_offered && !self.contest.eliminates(total))
    }

    /// All who rejoin after one round come back at once, at the same total.
    pub fn rejoin(&mut self, seats: &[usize]) -> Result<(), BadResult> {
        let offer = |&seat: &usize| Ok((seat, self.rejoin_total(seat).ok_or(BadResult::NotOffered(seat))?));
        let offers = seats.iter().map(offer).collect::<Result<Vec<_>, _>>()?;
        offers.into_iter().for_each(|(seat, total)| self.totals[seat] = total);
        Ok(())
    }

    /// The seats with the best total among those that played the last round.
    pub fn leaders(&self) -> PerSeat<usize> {
        let seats = || (0..self.totals.len()).filter(|&seat| self.played[seat]);
        let totals = seats().map(|seat| self.totals[seat]);
        let best = if let Contest::Pool { .. } = self.contest { totals.min() } else { totals.max() };
        seats().filter(|&seat| Some(self.totals[seat]) == best).collect()
    }

    /// None until the match is over.
    pub fn winners(&self) -> PerSeat<usize> {
        if self.next_round().is_some() { PerSeat::new() } else { self.leaders() }
    }
}
