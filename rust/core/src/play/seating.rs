//! Who sits where in a round.

use arrayvec::ArrayVec;

use crate::{Contest, Rules};

pub type PerSeat<T> = ArrayVec<T, { Rules::MAX_PLAYERS }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSeats {
    #[error("these rules and their tiles seat 2 to {seats} players, not {players}")]
    Players { players: usize, seats: usize },
    #[error("{seat} is not a seat: the seats are 0 to {last}")]
    EmptySeatUnknown { seat: usize, last: usize },
    #[error("a round needs two seats that are not empty")]
    TooFewLeft,
    #[error("the dealer is {seat}, but the seats are 0 to {last}")]
    DealerUnknown { seat: usize, last: usize },
    #[error("seat {0} is empty, so it cannot deal")]
    DealerEmpty(usize),
    #[error("there must be one total for each of the {players} seats, but there are {totals}")]
    Totals { players: usize, totals: usize },
    #[error("seat {seat}'s total before this round is {total}, so it is already out of the pool")]
    AlreadyOut { seat: usize, total: i32 },
}

/// Seats that the rules allow. An empty one keeps its number, but is not dealt in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    is_empty: PerSeat<bool>,
    totals: PerSeat<i32>,
    dealer: Option<usize>,
    contest: Option<Contest>,
}

impl Seating {
    pub fn new(rules: &Rules, players: usize) -> Result<Seating, BadSeats> {
        rules.check_players(players)?;
        let (is_empty, totals) = ((0..players).map(|_| false).collect(), (0..players).map(|_| 0).collect());
        Ok(Seating { is_empty, totals, dealer: None, contest: None })
    }

    /// Call this before the others, which check themselves against it.
    pub fn emptying(mut self, seats: impl IntoIterator<Item = usize>) -> Result<Seating, BadSeats> {
        let last = self.players() - 1;
        for seat in seats {
            *self.is_empty.get_mut(seat).ok_or(BadSeats::EmptySeatUnknown { seat, last })? = true;
        }
        if self.occupied().count() < 2 { Err(BadSeats::TooFewLeft) } else { Ok(self) }
    }

    /// With `None`, the deal chooses the dealer.
    pub fn dealt_by(self, dealer: Option<usize>) -> Result<Seating, BadSeats> {
        match dealer {
            Some(seat) if seat >= self.players() => Err(BadSeats::DealerUnknown { seat, last: self.players() - 1 }),
            Some(seat) if self.is_empty[seat] => Err(BadSeats::DealerEmpty(seat)),
            _ => Ok(Seating { dealer, ..self }),
        }
    }

    /// `totals` are each seat's before the round, or none.
    pub fn in_contest(mut self, contest: Option<Contest>, totals: &[i32]) -> Result<Seating, BadSeats> {
        if ![0, self.players()].contains(&totals.len()) {
            return Err(BadSeats::Totals { players: self.players(), totals: totals.len() });
        }
        self.totals.iter_mut().zip(totals).for_each(|(own, &total)| *own = total);
        let is_out = |&seat: &usize| contest.is_some_and(|contest| contest.eliminates(self.totals[seat]));
        let out = self.occupied().find(is_out);
        match out {
            Some(seat) => Err(BadSeats::AlreadyOut { seat, total: self.totals[seat] }),
            None => Ok(Seating { contest, ..self }),
        }
    }

    pub fn players(&self) -> usize {
        self.is_empty.len()
    }

    pub fn is_empty(&self, seat: usize) -> bool {
        self.is_empty[seat]
    }

    pub fn occupied(&self) -> impl Iterator<Item = usize> {
        (0..self.players()).filter(|&seat| !self.is_empty[seat])
    }

    pub fn totals(&self) -> &[i32] {
        &self.totals
    }

    pub fn dealer(&self) -> Option<usize> {
        self.dealer
    }

    pub fn contest(&self) -> Option<Contest> {
        self.contest
    }
}

/// The other seats in the order of play, the next after `seat` first.
pub(super) fn after(seat: usize, players: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
    (1..players).map(move |step| (seat + step) % players)
}
