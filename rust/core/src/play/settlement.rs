//! What each player pays when a round ends.

use arrayvec::ArrayVec;

use crate::{Game, Hand, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    WrongShow,
    FirstDrop,
    MiddleDrop,
    Forfeit,
}

/// A match of several rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Totals are penalties. A player who reaches the limit is out, and the last one in wins.
    Pool { limit: u32 },
    /// Totals are chips, and the most chips win. `left` counts the present deal.
    Deals { left: u32 },
}

impl Contest {
    pub fn eliminates(self, total: i32) -> bool {
        matches!(self, Contest::Pool { limit } if i64::from(total) >= i64::from(limit))
    }
}

/// One line of a loser's penalty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charge {
    Tiles,
    NoPureSequence,
    Cap,
    CompleteHand,
    DealShow,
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
            Outcome::Won => Some(0),
            Outcome::Lost => None,
            Outcome::WrongShow => Some(self.rules().wrong_show_points),
            Outcome::Forfeit => Some(self.rules().forfeit_points),
            Outcome::FirstDrop | Outcome::MiddleDrop => self.rules().drop_points(outcome == Outcome::FirstDrop),
        }
    }

    /// What a loser pays for a hand so grouped, line by line. A cap or a halving is negative.
    pub fn charges(&self, layout: &Layout, had_no_turn: bool) -> ArrayVec<(Charge, i32), 3> {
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
        self.charges(&self.arrange(hand), had_no_turn).iter().map(|(_, points)| points).sum::<i32>() as u32
    }
}
