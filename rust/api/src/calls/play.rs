//! PlayRound, RefereeRound and FollowRound.

use std::ops::RangeInclusive;

use rummy_core::Shuffler;

use crate::input::seats::Seats;
use crate::input::tiles;
use crate::pb::{self, MoveKind, follow_round_request::Start};
use crate::refusal::{Cause, Result};
use crate::round::{Followed, LiveRound, MovePath, Opening};
use crate::text::Language;

const SECRET_BYTES: RangeInclusive<usize> = 16..=64;

pub(crate) fn practice(request: &pb::PlayRoundRequest) -> Result<pb::PlayRoundResponse> {
    let mut live = LiveRound::seeded(request)?;
    for (index, sent) in request.moves.iter().enumerate() {
        live.play(sent, MovePath(Some(("moves", index))))?;
    }
    live.state(request.seat, &request.language)
}

pub(crate) fn referee(request: &pb::RefereeRoundRequest) -> Result<pb::RefereeRoundResponse> {
    let round = request.round.as_ref().ok_or_else(|| Cause::BadOption.at("round", "round is required"))?;
    check_closed(round, &request.secret)?;
    let mut live = LiveRound::deal(round, "round.", Shuffler::secret(&request.secret), &request.deck)?;
    for (index, sent) in round.moves.iter().enumerate() {
        let make = if sent.kind() == MoveKind::LayDown { LiveRound::lay_down } else { LiveRound::play };
        make(&mut live, sent, MovePath(Some(("round.moves", index))))?;
    }
    let board = live.round().board();
    let waiting_for: Vec<u32> =
        board.turn().into_iter().chain(live.round().yet_to_lay_down()).map(|seat| seat as u32).collect();
    let (scores, result) = waiting_for.is_empty().then(|| live.settlement(&round.language)).flatten().unzip();
    let seen = |seat| pb::PlayRoundResponse {
        scores: scores.clone().unwrap_or_default(),
        result: result.clone(),
        ..live.unsettled(seat, &round.language)
    };
    Ok(pb::RefereeRoundResponse { seats: (0..board.players()).map(seen).collect(), waiting_for, result })
}

/// Refuses each of `PlayRound`'s conveniences, since between people it would give tiles away.
fn check_closed(round: &pb::PlayRoundRequest, secret: &[u8]) -> Result<()> {
    let refuse = |field: &str, why: &str| Err(Cause::BadOption.at(field, format!("{field} {why}")));
    if !SECRET_BYTES.contains(&secret.len()) {
        return refuse(
            "secret",
            &format!("has {} bytes, but needs 16 to 64 random ones, new for each round", secret.len()),
        );
    }
    if round.seed != 0 {
        return refuse("round.seed", "cannot be set: the secret decides the deal");
    }
    if round.seat.is_some() {
        return refuse("round.seat", "cannot be set: the reply has every seat");
    }
    for (index, sent) in round.moves.iter().enumerate() {
        if sent.seat.is_none() {
            return refuse(
                &format!("round.moves[{index}].seat"),
                "is required: set it to the seat of the player who sent the move",
            );
        }
        if sent.kind() == MoveKind::DrawClosed && !tiles::is_blank(std::slice::from_ref(&sent.tile)) {
            return refuse(
                &format!("round.moves[{index}].tile"),
                "cannot be set: a closed draw does not name its tile",
            );
        }
    }
    Ok(())
}

pub(crate) fn follow(request: &pb::FollowRoundRequest) -> Result<pb::FollowRoundResponse> {
    let pb::FollowRoundRequest { players, dealer, seat, pool_limit, deals_left, .. } = *request;
    let pb::FollowRoundRequest { rules, wild, tiles, empty_seats, totals, language, .. } = request;
    let opening = match &request.start {
        Some(Start::OpenTile(tile)) => Opening::OpenTile(tile),
        Some(Start::Midway(midway)) => Opening::Midway(midway),
        None => {
            return Err(Cause::BadOption.at("open_tile", "send open_tile for a round from the deal, or else midway"));
        }
    };
    let seats = Seats { players, dealer, empty_seats, totals, pool_limit, deals_left, within: "" };
    let mut live =
        LiveRound::follow(&Followed { rules: rules.as_ref(), wild, seats, seat, tiles: Some(tiles), opening })?;
    let mut moves = request.moves.iter().enumerate();
    let misfit = match moves.try_for_each(|(index, sent)| live.follow_play(sent, MovePath(Some(("moves", index))))) {
        Err(misfit) if !request.stop_at_misfit => return Err(misfit.into()),
        made => made
            .err()
            .map(|misfit| misfit.for_player(Language::of(language).under(live.round().board().game().rules()))),
    };
    let round = Some(live.state(Some(seat), language)?);
    Ok(pb::FollowRoundResponse { round, moves: live.moves(Some(seat as usize)).collect(), misfit })
}
