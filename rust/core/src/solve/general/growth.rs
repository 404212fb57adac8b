//! Whether some parts can grow into a valid show that keeps enough of the hand's jokers.
//!
//! Each part gets a form and a length, and new melds are added, so that the counts are those of a show. `filling` then
//! looks for real tiles to fill those melds.
//!
//! Take the parts `3H 4H`, `7S 8S 9S` and `11H 11D 11C`, in a show of 13 that must keep one joker. At their shortest
//! they have nine slots, so four are *spare*: enough for one new meld, or to lengthen the parts. One choice is a pure
//! sequence of three, a sequence of three, a set of three and a new sequence of four. Only that last has *room* for the
//! joker, since the hole beside `3H 4H` must stay pure.

use super::filling::{Form, Meld, Melds, Stock, can_fill, room_in};
use super::part::{Part, own_wilds};
use super::prospects::{IMPOSSIBLE, Prospects, prospects};
use crate::solve::meld::LONGEST_SEQUENCE;
use crate::{Game, Hand, Sequences};

/// Whether a show can keep `parts`, which have no jokers, and `jokers_to_keep` of the hand's jokers.
pub(super) fn can_grow(game: &Game, hand: &Hand, parts: &[Part], jokers_to_keep: u32) -> bool {
    if jokers_to_keep > game.jokers(hand) {
        return false;
    }
    let (rules, wilds) = (game.rules(), game.wilds(hand).within(game.pure_faces()));
    let copies = wilds.faces().into_iter().map(|wild| wilds.count(wild)).max().unwrap_or(0);
    let wilds_in_pure = if rules.has_triples() { copies } else { copies.min(1) };
    let mut growth = Growth {
        game,
        parts,
        prospects: prospects(game, parts, wilds.faces()),
        lost_by_new_pure: 3_u32.saturating_sub(wilds_in_pure),
        room_in_new_meld: rules.max_meld_jokers.max(wilds_in_pure),
        stock: Stock::beside(game, hand, parts, jokers_to_keep),
        draws: rules.hand_size - parts.iter().map(|part| part.plain()).sum::<u32>() - jokers_to_keep,
        melds: Melds::new(),
    };
    let spare_slots = rules.hand_size - parts.iter().map(|part| part.min_len(rules)).sum::<u32>();
    growth.choose_forms(spare_slots, Sequences::default())
}

struct Growth<'a> {
    game: &'a Game,
    parts: &'a [Part],
    prospects: Prospects,
    /// The slots of a new pure sequence that no held wild tile can fill.
    lost_by_new_pure: u32,
    /// The most jokers in a new meld, if the rules limit them. A triple of wild tiles may hold more than that limit.
    room_in_new_meld: u32,
    stock: Stock,
    draws: u32,
    melds: Melds,
}

impl Growth<'_> {
    /// Chooses the next meld: one for each part in turn, and then new ones.
    fn choose_forms(&mut self, spare_slots: u32, sequences: Sequences) -> bool {
        let (rules, next_part) = (self.game.rules(), self.parts.get(self.melds.len()).copied());
        if !self.may_be_enough(spare_slots, sequences) {
            return false;
        }
        let has_counts = next_part.is_none() && (spare_slots == 0 || rules.loose_jokers) && sequences.are_enough(rules);
        if has_counts && can_fill(self.game, &self.melds, spare_slots, self.stock) {
            return true;
        }
        let part = next_part.unwrap_or_default();
        let shortest = part.min_len(rules);
        let slots = spare_slots + if next_part.is_some() { shortest } else { 0 };
        for form in [Form::Pure, Form::Sequence, Form::Set, Form::Triple] {
            for len in shortest..=slots.min(self.longest(part, form, sequences)) {
                let room = self.room(part, form, len);
                // Each further slot that no joker can fill only costs a draw.
                if len - part.plain() - room > self.draws {
                    break;
                }
                self.melds.push(Meld { part, form, len, room });
                if self.choose_forms(slots - len, sequences.with(form.kind(), len)) {
                    return true;
                }
                self.melds.pop();
            }
        }
        false
    }

    /// Whether the melds that are still to choose could bring enough sequences, and room for enough jokers.
    fn may_be_enough(&self, spare_slots: u32, sequences: Sequences) -> bool {
        let (rules, later) = (self.game.rules(), self.prospects[self.melds.len().min(self.parts.len())]);
        let new_sequences = 2_u32.saturating_sub(sequences.count + later.sequences);
        if new_sequences > spare_slots / 3 {
            return false;
        }
        // Every spare slot counts as room, so each one that no joker may fill is taken off again.
        let lost_by_each_new = 3_u32.saturating_sub(rules.most_jokers(3)).min(self.lost_by_new_pure);
        let counted = if new_sequences > 0 { lost_by_each_new } else { 0 };
        let by_new_meld = if spare_slots >= 3 { self.lost_by_new_pure - counted } else { IMPOSSIBLE };
        let lost_by_pure = if sequences.has_pure { 0 } else { later.lost_by_pure.min(by_new_meld) };
        let is_long = sequences.longest >= rules.long_sequence || rules.long_sequence == 3;
        let lost_by_long = u32::from(!is_long && !later.is_long_for_free);
        let lost = lost_by_pure + lost_by_long + new_sequences * lost_by_each_new;
        let (so_far, wanted) = (room_in(&self.melds), self.stock.jokers_to_keep);
        let is_limited = rules.max_meld_jokers > 0 && !rules.loose_jokers;
        so_far + later.room + spare_slots >= wanted + lost
            && (!is_limited || so_far + later.limited_room + spare_slots / 3 * self.room_in_new_meld >= wanted)
    }

    /// The longest meld of this form that holds `part`, or 0 if none is worth trying.
    fn longest(&self, part: Part, form: Form, sequences: Sequences) -> u32 {
        let (rules, is_one_number) = (self.game.rules(), part.faces.numbers_held(1).len() == 4);
        match form {
            Form::Triple if rules.has_triples() && part.faces.len() <= 1 => 3,
            _ if part.copies > 1 => 0,
            // A second pure sequence counts as an impure one with no jokers.
            Form::Pure if !sequences.has_pure && part.fits_pure(self.game) => LONGEST_SEQUENCE,
            Form::Sequence if !part.is_set() => LONGEST_SEQUENCE,
            Form::Set if is_one_number && rules.long_sets => rules.hand_size,
            Form::Set if is_one_number => 4,
            _ => 0,
        }
    }

    fn room(&self, part: Part, form: Form, len: u32) -> u32 {
        let most = match form {
            Form::Triple if !part.faces.is_empty() => 0,
            Form::Triple | Form::Pure => own_wilds(self.game, part.faces, len, self.stock.wilds),
            Form::Sequence | Form::Set => self.game.rules().most_jokers(len),
        };
        most.min(len - part.plain())
    }
}
