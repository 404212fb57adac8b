//! What each player pays when a round ends.

use arrayvec::ArrayVec;

use super::contest::total_after;
use crate::{Contest, Game, Hand, Layout, PerSeat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    WrongShow,
    FirstDrop,
    MiddleDrop,
    Forfeit,
    EmptySeat,
}

/// One line of a penalty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charge {
    Tiles,
    NoPureSequence,
    Cap,
    CompleteHand,
    DealShow,
    /// The price of leaving the round in that way.
    Fixed(Outcome),
}

/// One seat at the end of a round.
#[derive(Clone, Debug)]
pub struct Ending {
    /// `None` if the seat was still playing when the round became void.
    pub outcome: Option<Outcome>,
    /// A loser to a valid show must have one.
    pub layout: Option<Layout>,
    pub had_no_turn: bool,
    /// From before the round.
    pub total: i32,
}

/// What one seat pays.
#[derive(Clone, Debug, Default)]
pub struct Bill {
    /// A cap or a halving is negative.
    pub items: ArrayVec<(Charge, i32), 3>,
    pub points: u32,
    /// For the winner, what the others pay.
    pub gain: u32,
    pub total: i32,
    pub is_out: bool,
}

impl Bill {
    pub fn net_points(&self) -> i32 {
        self.gain as i32 - self.points as i32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadOutcomes {
    #[error("a round has exactly one winner, but this has {0}")]
    Winners(usize),
    #[error("under these rules a wrong show ends the round, so it can have no winner and no second wrong show")]
    AfterWrongShow,
}

impl Game {
    /// Whether a round can end so for its players.
    pub fn check_outcomes(&self, outcomes: &[Outcome]) -> Result<(), BadOutcomes> {
        let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
        let endings = if self.rules().wrong_show_ends_round { count(Outcome::WrongShow) } else { 0 };
        match (count(Outcome::Won), endings) {
            (1, 0) | (0, 1) => Ok(()),
            (winners, 0) => Err(BadOutcomes::Winners(winners)),
            _ => Err(BadOutcomes::AfterWrongShow),
        }
    }

    /// What an outcome costs whatever the hand. `None` for a loser, and for a drop that the rules forbid.
    pub fn fixed_points(&self, outcome: Outcome) -> Option<u32> {
        match outcome {
            Outcome::Won | Outcome::EmptySeat => Some(0),
            Outcome::Lost => None,
            Outcome::WrongShow => Some(self.rules().wrong_show_points),
            Outcome::Forfeit => Some(self.rules().forfeit_points),
            Outcome::FirstDrop | Outcome::MiddleDrop => self.rules().drop_points(outcome == Outcome::FirstDrop),
        }
    }

    /// What each seat pays. Those who left pay however the round ends, and the others only for a valid show.
    pub fn settle(&self, seats: &[Ending], contest: Option<Contest>) -> PerSeat<Bill> {
        let has_winner = seats.iter().any(|seat| seat.outcome == Some(Outcome::Won));
        let items = |seat: &Ending| match (seat.outcome, &seat.layout) {
            (Some(Outcome::Lost), Some(layout)) if has_winner => self.charges(layout, seat.had_no_turn),
            (None | Some(Outcome::Won | Outcome::Lost | Outcome::EmptySeat), _) => ArrayVec::new(),
            (Some(left), _) => {
                self.fixed_points(left).map(|points| (Charge::Fixed(left), points as i32)).into_iter().collect()
            }
        };
        let mut bills: PerSeat<Bill> =
            seats.iter().map(items).map(|items| Bill { points: sum(&items), items, ..Bill::default() }).collect();
        let paid = bills.iter().map(|bill| bill.points).sum();
        for (bill, seat) in bills.iter_mut().zip(seats) {
            bill.gain = if seat.outcome == Some(Outcome::Won) { paid } else { 0 };
            bill.total = total_after(contest, seat.total, bill.points, bill.gain);
            bill.is_out = contest.is_some_and(|contest| contest.eliminates(bill.total));
        }
        bills
    }

    /// What a loser pays for a hand so grouped, line by line.
    fn charges(&self, layout: &Layout, had_no_turn: bool) -> ArrayVec<(Charge, i32), 3> {
        let (rules, verdict) = (self.rules(), self.judge(layout));
        let (mut charges, mut owed) = (ArrayVec::new(), 0);
        let mut bring_to = |total: u32, charge| {
            if charges.is_empty() || total != owed {
                charges.push((charge, total as i32 - owed as i32));
            }
            owed = total;
            total
        };
        let full = if verdict.complete {
            bring_to(rules.valid_loser_points, Charge::CompleteHand)
        } else {
            let is_flat = rules.no_pure_points > 0 && !verdict.sequences.has_pure;
            bring_to(verdict.uncapped_points, if is_flat { Charge::NoPureSequence } else { Charge::Tiles });
            bring_to(verdict.points, Charge::Cap)
        };
        if had_no_turn && rules.deal_show_half {
            bring_to((full / 2).max(rules.valid_loser_points), Charge::DealShow);
        }
        charges
    }

    /// What a loser pays for a hand at its best.
    pub fn least_loss(&self, hand: &Hand, had_no_turn: bool) -> u32 {
        sum(&self.charges(&self.arrange(hand), had_no_turn))
    }
}

fn sum(items: &[(Charge, i32)]) -> u32 {
    items.iter().map(|(_, points)| points).sum::<i32>() as u32
}
