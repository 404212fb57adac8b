//! Reading and spelling tiles.
//!
//! ```
//! use rummy_core::notation;
//!
//! assert_eq!(notation::tiles("[Queen of Spades, 🂮, a♠#7f]"), notation::tiles("12S 13S 1S"));
//! ```

mod face;
mod list;

pub use list::{Misspelled, Spelled, read};

use crate::{Number, Tile};

pub const MAX_TAG_CHARS: usize = 40;
const TAG_MARKS: [char; 2] = ['#', '＃'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("not a tile")]
    Unknown,
    #[error("a tag of more than {MAX_TAG_CHARS} characters")]
    LongTag,
    #[error("could be {0} or {1}")]
    EitherSuit(Tile, Tile),
    #[error("could be a jack or a joker")]
    JackOrJoker,
    #[error("could be a red ace or the suit Red-A")]
    AceOrSuit,
}

/// What a request says of the wild jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wild {
    None,
    Number(Number),
    Indicator(Tile),
}

impl Wild {
    pub fn number(self) -> Option<Number> {
        match self {
            Wild::None => None,
            Wild::Number(number) => Some(number),
            Wild::Indicator(tile) => Some(tile.indicates()),
        }
    }

    pub fn indicator(self) -> Option<Tile> {
        if let Wild::Indicator(tile) = self { Some(tile) } else { None }
    }
}

pub fn tiles(list: &str) -> Result<Vec<Tile>, NotationError> {
    read(list).map(|found| found.map(|spelled| spelled.tile).map_err(|misspelled| misspelled.error)).collect()
}

/// A tile's text, split into its face and the caller's id for this copy.
pub fn face_and_tag(text: &str) -> (&str, &str) {
    text.split_once(TAG_MARKS).unwrap_or((text, ""))
}

/// One tile, with nothing around it.
#[inline]
pub fn tile(text: &str) -> Result<Tile, NotationError> {
    if let Some(tile) = face::usual(text.as_bytes()) {
        return Ok(tile);
    }
    let (face, tag) = face_and_tag(text);
    if tag.chars().nth(MAX_TAG_CHARS).is_some() { Err(NotationError::LongTag) } else { face::any(face) }
}

pub fn wild(text: &str) -> Result<Wild, NotationError> {
    if let Some(tile) = face::usual(text.as_bytes()) {
        return Ok(Wild::Indicator(tile));
    }
    let plain = face::simplified(text.trim_matches(list::is_punctuation));
    if let Some(number) = face::number(&plain) {
        return Ok(Wild::Number(number));
    }
    match tile(text) {
        _ if plain == "none" => Ok(Wild::None),
        Ok(tile) => Ok(Wild::Indicator(tile)),
        Err(NotationError::EitherSuit(..)) if face::suit(&plain).is_some() => Err(NotationError::AceOrSuit),
        Err(NotationError::EitherSuit(tile, _)) => Ok(Wild::Number(tile.indicates())),
        Err(error) => match tiles(text).as_deref() {
            Ok(&[tile]) => Ok(Wild::Indicator(tile)),
            _ => Err(error),
        },
    }
}

pub fn spell(tile: Tile, letter_ranks: bool) -> &'static str {
    macro_rules! spellings {
        ($($number:literal)+) => {
            [$(concat!($number, "S"), concat!($number, "H"), concat!($number, "D"), concat!($number, "C"),)+ "JK"]
        };
    }
    static DIGITS: [&str; Tile::FACES] = spellings!(1 2 3 4 5 6 7 8 9 10 11 12 13);
    static LETTERS: [&str; Tile::FACES] = spellings!("A" 2 3 4 5 6 7 8 9 10 "J" "Q" "K");
    (if letter_ranks { &LETTERS } else { &DIGITS })[tile.index()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_reads_back() {
        for face in Tile::all() {
            assert_eq!(tile(spell(face, false)), Ok(face));
            assert_eq!(tile(&spell(face, true).to_lowercase()), Ok(face));
        }
    }

    #[test]
    fn one_tile_has_many_spellings() {
        for word in ["h10", "H-10", "T♥", "♡_t", "10♥\u{fe0f}", "Red-A-10", "10_red_a", "10H#a#b", "10H#"] {
            assert_eq!(tile(word), tile("10H"), "{word}");
        }
    }

    #[test]
    fn a_colour_gives_a_wild_number_unless_it_reads_as_a_suit() {
        assert_eq!(wild("Red-9"), wild("9"));
        assert_eq!(wild("A-Red"), wild("1"));
        assert_eq!(wild("Red-A"), Err(NotationError::AceOrSuit));
    }
}
