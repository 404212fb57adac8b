//! Checking the fields of a request, and turning them into the core's types.

pub(crate) mod declared;
pub(crate) mod history;
pub(crate) mod layout;
pub(crate) mod moves;
pub(crate) mod options;
pub(crate) mod position;
pub(crate) mod rules;
pub(crate) mod seats;
pub(crate) mod spelled;
pub(crate) mod tiles;
