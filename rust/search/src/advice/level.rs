//! The levels: how far each searches, and what mistakes the weak ones make.

use crate::advice::habits::Habits;

/// About twice what the general solver takes for a usual hand.
const STEPS_FOR_A_HAND: usize = 90;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Beginner,
    Casual,
    Club,
    #[default]
    Expert,
    Master,
}

/// One pass of the search: the moves within `margin` points of the best go a turn deeper, best first. After the first
/// two, no more are begun once `hands` hands have been valued. That is a count, never a time, so that advice does not
/// depend on the machine.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub hands: usize,
    pub margin: f32,
}

impl Pass {
    /// Under house rules, the pass is given up after so many steps of the general solver.
    pub fn steps(self) -> usize {
        self.hands * STEPS_FOR_A_HAND
    }
}

impl Level {
    pub(crate) fn passes(self) -> &'static [Pass] {
        match self {
            Level::Beginner | Level::Casual | Level::Club => &[],
            Level::Expert => &[Pass { hands: 130, margin: 0.4 }],
            Level::Master => &[Pass { hands: 400, margin: 2.0 }, Pass { hands: 6000, margin: 0.5 }],
        }
    }

    /// A sound level has none. docs/strength.md has the share of wins that these give.
    pub(super) fn habits(self) -> Option<Habits> {
        match self {
            Level::Beginner => Some(Habits { percent: [100, 82], hopeless: 5 }),
            Level::Casual => Some(Habits { percent: [42, 27], hopeless: 4 }),
            Level::Club | Level::Expert | Level::Master => None,
        }
    }
}
