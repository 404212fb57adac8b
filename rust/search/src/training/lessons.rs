//! The rows that self-play makes for the networks to learn from.

use crate::Outlook;
use crate::model::value::POINTS_UNIT;

/// A missing target: that output learns nothing from the row.
pub(super) const UNKNOWN: f32 = f32::NAN;

/// Rows of inputs, then targets, then a weight, laid end to end.
#[derive(Default)]
pub struct Lessons {
    pub value: Vec<f32>,
    /// Rows for the value, two by two. Only the difference between the two is learned.
    pub pairs: Vec<f32>,
    pub reading: Vec<f32>,
}

/// What the value network should say of a hand.
pub(super) struct Target {
    pub outlook: Outlook,
    /// What those who have left will pay. The network predicts only what is won from those who are still in.
    pub forfeited: f32,
    pub caught: f32,
    pub stake: f32,
}

impl Target {
    pub fn row(&self, inputs: &[f32], weight: f32) -> Vec<f32> {
        let Outlook { win, penalty, winnings, penalty_above, .. } = self.outlook;
        let points = [penalty, winnings - win * self.forfeited, self.stake].map(|points| points / POINTS_UNIT);
        [inputs, &[win, self.caught], &points, &penalty_above, &[weight]].concat()
    }
}

impl Lessons {
    /// Compares the first of some moves with each other one. Each has its inputs, and each other one its gain.
    pub(super) fn add_pairs(&mut self, inputs: &[Vec<f32>], gains: &[Outlook], forfeited: f32, weight: f32) {
        let row = |inputs, outlook| Target { outlook, forfeited, caught: UNKNOWN, stake: UNKNOWN }.row(inputs, weight);
        for (other, &gain) in inputs[1..].iter().zip(gains) {
            self.pairs.extend([row(&inputs[0], Outlook::default()), row(other, gain)].concat());
        }
    }
}
