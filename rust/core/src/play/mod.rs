//! A round and a match: turns, what each player can see, and what each pays at the end.

pub(crate) mod board;
pub(crate) mod contest;
pub(crate) mod moves;
pub(crate) mod round;
pub(crate) mod seating;
pub(crate) mod settlement;
pub(crate) mod shuffle;
pub(crate) mod view;
