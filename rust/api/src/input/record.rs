//! Replays one player's record of a round, checking every move, to find the position at each of their decisions.

use std::fmt::Display;

use rummy_core::{Board, Game, IllegalMove, Move};

use super::moves::{self, checked_seat};
use super::position::Position;
use super::spelled::{self, Spelled, SpelledHand};
use super::{rules, tiles};
use crate::pb;
use crate::refusal::{Cause, Refusal, Result, known, quote};

/// One of the player's decisions.
pub(crate) struct Turn<'a> {
    pub move_index: usize,
    pub position: Position<'a>,
    pub played: Move,
}

pub(crate) fn turns(record: &pb::ReviewRoundRequest) -> Result<Vec<Turn<'_>>> {
    let mut replay = Replay::start(record)?;
    record.moves.iter().enumerate().filter_map(|(index, sent)| replay.step(index, sent).transpose()).collect()
}

struct Replay<'a> {
    board: Board,
    seat: usize,
    held: SpelledHand<'a>,
    /// Every tile that was put on the open pile and not taken. The board knows how many of them are still there.
    open_pile: Vec<Spelled<'a>>,
}

fn illegal(field: &str, why: impl Display) -> Refusal {
    Cause::IllegalMove.at(field, format!("{field} is illegal: {why}"))
}

impl<'a> Replay<'a> {
    fn start(record: &'a pb::ReviewRoundRequest) -> Result<Self> {
        let (rules, wild) = (rules::read(record.rules.as_ref())?, rules::wild(&record.wild)?);
        let held = tiles::held(&record.tiles, &"tiles", 0..=0, &rules)?;
        let hand = tiles::hand(&held, &rules, &"tiles")?;
        let open_pile = tiles::list(std::slice::from_ref(&record.open_tile), &"open_tile")?;
        tiles::check_count(open_pile.len(), &"open_tile", 1..=1)?;
        let (players, dealer) = (record.players as usize, record.dealer as usize);
        let board = Board::new(Game::new(rules, wild.number()), wild.indicator(), open_pile[0].tile, players, dealer)
            .map_err(|error| Cause::BadRule.at("players", error))?;
        checked_seat(dealer, players, "dealer")?;
        let seat = checked_seat(record.seat as usize, players, "seat")?;
        board.view(seat, hand).map_err(|_| tiles::too_many_copies(open_pile[0], &rules, &"open_tile"))?;
        Ok(Replay { board, seat, held, open_pile })
    }

    fn position(&self, field: &str) -> Result<Position<'a>> {
        let hand = tiles::hand(&self.held, self.board.game().rules(), &field)?;
        let too_many = |error| Cause::TooManyCopies.at(field, format!("{field}: {error}"));
        let view = self.board.view(self.seat, hand).map_err(too_many)?;
        let open_tile = view.table().open_pile.last().and(self.open_pile.last().copied());
        Ok(Position { view, held: self.held.clone(), open_tile, picked_up: Vec::new() })
    }

    fn step(&mut self, move_index: usize, sent: &'a pb::Move) -> Result<Option<Turn<'a>>> {
        let field = &format!("moves[{move_index}]");
        let tile = tiles::single(&sent.tile, &format_args!("{field}.tile"))?;
        let kind = known(sent.kind, format_args!("{field}.kind"))?;
        let played = moves::read(kind, tile.map(|spelled| spelled.tile), &format!("{field}."))?;
        let turn = self.board.turn().ok_or_else(|| illegal(field, IllegalMove::Over))?;
        if tile.is_some() && matches!(played, None | Some(Move::Drop | Move::Skip)) {
            return Err(illegal(field, "a drop, a skip or a forfeit has no tile"));
        }
        let Some(played) = played else {
            let seat = checked_seat(sent.seat as usize, self.board.players(), &format!("{field}.seat"))?;
            return self.board.forfeit(seat).map(|_| None).map_err(|error| illegal(field, error));
        };
        if sent.seat as usize != turn {
            return Err(illegal(field, format!("it is seat {turn}'s turn, not seat {}'s", sent.seat)));
        }
        let own = (turn == self.seat).then(|| self.position(field)).transpose()?;
        self.board.play(played, own.as_ref().map(|own| own.view.hand())).map_err(|error| illegal(field, error))?;
        self.move_spellings(played, tile, own.is_some()).map_err(|why| illegal(field, why))?;
        self.position(field)?;
        Ok(own.filter(|_| played != Move::Skip).map(|position| Turn { move_index, position, played }))
    }

    /// Follows a move that the board has accepted.
    fn move_spellings(
        &mut self,
        played: Move,
        tile: Option<Spelled<'a>>,
        is_own: bool,
    ) -> std::result::Result<(), String> {
        match played {
            Move::DrawOpen => {
                let top = self.open_pile.pop().expect("the board had a tile to take");
                if let Some(named) = tile.filter(|named| named.tile != top.tile) {
                    return Err(format!("the open pile's top is {}, not {}", quote(top.text), quote(named.text)));
                }
                self.held.extend(is_own.then_some(tile.unwrap_or(top)));
            }
            Move::DrawClosed if is_own => self.held.push(tile.ok_or("the player's own draw must name its tile")?),
            Move::DrawClosed | Move::Drop | Move::Skip => {}
            Move::Discard(_) | Move::Declare(_) | Move::WrongShow(_) => {
                self.open_pile.extend(tile);
                if is_own {
                    self.held = spelled::remainder(&self.held, tile.as_slice()).expect("the board checked the tile");
                }
            }
        }
        Ok(())
    }
}
