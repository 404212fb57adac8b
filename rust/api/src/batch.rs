//! The batch calls. Requests are decoded, answered and encoded one at a time, which keeps the work in cache.
//!
//! This rests on protobuf's rule that messages laid end to end read as one, with their lists joined.

use prost::Message;
use prost::encoding::{DecodeContext, decode_key, skip_field};

use crate::pb::{self, arrange_hand_result, check_declaration_result};
use crate::refusal::{Cause, Result};
use crate::{arrange, check, decode};

const MAX_REQUESTS: usize = 1000;
/// What a gRPC client accepts unless told otherwise.
const MAX_REPLY_BYTES: usize = 4 * 1024 * 1024;

pub(crate) fn check_declarations(batch: &[u8]) -> Result<Vec<u8>> {
    use check_declaration_result::Result::{Error, Response};
    answer_each(batch, |one: Result<pb::BatchCheckDeclarationsRequest>| {
        let answer = one.and_then(|one| one.requests.first().map(check::declaration).transpose()).transpose()?;
        let result = Some(answer.map_or_else(|refusal| Error(refusal.into()), Response));
        Some(pb::BatchCheckDeclarationsResponse { results: vec![pb::CheckDeclarationResult { result }] })
    })
}

pub(crate) fn arrange_hands(batch: &[u8]) -> Result<Vec<u8>> {
    use arrange_hand_result::Result::{Error, Response};
    answer_each(batch, |one: Result<pb::BatchArrangeHandsRequest>| {
        let answer = one.and_then(|one| one.requests.first().map(arrange::hand).transpose()).transpose()?;
        let result = Some(answer.map_or_else(|refusal| Error(refusal.into()), Response));
        Some(pb::BatchArrangeHandsResponse { results: vec![pb::ArrangeHandResult { result }] })
    })
}

/// `answer` gets a batch of one request, or of none where the field is one that this version does not know.
fn answer_each<Request: Message + Default, Response: Message>(
    batch: &[u8],
    answer: impl Fn(Result<Request>) -> Option<Response>,
) -> Result<Vec<u8>> {
    let mut reply = Vec::with_capacity(batch.len() * 4);
    for response in fields(batch)?.into_iter().map(decode).filter_map(answer) {
        response.encode_raw(&mut reply);
        if reply.len() > MAX_REPLY_BYTES {
            return Err(Cause::TooLarge.at("requests", "the reply would be over 4 MiB: send fewer requests at a time"));
        }
    }
    Ok(reply)
}

/// The bytes of each top-level field, key included.
fn fields(mut rest: &[u8]) -> Result<Vec<&[u8]>> {
    let mut fields = Vec::new();
    while !rest.is_empty() {
        if fields.len() == MAX_REQUESTS {
            return Err(Cause::TooLarge.at("requests", format!("a batch holds at most {MAX_REQUESTS} requests")));
        }
        let start = rest;
        let (tag, wire_type) = decode_key(&mut rest)?;
        skip_field(wire_type, tag, &mut rest, DecodeContext::default())?;
        fields.push(&start[..start.len() - rest.len()]);
    }
    Ok(fields)
}
