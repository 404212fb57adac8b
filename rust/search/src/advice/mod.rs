//! Ranking a position's moves, and grading one that was played.

pub(crate) mod adviser;
pub(crate) mod expectimax;
mod habits;
pub(crate) mod level;
pub(crate) mod outlook;
pub(crate) mod review;
pub(crate) mod stop;
