//! The learned value of a hand, with no look-ahead.

use rummy_core::{Contest, Game, Hand, View};

use crate::advice::outlook::PENALTY_STEPS;
use crate::model::features::{self, Moment, block};
use crate::model::network::{Sums, sigmoid};
use crate::model::reading::Reading;
use crate::model::standings::Standings;
use crate::model::weights::VALUE_WIDTH;
use crate::{Model, Objective, Outlook};

/// The logits of winning and of being caught; the penalty, and the winnings and stake from those who are still in, in
/// `POINTS_UNIT`s; and the logits of a penalty above each of `PENALTY_STEPS`.
pub(crate) const VALUE_OUTPUTS: usize = 5 + PENALTY_STEPS.len();
pub(crate) const POINTS_UNIT: f32 = 20.0;
/// The deepest search looks this many turns ahead.
pub(crate) const MAX_TURNS_AHEAD: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    pub outlook: Outlook,
    /// The chance that an opponent declares before the player's next turn.
    pub caught: f32,
    /// What the others would pay if the player declared now.
    pub stake: f32,
}

/// The first layer's sums for a hand, which are most of the work of an estimate.
pub(crate) struct SeenHand {
    sums: Sums<VALUE_WIDTH>,
    points: u32,
}

/// The network, with all that one decision's hands have in common worked out once.
pub(crate) struct Valuer<'a> {
    model: &'a Model,
    pub view: &'a View,
    objective: Objective,
    /// The objective that the network takes the player to follow for the rest of the round.
    pub style: Objective,
    pub reading: Reading,
    standings: Option<Standings>,
    pub forfeited: f32,
    /// Only a match, and training, need the distribution of the penalty.
    needs_distribution: bool,
    situations: [Sums<VALUE_WIDTH>; MAX_TURNS_AHEAD + 1],
}

impl<'a> Valuer<'a> {
    pub fn new(model: &'a Model, view: &'a View, objective: Objective, contest: Option<Contest>) -> Self {
        let style = match (objective, contest) {
            // In a pool of several players, the losers pay whoever wins, so it is the player's own penalty that counts.
            (Objective::Match, Some(Contest::Pool { .. })) if view.opponents().len() + view.table().left.len() > 1 => {
                Objective::FewestPoints
            }
            (Objective::Match, _) => Objective::NetPoints,
            _ => objective,
        };
        let first = &model.value.0;
        let table = first.add(&first.bias, block::TABLE, &features::table(view));
        let situation = |ahead| first.add(&table, block::SITUATION, &features::situation(view, style, ahead as u32));
        Valuer {
            model,
            view,
            objective,
            style,
            reading: Reading::new(model, view),
            standings: contest.filter(|_| objective == Objective::Match).map(|contest| Standings::new(view, contest)),
            forfeited: view.forfeited() as f32,
            needs_distribution: objective == Objective::Match,
            situations: std::array::from_fn(situation),
        }
    }

    /// For training, which learns every output whatever the objective.
    pub fn in_full(model: &'a Model, view: &'a View, objective: Objective) -> Self {
        Valuer { needs_distribution: true, ..Valuer::new(model, view, objective, None) }
    }

    pub fn game(&self) -> &'a Game {
        self.view.game()
    }

    pub fn value(&self, outlook: Outlook) -> f32 {
        self.objective.value(outlook)
    }

    /// The difference in value that matters about as much as one net point.
    pub fn point(&self) -> f32 {
        match self.objective {
            Objective::NetPoints => 1.0,
            Objective::FewestPoints => 0.7,
            Objective::Win => 0.02,
            Objective::Match => self.standings.as_ref().map_or(1.0, |standings| standings.point),
        }
    }

    /// How far the search may misjudge the gap between two close moves.
    pub fn search_error(&self) -> f32 {
        self.model.search_error * self.point()
    }

    pub fn won(&self, winnings: f32) -> Outlook {
        let match_win = self.standings.as_ref().map_or(0.0, |standings| standings.if_won(winnings));
        Outlook { match_win, ..Outlook::won(winnings) }
    }

    pub fn lost(&self, penalty: u32) -> Outlook {
        let match_win = self.standings.as_ref().map_or(0.0, |standings| standings.if_lost(penalty));
        Outlook { match_win, ..Outlook::lost(penalty) }
    }

    pub fn plausible(&self, outlook: Outlook) -> Outlook {
        outlook.plausible(self.game().rules(), self.view.opponents().len(), self.forfeited)
    }

    /// A hand of the hand size, in this turn.
    pub fn now(&self, hand: &Hand, moment: Moment) -> Estimate {
        self.at(&self.see(hand, 0), moment)
    }

    pub fn see(&self, hand: &Hand, turns_ahead: usize) -> SeenHand {
        let (first, (inputs, details, points)) =
            (&self.model.value.0, features::hand(self.game(), hand, &self.reading));
        let sums = first.add(&self.situations[turns_ahead], block::HAND, &inputs);
        SeenHand { sums: first.add(&sums, block::HAND_DETAILS, &details), points }
    }

    /// A hand that `other` saw with the same reading, in this turn.
    pub fn see_again(&self, hand: &SeenHand, other: &Valuer) -> SeenHand {
        let (own, others) = (&self.situations[0].0, &other.situations[0].0);
        let sums = Sums(std::array::from_fn(|index| hand.sums.0[index] - others[index] + own[index]));
        SeenHand { sums, points: hand.points }
    }

    pub fn at(&self, hand: &SeenHand, moment: Moment) -> Estimate {
        let (first, second, last) = &self.model.value;
        let sums = first.add(&hand.sums, block::MOMENT, &features::moment(self.game(), moment, &self.reading));
        let [win, caught, penalty, winnings, stake, above @ ..] =
            last.apply(&second.apply(&sums.rectified()).rectified()).0;
        let (win, caught) = (sigmoid(win), sigmoid(caught));
        let winnings = winnings * POINTS_UNIT + win * self.forfeited;
        let penalty_above = if self.needs_distribution { above.map(sigmoid) } else { Default::default() };
        let mut outlook =
            self.plausible(Outlook { win, penalty: penalty * POINTS_UNIT, winnings, match_win: 0.0, penalty_above });
        if let Some(standings) = &self.standings {
            let caught = if moment == Moment::BeforeClosedDraw { 0.0 } else { caught };
            outlook.match_win = standings.chance(&outlook, caught, hand.points);
        }
        let stake = self.plausible(Outlook::won(stake * POINTS_UNIT + self.forfeited)).winnings;
        Estimate { outlook, caught, stake }
    }

    /// The inputs behind `now`, for training.
    pub fn inputs(&self, hand: &Hand, moment: Moment) -> Vec<f32> {
        let (hand, details, _) = features::hand(self.game(), hand, &self.reading);
        let (situation, table) = (features::situation(self.view, self.style, 0), features::table(self.view));
        [&situation[..], &hand, &features::moment(self.game(), moment, &self.reading), &table, &details].concat()
    }
}
