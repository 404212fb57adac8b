//! Tiles together with the caller's spelling of them, so that a reply can spell them the same way.

use arrayvec::ArrayVec;
pub(crate) use rummy_core::notation::Spelled;
use rummy_core::{Game, MAX_TILES, Tile, notation};

/// The tiles of at most one hand.
pub(crate) type SpelledHand<'a> = ArrayVec<Spelled<'a>, MAX_TILES>;

pub(crate) fn texts(tiles: &[Spelled]) -> impl Iterator<Item = String> {
    tiles.iter().map(|spelled| spelled.text.to_owned())
}

/// How a reply spells a tile that the caller did not send.
pub(crate) fn standard(game: &Game, tile: Tile) -> &'static str {
    notation::spell(tile, game.rules().letter_ranks)
}

/// Removes the last copy of `tile`.
pub(crate) fn take_last<'a>(hand: &mut SpelledHand<'a>, tile: Tile) -> Option<Spelled<'a>> {
    hand.iter().rposition(|spelled| spelled.tile == tile).map(|index| hand.remove(index))
}

/// What is left of `held` without the tiles of `named`, which match by face, equal tags first. Fails with the index
/// of a named tile that is not held.
pub(crate) fn remainder<'a>(held: &SpelledHand<'a>, named: &[Spelled]) -> Result<SpelledHand<'a>, usize> {
    let mut rest = held.clone();
    let mut take = |wanted: &Spelled, by_tag: bool| {
        let same = |own: &Spelled| own.tile == wanted.tile && (!by_tag || tag(own) == tag(wanted));
        rest.iter().position(same).map(|index| rest.remove(index)).is_some()
    };
    let unmatched: Vec<usize> = (0..named.len()).filter(|&index| !take(&named[index], true)).collect();
    match unmatched.into_iter().find(|&index| !take(&named[index], false)) {
        Some(index) => Err(index),
        None => Ok(rest),
    }
}

fn tag<'a>(spelled: &Spelled<'a>) -> &'a str {
    notation::face_and_tag(spelled.text).1
}
