//! Answers the `rummy_solver.v1` calls, from serialized request to serialized reply.
//!
//! This crate checks all input, keeps the caller's spellings, and holds the English text.

mod advice;
mod arrange;
mod arrangement;
mod batch;
mod check;
mod live_round;
mod position;
mod reasons;
mod refusal;
mod replay;
mod rules;
mod score;
mod spelled;

#[allow(clippy::large_enum_variant)]
pub mod pb {
    //! The generated messages.
    include!(concat!(env!("OUT_DIR"), "/rummy_solver.v1.rs"));
}

pub use live_round::LiveRound;
use prost::Message;
pub use refusal::Refusal;
use refusal::{Cause, Result};
pub use replay::{Question, questions};
use rummy_search::Stop;

/// Decoding takes far more memory than the bytes do, so size is checked first. A batch has this for each request.
const MAX_REQUEST_BYTES: usize = 256 * 1024;

/// Answers the RPC named `method`.
pub fn call(method: &str, request: &[u8], stop: &Stop) -> Result<Vec<u8>> {
    match method {
        "CheckDeclaration" => answer(request, check::declaration),
        "CheckGroups" => answer(request, check::groups),
        "ArrangeHand" => answer(request, arrange::hand),
        "SuggestDiscard" => answer(request, |request| advice::discard(request, stop)),
        "SuggestDraw" => answer(request, |request| advice::draw(request, stop)),
        "ScoreRound" => answer(request, score::round),
        "GetRules" => answer(request, rules::get),
        "BatchCheckDeclarations" => batch::check_declarations(request),
        "BatchArrangeHands" => batch::arrange_hands(request),
        _ => Err(Cause::BadOption.at("method", format!("{} is not a call", refusal::quote(method)))),
    }
}

/// Reads a serialized `Rules` message.
pub fn read_rules(bytes: &[u8]) -> Result<rummy_core::Rules> {
    rules::read(Some(&decode(bytes)?))
}

fn answer<Request: Message + Default, Response: Message>(
    request: &[u8],
    handler: impl FnOnce(&Request) -> Result<Response>,
) -> Result<Vec<u8>> {
    Ok(handler(&decode(request)?)?.encode_to_vec())
}

fn decode<Request: Message + Default>(bytes: &[u8]) -> Result<Request> {
    if bytes.len() > MAX_REQUEST_BYTES {
        let message = format!("the request has {} bytes, but the limit is {MAX_REQUEST_BYTES}", bytes.len());
        return Err(Cause::TooLarge.at("", message));
    }
    Ok(Request::decode(bytes)?)
}
