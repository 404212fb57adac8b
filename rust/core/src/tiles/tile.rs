//! Suits, numbers and tiles.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
}

/// A tile's number, 1 to 13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(u8);

impl Number {
    pub const ACE: Number = Number(1);

    pub const fn new(number: u32) -> Option<Number> {
        if matches!(number, 1..=13) { Some(Number(number as u8)) } else { None }
    }

    pub const fn get(self) -> u32 {
        self.0 as u32
    }
}

/// A tile's face. The two copies of a tile are the same `Tile`.
///
/// Faces are ordered by number, then by suit, with the printed joker last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    pub const FACES: usize = 53;
    pub const PRINTED_JOKER: Tile = Tile(52);

    pub const fn new(number: Number, suit: Suit) -> Tile {
        Tile((number.0 - 1) * 4 + suit as u8)
    }

    pub fn all() -> impl Iterator<Item = Tile> {
        (0..Tile::FACES as u8).map(Tile)
    }

    /// `None` for the printed joker.
    pub const fn number(self) -> Option<Number> {
        Number::new(self.0 as u32 / 4 + 1)
    }

    /// `None` for the printed joker.
    pub fn suit(self) -> Option<Suit> {
        self.number().map(|_| Suit::ALL[self.index() % 4])
    }

    /// The number that is wild when this tile is the indicator.
    pub fn indicates(self) -> Number {
        self.number().unwrap_or(Number::ACE)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn from_index(index: u32) -> Tile {
        debug_assert!((index as usize) < Tile::FACES);
        Tile(index as u8)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(notation::spell(*self, false))
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One value for each face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PerTile<T>([T; Tile::FACES]);

impl<T> PerTile<T> {
    pub fn from_fn(mut value: impl FnMut(Tile) -> T) -> Self {
        PerTile(std::array::from_fn(|index| value(Tile(index as u8))))
    }

    pub fn values(&self) -> &[T] {
        &self.0
    }
}

impl<T: Copy + Default> Default for PerTile<T> {
    fn default() -> Self {
        PerTile([T::default(); Tile::FACES])
    }
}

impl<T> Index<Tile> for PerTile<T> {
    type Output = T;

    fn index(&self, tile: Tile) -> &T {
        &self.0[tile.index()]
    }
}

impl<T> IndexMut<Tile> for PerTile<T> {
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        &mut self.0[tile.index()]
    }
}
