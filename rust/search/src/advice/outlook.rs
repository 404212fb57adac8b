//! How a round is expected to end, and what that is worth.

use std::ops::{Add, Mul, Sub};

use rummy_core::Rules;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    pub win: f32,
    /// The player's own penalty, 0 on a win.
    pub penalty: f32,
    /// The sum of the others' penalties, 0 unless the player wins.
    pub winnings: f32,
}

impl Outlook {
    pub fn won(winnings: f32) -> Outlook {
        Outlook { win: 1.0, penalty: 0.0, winnings }
    }

    pub fn lost(penalty: u32) -> Outlook {
        Outlook { penalty: penalty as f32, ..Outlook::default() }
    }

    /// Playing on cannot win more than `won`, a declaration, would now.
    pub(crate) fn at_most(self, won: Outlook) -> Outlook {
        Outlook { winnings: self.winnings.min(won.winnings * self.win), ..self }
    }

    /// Estimates and their corrections can stray outside what is possible. Only a declaration is a certain win.
    pub(crate) fn plausible(self, rules: &Rules, opponents: usize) -> Outlook {
        let (win, most) = (self.win.clamp(0.0, 0.999), rules.cap(u32::MAX).max(rules.valid_loser_points) as f32);
        Outlook {
            win,
            penalty: self.penalty.clamp(0.0, (1.0 - win) * most),
            winnings: self.winnings.clamp(0.0, win * most * opponents as f32),
        }
    }
}

impl Add for Outlook {
    type Output = Outlook;

    fn add(self, other: Outlook) -> Outlook {
        Outlook {
            win: self.win + other.win,
            penalty: self.penalty + other.penalty,
            winnings: self.winnings + other.winnings,
        }
    }
}

impl Mul<f32> for Outlook {
    type Output = Outlook;

    fn mul(self, weight: f32) -> Outlook {
        Outlook { win: self.win * weight, penalty: self.penalty * weight, winnings: self.winnings * weight }
    }
}

impl Sub for Outlook {
    type Output = Outlook;

    fn sub(self, other: Outlook) -> Outlook {
        self + other * -1.0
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
}

impl Objective {
    pub fn value(self, outlook: Outlook) -> f32 {
        match self {
            Objective::NetPoints => outlook.winnings - outlook.penalty,
            Objective::FewestPoints => 0.0 - outlook.penalty,
            Objective::Win => outlook.win,
        }
    }

    /// The difference in value that matters about as much as one net point.
    pub(crate) fn point(self) -> f32 {
        match self {
            Objective::NetPoints => 1.0,
            Objective::FewestPoints => 0.7,
            Objective::Win => 0.02,
        }
    }
}

/// Five decimals are more than the estimates can tell apart, and read better than a widened `f32`.
pub fn rounded(estimate: impl Into<f64>) -> f64 {
    (estimate.into() * 1e5).round() / 1e5
}
