//! PlayRound.

use rummy_core::IllegalMove;

use super::score;
use crate::LiveRound;
use crate::input::moves::{check_turn, illegal};
use crate::input::spelled::spell_all;
use crate::input::tiles;
use crate::pb::play_round_response::View;
use crate::pb::{self, MoveKind};
use crate::refusal::{Refusal, Result, quote};

pub(crate) fn round(request: &pb::PlayRoundRequest) -> Result<pb::PlayRoundResponse> {
    let rules = request.rules.clone().unwrap_or_default();
    let mut live = LiveRound::deal(rules, request.players as usize, request.seed, request.totals.clone())?;
    for (index, sent) in request.moves.iter().enumerate() {
        play(&mut live, sent, &format!("moves[{index}]"))?;
    }
    let (board, language) = (live.round().board(), || request.language.clone());
    let seat = request.seat.map(|seat| seat as usize).or(board.turn()).unwrap_or(0);
    let seen = pb::SuggestDiscardRequest { language: language(), ..live.view(seat)? };
    let scores = if board.is_settled() {
        let (rules, wild, seats) = (seen.rules.clone(), seen.wild.clone(), live.seats());
        score::round(&pb::ScoreRoundRequest { rules, wild, seats, language: language(), ..Default::default() })?.seats
    } else {
        Vec::new()
    };
    let (view, is_to_move) = (live.round().view(seat), board.turn() == Some(seat));
    let (is_to_draw, is_to_discard) = (is_to_move && !board.has_drawn(), is_to_move && board.has_drawn());
    Ok(pb::PlayRoundResponse {
        turn: board.turn().map(|seat| seat as u32),
        has_drawn: board.has_drawn(),
        view: Some(if view.has_drawn() { View::AfterDraw(seen) } else { View::BeforeDraw(before_draw(seen)) }),
        may_draw_open: is_to_draw && view.open_tile().is_some(),
        drop_points: view.drop_points().filter(|_| is_to_draw),
        legal_discards: if is_to_discard { spell_all(view.game(), view.legal_discards()) } else { Vec::new() },
        record: Some(pb::ReviewRoundRequest { language: language(), ..live.record(seat)? }),
        outcomes: live.outcomes(),
        winner: board.winner().map(|seat| seat as u32),
        scores,
    })
}

fn before_draw(seen: pb::SuggestDiscardRequest) -> pb::SuggestDrawRequest {
    let pb::SuggestDiscardRequest { rules, wild, tiles, table, language, .. } = seen;
    pb::SuggestDrawRequest { rules, wild, tiles, table, language, ..Default::default() }
}

fn play(live: &mut LiveRound, sent: &pb::Play, field: &str) -> Result<()> {
    let turn = live.round().board().turn().ok_or_else(|| illegal(field, IllegalMove::Over))?;
    let seat = sent.seat.map_or(turn, |seat| seat as usize);
    let named = tiles::single(&sent.tile, &format_args!("{field}.tile"))?;
    if sent.layout.is_some() && sent.kind() != MoveKind::Declare {
        return Err(illegal(field, "only a declaration has a layout"));
    }
    let made = if sent.kind() == MoveKind::Forfeit {
        live.forfeit(seat)
    } else {
        check_turn(seat, turn, field)?;
        live.play(sent.kind, sent.tile.clone(), sent.layout.as_ref())
    };
    let made = made.map_err(|refusal| within(field, refusal))?;
    let Some(named) = named else { return Ok(()) };
    match tiles::single(&made.tile, &field)? {
        None => Err(illegal(field, "a drop, a skip or a forfeit has no tile")),
        Some(drawn) if drawn.tile != named.tile => {
            Err(illegal(field, format!("the tile drawn is {}, not {}", quote(drawn.text), quote(named.text))))
        }
        Some(_) => Ok(()),
    }
}

/// `LiveRound` names the fields of one move, and this says which move it was.
fn within(field: &str, refusal: Refusal) -> Refusal {
    let name = match refusal.field.as_str() {
        "move" => return illegal(field, refusal.message),
        "finish_tile" => "tile",
        name => name,
    };
    Refusal { field: format!("{field}.{name}"), message: format!("{field}: {}", refusal.message), ..refusal }
}
