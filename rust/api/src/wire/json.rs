//! Protobuf's JSON.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::Body;
use crate::refusal::{Cause, Refusal, Result};

const MAX_COMPLAINT_CHARS: usize = 300;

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
    serde_json::from_slice(text).map(|Lenient(value)| value)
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
    Ok(message::<Request>(value)?.encode_to_vec())
}

/// An unknown field is refused: a misspelt rule would otherwise be ignored, and a show misjudged.
pub(crate) fn message<Message: Body>(value: Value) -> Result<Message> {
    Message::deserialize(&value).map_err(|error| refused::<Message>(&value, &error))
}

/// Reads the value again, keeping track of the fields, which a good request need not pay for.
#[cold]
fn refused<Message: Body>(value: &Value, error: &serde_json::Error) -> Refusal {
    let path = serde_path_to_error::deserialize::<_, Message>(value).err().map(|error| error.path().to_string());
    let field = complaint(&path.unwrap_or_default()).trim_end_matches(['.', '?']).to_owned();
    let why = match complaint(error) {
        _ if field == "secret" => "it must be text in base64".into(),
        why if why.contains("untagged enum") => "it must be a number within the field's range".into(),
        why => why,
    };
    let place = if field.is_empty() { "the JSON" } else { &field };
    Cause::MalformedRequest.at(&field, format!("{place} cannot be read: {why}"))
}

pub(super) fn write(response: &impl Body) -> Vec<u8> {
    let mut text = Vec::with_capacity(1024);
    serde_json::to_writer(&mut text, response).expect("a reply has only known enum values");
    text
}

/// Protobuf's JSON allows `null` for any field, and `2.0` for a whole number. `pbjson` takes neither, so this drops
/// the first and converts the second.
struct Lenient(Value);

impl<'de> Deserialize<'de> for Lenient {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(LenientVisitor).map(Lenient)
    }
}

struct LenientVisitor;

macro_rules! as_they_are {
    ($($visit:ident: $kind:ty),+) => {$(
        fn $visit<E>(self, value: $kind) -> std::result::Result<Value, E> {
            Ok(value.into())
        }
    )+};
}

impl<'de> Visitor<'de> for LenientVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    as_they_are!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_str: &str);

    fn visit_unit<E>(self) -> std::result::Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_f64<E>(self, number: f64) -> std::result::Result<Value, E> {
        let whole = serde_json::Number::from_i128(number as i128).filter(|_| number.fract() == 0.0);
        Ok(whole.map_or(number.into(), Value::Number))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).map(|item| item.map(|Lenient(value)| value)).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> std::result::Result<Value, A::Error> {
        let mut fields = Map::new();
        while let Some((name, Lenient(value))) = entries.next_entry::<String, _>()? {
            if fields.contains_key(&name) {
                return Err(Error::custom(format!("duplicate field `{name}`")));
            }
            fields.insert(name, value);
        }
        fields.retain(|_, value| !value.is_null());
        Ok(fields.into())
    }
}
