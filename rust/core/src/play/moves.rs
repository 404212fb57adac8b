//! Moves, and why one may be illegal.

use crate::Tile;

/// One copy of a tile. The `id` is the caller's, and follows the copy through a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub tile: Tile,
    pub id: u16,
}

impl Piece {
    pub const NO_ID: u16 = u16::MAX;
}

impl From<Tile> for Piece {
    fn from(tile: Tile) -> Piece {
        Piece { tile, id: Piece::NO_ID }
    }
}

/// What a player does, as everyone at the table sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    DrawOpen,
    DrawClosed,
    Drop,
    Discard(Tile),
    /// A valid show, with this finish tile.
    Declare(Tile),
    /// A show that is not valid. Its finish tile goes on the open pile, and the player sits out.
    WrongShow(Tile),
    /// The turn passes with no draw.
    Skip,
    /// The player leaves, in turn or not, with any tile just drawn.
    Forfeit,
}

impl Move {
    /// The tile that leaves the hand.
    pub fn thrown(self) -> Option<Tile> {
        match self {
            Move::Discard(tile) | Move::Declare(tile) | Move::WrongShow(tile) => Some(tile),
            Move::DrawOpen | Move::DrawClosed | Move::Drop | Move::Skip | Move::Forfeit => None,
        }
    }
}

/// It has no text of its own, since only the caller knows how to spell its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    Over,
    OutOfTurn {
        turn: usize,
    },
    HasLeft,
    EmptySeat,
    AlreadyDrawn,
    NotDrawn,
    DiscardedJoker(Piece),
    EmptyPile,
    /// The draw names another tile than this one, which is on top of its pile.
    OtherTile(Piece),
    /// The closed pile is not known, so a draw into a hand that is must name its tile.
    UnnamedDraw,
    NoDrop,
    NotHeld(Piece),
    OneTooMany(Piece),
    DiscardsJustPicked(Piece),
    FinishesJustPicked(Piece),
    NoShow(Piece),
    NothingToLayDown,
}
