//! Tiles, sets of them, hands, and how they are written.

pub(crate) mod hand;
pub(crate) mod layers;
pub mod notation;
pub(crate) mod tile;
pub(crate) mod tile_set;
