//! The ways to write one face.

use super::NotationError;
use crate::{Number, Suit, Tile};

const NUMBER_WORDS: [&[&str]; 13] = [
    &["ace", "one"],
    &["two"],
    &["three"],
    &["four"],
    &["five"],
    &["six"],
    &["seven"],
    &["eight"],
    &["nine"],
    &["ten"],
    &["jack", "eleven"],
    &["queen", "twelve"],
    &["king", "thirteen"],
];
/// In the order of `Suit::ALL`. The emoji keyboard offers the heavy heart where the suit is meant.
const SUIT_NAMES: [&[&str]; 4] = [
    &["s", "♠", "♤", "black-b", "spade", "spades"],
    &["h", "♥", "♡", "❤", "red-a", "heart", "hearts"],
    &["d", "♦", "♢", "red-b", "diamond", "diamonds"],
    &["c", "♣", "♧", "black-a", "club", "clubs"],
];
const COLOURS: [(&str, [Suit; 2]); 2] =
    [("red", [Suit::Hearts, Suit::Diamonds]), ("black", [Suit::Clubs, Suit::Spades])];
const JOKER_NAMES: [&str; 8] = ["jk", "jkr", "pj", "joker", "*", "🃏", "🂿", "🃟"];
/// These follow a symbol to ask for its text or emoji form.
pub(super) const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];
/// The zeros of India's scripts: Devanagari to Malayalam, then Urdu, Tibetan, Limbu, Lepcha, Ol Chiki and Meetei Mayek.
const ZEROS: [u32; 15] =
    [0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0x6F0, 0xF20, 0x1946, 0x1C40, 0x1C50, 0xABF0];
/// Unicode has a row of sixteen playing cards for each suit, in the order of `Suit::ALL`.
const FIRST_CARD: u32 = 0x1F0A0;

/// A number and a capital suit letter, as nearly every request has it.
#[inline]
pub(super) fn usual(text: &[u8]) -> Option<Tile> {
    let (last, rest) = text.split_last()?;
    // A table, since the suit of the next tile is a branch that no processor can predict.
    static SUIT_LETTERS: [Option<Suit>; 256] = {
        let mut table = [None; 256];
        let mut index = 0;
        while index < SUIT_NAMES.len() {
            table[SUIT_NAMES[index][0].as_bytes()[0].to_ascii_uppercase() as usize] = Some(Suit::ALL[index]);
            index += 1;
        }
        table
    };
    Some(Tile::new(short_number(rest)?, SUIT_LETTERS[usize::from(*last)]?))
}

pub(super) fn any(text: &str) -> Result<Tile, NotationError> {
    if let Some(tile) = usual(text.as_bytes()) {
        return Ok(tile);
    }
    let text = simplified(text);
    if JOKER_NAMES.contains(&text.as_str()) {
        return Ok(Tile::PRINTED_JOKER);
    }
    if text == "j" {
        return Err(NotationError::JackOrJoker);
    }
    let written = splits(&text).find_map(|(number, rest)| Some(Tile::new(number, suit(rest)?)));
    written.or_else(|| playing_card(text.parse().ok()?)).ok_or_else(|| {
        let coloured = splits(&text).find_map(|(number, rest)| {
            let (_, suits) = COLOURS.iter().find(|(colour, _)| *colour == rest)?;
            Some(NotationError::EitherSuit(Tile::new(number, suits[0]), Tile::new(number, suits[1])))
        });
        coloured.unwrap_or(NotationError::Unknown)
    })
}

/// The ASCII form of a full-width character, an Indian digit, a dash or any white space.
pub(super) fn ascii(character: char) -> char {
    let code = u32::from(character);
    match character {
        '！'..='～' => char::from((code - 0xFEE0) as u8),
        _ if character.is_whitespace() => ' ',
        _ if character.is_ascii() => character,
        '‐'..='—' => '-',
        _ => ZEROS.iter().find_map(|&zero| char::from_digit(code.checked_sub(zero)?, 10)).unwrap_or(character),
    }
}

/// In lower-case ASCII where it can be, with `-` for `_` and single spaces.
pub(super) fn simplified(text: &str) -> String {
    let mut simple = String::with_capacity(text.len());
    for character in text.chars().filter(|character| !VARIATION_SELECTORS.contains(character)).map(ascii) {
        match character {
            ' ' if simple.ends_with(' ') => {}
            '_' => simple.push('-'),
            _ => simple.push(character.to_ascii_lowercase()),
        }
    }
    simple
}

pub(super) fn is_playing_card(character: char) -> bool {
    (FIRST_CARD..FIRST_CARD + 64).contains(&character.into())
}

/// The knight, which stands between the jack and the queen, is not a tile.
fn playing_card(character: char) -> Option<Tile> {
    let place = u32::from(character).checked_sub(FIRST_CARD)?;
    let number = match place % 16 {
        rank @ 1..=11 => rank,
        rank @ 13..=14 => rank - 1,
        _ => return None,
    };
    Some(Tile::new(Number::new(number)?, *Suit::ALL.get(place as usize / 16)?))
}

/// Each way to take a number off either end of `text`, with what remains beyond the separators and `of`.
fn splits(text: &str) -> impl Iterator<Item = (Number, &str)> {
    let longest = "thirteen".len().min(text.len());
    let leading = (1..=longest).filter_map(|len| {
        let (head, rest) = text.split_at_checked(len)?;
        let (number, rest) = (number(head)?, rest.strip_prefix(['-', ' ']).unwrap_or(rest));
        Some((number, rest.strip_prefix("of").map_or(rest, |rest| rest.strip_prefix(['-', ' ']).unwrap_or(rest))))
    });
    let trailing = (1..=longest).filter_map(|len| {
        let (rest, tail) = text.split_at_checked(text.len() - len)?;
        let (number, rest) = (number(tail)?, rest.strip_suffix(['-', ' ']).unwrap_or(rest));
        Some((number, rest.strip_suffix("of").map_or(rest, |rest| rest.strip_suffix(['-', ' ']).unwrap_or(rest))))
    });
    // Only a tile in words may have a space in it: `5 H` is more likely to be a slip.
    let has_word = text.split(' ').any(|word| word == "of" || word.bytes().filter(u8::is_ascii_alphabetic).count() > 2);
    leading.chain(trailing).filter(move |_| has_word || !text.contains(' '))
}

/// `text` is simplified.
pub(super) fn number(text: &str) -> Option<Number> {
    let in_words = || Number::new(NUMBER_WORDS.iter().position(|words| words.contains(&text))? as u32 + 1);
    if text.len() <= 2 { short_number(text.as_bytes()) } else { in_words() }
}

#[inline]
fn short_number(text: &[u8]) -> Option<Number> {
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

/// `text` is simplified.
pub(super) fn suit(text: &str) -> Option<Suit> {
    SUIT_NAMES.iter().position(|names| names.contains(&text)).map(|index| Suit::ALL[index])
}
