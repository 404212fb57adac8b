//! Protobuf's JSON.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::Body;
use super::fields::{BadField, Field};
use crate::refusal::{Cause, Result};

const MAX_COMPLAINT_CHARS: usize = 800;

/// A parsed value takes far more memory than its text.
pub(crate) fn check_size(text: &[u8], max_values: usize) -> Result<()> {
    let count = |wanted: u8| text.iter().filter(|&&byte| byte == wanted).count();
    // Nesting makes values without commas. No real request has more than two brackets for each comma.
    if count(b',') >= max_values || count(b'[') + count(b'{') > 2 * max_values {
        return Err(Cause::TooLarge.at("", format!("the JSON has more than {max_values} values")));
    }
    Ok(())
}

pub(crate) fn parse(text: &[u8]) -> serde_json::Result<Value> {
    serde_json::from_slice(text).map(|Unrepeated(value)| value)
}

pub(crate) fn complaint(error: &impl fmt::Display) -> String {
    error.to_string().chars().filter(|c| !c.is_control()).take(MAX_COMPLAINT_CHARS).collect()
}

pub(super) fn to_binary<Request: Body>(text: &[u8], max_values: usize) -> Result<Vec<u8>> {
    check_size(text, max_values)?;
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let value = match text.trim_ascii_start() {
        [b'{', ..] => parse(text),
        _ => Err(Error::custom("send an object, in braces")),
    };
    let value = value.map_err(|error| {
        Cause::MalformedRequest.at("", format!("the request is not a JSON object: {}", complaint(&error)))
    })?;
    Ok(message::<Request>(&value)?.encode_to_vec())
}

/// An unknown field is refused: a misspelt rule would otherwise be ignored, and a show misjudged.
pub(crate) fn message<Message: Body>(value: &Value) -> Result<Message> {
    Message::deserialize(Field(value)).map_err(|BadField { path, why }| {
        let field = path.trim_start_matches('.');
        let why = if field == "secret" { "it must be text in base64".into() } else { complaint(&why) };
        Cause::MalformedRequest
            .at(field, format!("{} cannot be read: {why}", if path.is_empty() { "the JSON" } else { field }))
    })
}

pub(super) fn write(response: &impl Body) -> Vec<u8> {
    let mut text = Vec::with_capacity(1024);
    serde_json::to_writer(&mut text, response).expect("a reply has only known enum values");
    text
}

/// A value in which no object has a field twice. `Value` alone would keep the last, and say nothing.
struct Unrepeated(Value);

impl<'de> Deserialize<'de> for Unrepeated {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(UnrepeatedVisitor).map(Unrepeated)
    }
}

struct UnrepeatedVisitor;

macro_rules! as_they_are {
    ($($visit:ident: $kind:ty),+) => {$(
        fn $visit<E>(self, value: $kind) -> std::result::Result<Value, E> {
            Ok(value.into())
        }
    )+};
}

impl<'de> Visitor<'de> for UnrepeatedVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    as_they_are!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> std::result::Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .map(|item| item.map(|Unrepeated(value)| value))
            .collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> std::result::Result<Value, A::Error> {
        let mut fields = Map::new();
        while let Some((name, Unrepeated(value))) = entries.next_entry::<String, _>()? {
            if fields.contains_key(&name) {
                return Err(Error::custom(format!("duplicate field `{name}`")));
            }
            fields.insert(name, value);
        }
        Ok(fields.into())
    }
}
