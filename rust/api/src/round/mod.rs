//! A round in play, for every call that has moves. The core's `Round` knows the rules. This adds the caller's
//! spellings and the list of moves made.
//!
//! `start` sets a round up, `moves` makes the moves that a request sends, and `replies` writes what a seat sees.

mod moves;
mod replies;
mod start;

use rummy_core::notation::{self, Spelled};
use rummy_core::{Game, Piece, Rack, Round};

use crate::input::spelled::{SpelledHand, standard};
use crate::pb;
pub(crate) use moves::MovePath;
pub(crate) use start::{Followed, Opening};

pub struct LiveRound<'a> {
    round: Round,
    /// The spelling of each piece that the caller named, by its id.
    spellings: Vec<&'a str>,
    /// The round as it was dealt, unless it was joined in the middle.
    dealt: Option<Round>,
    played: Vec<Played>,
    /// As they were sent, for the replies.
    rules: Option<pb::Rules>,
    wild: &'a str,
    has_totals: bool,
}

struct Played {
    seat: usize,
    kind: pb::MoveKind,
    piece: Option<Piece>,
}

/// Gives a tile that the caller spelled an id of its own.
fn register<'a>(spellings: &mut Vec<&'a str>, Spelled { tile, text }: Spelled<'a>) -> Piece {
    spellings.push(text);
    Piece { tile, id: (spellings.len() - 1) as u16 }
}

impl<'a> LiveRound<'a> {
    pub fn round(&self) -> &Round {
        &self.round
    }

    fn game(&self) -> &Game {
        self.round.board().game()
    }

    fn spelled(&self, Piece { tile, id }: Piece) -> Spelled<'a> {
        Spelled { tile, text: self.spellings.get(usize::from(id)).copied().unwrap_or(standard(self.game(), tile)) }
    }

    fn text(&self, piece: Piece) -> String {
        self.spelled(piece).text.into()
    }

    /// In the order in which the tiles came.
    fn held(&self, rack: Option<&Rack>) -> SpelledHand<'a> {
        rack.iter().flat_map(|rack| rack.pieces()).map(|&piece| self.spelled(piece)).collect()
    }

    /// The seat's copy that has the tag of `named`. With no such copy, the core chooses.
    fn own_piece(&self, seat: usize, named: Spelled) -> Piece {
        let tag = |text| notation::face_and_tag(text).1;
        let is_it = |&&piece: &&Piece| piece.tile == named.tile && tag(self.spelled(piece).text) == tag(named.text);
        let pieces = self.round.rack(seat).filter(|_| !tag(named.text).is_empty()).map_or(&[][..], Rack::pieces);
        pieces.iter().rfind(is_it).copied().unwrap_or(named.tile.into())
    }
}
