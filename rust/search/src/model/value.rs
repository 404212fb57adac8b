//! The learned value of a hand, with no look-ahead.

use rummy_core::{Game, Hand, View};

use crate::model::features::{self, HAND_INPUTS, MOMENT_INPUTS, Moment, SITUATION_INPUTS};
use crate::model::network::{Sums, sigmoid};
use crate::model::reading::{Reading, Supply};
use crate::model::weights::VALUE_WIDTH;
use crate::{Model, Objective, Outlook};

/// The logits of winning and of being caught, then the penalty, winnings and stake in `POINTS_UNIT`s.
pub(crate) const VALUE_OUTPUTS: usize = 5;
pub(crate) const POINTS_UNIT: f32 = 20.0;
/// The deepest search looks this many turns ahead.
pub(crate) const MAX_TURNS_AHEAD: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    pub outlook: Outlook,
    /// The chance that an opponent declares before the player's next turn.
    pub caught: f32,
    /// What the opponents would pay if the player declared now.
    pub stake: f32,
}

/// The network, with all that one decision's hands have in common worked out once.
pub(crate) struct Valuer<'a> {
    model: &'a Model,
    pub view: &'a View,
    pub objective: Objective,
    pub reading: Reading,
    situations: [Sums<VALUE_WIDTH>; MAX_TURNS_AHEAD + 1],
}

impl<'a> Valuer<'a> {
    pub fn new(model: &'a Model, view: &'a View, objective: Objective) -> Self {
        let first = &model.value.0;
        let situation = |ahead| first.add(&first.bias, 0, &features::situation(view, objective, ahead as u32));
        Valuer {
            model,
            view,
            objective,
            reading: Reading::new(model, view),
            situations: std::array::from_fn(situation),
        }
    }

    pub fn game(&self) -> &'a Game {
        self.view.game()
    }

    pub fn value(&self, outlook: Outlook) -> f32 {
        self.objective.value(outlook)
    }

    pub fn plausible(&self, outlook: Outlook) -> Outlook {
        outlook.plausible(self.game().rules(), self.view.opponents().len())
    }

    /// A hand of the hand size, in this turn.
    pub fn now(&self, hand: &Hand, moment: Moment) -> Estimate {
        self.estimate(hand, moment, &self.reading.supply, 0)
    }

    pub fn estimate(&self, hand: &Hand, moment: Moment, supply: &Supply, turns_ahead: usize) -> Estimate {
        let (first, second, last) = &self.model.value;
        let sums =
            first.add(&self.situations[turns_ahead], SITUATION_INPUTS, &features::hand(self.game(), hand, supply));
        let sums = first.add(&sums, SITUATION_INPUTS + HAND_INPUTS, &self.moment_inputs(moment));
        let [win, caught, penalty, winnings, stake] = last.apply(&second.apply(&sums.rectified()).rectified()).0;
        let outlook = Outlook { win: sigmoid(win), penalty: penalty * POINTS_UNIT, winnings: winnings * POINTS_UNIT };
        let stake = self.plausible(Outlook::won(stake * POINTS_UNIT)).winnings;
        Estimate { outlook: self.plausible(outlook), caught: sigmoid(caught), stake }
    }

    /// The inputs behind `now`, for training.
    pub fn inputs(&self, hand: &Hand, moment: Moment) -> impl Iterator<Item = f32> + use<> {
        let situation = features::situation(self.view, self.objective, 0);
        let hand = features::hand(self.game(), hand, &self.reading.supply);
        situation.into_iter().chain(hand).chain(self.moment_inputs(moment))
    }

    fn moment_inputs(&self, moment: Moment) -> [f32; MOMENT_INPUTS] {
        features::moment(self.game(), moment, |tile| self.reading.feed_risk[tile])
    }
}
