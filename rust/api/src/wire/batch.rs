//! The batch calls. Requests are decoded, answered and encoded one at a time, which keeps the work in cache.

use prost::Message;
use prost::encoding::{WireType, bytes, encode_key, encode_varint};
use rummy_search::Stop;

use super::{Body, Limits, binary};
use crate::pb;
use crate::refusal::{Cause, Result};
use crate::text::Language;

const MAX_REQUESTS: usize = 1000;
/// What a gRPC client accepts unless told otherwise.
const MAX_REPLY_BYTES: usize = 4 * 1024 * 1024;
/// The number of `requests` in a batch, and of `results` in its reply.
const ITEMS: u32 = 1;
const LANGUAGE: u32 = 2;
/// The numbers of the two fields of a result.
const RESPONSE: u32 = 1;
const ERROR: u32 = 2;

pub(crate) trait Batch {
    type Requests: Body;
    type Results: Body;
    type Request: Body;
    type Response: Body;

    fn language(request: &mut Self::Request) -> &mut String;
}

pub(crate) type Handler<Kind> = fn(&<Kind as Batch>::Request) -> Result<<Kind as Batch>::Response>;

pub(crate) struct CheckDeclarations;

impl Batch for CheckDeclarations {
    type Requests = pb::BatchCheckDeclarationsRequest;
    type Results = pb::BatchCheckDeclarationsResponse;
    type Request = pb::CheckDeclarationRequest;
    type Response = pb::CheckDeclarationResponse;

    fn language(request: &mut Self::Request) -> &mut String {
        &mut request.language
    }
}

pub(crate) struct ArrangeHands;

impl Batch for ArrangeHands {
    type Requests = pb::BatchArrangeHandsRequest;
    type Results = pb::BatchArrangeHandsResponse;
    type Request = pb::ArrangeHandRequest;
    type Response = pb::ArrangeHandResponse;

    fn language(request: &mut Self::Request) -> &mut String {
        &mut request.language
    }
}

pub(super) fn answer<Kind: Batch>(batch: &[u8], handler: Handler<Kind>, stop: &Stop) -> Result<Vec<u8>> {
    let (mut requests, mut language) = (Vec::new(), "");
    binary::for_each_field(batch, |number, body| {
        if number == ITEMS {
            requests.push(body.ok_or_else(|| Cause::MalformedRequest.at("requests", "a request is not a message")));
        } else if number == LANGUAGE {
            language = Language::of(body.and_then(|tags| str::from_utf8(tags).ok()).unwrap_or("")).tag();
        }
        if requests.len() > MAX_REQUESTS {
            return Err(Cause::TooLarge.at("requests", format!("a batch holds at most {MAX_REQUESTS} requests")));
        }
        Ok(())
    })?;
    let (mut reply, mut body) = (Vec::with_capacity(batch.len() * 4), Vec::new());
    for request in requests.into_iter().take_while(|_| !stop.is_cancelled()) {
        let answer = request.and_then(|bytes| binary::request(bytes, Limits::USUAL)).and_then(|mut request| {
            if Kind::language(&mut request).is_empty() {
                Kind::language(&mut request).push_str(language);
            }
            handler(&request)
        });
        // Protobuf measures a message again for each message around it, so the outer two are written by hand.
        body.clear();
        let field = if answer.is_ok() { RESPONSE } else { ERROR };
        match answer {
            Ok(response) => response.encode_raw(&mut body),
            Err(refusal) => pb::Error::from(refusal).encode_raw(&mut body),
        }
        encode_key(ITEMS, WireType::LengthDelimited, &mut reply);
        encode_varint(bytes::encoded_len(field, &body) as u64, &mut reply);
        encode_key(field, WireType::LengthDelimited, &mut reply);
        encode_varint(body.len() as u64, &mut reply);
        reply.extend_from_slice(&body);
        if reply.len() > MAX_REPLY_BYTES {
            return Err(Cause::TooLarge.at("requests", "the reply would be over 4 MiB: send fewer requests at a time"));
        }
    }
    Ok(reply)
}
