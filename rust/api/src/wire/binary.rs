//! Reading protobuf.

use prost::Message;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};

use super::Limits;
use crate::method::is_rule_field;
use crate::pb;
use crate::refusal::{Cause, Result};

/// The number of `rules` in every request, and that of a request that is a field of another.
const RULES: u32 = 1;
const INNER_REQUEST: u32 = 15;

fn message<Body: Message + Default>(bytes: &[u8], limits: Limits) -> Result<Body> {
    if bytes.len() > limits.bytes {
        let message = format!("the request has {} bytes, but the limit is {}", bytes.len(), limits.bytes);
        return Err(Cause::TooLarge.at("", message));
    }
    Ok(Body::decode(bytes)?)
}

pub(crate) fn request<Request: Message + Default>(bytes: &[u8], limits: Limits) -> Result<Request> {
    let request = message(bytes, limits)?;
    let check = |number, body: Option<&[u8]>| body.filter(|_| number == RULES).map_or(Ok(()), check_rule_fields);
    for_each_field(bytes, |number, body| match body {
        Some(inner) if number == INNER_REQUEST => for_each_field(inner, check),
        _ => check(number, body),
    })?;
    Ok(request)
}

pub(crate) fn rules(bytes: &[u8]) -> Result<pb::Rules> {
    let rules = message(bytes, Limits::USUAL)?;
    check_rule_fields(bytes)?;
    Ok(rules)
}

/// Protobuf ignores a field that it does not know. With a rule, that would misjudge a show in silence.
fn check_rule_fields(rules: &[u8]) -> Result<()> {
    for_each_field(rules, |number, _| {
        if is_rule_field(number) {
            return Ok(());
        }
        let version = env!("CARGO_PKG_VERSION");
        Err(Cause::BadRule.at("rules", format!("version {version} does not know rule field {number}: upgrade it")))
    })
}

/// Visits the number of each top-level field, with its bytes if it is a message or a string.
#[inline]
pub(super) fn for_each_field<'a>(
    mut rest: &'a [u8],
    mut visit: impl FnMut(u32, Option<&'a [u8]>) -> Result<()>,
) -> Result<()> {
    while !rest.is_empty() {
        // A short string with a one-byte key, which is what nearly every field is.
        if let [key @ 8..0x80, len @ 0..0x80, after @ ..] = rest
            && key & 7 == WireType::LengthDelimited as u8
            && let Some((body, after)) = after.split_at_checked(usize::from(*len))
        {
            visit(u32::from(key >> 3), Some(body))?;
            rest = after;
            continue;
        }
        let (number, wire_type) = decode_key(&mut rest)?;
        let mut field = rest;
        skip_field(wire_type, number, &mut rest, DecodeContext::default())?;
        let len = (wire_type == WireType::LengthDelimited).then(|| decode_varint(&mut field)).transpose()?;
        visit(number, len.map(|len| &field[..len as usize]))?;
    }
    Ok(())
}
