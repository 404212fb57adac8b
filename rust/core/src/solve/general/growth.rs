//! Whether some parts can grow into a valid show, and which jokers they then keep.
//!
//! First each part gets a form and a length, and new melds are added, so that the counts are those of a show. Then
//! each meld gets real slots, and each hole a joker or a drawn tile, within the copies that the full set has.

use arrayvec::ArrayVec;

use super::part::{Part, Parts, own_wilds, runs_around};
use super::prospects::{IMPOSSIBLE, Prospects, prospects};
use crate::solve::meld::LONGEST_SEQUENCE;
use crate::tiles::layers::Pile;
use crate::{Game, Hand, Kind, Sequences, TileSet};

/// `parts` with their jokers, and then any new melds, if a show can keep them and `jokers_to_keep` of the hand's jokers.
pub(super) fn grow(game: &Game, hand: &Hand, parts: &[Part], jokers_to_keep: u32) -> Option<Parts> {
    if jokers_to_keep > game.jokers(hand) {
        return None;
    }
    let placed: u32 = parts.iter().map(|part| part.jokers).sum();
    let mut stock = Stock {
        drawable: Pile::of_decks(game.rules().decks),
        wilds: game.wilds(hand),
        held_jokers: game.jokers(hand) - placed,
        all_jokers: game.joker_supply(),
        jokers_to_keep: jokers_to_keep.saturating_sub(placed),
    };
    for held in [stock.wilds.layers.once, stock.wilds.layers.twice, stock.wilds.thrice] {
        stock.drawable = stock.drawable.without(held);
    }
    for part in parts {
        stock.drawable = stock.drawable.without_copies(part.faces, part.copies);
        stock.wilds = stock.wilds.without_copies(part.wild, part.own_wilds);
    }
    let spare_slots = game.rules().hand_size - parts.iter().map(|part| part.min_len(game.rules())).sum::<u32>();
    let draws = game.rules().hand_size - parts.iter().map(|part| part.plain()).sum::<u32>() - jokers_to_keep;
    let wilds = stock.wilds.within(game.pure_faces());
    let copies = wilds.faces().into_iter().map(|wild| wilds.count(wild)).max().unwrap_or(0);
    let wilds_in_pure = if game.rules().has_triples() { copies } else { copies.min(1) };
    let room_in_new_meld = game.rules().max_meld_jokers.max(wilds_in_pure);
    let (prospects, lost_by_new_pure) = (prospects(game, parts, wilds.faces()), 3_u32.saturating_sub(wilds_in_pure));
    let mut growth =
        Growth { game, parts, prospects, lost_by_new_pure, room_in_new_meld, stock, draws, melds: Melds::new() };
    growth.choose_forms(spare_slots, Sequences::default())
}

/// In the order in which melds are filled. Pure ones come first, since they have the fewest ways.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Triple,
    Pure,
    Sequence,
    Set,
}

#[derive(Clone, Copy)]
struct Meld {
    /// Its place in the plan.
    index: usize,
    part: Part,
    form: Form,
    len: u32,
    /// The most jokers that it could hold.
    room: u32,
}

type Melds = ArrayVec<Meld, 4>;

/// What is left to fill holes with.
#[derive(Clone, Copy)]
struct Stock {
    /// The full set's suited tiles that are not kept.
    drawable: Pile,
    /// The hand's wild tiles that are not in their own place in a meld.
    wilds: Pile,
    /// The hand's jokers that are in no meld.
    held_jokers: u32,
    /// The full set's jokers that are in no meld, held or not.
    all_jokers: u32,
    /// How many more of the held jokers must find a place.
    jokers_to_keep: u32,
}

