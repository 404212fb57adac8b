//! The levels: how far each searches, and what mistakes the weak ones make.

use crate::advice::habits::Habits;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Beginner,
    Casual,
    Club,
    #[default]
    Expert,
    Master,
}

/// One pass of the search: the best `width` moves that are within `margin` points of the best go a turn deeper.
/// Budgets are counts, never times, so that advice does not depend on the machine.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub width: usize,
    pub margin: f32,
}

impl Level {
    pub(crate) fn passes(self) -> &'static [Pass] {
        match self {
            Level::Beginner | Level::Casual | Level::Club => &[],
            Level::Expert => &[Pass { width: 4, margin: 1.2 }],
            Level::Master => &[Pass { width: 8, margin: 3.0 }, Pass { width: 3, margin: 0.6 }],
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
