//! How many plain tiles fit in the slots that are left, if anything may fill a hole. No plan can keep more.
//!
//! The fast solver's tables know this for two copies of a tile. Three copies need three melds, and a show asks for only
//! two sequences. So one of the three is free of that duty: each choice for it is tried, and the tables judge the rest.

use super::part::{nearby, runs_around};
use crate::solve::distance::holes::best_fit;
use crate::solve::distance::split::{self, Slots};
use crate::tiles::layers::TileBag;
use crate::{Game, Tile, TileSet};

const SLOTS_FOR_THREE_MELDS: u32 = 9;

pub(super) fn can_fit(game: &Game, tiles: TileBag, slots: Slots, wanted: u32) -> bool {
    if wanted > tiles.len() {
        return false;
    }
    let fit_in_tables = |wanted| wanted == 0 || split::reaches(tiles.layers, slots, wanted);
    let thirds = useful_third_copies(game, tiles, slots, wanted);
    fit_in_tables(wanted.saturating_sub(thirds.len()))
        && (thirds.is_empty()
            || fit_in_tables(wanted)
            || thirds.into_iter().any(|tile| can_fit_beside_meld(game, tiles, slots, wanted, tile)))
}

/// Those of `faces` that would let more than `wanted` tiles fit, if one were added to `tiles`.
pub(super) fn fit_raisers(game: &Game, tiles: TileBag, slots: Slots, wanted: u32, faces: TileSet) -> TileSet {
    let by_trial = |faces: TileSet| -> TileSet {
        faces.into_iter().filter(|&tile| can_fit(game, tiles.with(TileSet::of(tile)), slots, wanted + 1)).collect()
    };
    let has_three_melds = slots.total >= SLOTS_FOR_THREE_MELDS;
    if has_three_melds && !tiles.thrice.is_empty() {
        return if can_fit(game, tiles, slots, wanted) { by_trial(faces) } else { TileSet::EMPTY };
    }
    match best_fit(tiles.layers, slots, wanted) {
        None => TileSet::EMPTY,
        Some((fit, _)) if fit > wanted => faces,
        Some((_, raisers)) if has_three_melds => (faces & raisers) | by_trial((faces & tiles.layers.twice) - raisers),
        Some((_, raisers)) => faces & raisers,
    }
}

/// Any tile can start a meld alone. So while others are left, a third copy helps only if it has three partners.
fn useful_third_copies(game: &Game, tiles: TileBag, slots: Slots, wanted: u32) -> TileSet {
    let is_useful = |&tile: &Tile| {
        let (face, most_sets) = (TileSet::of(tile), (slots.total - slots.in_sequences) / 3);
        let in_sets = tiles.within(face.other_suits()).len().min(most_sets);
        wanted > tiles.layers.len() || in_sets + tiles.within(nearby(game, face, TileSet::SUITED, 4)).len() >= 3
    };
    let thrice = if slots.total >= SLOTS_FOR_THREE_MELDS { tiles.thrice } else { TileSet::EMPTY };
    thrice.into_iter().filter(is_useful).collect()
}

/// Whether `wanted` tiles fit when one meld holds `tile`, and two more melds have the slots for its other copies.
fn can_fit_beside_meld(game: &Game, tiles: TileBag, slots: Slots, wanted: u32, tile: Tile) -> bool {
    let face = TileSet::of(tile);
    let sets = (face.other_suits() & tiles.faces()).subsets().map(|others| face | others);
    let runs = (3..=5).flat_map(|len| runs_around(face, len, slots.ace_high));
    sets.chain(runs).any(|meld| {
        let (kept, total) = (meld & tiles.faces(), slots.total - meld.len().max(3));
        total >= slots.in_sequences.max(6)
            && can_fit(game, tiles.without(kept), Slots { total, ..slots }, wanted.saturating_sub(kept.len()))
    })
}