impl Stock {
    fn keeping_jokers(self, count: u32) -> Stock {
        Stock {
            held_jokers: self.held_jokers - count,
            jokers_to_keep: self.jokers_to_keep.saturating_sub(count),
            ..self
        }
    }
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
    /// `spare_slots` are those that no part needs at its shortest.
    fn choose_forms(&mut self, spare_slots: u32, sequences: Sequences) -> Option<Parts> {
        let (rules, index) = (self.game.rules(), self.melds.len());
        if !self.may_be_enough(spare_slots, sequences) {
            return None;
        }
        if index >= self.parts.len()
            && (spare_slots == 0 || rules.loose_jokers)
            && sequences.are_enough(rules)
            && let Some(plan) = self.start_filling(spare_slots)
        {
            return Some(plan);
        }
        let part = self.parts.get(index).copied().unwrap_or_default();
        let shortest = part.min_len(rules);
        let longest = spare_slots + if index < self.parts.len() { shortest } else { 0 };
        for (form, kind) in [
            (Form::Pure, Kind::PureSequence),
            (Form::Sequence, Kind::ImpureSequence),
            (Form::Set, Kind::Set),
            (Form::Triple, Kind::PureSequence),
        ] {
            for len in shortest..=longest.min(self.longest(part, form, sequences)) {
                let room = self.room(part, form, len);
                // Each further slot that no joker can fill only costs a draw.
                if len - part.plain() - room > self.draws {
                    break;
                }
                if room >= part.jokers {
                    self.melds.push(Meld { index, part, form, len, room });
                    let plan = self.choose_forms(longest - len, sequences.with(kind, len));
                    self.melds.pop();
                    if plan.is_some() {
                        return plan;
                    }
                }
            }
        }
        None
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
        let (so_far, wanted) = (room_left(&self.melds), self.stock.jokers_to_keep);
        let is_limited = rules.max_meld_jokers > 0 && !rules.loose_jokers;
        so_far + later.room + spare_slots >= wanted + lost
            && (!is_limited || so_far + later.limited_room + spare_slots / 3 * self.room_in_new_meld >= wanted)
    }

    /// The longest meld of this form that holds `part`, or 0 if none is worth trying.
    fn longest(&self, part: Part, form: Form, sequences: Sequences) -> u32 {
        let rules = self.game.rules();
        match form {
            Form::Triple if rules.has_triples() && part.faces.len() <= 1 => 3,
            _ if part.copies > 1 => 0,
            // A second pure sequence counts as an impure one with no jokers.
            Form::Pure if !sequences.has_pure && part.fits_pure(self.game) => LONGEST_SEQUENCE,
            Form::Sequence if !part.is_set() => LONGEST_SEQUENCE,
            Form::Set if part.faces.numbers_held(1).len() == 4 => {
                if rules.long_sets {
                    rules.hand_size
                } else {
                    4
                }
            }
            _ => 0,
        }
    }

    fn room(&self, part: Part, form: Form, len: u32) -> u32 {
        let most = match form {
            Form::Triple if !part.faces.is_empty() => 0,
            Form::Triple | Form::Pure => own_wilds(self.game, part.faces, len, self.wilds_for(part, self.stock)),
            Form::Sequence | Form::Set => self.game.rules().most_jokers(len),
        };
        most.min(len - part.plain())
    }

    /// The held wild tiles that `part` could have in their own place.
    fn wilds_for(&self, part: Part, stock: Stock) -> Pile {
        (0..part.own_wilds).fold(stock.wilds, |wilds, _| wilds.with(part.wild))
    }

    /// `loose` jokers stay outside the melds.
    fn start_filling(&self, loose: u32) -> Option<Parts> {
        if room_left(&self.melds) + loose < self.stock.jokers_to_keep {
            return None;
        }
        let mut melds = self.melds.clone();
        melds.sort_by_key(|meld| meld.form);
        let stock = Stock {
            all_jokers: self.stock.all_jokers.checked_sub(loose)?,
            jokers_to_keep: self.stock.jokers_to_keep.saturating_sub(loose),
            ..self.stock
        };
        self.fill(&melds, stock)
    }

