//! The positions that a list of moves leads to: each of a record's, or the last of a history's.

use rummy_core::{Move, Tile};

use super::position::Position;
use super::seats::Seats;
use super::spelled::SpelledHand;
use super::tiles;
use crate::pb;
use crate::refusal::{Cause, Result};
use crate::round::{Followed, LiveRound, MovePath, Opening};

/// One of the player's decisions.
pub(crate) struct Decided<'a> {
    pub move_index: usize,
    pub position: Position<'a>,
    pub played: Move,
    /// The tile of a closed draw.
    pub drawn: Option<Tile>,
}

/// A skip and a forfeit are not decisions, and nor is a drop in another's turn, since no advice is given there.
pub(crate) fn decisions(record: &pb::ReviewRoundRequest) -> Result<Vec<Decided<'_>>> {
    let pb::ReviewRoundRequest { rules, wild, tiles, open_tile, empty_seats, totals, .. } = record;
    let seats = Seats {
        players: record.players,
        dealer: Some(record.dealer),
        empty_seats,
        totals,
        pool_limit: 0,
        deals_left: 0,
        within: "",
    };
    let (seat, opening) = (record.seat, Opening::OpenTile(open_tile));
    let mut live =
        LiveRound::follow(&Followed { rules: rules.as_ref(), wild, seats, seat, tiles: Some(tiles), opening })?;
    let mut decisions = Vec::new();
    for (move_index, sent) in record.moves.iter().enumerate() {
        let path = MovePath(Some(("moves", move_index)));
        let is_own = sent.seat == seat && live.round().board().turn() == Some(seat as usize);
        let position = is_own.then(|| live.position(seat as usize, None, &path)).transpose()?;
        let (played, moved) = live.replay(sent, path)?;
        let drawn = moved.filter(|_| played == Move::DrawClosed).map(|spelled| spelled.tile);
        let position = position.filter(|_| !matches!(played, Move::Skip | Move::Forfeit));
        decisions.extend(position.map(|position| Decided { move_index, position, played, drawn }));
    }
    Ok(decisions)
}

/// The position of a player who now holds `held`, which must fit the history's last move.
pub(super) fn position_after<'a>(
    history: &'a pb::History,
    rules: Option<&'a pb::Rules>,
    wild: &'a str,
    held: SpelledHand<'a>,
) -> Result<Position<'a>> {
    let pb::History { open_tile, empty_seats, totals, .. } = history;
    let seats = Seats {
        players: history.players,
        dealer: Some(history.dealer),
        empty_seats,
        totals,
        pool_limit: 0,
        deals_left: 0,
        within: "history.",
    };
    let (seat, opening) = (history.seat, Opening::OpenTile(open_tile));
    let mut live = LiveRound::follow(&Followed { rules, wild, seats, seat, tiles: None, opening })?;
    let mut drawn = None;
    for (index, sent) in history.moves.iter().enumerate() {
        let (_, moved) = live.replay(sent, MovePath(Some(("history.moves", index))))?;
        drawn = if sent.seat == seat { moved } else { drawn };
    }
    let board = live.round().board();
    let has_drawn = held.len() > board.game().rules().hand_size as usize;
    let why = match board.turn() {
        None => "the round is over".into(),
        Some(turn) if turn != seat as usize => format!("it is seat {turn}'s turn, not seat {seat}'s"),
        _ if board.has_drawn() && !has_drawn => "the player has drawn, so ask SuggestDiscard".into(),
        _ if !board.has_drawn() && has_drawn => "the player has not drawn yet: add the draw, or ask SuggestDraw".into(),
        _ => {
            return match drawn.filter(|drawn| has_drawn && !held.iter().any(|own| own.tile == drawn.tile)) {
                Some(drawn) => Err(tiles::not_held(drawn, &"history.moves")),
                None => live.position(seat as usize, Some(held), &"history.moves"),
            };
        }
    };
    Err(Cause::IllegalMove.at("history.moves", format!("after the history's moves, {why}")))
}
