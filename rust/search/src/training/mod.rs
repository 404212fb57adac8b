//! Play between programs: matches, the baselines that they measure against, and self-play for training.

pub(crate) mod arena;
mod baseline;
pub(crate) mod lessons;
pub(crate) mod player;
pub(crate) mod self_play;
mod tables;
mod what_if;
