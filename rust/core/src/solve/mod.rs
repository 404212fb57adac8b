//! The exact answers about a hand: its melds, points, distance and best arrangement.

mod arrangement;
pub(crate) mod distance;
pub(crate) mod meld;
pub(crate) mod points;
pub(crate) mod show;
mod window;
