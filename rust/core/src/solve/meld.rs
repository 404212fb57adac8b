//! Reading one group of tiles.

use arrayvec::ArrayVec;

use crate::tiles::tile_set::SPADES;
use crate::{Game, MAX_TILES, Tile, TileSet};

pub(crate) const LONGEST_SEQUENCE: u32 = 13;

pub type Group = ArrayVec<Tile, MAX_TILES>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    PureSequence,
    ImpureSequence,
    Set,
    Invalid,
}

impl Kind {
    pub fn is_sequence(self) -> bool {
        matches!(self, Kind::PureSequence | Kind::ImpureSequence)
    }
}

/// Why a group is not a meld.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooShort,
    SetTooLong,
    SequenceTooLong,
    RepeatedSuit(TileSet),
    RepeatedNumber(TileSet),
    Gap {
        missing: u32,
        jokers: u32,
    },
    WrapsAround,
    Mixed,
    JokersAlone,
    TooManyJokers {
        jokers: u32,
        limit: u32,
    },
    /// Copies of one tile together with jokers, where the rules allow triples.
    JokerInTriple,
}

/// One position in a meld.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Which of the group's tiles goes here.
    pub index: usize,
    pub stands_for: Option<Tile>,
}

/// Where tiles of one suit lie, in steps above its low ace.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    first: u32,
    pub len: u32,
}

impl Span {
    /// The shortest span of `faces`, which are of one suit, or `None` if they are not.
    pub fn of(faces: TileSet, ace_high: bool) -> Option<Span> {
        let suit = faces.lowest()?.suit()?;
        if !(faces - TileSet::of_suit(suit)).is_empty() {
            return None;
        }
        let span = |bits: u64| {
            let first = bits.trailing_zeros() / 4;
            Span { first, len: bits.ilog2() / 4 - first + 1 }
        };
        let (ace_low, ace_lifted) = (span(faces.0), span(faces.unfolded(true) & !0xF));
        Some(if ace_high && ace_lifted.len < ace_low.len { ace_lifted } else { ace_low })
    }
}

/// A group's faces, and those that it holds more than once.
fn faces_and_repeats(tiles: impl Iterator<Item = Tile>) -> (TileSet, TileSet) {
    tiles.map(TileSet::of).fold(Default::default(), |(faces, repeats), tile| (faces | tile, repeats | (faces & tile)))
}

impl Game {
    /// The best reading for the player: pure, then impure, then set.
    pub fn kind(&self, group: &[Tile]) -> Kind {
        let len = group.len() as u32;
        let (faces, repeats) = faces_and_repeats(group.iter().copied());
        let plain = faces - self.joker_faces();
        if len < 3 || repeats.meets(plain) {
            return if self.is_triple(group) { Kind::PureSequence } else { Kind::Invalid };
        }
        let is_run = (faces & self.pure_faces()).len() == len && self.fits_sequence(faces, len);
        if is_run || self.is_triple(group) { Kind::PureSequence } else { self.impure_kind(plain, len) }
    }

    /// The best reading of `len` tiles, of which `plain` are not jokers, short of a pure sequence.
    #[inline]
    pub(crate) fn impure_kind(&self, plain: TileSet, len: u32) -> Kind {
        if len - plain.len() > self.rules().most_jokers(len) {
            Kind::Invalid
        } else if len <= LONGEST_SEQUENCE && (plain.is_empty() || self.fits_sequence(plain, len)) {
            Kind::ImpureSequence
        } else if plain.is_one_number() && (len <= 4 || self.rules().long_sets) {
            Kind::Set
        } else {
            Kind::Invalid
        }
    }

    pub(crate) fn fits_sequence(&self, faces: TileSet, len: u32) -> bool {
        Span::of(faces, self.rules().ace_high).is_some_and(|span| span.len <= len)
    }

    fn is_triple(&self, group: &[Tile]) -> bool {
        self.rules().triples && matches!(*group, [a, b, c] if a == b && b == c && self.pure_faces().contains(a))
    }

