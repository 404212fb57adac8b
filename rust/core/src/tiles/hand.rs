//! A player's tiles, in no order.

use std::fmt;
use std::iter::repeat_n;

use crate::tiles::layers::TileBag;
use crate::{Rules, Tile, TileSet};

/// The largest hand size, and the tile just drawn.
pub const MAX_TILES: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HandError {
    #[error("more copies of {0} than the full set has")]
    TooManyCopies(Tile),
    #[error("more than one tile over the hand size")]
    TooManyTiles,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    pub(crate) suited: TileBag,
    pub(crate) printed_jokers: u32,
}

impl Hand {
    pub fn new(tiles: impl IntoIterator<Item = Tile>, rules: &Rules) -> Result<Hand, HandError> {
        tiles.into_iter().zip(0..).try_fold(Hand::default(), |hand, (tile, held)| {
            if held > rules.hand_size {
                Err(HandError::TooManyTiles)
            } else if hand.count(tile) >= rules.copies(tile) {
                Err(HandError::TooManyCopies(tile))
            } else {
                Ok(hand.with(tile))
            }
        })
    }

    pub fn len(&self) -> u32 {
        self.suited.len() + self.printed_jokers
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn count(&self, tile: Tile) -> u32 {
        if tile == Tile::PRINTED_JOKER { self.printed_jokers } else { self.suited.count(tile) }
    }

    /// The faces held.
    pub fn faces(&self) -> TileSet {
        self.suited.faces() | TileSet::of_if(Tile::PRINTED_JOKER, self.printed_jokers > 0)
    }

    /// The suited faces held twice or more.
    pub fn twins(&self) -> TileSet {
        self.suited.layers.twice
    }

    /// Every tile, lowest first.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let hand = *self;
        hand.faces().into_iter().flat_map(move |tile| repeat_n(tile, hand.count(tile) as usize))
    }

    /// The hand after drawing `tile`, of which the full set must have another copy.
    #[must_use]
    pub fn with(&self, tile: Tile) -> Hand {
        debug_assert!(!self.suited.thrice.contains(tile));
        Hand {
            suited: self.suited.with(TileSet::of(tile) & TileSet::SUITED),
            printed_jokers: self.printed_jokers + u32::from(tile == Tile::PRINTED_JOKER),
        }
    }

    /// The hand after throwing `tile`, which it must hold.
    #[must_use]
    pub fn without(&self, tile: Tile) -> Hand {
        debug_assert!(self.count(tile) > 0);
        Hand {
            suited: self.suited.without(TileSet::of(tile)),
            printed_jokers: self.printed_jokers - u32::from(tile == Tile::PRINTED_JOKER),
        }
    }

    /// The hand with one copy fewer of each suited face in `faces` that it holds.
    #[must_use]
    pub fn without_each(&self, faces: TileSet) -> Hand {
        Hand { suited: self.suited.without(faces), ..*self }
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.tiles()).finish()
    }
}
