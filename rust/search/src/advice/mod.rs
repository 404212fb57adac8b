//! Ranking a position's moves, and saying why.

pub(crate) mod adviser;
pub(crate) mod expectimax;
pub(crate) mod level;
pub(crate) mod outlook;
pub(crate) mod reasons;
pub(crate) mod review;
pub(crate) mod stop;
