//! The two learned networks: the value of a hand, and the reading of an opponent.

pub(crate) mod features;
mod network;
mod odds;
mod parts;
pub(crate) mod reading;
pub(crate) mod standings;
pub(crate) mod value;
pub(crate) mod weights;
