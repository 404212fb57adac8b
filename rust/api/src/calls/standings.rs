//! ScoreMatch.

use rummy_core::{BadResult, Contest, Match, Rules};
use rummy_search::match_chances;

use crate::input::options::contest;
use crate::input::rules;
use crate::input::seats::{self, check_one_each, checked_seat};
use crate::pb;
use crate::refusal::{Cause, Result};

const MAX_ROUNDS: usize = 1_000;
/// More than the dearest hand under any rules, and small enough that no total can overflow.
const MAX_POINTS: u32 = 20 * Rules::MAX_POINTS;

pub(crate) fn of_match(request: &pb::ScoreMatchRequest) -> Result<pb::ScoreMatchResponse> {
    if request.rounds.len() > MAX_ROUNDS {
        let message = format!("the match has {} rounds, but the limit is {MAX_ROUNDS}", request.rounds.len());
        return Err(Cause::TooLarge.at("rounds", message));
    }
    let rules = rules::read(request.rules.as_ref())?;
    let contest = contest(request.pool_limit, request.deals, &"deals")?;
    let contest = contest
        .ok_or_else(|| Cause::BadOption.at("pool_limit", "set pool_limit for a pool, or deals for a deals match"))?;
    let tally = Match::new(&rules, request.players as usize, request.dealer as usize, contest, request.rejoin_limit);
    let mut tally = tally.map_err(|error| seats::refused(error, ""))?;
    for (index, round) in request.rounds.iter().enumerate() {
        add(&mut tally, round, &format!("rounds[{index}]"))?;
    }
    let standing = |(seat, chance): (usize, f32)| pb::Standing {
        total: tally.totals()[seat],
        eliminated: tally.is_out(seat),
        rejoin_total: tally.rejoin_total(seat),
        win_probability: chance.into(),
    };
    let mut standings: Vec<pb::Standing> =
        match_chances(&rules, &tally).into_iter().enumerate().map(standing).collect();
    let sum: f64 = standings.iter().map(|standing| standing.win_probability).sum();
    standings.iter_mut().for_each(|standing| standing.win_probability /= sum);
    let next_round = tally.next_round().map(|seating| pb::PlayRoundRequest {
        rules: request.rules.clone(),
        players: request.players,
        dealer: seating.dealer().map(|seat| seat as u32),
        empty_seats: (0..request.players).filter(|&seat| seating.is_empty(seat as usize)).collect(),
        totals: seating.totals().to_vec(),
        pool_limit: request.pool_limit,
        deals_left: if let Contest::Deals { left } = tally.contest() { left } else { 0 },
        ..Default::default()
    });
    Ok(pb::ScoreMatchResponse {
        standings,
        winners: tally.winners().iter().map(|&seat| seat as u32).collect(),
        next_round,
    })
}

fn add(tally: &mut Match, round: &pb::RoundResult, path: &str) -> Result<()> {
    let (players, field) = (tally.totals().len(), |name| format!("{path}.{name}"));
    check_one_each(round.points.len(), players, &field("points"))?;
    if let Some(points) = round.points.iter().find(|&&points| points > MAX_POINTS) {
        return Err(
            Cause::BadOption.at(field("points"), format!("a seat pays {points}, but the limit is {MAX_POINTS}"))
        );
    }
    let winner = round.winner.map(|seat| checked_seat(seat, players, &field("winner"))).transpose()?;
    let rejoins = round.rejoins.iter().map(|&seat| checked_seat(seat, players, &field("rejoins")));
    let rejoins = rejoins.collect::<Result<Vec<usize>>>()?;
    let points = if round.points.is_empty() { &vec![0; players] } else { &round.points };
    tally.add_round(points, winner).and_then(|()| tally.rejoin(&rejoins)).map_err(|error| {
        let field = match error {
            BadResult::Over => path.into(),
            BadResult::OutPays(_) | BadResult::WinnerPays(_) => field("points"),
            BadResult::OutWins(_) => field("winner"),
            BadResult::NotOffered(_) => field("rejoins"),
        };
        Cause::IllegalMove.at(field, format!("{path} is illegal: {error}"))
    })
}
