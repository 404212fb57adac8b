//! Tiles together with the caller's spelling of them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use rummy_core::notation::{self, MAX_TAG_CHARS, NotationError};
use rummy_core::{Game, Hand, HandError, Layout, MAX_GROUPS, MAX_TILES, Rules, Tile};

use crate::pb;
use crate::refusal::{Cause, Refusal, Result, quote};

/// Room for the longest open pile, with tags, in one string.
const MAX_STRING_BYTES: usize = 32 * 1024;
/// More than any player throws in the longest round.
const MAX_LIST_TILES: usize = 500;

pub(crate) type Field<'a> = &'a dyn Display;

#[derive(Clone, Copy)]
pub(crate) struct Spelled<'a> {
    pub tile: Tile,
    pub text: &'a str,
}

pub(crate) fn texts(tiles: &[Spelled]) -> impl Iterator<Item = String> {
    tiles.iter().map(|spelled| spelled.text.to_owned())
}

/// The tiles of at most one hand.
pub(crate) type Rack<'a> = ArrayVec<Spelled<'a>, MAX_TILES>;

/// How a reply spells a tile that the caller did not send.
pub(crate) fn standard(game: &Game, tile: Tile) -> &'static str {
    notation::spell(tile, game.rules().letter_ranks)
}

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
fn read_each<'a>(strings: &'a [String], field: Field, mut accept: impl FnMut(Spelled<'a>)) -> Result<usize> {
    let mut count = 0;
    for string in strings {
        check_length(string, field)?;
        for text in notation::words(string) {
            count += 1;
            if count > MAX_LIST_TILES {
                return Err(Cause::TooLarge.at(field, format!("{field} has more than {MAX_LIST_TILES} tiles")));
            }
            accept(Spelled { tile: notation::tile(text).map_err(|error| misspelled(text, error, field))?, text });
        }
    }
    Ok(count)
}

pub(crate) fn is_blank(strings: &[String]) -> bool {
    strings.iter().all(|string| notation::words(string).next().is_none())
}

pub(crate) fn list<'a>(strings: &'a [String], field: Field) -> Result<Vec<Spelled<'a>>> {
    let mut tiles = Vec::new();
    read_each(strings, field, |tile| tiles.push(tile))?;
    Ok(tiles)
}

/// The tile of a field that holds one or none.
pub(crate) fn single<'a>(string: &'a String, field: Field) -> Result<Option<Spelled<'a>>> {
    Ok(rack(std::slice::from_ref(string), field, 0..=1)?.pop())
}

pub(crate) fn rack<'a>(strings: &'a [String], field: Field, allowed: RangeInclusive<u32>) -> Result<Rack<'a>> {
    let mut rack = Rack::new();
    // Tiles past the rack's end are only counted, since no allowed count reaches them.
    let count = read_each(strings, field, |tile| _ = rack.try_push(tile))?;
    check_count(count, field, allowed)?;
    Ok(rack)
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
    Err(Cause::WrongTileCount.at(field, format!("{field} has {}, but needs {needed}", counted(count as u32, "tile"))))
}

/// "1 tile", "2 tiles".
pub(crate) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn too_many_copies(tile: Spelled, rules: &Rules, field: Field) -> Refusal {
    let copies = rules.copies(tile.tile);
    Cause::TooManyCopies.at(field, format!("{} is one copy too many: the full set has {copies}", quote(tile.text)))
}

pub(crate) fn hand(rack: &[Spelled], rules: &Rules, field: Field) -> Result<Hand> {
    Hand::new(rack.iter().map(|spelled| spelled.tile), rules).map_err(|error| {
        match rack.iter().rfind(|spelled| error == HandError::TooManyCopies(spelled.tile)) {
            Some(&extra) => too_many_copies(extra, rules, field),
            None => Cause::WrongTileCount.at(field, format!("{field} has {error}")),
        }
    })
}

/// Removes the last copy of `tile`, which the rack must hold.
pub(crate) fn take_last<'a>(rack: &mut Rack<'a>, tile: Tile) -> Option<Spelled<'a>> {
    rack.iter().rposition(|spelled| spelled.tile == tile).map(|index| rack.remove(index))
}

/// What is left of `held` without the tiles of `named`, which match by face, equal tags first. Fails with the index
/// of a named tile that is not held.
pub(crate) fn remainder<'a>(held: &Rack<'a>, named: &[Spelled]) -> std::result::Result<Rack<'a>, usize> {
    let mut rest = held.clone();
    let mut take = |wanted: &Spelled, by_tag: bool| {
        let same = |own: &Spelled| {
            own.tile == wanted.tile && (!by_tag || notation::tag(own.text) == notation::tag(wanted.text))
        };
        rest.iter().position(same).map(|index| rest.remove(index)).is_some()
    };
    let unmatched: Vec<usize> = (0..named.len()).filter(|&index| !take(&named[index], true)).collect();
    match unmatched.into_iter().find(|&index| !take(&named[index], false)) {
        Some(index) => Err(index),
        None => Ok(rest),
    }
}

pub(crate) fn not_held(tile: Spelled, field: Field) -> Refusal {
    Cause::TilesDiffer.at(field, format!("{} in {field} is not among the tiles held", quote(tile.text)))
}

/// A layout, with a spelling for each of its tiles in the order of `Layout::tiles`.
pub(crate) struct Shown<'a> {
    pub layout: Layout,
    pub spelled: Rack<'a>,
}

impl<'a> Shown<'a> {
    pub fn read(sent: &'a pb::Layout, field: Field, allowed: RangeInclusive<u32>) -> Result<Shown<'a>> {
        if sent.groups.len() > MAX_GROUPS {
            let message = format!("{field} has {} groups, but the limit is {MAX_GROUPS}", sent.groups.len());
            return Err(Cause::TooLarge.at(format!("{field}.groups"), message));
        }
        let (mut layout, mut spelled, mut count) = (Layout::default(), Rack::new(), 0);
        let mut read = |strings, field: Field| {
            let start = spelled.len();
            count += read_each(strings, field, |tile| _ = spelled.try_push(tile))?;
            Result::Ok(spelled[start..].iter().map(|spelled| spelled.tile).collect())
        };
        for (index, group) in sent.groups.iter().enumerate() {
            layout.groups.push(read(&group.tiles, &format_args!("{field}.groups[{index}].tiles"))?);
        }
        layout.ungrouped = read(&sent.ungrouped, &format_args!("{field}.ungrouped"))?;
        check_count(count, field, allowed)?;
        Ok(Shown { layout, spelled })
    }

    /// Spells a layout that the solver made of the tiles in `rack`.
    pub fn of(layout: Layout, rack: &[Spelled<'a>]) -> Shown<'a> {
        // For each face, a bit for each place in the rack that has an unused copy.
        let mut unused = rummy_core::PerTile::<u16>::default();
        rack.iter().enumerate().for_each(|(index, spelled)| unused[spelled.tile] |= 1 << index);
        let mut spelled = Rack::new();
        layout.tiles().for_each(|tile| {
            spelled.push(rack[unused[tile].trailing_zeros() as usize]);
            unused[tile] &= unused[tile] - 1;
        });
        Shown { layout, spelled }
    }

    /// The held tiles that are not shown are ungrouped.
    pub fn add_ungrouped(&mut self, tiles: &[Spelled<'a>]) {
        self.layout.ungrouped.extend(tiles.iter().map(|spelled| spelled.tile));
        self.spelled.extend(tiles.iter().copied());
    }
}
