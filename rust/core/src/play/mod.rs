//! A round: the moves, what each player can see, and what each pays at the end.

pub(crate) mod board;
pub(crate) mod round;
pub(crate) mod settlement;
pub(crate) mod view;
