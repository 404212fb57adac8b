//! Moves and outcomes, between the wire and the core.

use rummy_core::{Move, Outcome, Tile};

use crate::pb::{self, Action, MoveKind};
use crate::refusal::{Result, known};

const OUTCOMES: [(pb::Outcome, Outcome); 7] = [
    (pb::Outcome::Won, Outcome::Won),
    (pb::Outcome::Lost, Outcome::Lost),
    (pb::Outcome::WrongShow, Outcome::WrongShow),
    (pb::Outcome::FirstDrop, Outcome::FirstDrop),
    (pb::Outcome::MiddleDrop, Outcome::MiddleDrop),
    (pb::Outcome::Forfeit, Outcome::Forfeit),
    (pb::Outcome::EmptySeat, Outcome::EmptySeat),
];

pub(crate) fn outcome(number: i32, field: &str) -> Result<Option<Outcome>> {
    let sent: pb::Outcome = known(number, field)?;
    Ok(OUTCOMES.iter().find(|(own, _)| *own == sent).map(|&(_, outcome)| outcome))
}

pub(crate) fn outcome_number(outcome: Option<Outcome>) -> i32 {
    OUTCOMES.iter().find(|(_, own)| Some(*own) == outcome).map_or(0, |(sent, _)| *sent as i32)
}

/// `None` if the kind is not a move of a turn, or needs a tile and has none.
pub(crate) fn read(kind: MoveKind, tile: Option<Tile>) -> Option<Move> {
    match kind {
        MoveKind::Unspecified | MoveKind::LayDown => None,
        MoveKind::DrawOpen => Some(Move::DrawOpen),
        MoveKind::DrawClosed => Some(Move::DrawClosed),
        MoveKind::Drop => Some(Move::Drop),
        MoveKind::Skip => Some(Move::Skip),
        MoveKind::Forfeit => Some(Move::Forfeit),
        MoveKind::Discard => tile.map(Move::Discard),
        MoveKind::Declare => tile.map(Move::Declare),
        MoveKind::WrongShow => tile.map(Move::WrongShow),
    }
}

pub(crate) fn kind(played: Move) -> MoveKind {
    match played {
        Move::DrawOpen => MoveKind::DrawOpen,
        Move::DrawClosed => MoveKind::DrawClosed,
        Move::Drop => MoveKind::Drop,
        Move::Skip => MoveKind::Skip,
        Move::Forfeit => MoveKind::Forfeit,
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
