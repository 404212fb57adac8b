//! What is left after the first outlines of a plan, and whether it could be enough.

use super::fit::can_fit;
use super::outline::Outline;
use crate::solve::distance::split::Slots;
use crate::tiles::layers::TileBag;
use crate::{Game, Hand, Rules, Sequences, TileSet};

#[derive(Clone, Copy)]
pub(super) struct Rest {
    /// The held plain tiles that are still to decide.
    pub tiles: TileBag,
    /// The held jokers that no outline keeps.
    pub jokers: u32,
    pub slots: u32,
    /// The draws beyond the sure ones.
    pub draws: u32,
    /// The room and the sequences in the outlines so far.
    pub room: u32,
    pub sequences: Sequences,
}

impl Rest {
    pub fn all(game: &Game, hand: &Hand, draws: u32) -> Rest {
        let (tiles, jokers, slots) = (game.plain(hand), game.jokers(hand), game.rules().hand_size);
        Rest { tiles, jokers, slots, draws, room: 0, sequences: Sequences::default() }
    }

    /// `None` if there are too few slots, draws or jokers for `outline`.
    pub fn after(self, game: &Game, outline: Outline) -> Option<Rest> {
        let room = outline.room(game.rules());
        let left = Rest {
            slots: self.slots.checked_sub(outline.len)?,
            draws: self.draws.checked_sub(outline.holes() - room)?,
            room: self.room + room,
            tiles: self.tiles.without_copies(outline.faces, outline.copies),
            jokers: self.jokers - (outline.faces & game.joker_faces()).len() * outline.copies,
            sequences: self.sequences.with(outline.form.kind(), outline.len),
        };
        (left.room <= left.jokers + left.draws).then_some(left)
    }

    pub fn without(self, faces: TileSet) -> Rest {
        Rest { tiles: self.tiles.outside(faces), ..self }
    }

    /// After one of the draws brings a joker.
    pub fn after_drawing_joker(self) -> Option<Rest> {
        Some(Rest { draws: self.draws.checked_sub(1)?, jokers: self.jokers + 1, ..self })
    }

    /// The held jokers that the plan needs if it has no more outlines, so that the slots that are left are loose.
    pub fn jokers_to_place(&self) -> u32 {
        (self.room + self.slots).saturating_sub(self.draws)
    }

    /// The most jokers that the melds still to outline could hold, if draws filled the room so far.
    pub fn most_jokers_later(&self) -> u32 {
        self.jokers + self.draws - self.room
    }

    /// Where a meld may hold only one joker, the tiles that no meld can keep without a sure draw.
    pub fn lone_tiles(&self, game: &Game) -> TileBag {
        let (rules, held) = (game.rules(), self.tiles.faces());
        self.tiles.within(if rules.max_meld_jokers == 1 {
            held - held.partners(rules.ace_high)
        } else {
            TileSet::EMPTY
        })
    }

    pub fn lacks_long(&self, rules: &Rules) -> bool {
        rules.long_sequence > self.sequences.longest.max(3)
    }

    /// Whether enough of the tiles fit in the slots that are left. If not, no plan can keep enough.
    pub fn may_fit(&self, game: &Game) -> bool {
        let tiles = if self.draws == 0 { self.tiles.outside(self.lone_tiles(game).faces()) } else { self.tiles };
        self.any_demand(game.rules(), |slots, wanted| can_fit(game, tiles, slots, wanted.max(0) as u32))
    }

    /// Asks `can_keep` whether later melds of so many slots could keep so many tiles, until it says yes. Below zero,
    /// that number is the draws to spare.
    ///
    /// There is one such demand, unless jokers may lie loose but a meld's are limited. Then melds of fewer slots may
    /// need fewer tiles, since they leave more room.
    pub fn any_demand(&self, rules: &Rules, mut can_keep: impl FnMut(Slots, i32) -> bool) -> bool {
        let for_short = 3 * 2_u32.saturating_sub(self.sequences.count);
        let in_sequences = if self.lacks_long(rules) { for_short.max(3) + 1 } else { for_short };
        let mut asked = self.slots.min(self.tiles.len()) as i32 + 1;
        for total in (in_sequences..=self.slots).rev() {
            let unfit_for_jokers = total.saturating_sub(total / 3 * rules.most_jokers(self.slots.max(3)));
            let placed = self.jokers.min(self.room + self.slots - unfit_for_jokers);
            let wanted = (self.room + self.slots) as i32 - (self.draws + placed) as i32;
            if wanted < asked && !(1..3).contains(&total) {
                asked = wanted;
                if can_keep(Slots { total, in_sequences, ace_high: rules.ace_high }, wanted) {
                    return true;
                }
            }
            if !rules.loose_jokers || (placed == self.jokers && total > 2) {
                break;
            }
        }
        false
    }
}
