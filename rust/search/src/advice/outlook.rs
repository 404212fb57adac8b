//! How a round is expected to end, and what that is worth.

use std::ops::{Add, Mul, Sub};

use rummy_core::Rules;

/// The penalty's distribution is known as the chance that it is above each of these.
pub(crate) const PENALTY_STEPS: [u32; 8] = [2, 5, 10, 16, 24, 36, 54, 79];

/// Every field is an expectation, so outlooks can be averaged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    pub win: f32,
    /// The player's own penalty, 0 on a win.
    pub penalty: f32,
    /// The sum of the others' penalties, 0 unless the player wins.
    pub winnings: f32,
    /// The chance of winning the match, if that is the objective.
    pub match_win: f32,
    pub(crate) penalty_above: [f32; PENALTY_STEPS.len()],
}

impl Outlook {
    pub(crate) fn won(winnings: f32) -> Outlook {
        Outlook { win: 1.0, winnings, ..Outlook::default() }
    }

    pub(crate) fn lost(penalty: u32) -> Outlook {
        let penalty_above = PENALTY_STEPS.map(|step| f32::from(penalty > step));
        Outlook { penalty: penalty as f32, penalty_above, ..Outlook::default() }
    }

    /// Playing on cannot win more than `won`, a declaration, would now.
    pub(crate) fn at_most(self, won: Outlook) -> Outlook {
        let winnings = self.winnings.min(won.winnings * self.win);
        Outlook { winnings, match_win: self.match_win.min(won.match_win), ..self }
    }

    /// Estimates and their corrections can stray outside what is possible. Only a declaration is a certain win.
    pub(crate) fn plausible(self, rules: &Rules, opponents: usize, forfeited: f32) -> Outlook {
        let (win, most) = (self.win.clamp(0.0, 0.999), rules.cap(u32::MAX).max(rules.valid_loser_points) as f32);
        let mut ceiling = 1.0 - win;
        Outlook {
            win,
            penalty: self.penalty.clamp(0.0, (1.0 - win) * most),
            winnings: self.winnings.clamp(win * forfeited, win * (most * opponents as f32 + forfeited)),
            match_win: self.match_win.clamp(0.0, 1.0),
            penalty_above: self.penalty_above.map(|chance| {
                ceiling = chance.clamp(0.0, ceiling);
                ceiling
            }),
        }
    }

    fn combined(self, other: Outlook, combine: impl Fn(f32, f32) -> f32) -> Outlook {
        Outlook {
            win: combine(self.win, other.win),
            penalty: combine(self.penalty, other.penalty),
            winnings: combine(self.winnings, other.winnings),
            match_win: combine(self.match_win, other.match_win),
            penalty_above: std::array::from_fn(|step| combine(self.penalty_above[step], other.penalty_above[step])),
        }
    }
}

impl Add for Outlook {
    type Output = Outlook;

    fn add(self, other: Outlook) -> Outlook {
        self.combined(other, f32::add)
    }
}

impl Sub for Outlook {
    type Output = Outlook;

    fn sub(self, other: Outlook) -> Outlook {
        self.combined(other, f32::sub)
    }
}

impl Mul<f32> for Outlook {
    type Output = Outlook;

    fn mul(self, weight: f32) -> Outlook {
        self.combined(self, |own, _| own * weight)
    }
}

impl std::iter::Sum for Outlook {
    fn sum<I: Iterator<Item = Outlook>>(outlooks: I) -> Outlook {
        outlooks.fold(Outlook::default(), Add::add)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Objective {
    #[default]
    NetPoints,
    FewestPoints,
    Win,
    /// It needs a `Contest`.
    Match,
}

impl Objective {
    pub fn value(self, outlook: Outlook) -> f32 {
        match self {
            Objective::NetPoints => outlook.winnings - outlook.penalty,
            Objective::FewestPoints => 0.0 - outlook.penalty,
            Objective::Win => outlook.win,
            Objective::Match => outlook.match_win,
        }
    }

    pub fn is_a_chance(self) -> bool {
        matches!(self, Objective::Win | Objective::Match)
    }
}

/// Five decimals are more than the estimates can tell apart, and read better than a widened `f32`.
pub fn rounded(estimate: impl Into<f64>) -> f64 {
    (estimate.into() * 1e5).round() / 1e5
}
