//! One function for each RPC, from its request to its response.

pub(crate) mod advice;
pub(crate) mod arrange;
pub(crate) mod check;
pub(crate) mod describe;
pub(crate) mod play;
pub(crate) mod record;
pub(crate) mod review;
pub(crate) mod rules;
pub(crate) mod score;
pub(crate) mod standings;
