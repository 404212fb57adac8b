//! Answers the `rummy_solver.v1` calls, from serialized request to serialized reply.
//!
//! `wire` reads and writes protobuf or its JSON, `input` checks a request and keeps the caller's spellings, `calls` has
//! one function for each RPC, `round` replays the moves of those that have some, and `text` writes what a player reads.
//!
//! ```
//! use rummy_api::{Encoding, Method};
//!
//! let request = br#"{"wild": "9D", "tiles": ["9 of Hearts"]}"#;
//! let reply = Method::DescribeTiles.call(Encoding::Json, request, &Default::default())?;
//! assert!(String::from_utf8_lossy(&reply).contains(r#""isJoker":true"#));
//! # Ok::<(), rummy_api::Refusal>(())
//! ```

mod arrangement;
mod calls;
mod input;
mod method;
mod refusal;
mod round;
mod text;
mod wire;

#[allow(clippy::all)]
pub mod pb {
    //! The generated messages.
    include!(concat!(env!("OUT_DIR"), "/rummy_solver.v1.rs"));
    include!(concat!(env!("OUT_DIR"), "/rummy_solver.v1.serde.rs"));
}

pub use input::options::contest as read_contest;
pub use input::rules::written as write_rules;
pub use method::{Method, Pace};
pub use refusal::Refusal;
pub use round::LiveRound;
pub use wire::Encoding;

/// Reads a serialized `Rules` message.
pub fn read_rules(bytes: &[u8]) -> refusal::Result<rummy_core::Rules> {
    input::rules::read(Some(&wire::binary::rules(bytes)?))
}

/// Reads a serialized request.
pub fn read_request<Request: prost::Message + Default>(bytes: &[u8]) -> refusal::Result<Request> {
    wire::binary::request(bytes, wire::Limits::USUAL)
}
