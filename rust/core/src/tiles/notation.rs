//! Reading and spelling tiles.

use crate::{Number, Suit, Tile};

pub const MAX_TAG_CHARS: usize = 40;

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

const SUIT_NAMES: [(Suit, [&str; 4]); 4] = [
    (Suit::Spades, ["S", "♠", "♤", "Black-B"]),
    (Suit::Hearts, ["H", "♥", "♡", "Red-A"]),
    (Suit::Diamonds, ["D", "♦", "♢", "Red-B"]),
    (Suit::Clubs, ["C", "♣", "♧", "Black-A"]),
];
const COLOURS: [(&str, [Suit; 2]); 2] =
    [("Red", [Suit::Hearts, Suit::Diamonds]), ("Black", [Suit::Clubs, Suit::Spades])];
const JOKER_NAMES: [&str; 4] = ["JK", "joker", "🃏", "*"];
/// These follow a symbol to ask for its text or emoji form.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

/// The words of a list, which commas or white space separate.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

pub fn tiles(list: &str) -> Result<Vec<Tile>, NotationError> {
    words(list).map(tile).collect()
}

/// The caller's id for one copy: what follows `#`, if anything.
pub fn tag(word: &str) -> &str {
    word.split_once('#').map_or("", |(_, tag)| tag)
}

#[inline]
pub fn tile(word: &str) -> Result<Tile, NotationError> {
    usual_spelling(word.as_bytes()).map_or_else(|| any_spelling(word), Ok)
}

pub fn wild(word: &str) -> Result<Wild, NotationError> {
    if let Some(number) = number(word.as_bytes()) {
        return Ok(Wild::Number(number));
    }
    if word.eq_ignore_ascii_case("none") {
        return Ok(Wild::None);
    }
    match tile(word) {
        Ok(tile) => Ok(Wild::Indicator(tile)),
        Err(NotationError::EitherSuit(..)) if suit(word.as_bytes()).is_some() => Err(NotationError::AceOrSuit),
        Err(NotationError::EitherSuit(tile, _)) => Ok(Wild::Number(tile.indicates())),
        Err(error) => Err(error),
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

/// A number and a suit letter, as nearly every request has it.
#[inline]
fn usual_spelling(word: &[u8]) -> Option<Tile> {
    let (last, rest) = word.split_last()?;
    // A table, since the suit of the next tile is a branch that no processor can predict.
    static SUIT_LETTERS: [Option<Suit>; 256] = {
        let mut table = [None; 256];
        let mut index = 0;
        while index < SUIT_NAMES.len() {
            let (suit, names) = SUIT_NAMES[index];
            table[names[0].as_bytes()[0] as usize] = Some(suit);
            index += 1;
        }
        table
    };
    Some(Tile::new(number(rest)?, SUIT_LETTERS[usize::from(*last)]?))
}

fn any_spelling(word: &str) -> Result<Tile, NotationError> {
    let (face, tag) = word.split_once('#').unwrap_or((word, ""));
    if tag.chars().nth(MAX_TAG_CHARS).is_some() {
        return Err(NotationError::LongTag);
    }
    if let Some(tile) = usual_spelling(face.as_bytes()) {
        return Ok(tile);
    }
    let face = face.replace(VARIATION_SELECTORS, "");
    if JOKER_NAMES.iter().any(|name| name.eq_ignore_ascii_case(&face)) {
        return Ok(Tile::PRINTED_JOKER);
    }
    if face.eq_ignore_ascii_case("J") {
        return Err(NotationError::JackOrJoker);
    }
    let face = face.as_bytes();
    if let Some(tile) = splits(face).find_map(|(number, rest)| Some(Tile::new(number, suit(rest)?))) {
        return Ok(tile);
    }
    let coloured = splits(face).find_map(|(number, rest)| {
        let (_, suits) = COLOURS.iter().find(|(colour, _)| colour.as_bytes().eq_ignore_ascii_case(rest))?;
        Some(NotationError::EitherSuit(Tile::new(number, suits[0]), Tile::new(number, suits[1])))
    });
    Err(coloured.unwrap_or(NotationError::Unknown))
}

/// Each way to take a number off either end of `face`, with what remains beyond the separator.
fn splits(face: &[u8]) -> impl Iterator<Item = (Number, &[u8])> {
    let leading = (1..=2).filter_map(|digits| {
        let (head, rest) = face.split_at_checked(digits)?;
        Some((number(head)?, if let [b'-' | b'_', rest @ ..] = rest { rest } else { rest }))
    });
    let trailing = (1..=2).filter_map(|digits| {
        let (rest, tail) = face.split_at(face.len().checked_sub(digits)?);
        Some((number(tail)?, if let [rest @ .., b'-' | b'_'] = rest { rest } else { rest }))
    });
    leading.chain(trailing)
}

#[inline]
fn number(text: &[u8]) -> Option<Number> {
    Number::new(match *text {
        [digit @ b'1'..=b'9'] => u32::from(digit - b'0'),
        [b'1', digit @ b'0'..=b'3'] => u32::from(digit - b'0') + 10,
        [b'A' | b'a'] => 1,
        [b'T' | b't'] => 10,
        [b'J' | b'j'] => 11,
        [b'Q' | b'q'] => 12,
        [b'K' | b'k'] => 13,
        _ => return None,
    })
}

fn suit(text: &[u8]) -> Option<Suit> {
    let same = |a: &u8, b: &u8| a.eq_ignore_ascii_case(b) || (*a, *b) == (b'-', b'_');
    let matches = |name: &&str| name.len() == text.len() && name.as_bytes().iter().zip(text).all(|(a, b)| same(a, b));
    // The emoji keyboard offers the heavy heart where the card suit is meant.
    let heavy_heart = (text == "❤".as_bytes()).then_some(Suit::Hearts);
    SUIT_NAMES.iter().find(|(_, names)| names.iter().any(matches)).map(|(suit, _)| *suit).or(heavy_heart)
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