    /// Everything that is wrong with a group whose kind is `Invalid`.
    pub fn flaws(&self, group: &[Tile]) -> ArrayVec<Flaw, 6> {
        let len = group.len() as u32;
        let (plain, repeats) = faces_and_repeats(group.iter().copied().filter(|&tile| !self.is_joker(tile)));
        let jokers = group.iter().filter(|&&tile| self.is_joker(tile)).count() as u32;
        let mut flaws = ArrayVec::new();
        let mut note = |found: bool, flaw| flaws.extend(found.then_some(flaw));
        note(len < 3, Flaw::TooShort);
        let limit = self.rules().max_meld_jokers;
        note(len >= 3 && plain.is_empty() && !self.rules().joker_melds, Flaw::JokersAlone);
        note(limit > 0 && jokers > limit, Flaw::TooManyJokers { jokers, limit });
        if self.rules().has_triples() && plain.len() == 1 && !repeats.is_empty() {
            note(jokers > 0, Flaw::JokerInTriple);
        } else if plain.is_one_number() {
            note(!repeats.is_empty(), Flaw::RepeatedSuit(repeats));
            note(len > 4 && !self.rules().long_sets, Flaw::SetTooLong);
        } else if let Some(span) = Span::of(plain, self.rules().ace_high) {
            note(!repeats.is_empty(), Flaw::RepeatedNumber(repeats));
            note(len > LONGEST_SEQUENCE, Flaw::SequenceTooLong);
            let missing = span.len - plain.len();
            let wraps = circular_span(plain) <= plain.len() + jokers;
            // A pair such as 4H 6H is merely short: its third tile would fill the gap.
            let has_gap = missing > jokers + 3_u32.saturating_sub(len);
            note(has_gap, if wraps { Flaw::WrapsAround } else { Flaw::Gap { missing, jokers } });
        } else {
            note(true, Flaw::Mixed);
        }
        flaws
    }

    /// A meld's tiles in playing order, with what each stands for.
    pub fn places(&self, group: &[Tile], kind: Kind) -> ArrayVec<Place, MAX_TILES> {
        let faces: TileSet = group.iter().copied().collect();
        let fixed = if kind == Kind::PureSequence { faces } else { faces - self.joker_faces() };
        match Span::of(fixed, self.rules().ace_high) {
            Some(span) if kind.is_sequence() && !self.is_triple(group) => self.sequence_places(group, fixed, span),
            _ => {
                let mut missing = (fixed.numbers_held(1) - fixed).into_iter();
                let stands_for = |tile| if fixed.contains(tile) { Some(tile) } else { missing.next() };
                let places = group.iter().copied().map(stands_for).enumerate();
                places.map(|(index, stands_for)| Place { index, stands_for }).collect()
            }
        }
    }

    fn sequence_places(&self, group: &[Tile], fixed: TileSet, span: Span) -> ArrayVec<Place, MAX_TILES> {
        let len = group.len() as u32;
        let first = span.first.min(LONGEST_SEQUENCE + u32::from(self.rules().ace_high) - len);
        let suit = fixed.0.trailing_zeros() % 4;
        let slots = (first..first + len).map(|step| Tile::from_index(step % 13 * 4 + suit));
        // A wild tile whose own place is among the slots takes it. The other jokers fill the rest in turn.
        let own_place = |slot| group.iter().position(|&tile| tile == slot);
        let placed: u32 = slots.clone().filter_map(own_place).map(|index| 1 << index).sum();
        let mut spare = (0..group.len()).filter(|index| placed >> index & 1 == 0);
        let place = |slot| Some(Place { index: own_place(slot).or_else(|| spare.next())?, stands_for: Some(slot) });
        slots.filter_map(place).collect()
    }
}

/// The shortest span of one suit's `faces` if 1 could follow 13 and 2 could follow that.
fn circular_span(faces: TileSet) -> u32 {
    let bits = faces.0 >> (faces.0.trailing_zeros() % 4);
    let turned = |steps: u32| (bits >> (4 * steps) | bits << (52 - 4 * steps)) & SPADES;
    (0..13).map(|steps| turned(steps).ilog2() / 4 + 1).min().unwrap_or(0)
}
