//! Why a request is refused.

use std::fmt::{self, Display};

use crate::pb;

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

/// Status details over a few kilobytes do not reach every client, so quoted input is cut short.
const MAX_QUOTED_CHARS: usize = 60;

/// The reasons that `Error.reason` lists.
#[derive(Clone, Copy)]
pub(crate) enum Cause {
    UnknownTile,
    AmbiguousTile,
    WrongTileCount,
    TooManyCopies,
    TilesDiffer,
    MissingWild,
    UnknownPreset,
    BadRule,
    BadOption,
    IllegalMove,
    TooLarge,
    MalformedRequest,
}

impl Cause {
    #[cold]
    pub fn at(self, field: impl Display, message: impl Display) -> Refusal {
        let reason = match self {
            Cause::UnknownTile => "UNKNOWN_TILE",
            Cause::AmbiguousTile => "AMBIGUOUS_TILE",
            Cause::WrongTileCount => "WRONG_TILE_COUNT",
            Cause::TooManyCopies => "TOO_MANY_COPIES",
            Cause::TilesDiffer => "TILES_DIFFER",
            Cause::MissingWild => "MISSING_WILD",
            Cause::UnknownPreset => "UNKNOWN_PRESET",
            Cause::BadRule => "BAD_RULE",
            Cause::BadOption => "BAD_OPTION",
            Cause::IllegalMove => "ILLEGAL_MOVE",
            Cause::TooLarge => "TOO_LARGE",
            Cause::MalformedRequest => "MALFORMED_REQUEST",
        };
        Refusal { reason, field: field.to_string(), message: message.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub reason: &'static str,
    pub field: String,
    pub message: String,
}

impl Refusal {
    /// The same, for a request that is a field of another. `within` is its path, with the last dot.
    pub(crate) fn inside(self, within: &str) -> Refusal {
        Refusal { field: format!("{within}{}", self.field), ..self }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}: {}", self.reason, self.field, self.message)
    }
}

impl std::error::Error for Refusal {}

impl From<prost::DecodeError> for Refusal {
    fn from(error: prost::DecodeError) -> Refusal {
        Cause::MalformedRequest.at("", format!("the bytes are not this call's request: {error}"))
    }
}

impl From<Refusal> for pb::Error {
    fn from(Refusal { reason, field, message }: Refusal) -> pb::Error {
        pb::Error { reason: reason.into(), field, message }
    }
}

/// Input in quotes, cut short, with control characters escaped.
pub(crate) fn quote(input: &str) -> String {
    match input.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("{:?}...", &input[..end]),
        None => format!("{input:?}"),
    }
}

/// proto3 lets any number through as an enum, so each is checked here.
pub(crate) fn known<Enum: TryFrom<i32>>(number: i32, field: impl Display) -> Result<Enum> {
    Enum::try_from(number).map_err(|_| {
        let last = (0..).take_while(|&number| Enum::try_from(number).is_ok()).last().unwrap_or(0);
        Cause::BadOption.at(&field, format!("{field} is {number}, but its values are 0 to {last}"))
    })
}
