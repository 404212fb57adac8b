//! Replays a round's moves, checking each: a record for a review, or a history for advice.

use rummy_core::notation::Wild;
use rummy_core::{Board, Game, IllegalMove, Move, Rules, Tile};

use super::moves::{self, check_turn, checked_seat, checked_totals, illegal};
use super::position::Position;
use super::spelled::{self, Spelled, SpelledHand};
use super::{rules, tiles};
use crate::pb;
use crate::refusal::{Cause, Result, known, quote};

/// One of the player's decisions.
pub(crate) struct Turn<'a> {
    pub move_index: usize,
    pub position: Position<'a>,
    pub played: Move,
    /// The tile of a closed draw.
    pub drawn: Option<Tile>,
}

pub(crate) fn turns(record: &pb::ReviewRoundRequest) -> Result<Vec<Turn<'_>>> {
    let (rules, wild) = (rules::read(record.rules.as_ref())?, rules::wild(&record.wild)?);
    let mut held = tiles::held(&record.tiles, &"tiles", 0..=0, &rules)?;
    tiles::hand(&held, &rules, &"tiles")?;
    let seating = [record.players, record.dealer, record.seat];
    let mut replay = Replay::start(rules, wild, &record.open_tile, seating, &record.totals, "")?;
    replay.position(&held, "").map_err(|_| tiles::too_many_copies(replay.open_pile[0], &rules, &"open_tile"))?;
    let mut turns = Vec::new();
    for (move_index, sent) in record.moves.iter().enumerate() {
        let field = &format!("moves[{move_index}]");
        let own = (sent.seat == record.seat).then(|| replay.position(&held, field)).transpose()?;
        let Some((played, tile)) = replay.step(sent, own.as_ref(), field)? else { continue };
        if let Some(position) = own {
            match (played.thrown(), tile) {
                (Some(_), _) => held = spelled::remainder(&held, tile.as_slice()).expect("the board checked the tile"),
                (None, None) if played == Move::DrawClosed => {
                    return Err(illegal(field, "the player's own draw must name its tile"));
                }
                (None, _) => held.extend(tile),
            }
            let drawn = tile.filter(|_| played == Move::DrawClosed).map(|spelled| spelled.tile);
            turns.push(Turn { move_index, position, played, drawn });
        }
        replay.position(&held, field)?;
    }
    Ok(turns)
}

/// The position of a player who now holds `held`, which must fit the history's last move.
pub(super) fn position_after<'a>(
    history: &'a pb::History,
    rules: Rules,
    wild: Wild,
    held: SpelledHand<'a>,
) -> Result<Position<'a>> {
    let seating = [history.players, history.dealer, history.seat];
    let mut replay = Replay::start(rules, wild, &history.open_tile, seating, &history.totals, "history.")?;
    let mut last_tile = None;
    for (index, sent) in history.moves.iter().enumerate() {
        let made = replay.step(sent, None, &format!("history.moves[{index}]"))?;
        last_tile = made.map_or(last_tile, |(_, tile)| tile);
    }
    let (board, has_drawn) = (&replay.board, held.len() > rules.hand_size as usize);
    let why = match board.turn() {
        None => IllegalMove::Over.to_string(),
        Some(turn) if turn != replay.seat => format!("it is seat {turn}'s turn, not seat {}'s", replay.seat),
        _ if board.has_drawn() && !has_drawn => "the player has drawn, so ask SuggestDiscard".into(),
        _ if !board.has_drawn() && has_drawn => "the player has not drawn yet: add the draw, or ask SuggestDraw".into(),
        _ => {
            return match last_tile.filter(|drawn| has_drawn && !held.iter().any(|own| own.tile == drawn.tile)) {
                Some(drawn) => Err(tiles::not_held(drawn, &"history.moves")),
                None => replay.position(&held, "history.moves"),
            };
        }
    };
    Err(Cause::IllegalMove.at("history.moves", format!("after the history's moves, {why}")))
}

struct Replay<'a> {
    board: Board,
    seat: usize,
    /// Every tile that was put on the open pile and not taken. The board knows how many of them are still there.
    open_pile: Vec<Spelled<'a>>,
    /// Every tile that was taken from it.
    taken: Vec<Spelled<'a>>,
}

impl<'a> Replay<'a> {
    /// `within` is the path of the message that holds these fields.
    fn start(
        rules: Rules,
        wild: Wild,
        open_tile: &'a String,
        seating: [u32; 3],
        totals: &[i32],
        within: &str,
    ) -> Result<Self> {
        let ([players, dealer, seat], field) =
            (seating.map(|number| number as usize), |name| format!("{within}{name}"));
        let open_pile = tiles::list(std::slice::from_ref(open_tile), &field("open_tile"))?;
        tiles::check_count(open_pile.len(), &field("open_tile"), 1..=1)?;
        let mut board =
            Board::new(Game::new(rules, wild.number()), wild.indicator(), open_pile[0].tile, players, dealer)
                .map_err(|error| Cause::BadRule.at(field("players"), error))?;
        checked_seat(dealer, players, &field("dealer"))?;
        checked_seat(seat, players, &field("seat"))?;
        board.set_totals(checked_totals(totals, players, &field("totals"))?);
        Ok(Replay { board, seat, open_pile, taken: Vec::new() })
    }

    fn position(&self, held: &SpelledHand<'a>, field: &str) -> Result<Position<'a>> {
        let hand = tiles::hand(held, self.board.game().rules(), &field)?;
        let too_many = |error| Cause::TooManyCopies.at(field, format!("{field}: {error}"));
        let view = self.board.view(self.seat, hand).map_err(too_many)?;
        let open_tile = view.table().open_pile.last().and(self.open_pile.last().copied());
        let picked_up = self.taken.iter().filter(|taken| view.opponents()[0].holding.contains(&taken.tile));
        Ok(Position { held: held.clone(), open_tile, picked_up: picked_up.copied().collect(), view })
    }

    /// Plays a move, checking it against the hand of `own` if that is given. Returns the move with its tile, if that is
    /// known. A skip or a forfeit is not a decision, and returns nothing.
    fn step(
        &mut self,
        sent: &'a pb::Move,
        own: Option<&Position>,
        field: &str,
    ) -> Result<Option<(Move, Option<Spelled<'a>>)>> {
        let mut tile = tiles::single(&sent.tile, &format_args!("{field}.tile"))?;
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
        check_turn(sent.seat as usize, turn, field)?;
        self.board.play(played, own.map(|own| own.view.hand())).map_err(|error| illegal(field, error))?;
        if played == Move::DrawOpen {
            let top = self.open_pile.pop().expect("the board had a tile to take");
            let named = *tile.get_or_insert(top);
            if named.tile != top.tile {
                return Err(illegal(
                    field,
                    format!("the open pile's top is {}, not {}", quote(top.text), quote(named.text)),
                ));
            }
            self.taken.push(named);
        }
        self.open_pile.extend(tile.filter(|_| played.thrown().is_some()));
        Ok((played != Move::Skip).then_some((played, tile)))
    }
}
