//! Reading the fields that hold tiles, and refusing the wrong ones.

use std::fmt::Display;
use std::ops::RangeInclusive;

use rummy_core::notation::{self, MAX_TAG_CHARS, NotationError};
use rummy_core::{Hand, HandError, Rules};

use super::spelled::{Spelled, SpelledHand};
use crate::refusal::{Cause, Refusal, Result, quote};

/// Room for the longest open pile, with tags, in one string.
const MAX_STRING_BYTES: usize = 32 * 1024;
/// More than any player discards in the longest round.
const MAX_LIST_TILES: usize = 500;

pub(crate) type Field<'a> = &'a dyn Display;

pub(crate) fn check_length(text: &str, field: Field) -> Result<()> {
    if text.len() > MAX_STRING_BYTES {
        let message = format!("{} has {} bytes, but the limit is {MAX_STRING_BYTES}", quote(text), text.len());
        return Err(Cause::TooLarge.at(field, message));
    }
    Ok(())
}

pub(crate) fn misspelled(word: &str, error: NotationError, field: Field) -> Refusal {
    let word = quote(word);
    let (cause, advice) = match error {
        NotationError::Unknown => (
            Cause::UnknownTile,
            "is not a tile: write a number (1 to 13, A, T, J, Q, K) and a suit (S, H, D, C), such as 10H, or JK".into(),
        ),
        NotationError::LongTag => (Cause::TooLarge, format!("has a tag of more than {MAX_TAG_CHARS} characters")),
        NotationError::EitherSuit(a, b) => (Cause::AmbiguousTile, format!("names two suits: write {a} or {b}")),
        NotationError::JackOrJoker => {
            (Cause::AmbiguousTile, "could be a jack or a joker: write the suit too, such as JH, or JK".into())
        }
        NotationError::AceOrSuit => {
            (Cause::AmbiguousTile, "could be an ace or a suit: write 1 for aces, or the whole indicator".into())
        }
    };
    cause.at(field, format!("{word} {advice}"))
}

/// Hands each tile of `strings` to `accept`, and counts them.
#[inline]
pub(crate) fn read_each<'a>(strings: &'a [String], field: Field, mut accept: impl FnMut(Spelled<'a>)) -> Result<usize> {
    let mut count = 0;
    for string in strings {
        check_length(string, field)?;
        for found in notation::read(string) {
            count += 1;
            if count > MAX_LIST_TILES {
                return Err(Cause::TooLarge.at(field, format!("{field} has more than {MAX_LIST_TILES} tiles")));
            }
            accept(found.map_err(|bad| misspelled(bad.text, bad.error, field))?);
        }
    }
    Ok(count)
}

pub(crate) fn is_blank(strings: &[String]) -> bool {
    strings.iter().all(|string| notation::read(string).next().is_none())
}

pub(crate) fn list<'a>(strings: &'a [String], field: Field) -> Result<Vec<Spelled<'a>>> {
    let mut tiles = Vec::new();
    read_each(strings, field, |tile| tiles.push(tile))?;
    Ok(tiles)
}

/// The tile of a field that holds one or none.
pub(crate) fn single<'a>(string: &'a String, field: Field) -> Result<Option<Spelled<'a>>> {
    let mut last = None;
    check_count(read_each(std::slice::from_ref(string), field, |tile| last = Some(tile))?, field, 0..=1)?;
    Ok(last)
}

/// A hand with the hand size and `extra` tiles more.
pub(crate) fn held<'a>(
    strings: &'a [String],
    field: Field,
    extra: RangeInclusive<u32>,
    rules: &Rules,
) -> Result<SpelledHand<'a>> {
    let mut held = SpelledHand::new();
    // Tiles past the largest hand are only counted, since no allowed count reaches them.
    let count = read_each(strings, field, |tile| _ = held.try_push(tile))?;
    check_hand_count(count, field, rules.hand_size + extra.start()..=rules.hand_size + extra.end(), rules)?;
    Ok(held)
}

pub(crate) fn check_count(count: usize, field: Field, allowed: RangeInclusive<u32>) -> Result<()> {
    let (least, most) = (*allowed.start() as usize, *allowed.end() as usize);
    if (least..=most).contains(&count) {
        return Ok(());
    }
    let needed = match most - least {
        0 => least.to_string(),
        1 => format!("{least} or {most}"),
        _ => format!("{least} to {most}"),
    };
    let tiles = if count == 1 { "tile" } else { "tiles" };
    Err(Cause::WrongTileCount.at(field, format!("{field} has {count} {tiles}, but needs {needed}")))
}

/// For a count that depends on the hand size. The usual cause of a wrong one is the wrong preset.
pub(crate) fn check_hand_count(count: usize, field: Field, allowed: RangeInclusive<u32>, rules: &Rules) -> Result<()> {
    check_count(count, field, allowed.clone()).map_err(|mut refusal| {
        let fits = |preset: &Rules| allowed.contains(&(count as u32 + rules.hand_size).wrapping_sub(preset.hand_size));
        if let Some((name, _)) = Rules::PRESETS.iter().find(|(_, preset)| count > 0 && fits(preset)) {
            refusal.message += &format!("; {count} would be right under the preset {name}");
        }
        refusal
    })
}

pub(crate) fn too_many_copies(tile: Spelled, rules: &Rules, field: Field) -> Refusal {
    let copies = rules.copies(tile.tile);
    Cause::TooManyCopies.at(field, format!("{} is one copy too many: the full set has {copies}", quote(tile.text)))
}

pub(crate) fn hand(held: &[Spelled], rules: &Rules, field: Field) -> Result<Hand> {
    Hand::new(held.iter().map(|spelled| spelled.tile), rules).map_err(|error| {
        match held.iter().rfind(|spelled| error == HandError::TooManyCopies(spelled.tile)) {
            Some(&extra) => too_many_copies(extra, rules, field),
            None => Cause::WrongTileCount.at(field, format!("{field} has {error}")),
        }
    })
}

pub(crate) fn not_held(tile: Spelled, field: Field) -> Refusal {
    Cause::TilesDiffer.at(field, format!("{} in {field} is not among the tiles held", quote(tile.text)))
}
