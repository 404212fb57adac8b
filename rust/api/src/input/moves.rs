//! Seats and moves.

use std::fmt::Display;

use rummy_core::{Move, Tile};

use crate::pb::{Action, MoveKind};
use crate::refusal::{Cause, Refusal, Result};

pub(crate) fn illegal(field: &str, why: impl Display) -> Refusal {
    Cause::IllegalMove.at(field, format!("{field} is illegal: {why}"))
}

pub(crate) fn check_turn(seat: usize, turn: usize, field: &str) -> Result<()> {
    if seat != turn {
        return Err(illegal(field, format!("it is seat {turn}'s turn, not seat {seat}'s")));
    }
    Ok(())
}

pub(crate) fn checked_seat(seat: usize, players: usize, field: &str) -> Result<usize> {
    if seat >= players {
        return Err(Cause::BadOption.at(field, format!("{field} is {seat}, but the seats are 0 to {}", players - 1)));
    }
    Ok(seat)
}

/// `None` for a forfeit, which is not a move of a turn. `within` is the path of the message with `kind` and `tile`.
pub(crate) fn read(kind: MoveKind, tile: Option<Tile>, within: &str) -> Result<Option<Move>> {
    let missing = |cause: Cause, name: &str| cause.at(format!("{within}{name}"), format!("{within}{name} is required"));
    let thrown = || tile.ok_or_else(|| missing(Cause::WrongTileCount, "tile"));
    Ok(Some(match kind {
        MoveKind::Unspecified => return Err(missing(Cause::BadOption, "kind")),
        MoveKind::Forfeit => return Ok(None),
        MoveKind::DrawOpen => Move::DrawOpen,
        MoveKind::DrawClosed => Move::DrawClosed,
        MoveKind::Drop => Move::Drop,
        MoveKind::Skip => Move::Skip,
        MoveKind::Discard => Move::Discard(thrown()?),
        MoveKind::Declare => Move::Declare(thrown()?),
        MoveKind::WrongShow => Move::WrongShow(thrown()?),
    }))
}

pub(crate) fn kind(played: Move) -> MoveKind {
    match played {
        Move::DrawOpen => MoveKind::DrawOpen,
        Move::DrawClosed => MoveKind::DrawClosed,
        Move::Drop => MoveKind::Drop,
        Move::Skip => MoveKind::Skip,
        Move::Discard(_) => MoveKind::Discard,
        Move::Declare(_) => MoveKind::Declare,
        Move::WrongShow(_) => MoveKind::WrongShow,
    }
}

/// Unspecified for a move that does not start a turn.
pub(crate) fn action(played: Move) -> Action {
    match played {
        Move::DrawOpen => Action::DrawOpen,
        Move::DrawClosed => Action::DrawClosed,
        Move::Drop => Action::Drop,
        _ => Action::Unspecified,
    }
}

/// One total for each seat, or none.
pub(crate) fn checked_totals<'a>(totals: &'a [i32], players: usize, field: &str) -> Result<&'a [i32]> {
    if ![0, players].contains(&totals.len()) {
        let message = format!("{field} needs one total for each of the {players} seats, but has {}", totals.len());
        return Err(Cause::BadOption.at(field, message));
    }
    totals.iter().try_for_each(|&total| super::options::checked_total(total, field).map(drop))?;
    Ok(totals)
}
