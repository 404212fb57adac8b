//! Protobuf's JSON.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::Body;
use crate::refusal::{Cause, Result};

/// A parsed value takes far more memory than its text.
pub(super) const MAX_VALUES: usize = 5_000;
pub(super) const MAX_BATCH_VALUES: usize = 100_000;
const MAX_COMPLAINT_CHARS: usize = 300;

/// An unknown field is refused: a misspelt rule would otherwise be ignored, and a show misjudged.
pub(super) fn to_binary<Request: Body>(text: &[u8], max_values: usize) -> Result<Vec<u8>> {
    let count = |wanted: u8| text.iter().filter(|&&byte| byte == wanted).count();
    // Nesting makes values without commas. No real request has more than two brackets for each comma.
    if count(b',') >= max_values || count(b'[') + count(b'{') > 2 * max_values {
        return Err(Cause::TooLarge.at("", format!("the JSON has more than {max_values} values")));
    }
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let request = match text.trim_ascii_start() {
        [b'{', ..] => serde_json::from_slice(text).and_then(|Lenient(value)| Request::deserialize(value)),
        _ => Err(Error::custom("send an object, in braces")),
    };
    request.map(|request| request.encode_to_vec()).map_err(|error| {
        let cause: String = error.to_string().chars().filter(|c| !c.is_control()).take(MAX_COMPLAINT_CHARS).collect();
        Cause::MalformedRequest.at("", format!("the JSON is not this call's request: {cause}"))
    })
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
