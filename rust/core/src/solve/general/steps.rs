//! A count of the general solver's work, which some hands need a hundred times more of than others.

use std::cell::Cell;

thread_local! {
    static STEPS: Cell<usize> = const { Cell::new(0) };
}

/// How many melds the general solver has tried on this thread. It wraps around, so only differences mean anything.
pub fn solver_steps() -> usize {
    STEPS.get()
}

pub(super) fn count_step() {
    STEPS.set(STEPS.get().wrapping_add(1));
}
