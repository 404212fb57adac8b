//! ScoreRound.

use rummy_core::{Charge, Contest, Game, Outcome, PerTile, Tile};

use crate::arrangement;
use crate::input::declared::Declared;
use crate::input::{options, rules, tiles};
use crate::pb::{self, ScoreItemCode as Code};
use crate::refusal::{Cause, Result, known};
use crate::text::Language;

const OUTCOMES: [(pb::Outcome, Outcome); 6] = [
    (pb::Outcome::Won, Outcome::Won),
    (pb::Outcome::Lost, Outcome::Lost),
    (pb::Outcome::WrongShow, Outcome::WrongShow),
    (pb::Outcome::FirstDrop, Outcome::FirstDrop),
    (pb::Outcome::MiddleDrop, Outcome::MiddleDrop),
    (pb::Outcome::Forfeit, Outcome::Forfeit),
];

pub(crate) fn outcome_number(outcome: Option<Outcome>) -> i32 {
    OUTCOMES.iter().find(|(_, own)| Some(*own) == outcome).map_or(0, |(sent, _)| *sent as i32)
}

pub(crate) fn round(request: &pb::ScoreRoundRequest) -> Result<pb::ScoreRoundResponse> {
    let (game, indicator) = rules::game(request.rules.as_ref(), &request.wild)?;
    game.rules().check_players(request.seats.len()).map_err(|error| Cause::BadRule.at("seats", error))?;
    let outcomes = request.seats.iter().enumerate().map(read_outcome).collect::<Result<Vec<Outcome>>>()?;
    let counts_chips = known::<pb::Scoring>(request.scoring, "scoring")? == pb::Scoring::Chips;
    if counts_chips && request.pool_limit > 0 {
        return Err(Cause::BadOption.at("pool_limit", "a pool counts penalties, so pool_limit cannot go with chips"));
    }
    game.check_outcomes(&outcomes).map_err(|error| Cause::IllegalMove.at("seats", error))?;
    let mut scorer = Scorer {
        game,
        indicator,
        language: Language::of(&request.language).under(game.rules()),
        has_winner: outcomes.contains(&Outcome::Won),
        was_declared: outcomes.contains(&Outcome::Lost),
        copies: PerTile::default(),
    };
    let seats = request.seats.iter().zip(&outcomes).enumerate();
    let seats = seats.map(|(index, (seat, &outcome))| scorer.score(seat, outcome, &format!("seats[{index}].")));
    let mut seats = seats.collect::<Result<Vec<pb::SeatScore>>>()?;
    let paid = seats.iter().map(|seat| seat.points).sum();
    for (seat, outcome) in seats.iter_mut().zip(outcomes) {
        seat.gain = if outcome == Outcome::Won { paid } else { 0 };
        seat.total += if counts_chips { seat.gain - seat.points } else { seat.points };
        seat.eliminated = request.pool_limit > 0 && Contest::Pool { limit: request.pool_limit }.eliminates(seat.total);
    }
    Ok(pb::ScoreRoundResponse { seats })
}

fn read_outcome((index, seat): (usize, &pb::Seat)) -> Result<Outcome> {
    let field = format!("seats[{index}].outcome");
    let sent: pb::Outcome = known(seat.outcome, &field)?;
    let found = OUTCOMES.iter().find(|(number, _)| *number == sent).map(|&(_, outcome)| outcome);
    found.ok_or_else(|| {
        Cause::BadOption.at(&field, format!("{field} is required: won, lost, a wrong show, a drop or a forfeit"))
    })
}

struct Scorer {
    game: Game,
    indicator: Option<Tile>,
    language: Language,
    has_winner: bool,
    /// If not, the winner was the last player left in, and needs no show.
    was_declared: bool,
    /// The tiles in the hands so far.
    copies: PerTile<u32>,
}

impl Scorer {
    /// The seat's penalty, with its total from before the round.
    fn score(&mut self, seat: &pb::Seat, outcome: Outcome, within: &str) -> Result<pb::SeatScore> {
        let game = self.game;
        let illegal = |name: &str, message: &str| Err(Cause::IllegalMove.at(format!("{within}{name}"), message));
        options::checked_total(seat.total, format_args!("{within}total"))?;
        if seat.had_no_turn && matches!(outcome, Outcome::MiddleDrop | Outcome::WrongShow) {
            return illegal("had_no_turn", "a middle drop or a wrong show takes a turn");
        }
        let no_finish = String::new();
        let pays_for_hand = outcome == Outcome::Lost && self.has_winner;
        let has_hand = pays_for_hand || seat.layout.is_some() || !tiles::is_blank(&seat.tiles);
        let read = || Declared::read(&game, &seat.tiles, seat.layout.as_ref(), &no_finish, within);
        let hand = has_hand.then(read).transpose()?;
        if let Some(hand) = &hand {
            self.count_tiles(
                hand,
                outcome,
                &format!("{within}{}", if seat.tiles.is_empty() { "layout" } else { "tiles" }),
            )?;
        }
        // Only a winner's faults are ever in an error, and errors are in English.
        let is_checked = outcome == Outcome::Won && self.was_declared;
        let language = if is_checked { Language::ENGLISH } else { self.language };
        let arrangement =
            hand.as_ref().map(|hand| arrangement::judged(&game, &hand.shown, self.indicator.as_slice(), language));
        if let Some(fault) = arrangement.as_ref().and_then(|judged| judged.faults.first()).filter(|_| is_checked) {
            return illegal("outcome", &format!("the winner's hand is not a valid show. {}", fault.message));
        }
        let item = |code: Code, points: i32| pb::ScoreItem {
            code: code.into(),
            points,
            message: self.language.say(code.as_str_name(), &[], &[]),
        };
        let items = match (outcome, &hand, game.fixed_points(outcome)) {
            (Outcome::Lost, Some(hand), _) if pays_for_hand => {
                let charges = game.charges(&hand.shown.layout, seat.had_no_turn);
                charges.into_iter().map(|(charge, points)| item(charge_code(charge), points)).collect()
            }
            (Outcome::Won | Outcome::Lost, ..) => Vec::new(),
            (Outcome::Forfeit, _, Some(points)) => vec![item(Code::Forfeit, points as i32)],
            (Outcome::WrongShow, _, Some(points)) => vec![item(Code::WrongShow, points as i32)],
            (Outcome::FirstDrop, _, Some(points)) => vec![item(Code::FirstDrop, points as i32)],
            (Outcome::MiddleDrop, _, Some(points)) => vec![item(Code::MiddleDrop, points as i32)],
            (_, _, None) => {
                let rule = if outcome == Outcome::FirstDrop { "first_drop_points" } else { "middle_drop_points" };
                return illegal("outcome", &format!("these rules forbid this drop, since {rule} is 0"));
            }
        };
        let points = items.iter().map(|item| item.points).sum();
        Ok(pb::SeatScore { points, arrangement, total: seat.total, items, ..Default::default() })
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

fn charge_code(charge: Charge) -> Code {
    match charge {
        Charge::Tiles => Code::Tiles,
        Charge::NoPureSequence => Code::NoPureSequence,
        Charge::Cap => Code::Cap,
        Charge::CompleteHand => Code::CompleteHand,
        Charge::DealShow => Code::DealShow,
    }
}
