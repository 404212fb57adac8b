//! ScoreRound.

use rummy_core::{Bill, Charge, Contest, Ending, Game, Outcome, PerTile, Tile};

use crate::arrangement;
use crate::input::declared::Declared;
use crate::input::layout::Shown;
use crate::input::{moves, options, rules, tiles};
use crate::pb::{self, ScoreItemCode as Code};
use crate::refusal::{Cause, Result, known};
use crate::text::Language;

pub(crate) fn round(request: &pb::ScoreRoundRequest) -> Result<pb::ScoreRoundResponse> {
    let (game, indicator) = rules::game(request.rules.as_ref(), &request.wild)?;
    game.rules().check_players(request.seats.len()).map_err(|error| Cause::BadRule.at("seats", error))?;
    let outcomes = request.seats.iter().enumerate().map(read_outcome).collect::<Result<Vec<Outcome>>>()?;
    let contest = match (known(request.scoring, "scoring")?, request.pool_limit) {
        (pb::Scoring::Chips, 0) => Some(Contest::Deals { left: 1 }),
        (pb::Scoring::Chips, _) => {
            return Err(
                Cause::BadOption.at("pool_limit", "a pool counts penalties, so pool_limit cannot go with chips")
            );
        }
        (_, limit) => (limit > 0).then_some(Contest::Pool { limit }),
    };
    game.check_outcomes(&outcomes).map_err(|error| Cause::IllegalMove.at("seats", error))?;
    let mut reader = SeatReader { game, contest, outcomes: &outcomes, copies: PerTile::default() };
    let hands = request.seats.iter().enumerate().map(|(index, seat)| reader.hand(seat, index));
    let hands = hands.collect::<Result<Vec<Option<Shown>>>>()?;
    let ending = |index: usize| Ending {
        outcome: Some(outcomes[index]),
        layout: hands[index].as_ref().map(|shown| shown.layout.clone()),
        had_no_turn: request.seats[index].had_no_turn,
        total: request.seats[index].total,
    };
    let bills = game.settle(&(0..hands.len()).map(ending).collect::<Vec<_>>(), contest);
    let language = Language::of(&request.language).under(game.rules());
    let seats = bills.iter().zip(&hands).map(|(bill, shown)| written(&game, indicator, bill, shown.as_ref(), language));
    Ok(pb::ScoreRoundResponse { seats: seats.collect() })
}

pub(crate) fn written(
    game: &Game,
    indicator: Option<Tile>,
    bill: &Bill,
    shown: Option<&Shown>,
    language: Language,
) -> pb::SeatScore {
    let item = |&(charge, points): &(Charge, i32)| {
        let code = match charge {
            Charge::Tiles => Code::Tiles,
            Charge::NoPureSequence => Code::NoPureSequence,
            Charge::Cap => Code::Cap,
            Charge::CompleteHand => Code::CompleteHand,
            Charge::DealShow => Code::DealShow,
            Charge::Fixed(Outcome::WrongShow) => Code::WrongShow,
            Charge::Fixed(Outcome::FirstDrop) => Code::FirstDrop,
            Charge::Fixed(Outcome::MiddleDrop) => Code::MiddleDrop,
            Charge::Fixed(_) => Code::Forfeit,
        };
        pb::ScoreItem { code: code.into(), points, message: language.say(code.as_str_name(), &[], &[]) }
    };
    pb::SeatScore {
        points: bill.points as i32,
        arrangement: shown.map(|shown| arrangement::judged(game, shown, indicator.as_slice(), language)),
        total: bill.total,
        eliminated: bill.is_out,
        items: bill.items.iter().map(item).collect(),
        gain: bill.gain as i32,
    }
}

fn read_outcome((index, seat): (usize, &pb::Seat)) -> Result<Outcome> {
    let field = format!("seats[{index}].outcome");
    moves::outcome(seat.outcome, &field)?.ok_or_else(|| {
        Cause::BadOption.at(&field, format!("{field} is required: won, lost, a wrong show, a drop or a forfeit"))
    })
}

/// Checks that each seat could have ended a round as it says.
struct SeatReader<'a> {
    game: Game,
    contest: Option<Contest>,
    outcomes: &'a [Outcome],
    /// The tiles in the hands so far.
    copies: PerTile<u32>,
}

impl SeatReader<'_> {
    fn hand<'s>(&mut self, seat: &'s pb::Seat, index: usize) -> Result<Option<Shown<'s>>> {
        let (game, outcome, within) = (self.game, self.outcomes[index], &format!("seats[{index}]."));
        let illegal = |name: &str, message: &str| Err(Cause::IllegalMove.at(format!("{within}{name}"), message));
        let total = format_args!("{within}total").to_string();
        options::checked_total(seat.total, &total)?;
        if outcome != Outcome::EmptySeat {
            options::check_total_is_in(self.contest, seat.total, &total)?;
        }
        if seat.had_no_turn && matches!(outcome, Outcome::MiddleDrop | Outcome::WrongShow) {
            return illegal("had_no_turn", "a middle drop or a wrong show takes a turn");
        }
        if outcome != Outcome::Lost && game.fixed_points(outcome).is_none() {
            let rule = if outcome == Outcome::FirstDrop { "first_drop_points" } else { "middle_drop_points" };
            return illegal("outcome", &format!("these rules forbid this drop, since {rule} is 0"));
        }
        let pays_for_hand = outcome == Outcome::Lost && self.outcomes.contains(&Outcome::Won);
        if !pays_for_hand && seat.layout.is_none() && tiles::is_blank(&seat.tiles) {
            return Ok(None);
        }
        static NO_FINISH: String = String::new();
        let hand = Declared::read(&game, &seat.tiles, seat.layout.as_ref(), &NO_FINISH, within)?;
        self.count_tiles(
            &hand,
            outcome,
            &format!("{within}{}", if seat.tiles.is_empty() { "layout" } else { "tiles" }),
        )?;
        // The last player left in needs no show.
        if outcome == Outcome::Won && self.outcomes.contains(&Outcome::Lost) && !game.judge(&hand.shown.layout).complete
        {
            let fault = &arrangement::judged(&game, &hand.shown, &[], Language::ENGLISH).faults[0];
            return illegal("outcome", &format!("the winner's hand is not a valid show. {}", fault.message));
        }
        Ok(Some(hand.shown))
    }

    fn count_tiles(&mut self, hand: &Declared, outcome: Outcome, field: &str) -> Result<()> {
        let rules = self.game.rules();
        if !matches!(outcome, Outcome::Won | Outcome::WrongShow | Outcome::Forfeit) {
            tiles::check_count(hand.hand.len() as usize, &field, rules.hand_size..=rules.hand_size)?;
        }
        // A wrong show's finish tile goes back into play, so another hand may hold it too.
        for &spelled in hand.shown.spelled.iter().chain(hand.finish.iter().filter(|_| outcome == Outcome::Won)) {
            self.copies[spelled.tile] += 1;
            if self.copies[spelled.tile] > rules.copies(spelled.tile) {
                return Err(tiles::too_many_copies(spelled, rules, &field));
            }
        }
        Ok(())
    }
}