    fn fill(&self, melds: &[Meld], stock: Stock) -> Option<Parts> {
        if stock.jokers_to_keep > room_left(melds).min(stock.held_jokers) {
            return None;
        }
        let Some((&meld, later)) = melds.split_first() else {
            return Some(self.melds.iter().map(|meld| meld.part).collect());
        };
        let (faces, ace_high) = (meld.part.faces, self.game.rules().ace_high);
        match meld.form {
            Form::Triple => {
                let choices = if faces.is_empty() { self.game.joker_faces() & TileSet::SUITED } else { faces };
                choices.into_iter().find_map(|tile| self.fill_pure(meld, TileSet::of(tile), 3, later, stock))
            }
            Form::Pure => {
                runs_around(faces, meld.len, ace_high).find_map(|run| self.fill_pure(meld, run, 1, later, stock))
            }
            Form::Sequence => runs_around(faces, meld.len, ace_high)
                .find_map(|run| self.fill_holes(meld, run - faces, 0, later, stock)),
            Form::Set => {
                let (suits, beyond_suits) = (meld.len.min(4), meld.len.saturating_sub(4));
                let mut holes = faces
                    .other_suits()
                    .subsets()
                    .filter(|&holes| !holes.meets(faces) && (holes | faces).len() == suits);
                holes.find_map(|holes| self.fill_holes(meld, holes, beyond_suits, later, stock))
            }
        }
    }

    /// The meld has `copies` of each of `slots`, every one as itself.
    fn fill_pure(&self, meld: Meld, slots: TileSet, copies: u32, later: &[Meld], stock: Stock) -> Option<Parts> {
        let (part, wild) = (meld.part, slots & self.game.joker_faces());
        let wilds = self.wilds_for(part, stock);
        let own_wilds = wilds.within(wild).len().min(copies).min(part.jokers + stock.held_jokers);
        if !(slots - self.game.pure_faces()).is_empty() {
            return None;
        }
        let mut stock = stock.keeping_jokers(own_wilds.checked_sub(part.jokers)?);
        stock.wilds = wilds.without_copies(wild, own_wilds);
        stock.all_jokers = stock.all_jokers.checked_sub(wild.len() * copies)?;
        for copy in 0..copies {
            let held = |faces, count| if copy < count { faces } else { TileSet::EMPTY };
            let holes = slots - held(part.faces, part.copies) - held(wild, own_wilds);
            if !(holes - stock.drawable.faces()).is_empty() {
                return None;
            }
            stock.drawable = stock.drawable.without(holes);
        }
        let mut plan = self.fill(later, stock)?;
        plan[meld.index] = Part { jokers: own_wilds, own_wilds, wild, ..part };
        Some(plan)
    }

    /// Gives each of `holes` a joker, or else a drawn tile. The meld has `jokers` so far.
    fn fill_holes(&self, meld: Meld, holes: TileSet, jokers: u32, later: &[Meld], mut stock: Stock) -> Option<Parts> {
        let most = meld.room.min(jokers + holes.len()).min(stock.all_jokers);
        if jokers > most || most + room_left(later) < meld.part.jokers + stock.jokers_to_keep || most < meld.part.jokers
        {
            return None;
        }
        if let Some(hole) = holes.lowest() {
            let others = holes - TileSet::of(hole);
            return self.fill_holes(meld, others, jokers + 1, later, stock).or_else(|| {
                let can_draw = !self.game.is_joker(hole) && stock.drawable.faces().contains(hole);
                let stock = Stock { drawable: stock.drawable.without(TileSet::of(hole)), ..stock };
                can_draw.then(|| self.fill_holes(meld, others, jokers, later, stock))?
            });
        }
        let added = (jokers - meld.part.jokers).min(stock.held_jokers);
        stock.all_jokers -= jokers;
        let mut plan = self.fill(later, stock.keeping_jokers(added))?;
        plan[meld.index].jokers += added;
        Some(plan)
    }
}

/// How many more jokers the melds could take.
fn room_left(melds: &[Meld]) -> u32 {
    melds.iter().map(|meld| meld.room - meld.part.jokers).sum()
}
