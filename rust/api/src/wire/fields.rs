//! Reads a message from parsed JSON, and says which field is at fault.
//!
//! It also takes what protobuf's JSON allows and `pbjson` does not: `null` for a field, and `2.0` or `"1e3"` for a
//! whole number.

use std::fmt::{self, Display};

use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Number, Value};

use crate::refusal::quote;

#[derive(Debug)]
pub(super) struct BadField {
    /// Such as `.moves[3].kind`.
    pub path: String,
    pub why: String,
}

impl BadField {
    fn inside(self, step: impl Display) -> BadField {
        BadField { path: format!("{step}{}", self.path), ..self }
    }
}

impl Display for BadField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.why)
    }
}

impl std::error::Error for BadField {}

impl de::Error for BadField {
    fn custom<Why: Display>(why: Why) -> BadField {
        let why = why.to_string();
        // That is how `pbjson` refuses a number.
        let why =
            if why.contains("untagged enum") { "it must be a number within the field's range".into() } else { why };
        BadField { path: String::new(), why }
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> BadField {
        let known: Vec<&str> = known.iter().copied().filter(|name| !name.contains(char::is_uppercase)).collect();
        Self::custom(format_args!("it has an unknown field {}: use only {}", quote(name), known.join(", ")))
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> BadField {
        Self::custom(format_args!("{} is not one of {}", quote(name), known[1..].join(", ")))
    }
}

pub(super) struct Field<'a>(pub &'a Value);

type Read<T> = Result<T, BadField>;

macro_rules! as_they_are {
    ($($method:ident)+) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
            self.0.$method(visitor).map_err(de::Error::custom)
        }
    )+};
}

impl<'a> Deserializer<'a> for Field<'a> {
    type Error = BadField;

    as_they_are!(deserialize_bool deserialize_str deserialize_string deserialize_map);

    /// `pbjson` reads numbers and enums in this way.
    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let number = match self.0 {
            Value::Number(number) => Some(number.clone()),
            Value::String(text) => text.parse().ok(),
            _ => None,
        };
        match (number, self.0) {
            (Some(number), _) => whole(number).deserialize_any(visitor).map_err(de::Error::custom),
            (None, Value::String(text)) => visitor.visit_borrowed_str(text),
            (None, _) => Err(de::Error::custom("it must be a number, or the name of an enum's value")),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let items = self.0.as_array().ok_or_else(|| de::Error::custom("it must be a list, in square brackets"))?;
        visitor.visit_seq(Items(items.iter().enumerate()))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, known: &'static [&'static str], visitor: V) -> Read<V::Value> {
        let fields = self.0.as_object().ok_or_else(|| de::Error::custom("it must be an object, in braces"))?;
        visitor.visit_map(Fields { rest: fields.iter(), known, current: None })
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct enum
        identifier ignored_any
    }
}

pub(crate) fn whole(number: Number) -> Number {
    let float = number.as_f64().filter(|float| number.is_f64() && float.fract() == 0.0);
    float.and_then(|float| Number::from_i128(float as i128)).unwrap_or(number)
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = BadField;

    fn next_element_seed<Seed: DeserializeSeed<'a>>(&mut self, seed: Seed) -> Read<Option<Seed::Value>> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(Field(item)).map(Some).map_err(|error| error.inside(format_args!("[{index}]")))
    }
}

struct Fields<'a> {
    rest: serde_json::map::Iter<'a>,
    known: &'static [&'static str],
    current: Option<(&'a String, &'a Value)>,
}

impl<'a> MapAccess<'a> for Fields<'a> {
    type Error = BadField;

    fn next_key_seed<Seed: DeserializeSeed<'a>>(&mut self, seed: Seed) -> Read<Option<Seed::Value>> {
        self.current = self.rest.find(|(name, value)| !(value.is_null() && self.known.contains(&name.as_str())));
        self.current.map(|(name, _)| seed.deserialize(name.as_str().into_deserializer())).transpose()
    }

    fn next_value_seed<Seed: DeserializeSeed<'a>>(&mut self, seed: Seed) -> Read<Seed::Value> {
        let (name, value) = self.current.expect("a name comes before its value");
        seed.deserialize(Field(value)).map_err(|error| error.inside(format_args!(".{}", snake_case(name))))
    }
}

/// The protos' own name of a field.
pub(crate) fn snake_case(name: &str) -> String {
    name.chars()
        .flat_map(|c| c.is_ascii_uppercase().then_some('_').into_iter().chain([c.to_ascii_lowercase()]))
        .collect()
}
