//! A round in play, for Python's `Round`. Views and records leave it as serialized messages.

use prost::Message;
use rummy_core::{IllegalMove, Move, Round, Tile};

use crate::check::Declared;
use crate::position::{self, spell_all};
use crate::refusal::{Cause, Refusal, Result, known};
use crate::spelled::{self, standard};
use crate::{decode, pb, rules, score};

pub struct LiveRound {
    rules: pb::Rules,
    dealt: Round,
    round: Round,
    /// With every closed draw's tile, which a record then hides from the other seats.
    moves: Vec<pb::Move>,
}

impl LiveRound {
    pub fn new(rules: &[u8], players: usize, seed: u64) -> Result<LiveRound> {
        let rules: pb::Rules = decode(rules)?;
        let round =
            Round::new(rules::read(Some(&rules))?, players, seed).map_err(|e| Cause::BadRule.at("players", e))?;
        Ok(LiveRound { rules, dealt: round.clone(), round, moves: Vec::new() })
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Each seat's `Outcome` number.
    pub fn outcomes(&self) -> Vec<i32> {
        let board = self.round.board();
        (0..board.players()).map(|seat| score::outcome_number(board.outcome(seat))).collect()
    }

    /// What `seat` sees, as a `SuggestDiscardRequest`, whether or not the player has drawn.
    pub fn view(&self, seat: usize) -> Result<Vec<u8>> {
        let view = self.round.view(self.checked(seat)?);
        let tiles = spell_all(view.game(), view.hand().tiles());
        let wild = spell_all(view.game(), view.table().indicator).concat();
        Ok(position::request(&view, Some(self.rules.clone()), &wild, tiles).encode_to_vec())
    }

    /// The round so far as `seat` saw it, as a `ReviewRoundRequest`.
    pub fn record(&self, seat: usize) -> Result<Vec<u8>> {
        let view = self.dealt.view(self.checked(seat)?);
        let seen = |played: &pb::Move| {
            let is_hidden = played.kind() == pb::MoveKind::DrawClosed && played.seat as usize != seat;
            pb::Move { tile: if is_hidden { String::new() } else { played.tile.clone() }, ..*played }
        };
        let record = pb::ReviewRoundRequest {
            rules: Some(self.rules.clone()),
            wild: spell_all(view.game(), view.table().indicator).concat(),
            tiles: spell_all(view.game(), view.hand().tiles()),
            open_tile: spell_all(view.game(), view.table().open_pile.iter().copied()).concat(),
            players: self.round.board().players() as u32,
            seat: seat as u32,
            dealer: self.round.dealer() as u32,
            moves: self.moves.iter().map(seen).collect(),
            options: None,
        };
        Ok(record.encode_to_vec())
    }

    /// Plays a move of a `MoveKind` for the seat whose turn it is, and returns the `Move` made. A declaration is judged
    /// as `CheckDeclaration` judges it, with `layout` a serialized `Layout`, and may so become a wrong show.
    pub fn play(&mut self, kind: i32, tile: String, layout: Option<&[u8]>) -> Result<Vec<u8>> {
        let game = *self.round.board().game();
        let illegal = |error: IllegalMove| Cause::IllegalMove.at("move", error);
        let seat = self.round.board().turn().ok_or_else(|| illegal(IllegalMove::Over))?;
        let (kind, played) = match known(kind, "kind")? {
            pb::MoveKind::Declare if !self.round.board().has_drawn() => return Err(illegal(IllegalMove::NotDrawn)),
            pb::MoveKind::Declare => {
                let tiles = spell_all(&game, self.round.hand(seat).tiles());
                let layout: Option<pb::Layout> = layout.map(decode).transpose()?;
                let declared = Declared::read(&game, &tiles, layout.as_ref(), &tile, "")?;
                let is_valid = game.judge(&declared.shown.layout).complete;
                let kind = if is_valid { pb::MoveKind::Declare } else { pb::MoveKind::WrongShow };
                (kind, core_move(kind, declared.finish.map(|finish| finish.tile), "")?)
            }
            kind => (kind, core_move(kind, spelled::single(&tile, &"tile")?.map(|spelled| spelled.tile), "")?),
        };
        let tile = self.round.play(played).map_err(illegal)?.or(played.thrown());
        let made =
            pb::Move { seat: seat as u32, kind: kind.into(), tile: tile.map_or("", |t| standard(&game, t)).into() };
        self.moves.push(made.clone());
        Ok(made.encode_to_vec())
    }

    fn checked(&self, seat: usize) -> Result<usize> {
        checked_seat(seat, self.round.board().players(), "seat")
    }
}

pub(crate) fn checked_seat(seat: usize, players: usize, field: &str) -> Result<usize> {
    if seat >= players {
        return Err(Cause::BadOption.at(field, format!("{field} is {seat}, but the seats are 0 to {}", players - 1)));
    }
    Ok(seat)
}

/// `within` is the path of the message that holds `kind` and `tile`.
pub(crate) fn core_move(kind: pb::MoveKind, tile: Option<Tile>, within: &str) -> Result<Move> {
    let missing = |cause: Cause, name: &str| -> Refusal {
        cause.at(format!("{within}{name}"), format!("{within}{name} is required"))
    };
    let thrown = || tile.ok_or_else(|| missing(Cause::WrongTileCount, "tile"));
    Ok(match kind {
        pb::MoveKind::Unspecified => return Err(missing(Cause::BadOption, "kind")),
        pb::MoveKind::DrawOpen => Move::DrawOpen,
        pb::MoveKind::DrawClosed => Move::DrawClosed,
        pb::MoveKind::Drop => Move::Drop,
        pb::MoveKind::Discard => Move::Discard(thrown()?),
        pb::MoveKind::Declare => Move::Declare(thrown()?),
        pb::MoveKind::WrongShow => Move::WrongShow(thrown()?),
    })
}
