//! The reference solver's search for a winning hand near a given one. It builds the winning hand tile by tile.

use crate::reference::{Face, Meld, PRINTED, Reference};

/// The slots of one meld, as the faces that its tiles stand for. `PRINTED` is a slot that only a joker can fill.
#[derive(Clone)]
struct Shape {
    slots: Vec<Face>,
    meld: Meld,
}

/// What is left while the slots of a winning hand are filled.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Filling {
    /// The hand's tiles that are in no slot yet.
    held: [[u8; 4]; 14],
    stock: [[u8; 4]; 14],
    jokers_held: u32,
    joker_stock: u32,
    draws: u32,
    open: usize,
    sequences: u32,
    has_long: bool,
}

struct Search<'a> {
    reference: &'a Reference,
    shapes: Vec<Shape>,
    /// The states that are known to lead nowhere.
    failed: std::collections::HashSet<Filling>,
}

impl Reference {
    /// Whether some winning hand from the full set has at most `draws` tiles that `hand` lacks.
    pub fn is_within(&self, hand: &[Face], draws: u32) -> bool {
        let mut start = Filling {
            held: [[0; 4]; 14],
            stock: [[self.rules.decks as u8; 4]; 14],
            jokers_held: hand.iter().filter(|&&face| self.is_joker(face)).count() as u32,
            joker_stock: self.rules.printed_jokers + if self.wild.is_some() { 4 * self.rules.decks } else { 0 },
            draws,
            open: self.rules.hand_size as usize,
            sequences: 0,
            has_long: false,
        };
        hand.iter().for_each(|&face| *at(&mut start.held, face) += 1);
        let mut search = Search { reference: self, shapes: self.shapes(), failed: Default::default() };
        let most_holes = draws as usize + hand.iter().filter(|&&face| self.is_joker(face)).count();
        search.shapes.retain(|shape| shape.slots.iter().filter(|face| !hand.contains(face)).count() <= most_holes);
        search.can_finish(start)
    }

    fn shapes(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for meld in [Meld::Pure, Meld::Impure] {
            shapes.extend(self.runs.iter().map(|run| Shape { slots: run.clone(), meld }));
        }
        for number in 1..=13 {
            let suits = |left_out| (0..4).filter(move |&suit| suit != left_out).map(|suit| (number, suit));
            shapes.extend((0..=4).map(|left_out| Shape { slots: suits(left_out).collect(), meld: Meld::Set }));
            for jokers in (1..=4).filter(|_| self.rules.long_sets) {
                shapes.push(Shape { slots: suits(4).chain(vec![PRINTED; jokers]).collect(), meld: Meld::Set });
            }
            let triples = suits(4).filter(|_| self.rules.triples);
            shapes.extend(triples.map(|face| Shape { slots: vec![face; 3], meld: Meld::Pure }));
        }
        shapes
    }
}

fn at(counts: &mut [[u8; 4]; 14], (number, suit): Face) -> &mut u8 {
    &mut counts[number as usize][suit as usize]
}

fn take(count: &mut u8) -> Option<()> {
    *count = count.checked_sub(1)?;
    Some(())
}

impl Search<'_> {
    /// The first meld is a pure sequence.
    fn can_finish(&mut self, filling: Filling) -> bool {
        let rules = self.reference.rules;
        if filling.sequences == 2 && filling.has_long {
            let loose = filling.open as u32;
            if loose == 0
                || (rules.loose_jokers && loose <= filling.joker_stock && loose <= filling.jokers_held + filling.draws)
            {
                return true;
            }
        }
        let plain_held =
            (1..14).filter(|&number| Some(number) != self.reference.wild).flat_map(|n| filling.held[n as usize]);
        let supply = plain_held.map(u32::from).sum::<u32>() + filling.jokers_held;
        if filling.open < 3 || supply + filling.draws < filling.open as u32 || !self.failed.insert(filling) {
            return false;
        }
        let is_first = filling.sequences == 0;
        let mut next = Vec::new();
        for shape in self.shapes.iter().filter(|shape| shape.slots.len() <= filling.open) {
            // After the first, a pure run is tried as an impure one that happens to have no stand-in.
            let is_wanted = if is_first {
                shape.meld == Meld::Pure
            } else {
                shape.meld != Meld::Pure || shape.slots[0] == shape.slots[1]
            };
            if is_wanted {
                self.fill(filling, shape, &mut next);
            }
        }
        next.sort_by_key(|next| std::cmp::Reverse(next.draws));
        next.into_iter().any(|next| self.can_finish(next))
    }

    /// Adds to `next` each way to fill the shape's slots.
    fn fill(&self, mut filling: Filling, shape: &Shape, next: &mut Vec<Filling>) {
        let (reference, len, is_pure) = (self.reference, shape.slots.len(), shape.meld == Meld::Pure);
        let unheld = shape.slots.iter().filter(|&&face| *at(&mut filling.held, face) == 0).count();
        if unheld > (filling.draws + filling.jokers_held) as usize {
            return;
        }
        if is_pure && !reference.rules.wild_keeps_pure && shape.slots.iter().any(|&face| reference.is_joker(face)) {
            return;
        }
        filling.open -= len;
        filling.sequences = (filling.sequences + u32::from(shape.meld != Meld::Set)).min(2);
        filling.has_long |= shape.meld != Meld::Set && len as u32 >= reference.rules.long_sequence;
        self.fill_slots(filling, &shape.slots, (!is_pure).then_some(len), 0, next);
    }

    /// `impure_len` is the meld's length if jokers may stand in, and `jokers` is how many do so far.
    fn fill_slots(
        &self,
        filling: Filling,
        slots: &[Face],
        impure_len: Option<usize>,
        jokers: usize,
        next: &mut Vec<Filling>,
    ) {
        let Some((&face, slots)) = slots.split_first() else { return next.push(filling) };
        if (impure_len.is_none() || !self.reference.is_joker(face))
            && let Some(filling) = self.with_tile(filling, face)
        {
            self.fill_slots(filling, slots, impure_len, jokers, next);
        }
        if impure_len.is_some_and(|len| self.reference.allows_jokers(jokers + 1, len))
            && let Some(filling) = with_joker(filling)
        {
            self.fill_slots(filling, slots, impure_len, jokers + 1, next);
        }
    }

    /// Fills a slot with its own tile: a held one, or else a drawn one.
    fn with_tile(&self, mut filling: Filling, face: Face) -> Option<Filling> {
        let is_joker = self.reference.is_joker(face);
        take(at(&mut filling.stock, face))?;
        filling.joker_stock = filling.joker_stock.checked_sub(u32::from(is_joker))?;
        if (!is_joker || filling.jokers_held > 0) && take(at(&mut filling.held, face)).is_some() {
            filling.jokers_held -= u32::from(is_joker);
        } else {
            filling.draws = filling.draws.checked_sub(1)?;
        }
        Some(filling)
    }
}

/// Fills a slot with a joker: a held one, or else a drawn one.
fn with_joker(mut filling: Filling) -> Option<Filling> {
    filling.joker_stock = filling.joker_stock.checked_sub(1)?;
    if filling.jokers_held > 0 {
        filling.jokers_held -= 1;
    } else {
        filling.draws = filling.draws.checked_sub(1)?;
    }
    Some(filling)
}
