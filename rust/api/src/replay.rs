//! Replays one player's record of a round, checking every move, to find the position at each of their decisions.

use prost::Message;
use rummy_core::{Board, Game, Hand, IllegalMove, Move, View};

use crate::live_round::{checked_seat, core_move};
use crate::refusal::{Cause, Result, known, quote};
use crate::spelled::{self, Rack, Spelled, texts};
use crate::{advice, decode, pb, position, rules};

/// One of the player's decisions, as the advice call that asks about it.
pub struct Question {
    pub move_index: usize,
    /// "SuggestDraw" or "SuggestDiscard".
    pub method: &'static str,
    pub request: Vec<u8>,
    /// The tile thrown, as the reply will spell it; empty for a draw or a drop.
    pub thrown: String,
}

/// Reads a serialized `ReviewRoundRequest`.
pub fn questions(record: &[u8]) -> Result<Vec<Question>> {
    let record: pb::ReviewRoundRequest = decode(record)?;
    let mut replay = Replay::start(&record)?;
    let mut questions = Vec::new();
    for (index, sent) in record.moves.iter().enumerate() {
        questions.extend(replay.step(index, sent)?);
    }
    Ok(questions)
}

struct Replay<'a> {
    record: &'a pb::ReviewRoundRequest,
    board: Board,
    rack: Rack<'a>,
    /// The spelling of the top of the open pile.
    open_tile: Spelled<'a>,
}

impl<'a> Replay<'a> {
    fn start(record: &'a pb::ReviewRoundRequest) -> Result<Self> {
        let (rules, wild) = (rules::read(record.rules.as_ref())?, rules::wild(&record.wild)?);
        let rack = spelled::rack(&record.tiles, &"tiles", rules.hand_size..=rules.hand_size)?;
        let hand = spelled::hand(&rack, &rules, &"tiles")?;
        let open_tile = spelled::rack(std::slice::from_ref(&record.open_tile), &"open_tile", 1..=1)?[0];
        let (players, dealer) = (record.players as usize, record.dealer as usize);
        let board = Board::new(Game::new(rules, wild.number()), wild.indicator(), open_tile.tile, players, dealer)
            .map_err(|error| Cause::BadRule.at("players", error))?;
        checked_seat(dealer, players, "dealer")?;
        let seat = checked_seat(record.seat as usize, players, "seat")?;
        let view = board.view(seat, hand).map_err(|_| spelled::too_many_copies(open_tile, &rules, &"open_tile"))?;
        advice::adviser(&view, record.options.as_ref())?;
        Ok(Replay { record, board, rack, open_tile })
    }

    fn view(&self, field: &str) -> Result<View> {
        let hand: Hand = spelled::hand(&self.rack, self.board.game().rules(), &field)?;
        let too_many = |error| Cause::TooManyCopies.at(field, format!("{field}: {error}"));
        self.board.view(self.record.seat as usize, hand).map_err(too_many)
    }

    fn step(&mut self, index: usize, sent: &'a pb::Move) -> Result<Option<Question>> {
        let field = format!("moves[{index}]");
        let illegal = |why: &dyn std::fmt::Display| Cause::IllegalMove.at(&field, format!("{field} is illegal: {why}"));
        let tile = spelled::single(&sent.tile, &format_args!("{field}.tile"))?;
        let kind = known(sent.kind, format_args!("{field}.kind"))?;
        let played = core_move(kind, tile.map(|spelled| spelled.tile), &format!("{field}."))?;
        let turn = self.board.turn().ok_or_else(|| illegal(&IllegalMove::Over))?;
        if sent.seat as usize != turn {
            return Err(illegal(&format!("it is seat {turn}'s turn, not seat {}'s", sent.seat)));
        }
        let (is_own, before) = (sent.seat == self.record.seat, self.view(&field)?);
        self.board.play(played, is_own.then_some(before.hand())).map_err(|error| illegal(&error))?;
        let question = is_own.then(|| self.question(index, &before, played));
        let drawn = match (played, tile) {
            (Move::DrawOpen, _) => {
                if let Some(named) = tile.filter(|named| named.tile != self.open_tile.tile) {
                    let (top, named) = (quote(self.open_tile.text), quote(named.text));
                    return Err(illegal(&format!("the open pile's top is {top}, not {named}")));
                }
                tile.or(Some(self.open_tile))
            }
            (Move::DrawClosed, None) if is_own => return Err(illegal(&"the player's own draw must name its tile")),
            (Move::DrawClosed, Some(_)) if !is_own => return Err(illegal(&"another player's closed draw is hidden")),
            (Move::Drop, Some(_)) => return Err(illegal(&"a drop has no tile")),
            (Move::DrawClosed | Move::Drop, _) => tile,
            (_, thrown) => {
                self.open_tile = thrown.unwrap_or(self.open_tile);
                if is_own {
                    self.rack = spelled::remainder(&self.rack, thrown.as_slice()).expect("the board checked the tile");
                }
                None
            }
        };
        self.rack.extend(drawn.filter(|_| is_own));
        self.view(&field)?;
        Ok(question)
    }

    fn question(&self, move_index: usize, view: &View, played: Move) -> Question {
        let record = self.record;
        let mut asked = position::request(view, record.rules.clone(), &record.wild, texts(&self.rack).collect());
        asked.options = record.options.map(|options| pb::Options { top: 0, ..options });
        if let Some(top) =
            asked.table.as_mut().and_then(|table| table.open_pile.last_mut()).filter(|_| !view.has_drawn())
        {
            *top = self.open_tile.text.into();
        }
        let Some(tile) = played.thrown() else {
            let pb::SuggestDiscardRequest { rules, wild, tiles, table, options, .. } = asked;
            let request = pb::SuggestDrawRequest { rules, wild, tiles, table, options }.encode_to_vec();
            return Question { move_index, method: "SuggestDraw", request, thrown: String::new() };
        };
        let thrown = self.rack.iter().rfind(|spelled| spelled.tile == tile).map_or("", |spelled| spelled.text).into();
        Question { move_index, method: "SuggestDiscard", request: asked.encode_to_vec(), thrown }
    }
}
