//! The fields that say who sits where.

use rummy_core::{BadSeats, Rules, Seating};

use super::options::{checked_total, contest};
use super::tiles::Field;
use crate::refusal::{Cause, Refusal, Result};

pub(crate) struct Seats<'a> {
    pub players: u32,
    pub dealer: Option<u32>,
    pub empty_seats: &'a [u32],
    pub totals: &'a [i32],
    pub pool_limit: u32,
    pub deals_left: u32,
    /// The path of the message that holds these fields.
    pub within: &'a str,
}

impl Seats<'_> {
    pub fn read(&self, rules: &Rules) -> Result<Seating> {
        let within = self.within;
        let contest = contest(self.pool_limit, self.deals_left, &format_args!("{within}deals_left"))?;
        self.totals.iter().try_for_each(|&total| checked_total(total, format_args!("{within}totals")).map(drop))?;
        Seating::new(rules, self.players as usize)
            .and_then(|seating| seating.emptying(self.empty_seats.iter().map(|&seat| seat as usize)))
            .and_then(|seating| seating.dealt_by(self.dealer.map(|seat| seat as usize)))
            .and_then(|seating| seating.in_contest(contest, self.totals))
            .map_err(|error| refused(error, within))
    }
}

pub(crate) fn refused(error: BadSeats, within: &str) -> Refusal {
    let (cause, name) = match error {
        BadSeats::Players { .. } => (Cause::BadRule, "players"),
        BadSeats::EmptySeatUnknown { .. } | BadSeats::TooFewLeft => (Cause::BadOption, "empty_seats"),
        BadSeats::DealerUnknown { .. } | BadSeats::DealerEmpty(_) => (Cause::BadOption, "dealer"),
        BadSeats::Totals { .. } | BadSeats::AlreadyOut { .. } => (Cause::BadOption, "totals"),
    };
    cause.at(format_args!("{within}{name}"), error)
}

pub(crate) fn checked_seat(seat: u32, players: usize, field: Field) -> Result<usize> {
    if seat as usize >= players {
        return Err(Cause::BadOption.at(field, format!("{field} is {seat}, but the seats are 0 to {}", players - 1)));
    }
    Ok(seat as usize)
}

/// A seat that has a player.
pub(crate) fn occupied(seating: &Seating, seat: u32, field: Field) -> Result<usize> {
    let seat = checked_seat(seat, seating.players(), field)?;
    if seating.is_empty(seat) {
        return Err(Cause::BadOption.at(field, format!("{field} is {seat}, but that seat is empty")));
    }
    Ok(seat)
}

/// A list by seat has one item for each, or none.
pub(crate) fn check_one_each(count: usize, players: usize, field: &str) -> Result<()> {
    if ![0, players].contains(&count) {
        return Err(
            Cause::BadOption.at(field, format!("{field} needs one for each of the {players} seats, but has {count}"))
        );
    }
    Ok(())
}
