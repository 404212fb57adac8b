//! Sets of faces as bits: four bits a number, one a suit. A shift by four moves along a suit.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::{Number, Suit, Tile};

/// The bits of the thirteen spades.
pub(crate) const SPADES: u64 = 0x1_1111_1111_1111;
const SUITED: u64 = SPADES * 0xF;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileSet(pub(crate) u64);

impl TileSet {
    pub const EMPTY: TileSet = TileSet(0);
    /// Every face but the printed joker.
    pub const SUITED: TileSet = TileSet(SUITED);

    pub const fn of(tile: Tile) -> TileSet {
        TileSet(1 << tile.index())
    }

    /// `tile` or nothing, with no branch.
    pub const fn of_if(tile: Tile, is_member: bool) -> TileSet {
        TileSet((is_member as u64) << tile.index())
    }

    pub const fn of_number(number: Number) -> TileSet {
        TileSet(0xF << (4 * (number.get() - 1)))
    }

    pub const fn of_suit(suit: Suit) -> TileSet {
        TileSet(SPADES << suit as u32)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn contains(self, tile: Tile) -> bool {
        self.0 >> tile.index() & 1 == 1
    }

    pub const fn meets(self, other: TileSet) -> bool {
        self.0 & other.0 != 0
    }

    pub fn lowest(self) -> Option<Tile> {
        (!self.is_empty()).then(|| Tile::from_index(self.0.trailing_zeros()))
    }

    pub fn highest(self) -> Option<Tile> {
        self.0.checked_ilog2().map(Tile::from_index)
    }

    /// The members that come after `tile`.
    pub(crate) const fn above(self, tile: Tile) -> TileSet {
        TileSet(self.0 & !1 << tile.index())
    }

    /// All four suits of each number that this set has in at least `suits` suits.
    pub const fn numbers_held(self, suits: u32) -> TileSet {
        let bits = self.0 & SUITED;
        let pairs = bits - (bits >> 1 & (SPADES * 5));
        let counts = (pairs & (SPADES * 3)) + (pairs >> 2 & (SPADES * 3));
        // Adding 8 - suits carries into a number's top bit just when its count is enough.
        TileSet(((counts + SPADES * (8 - suits as u64)) >> 3 & SPADES) * 0xF)
    }

    pub const fn is_one_number(self) -> bool {
        self.numbers_held(1).len() <= 4
    }

    /// The faces that share a number, but not the suit, with a member.
    pub fn other_suits(self) -> TileSet {
        (self.numbers_held(1) - self) | self.numbers_held(2)
    }

    /// The bits with the aces repeated above the 13s, where they may follow them.
    pub(crate) const fn unfolded(self, ace_high: bool) -> u64 {
        let bits = self.0 & SUITED;
        if ace_high { bits | (bits & 0xF) << 52 } else { bits }
    }

    /// The inverse of `unfolded`: a high ace is an ace.
    pub(crate) const fn folded(bits: u64, ace_high: bool) -> TileSet {
        TileSet(if ace_high { bits & SUITED | bits >> 52 & 0xF } else { bits & SUITED })
    }

    /// The faces exactly `steps` above or below a member, in its suit.
    pub const fn neighbours(self, steps: u32, ace_high: bool) -> TileSet {
        let bits = self.unfolded(ace_high);
        TileSet::folded(bits << (4 * steps) | bits >> (4 * steps), ace_high)
    }

    /// The faces that lie in some run of three members.
    pub(crate) const fn in_runs(self, ace_high: bool) -> TileSet {
        let bits = self.unfolded(ace_high);
        let starts = bits & bits >> 4 & bits >> 8;
        TileSet::folded(starts | starts << 4 | starts << 8, ace_high)
    }

    /// Every subset, from the whole set down to the empty one.
    pub(crate) fn subsets(self) -> impl Iterator<Item = TileSet> {
        // Taking 1 away borrows through the bits outside the set, so this counts down on the members alone.
        std::iter::successors(Some(self), move |subset| Some(TileSet(subset.0.checked_sub(1)? & self.0)))
    }

    /// The faces that make three in a row with two members.
    pub const fn run_makers(self, ace_high: bool) -> TileSet {
        let bits = self.unfolded(ace_high);
        let (above, below) = (bits >> 4, bits << 4);
        TileSet::folded(above & bits >> 8 | above & below | below & bits << 8, ace_high)
    }

    /// The faces that make a set with two members.
    pub fn set_makers(self) -> TileSet {
        (self.numbers_held(2) - self) | self.numbers_held(3)
    }

    /// The faces that make a meld with one member and a joker.
    pub fn partners(self, ace_high: bool) -> TileSet {
        self.neighbours(1, ace_high) | self.neighbours(2, ace_high) | self.other_suits()
    }
}

impl BitOr for TileSet {
    type Output = TileSet;

    fn bitor(self, other: TileSet) -> TileSet {
        TileSet(self.0 | other.0)
    }
}

impl BitOrAssign for TileSet {
    fn bitor_assign(&mut self, other: TileSet) {
        self.0 |= other.0;
    }
}

impl BitAnd for TileSet {
    type Output = TileSet;

    fn bitand(self, other: TileSet) -> TileSet {
        TileSet(self.0 & other.0)
    }
}

impl Sub for TileSet {
    type Output = TileSet;

    fn sub(self, other: TileSet) -> TileSet {
        TileSet(self.0 & !other.0)
    }
}

impl IntoIterator for TileSet {
    type Item = Tile;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        Members(self)
    }
}

/// A set's faces, lowest first.
pub struct Members(TileSet);

impl Iterator for Members {
    type Item = Tile;

    fn next(&mut self) -> Option<Tile> {
        let tile = self.0.lowest()?;
        self.0.0 &= self.0.0 - 1;
        Some(tile)
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> TileSet {
        tiles.into_iter().fold(TileSet::EMPTY, |set, tile| set | TileSet::of(tile))
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
