//! Finding the tiles in a list, as it was typed or pasted.

use arrayvec::ArrayVec;

use super::face::{self, VARIATION_SELECTORS, ascii};
use super::{NotationError, TAG_MARKS};
use crate::Tile;

/// Each opening bracket or quote, and what closes it.
const PAIRS: [(char, char); 8] =
    [('[', ']'), ('(', ')'), ('{', '}'), ('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')];
/// More characters than any face has, with room for spaces.
const LONGEST_FACE: usize = 32;

/// A tile, and its text in the list.
#[derive(Clone, Copy, Debug)]
pub struct Spelled<'a> {
    pub tile: Tile,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub struct Misspelled<'a> {
    pub text: &'a str,
    pub error: NotationError,
}

/// The tiles of a list. It ends after the first text that is not a tile.
#[inline]
pub fn read(list: &str) -> impl Iterator<Item = Result<Spelled<'_>, Misspelled<'_>>> {
    Reader { rest: list, closers: ArrayVec::new(), after_tile: false }
}

pub(super) fn is_punctuation(character: char) -> bool {
    PAIRS.iter().any(|&(opener, closer)| [opener, closer].contains(&ascii(character)))
}

/// What ends a word, and so a tag.
fn is_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

struct Reader<'a> {
    rest: &'a str,
    /// What would close each bracket or quote that is open, the innermost last.
    closers: ArrayVec<char, 8>,
    after_tile: bool,
}

impl<'a> Iterator for Reader<'a> {
    type Item = Result<Spelled<'a>, Misspelled<'a>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let end = self.rest.bytes().take(4).position(|byte| byte == b' ').unwrap_or(self.rest.len());
        if let Some(tile) = face::usual(&self.rest.as_bytes()[..end]) {
            let text = &self.rest[..end];
            (self.rest, self.after_tile) = (self.rest.get(end + 1..).unwrap_or(""), true);
            return Some(Ok(Spelled { tile, text }));
        }
        if self.rest.is_empty() { None } else { self.next_in_any_form() }
    }
}

impl<'a> Reader<'a> {
    fn next_in_any_form(&mut self) -> Option<Result<Spelled<'a>, Misspelled<'a>>> {
        let hyphen = self.skip_punctuation();
        if self.rest.is_empty() {
            return hyphen.map(|text| Err(Misspelled { text, error: NotationError::Unknown }));
        }
        let word = self.word_from(0);
        let found = match super::tile(word) {
            Ok(tile) => Ok(Spelled { tile, text: word }),
            Err(error) => self.shortest_tile().unwrap_or(Err(Misspelled { text: word, error })),
        };
        self.rest = found.map_or("", |spelled| &self.rest[spelled.text.len()..]);
        self.after_tile = true;
        Some(found)
    }

    /// Returns the text from a hyphen on, if it passed one. A hyphen must stand between two tiles.
    fn skip_punctuation(&mut self) -> Option<&'a str> {
        let mut hyphen = None;
        while let Some(next) = self.rest.chars().next() {
            let character = ascii(next);
            if self.closers.last() == Some(&character) {
                self.closers.pop();
            } else if let Some(&(_, closer)) = PAIRS.iter().find(|(opener, _)| *opener == character) {
                let Ok(()) = self.closers.try_push(closer) else { break };
            } else if character == '-' && self.after_tile && hyphen.is_none() {
                hyphen = Some(self.rest);
            } else if !is_separator(character) {
                break;
            }
            self.rest = &self.rest[next.len_utf8()..];
        }
        hyphen
    }

    /// The text up to the first separator after `start`, without the closing punctuation that the list opened.
    fn word_from(&self, start: usize) -> &'a str {
        let word = &self.rest[..self.rest[start..].find(is_separator).map_or(self.rest.len(), |len| start + len)];
        let without = |count: usize| {
            let closers = &self.closers[self.closers.len() - count..];
            closers.iter().try_fold(word, |word, &closer| without_closer(word, closer))
        };
        (1..=self.closers.len()).rev().find_map(without).unwrap_or(word)
    }

    /// The shortest start of the text that is a whole tile. It may be several words, or a part of one.
    fn shortest_tile(&self) -> Option<Result<Spelled<'a>, Misspelled<'a>>> {
        let (mut previous, mut ambiguous) = (' ', None);
        for (end, next) in self.rest.char_indices().chain([(self.rest.len(), ',')]).take(LONGEST_FACE) {
            if VARIATION_SELECTORS.contains(&next) {
                continue;
            }
            let has_tag = TAG_MARKS.contains(&next);
            let is_end = matches!(ascii(next), ' ' | ',' | '-') || self.closers.last() == Some(&ascii(next));
            if end > 0 && (has_tag || is_end || face::is_playing_card(previous) || face::is_playing_card(next)) {
                let text = if has_tag { self.word_from(end) } else { &self.rest[..end] };
                match super::tile(text) {
                    Ok(tile) => return Some(Ok(Spelled { tile, text })),
                    Err(NotationError::Unknown) => {}
                    Err(error) => ambiguous = Some(Err(Misspelled { text, error })),
                }
            }
            if has_tag {
                break;
            }
            previous = next;
        }
        ambiguous
    }
}

/// `word` without a last `closer`, unless that closes a bracket inside the word, as in `7C#id[1]`.
fn without_closer(word: &str, closer: char) -> Option<&str> {
    let shorter = word.strip_suffix(|last| ascii(last) == closer)?;
    let count = |wanted| shorter.chars().filter(|&character| ascii(character) == wanted).count();
    let (opener, _) = PAIRS.into_iter().find(|pair| pair.1 == closer)?;
    (count(opener) <= count(closer)).then_some(shorter)
}
