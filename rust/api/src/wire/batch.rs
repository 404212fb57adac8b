//! The batch calls. Requests are decoded, answered and encoded one at a time, which keeps the work in cache.

use prost::Message;

use super::{Body, binary};
use crate::pb;
use crate::refusal::{Cause, Result};

const MAX_REQUESTS: usize = 1000;
/// What a gRPC client accepts unless told otherwise.
const MAX_REPLY_BYTES: usize = 4 * 1024 * 1024;
/// The number of `requests` in a batch, and of `results` in its reply.
const ITEMS: u32 = 1;

pub(crate) trait Batch {
    type Requests: Body;
    type Results: Body;
    type Request: Body;
    type Response;

    fn result(answer: Result<Self::Response>) -> impl Message;
}

pub(crate) type Handler<Kind> = fn(&<Kind as Batch>::Request) -> Result<<Kind as Batch>::Response>;

pub(crate) struct CheckDeclarations;

impl Batch for CheckDeclarations {
    type Requests = pb::BatchCheckDeclarationsRequest;
    type Results = pb::BatchCheckDeclarationsResponse;
    type Request = pb::CheckDeclarationRequest;
    type Response = pb::CheckDeclarationResponse;

    fn result(answer: Result<Self::Response>) -> impl Message {
        use pb::check_declaration_result::Result::{Error, Response};
        pb::CheckDeclarationResult { result: Some(answer.map_or_else(|refusal| Error(refusal.into()), Response)) }
    }
}

pub(crate) struct ArrangeHands;

impl Batch for ArrangeHands {
    type Requests = pb::BatchArrangeHandsRequest;
    type Results = pb::BatchArrangeHandsResponse;
    type Request = pb::ArrangeHandRequest;
    type Response = pb::ArrangeHandResponse;

    fn result(answer: Result<Self::Response>) -> impl Message {
        use pb::arrange_hand_result::Result::{Error, Response};
        pb::ArrangeHandResult { result: Some(answer.map_or_else(|refusal| Error(refusal.into()), Response)) }
    }
}

pub(super) fn answer<Kind: Batch>(batch: &[u8], handler: Handler<Kind>) -> Result<Vec<u8>> {
    let mut requests = Vec::new();
    binary::for_each_field(batch, |number, body| {
        if number == ITEMS {
            requests.push(body.ok_or_else(|| Cause::MalformedRequest.at("requests", "a request is not a message")));
        }
        if requests.len() > MAX_REQUESTS {
            return Err(Cause::TooLarge.at("requests", format!("a batch holds at most {MAX_REQUESTS} requests")));
        }
        Ok(())
    })?;
    let mut reply = Vec::with_capacity(batch.len() * 4);
    for request in requests {
        let result = Kind::result(request.and_then(binary::request).and_then(|request| handler(&request)));
        prost::encoding::message::encode(ITEMS, &result, &mut reply);
        if reply.len() > MAX_REPLY_BYTES {
            return Err(Cause::TooLarge.at("requests", "the reply would be over 4 MiB: send fewer requests at a time"));
        }
    }
    Ok(reply)
}
