//! The most that some parts could bring to a show, so that `growth` can give up early.

use super::part::{MOST_PARTS, Part, suit_of};
use crate::{Game, TileSet};

/// A loss of more room than any hand has.
pub(super) const IMPOSSIBLE: u32 = 100;

#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// How many of the parts may become sequences.
    pub sequences: u32,
    /// How many jokers they could hold at their shortest.
    pub room: u32,
    /// The same at any length, if the rules limit the jokers in a meld.
    pub limited_room: u32,
    /// The least of `room` that is lost if one is pure, since only a wild tile in its own place can fill its holes.
    pub lost_by_pure: u32,
    /// Whether a meld could reach four tiles with no further slot that needs a draw.
    pub is_long_for_free: bool,
}

/// Item `i` is for the parts from `i` on.
pub(super) type Prospects = [Prospect; MOST_PARTS + 1];

/// `wilds` are the held wild tiles that could be in a pure sequence.
pub(super) fn prospects(game: &Game, parts: &[Part], wilds: TileSet) -> Prospects {
    let rules = game.rules();
    let is_long_for_free = rules.most_jokers(4) > rules.most_jokers(3);
    let of_none = Prospect { sequences: 0, room: 0, limited_room: 0, lost_by_pure: IMPOSSIBLE, is_long_for_free };
    let mut all = [of_none; MOST_PARTS + 1];
    for (index, part) in parts.iter().enumerate().rev() {
        let (len, mut so_far) = (part.min_len(rules), all[index + 1]);
        let most = rules.most_jokers(len);
        let room = most.min(len - part.plain());
        so_far.room += room;
        so_far.limited_room += rules.max_meld_jokers;
        if !part.is_set() {
            so_far.sequences += 1;
            so_far.is_long_for_free |= len >= 4 || room < most;
        }
        if part.fits_pure(game) {
            let has_own_wild = suit_of(part.faces).meets(wilds);
            so_far.lost_by_pure = so_far.lost_by_pure.min(room.saturating_sub(u32::from(has_own_wild)));
        }
        all[index] = so_far;
    }
    all
}
