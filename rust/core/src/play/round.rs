//! A round: its board, and the hidden tiles that are known. A referee knows them all, and a player only one hand.

use arrayvec::ArrayVec;

use crate::{
    BadSeats, Bill, Board, Ending, Game, Hand, IllegalMove, Layout, MAX_TILES, Move, Outcome, PerSeat, Piece, Rules,
    Seating, Shuffler, Tile, View, ViewError,
};

/// A hand, with its copies in the order in which they came.
#[derive(Clone, Debug, Default)]
pub struct Rack {
    hand: Hand,
    pieces: ArrayVec<Piece, MAX_TILES>,
    shown: Option<Box<Show>>,
}

/// A hand as its player laid it down, at a show or after one.
#[derive(Clone, Debug)]
pub struct Show {
    pub layout: Layout,
    /// In the order of the layout's tiles.
    pub pieces: Vec<Piece>,
}

impl Rack {
    /// The full set must have the tiles.
    pub fn new(pieces: &[Piece]) -> Rack {
        let hand = pieces.iter().fold(Hand::default(), |hand, piece| hand.with(piece.tile));
        Rack { hand, pieces: pieces.iter().copied().collect(), shown: None }
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn show(&self) -> Option<&Show> {
        self.shown.as_deref()
    }

    fn layout(&self, game: &Game) -> Layout {
        self.show().map_or_else(|| game.arrange(&self.hand), |show| show.layout.clone())
    }

    /// Removes that very copy of a tile that the hand holds, or else the one that came last.
    pub fn take(&mut self, wanted: Piece) -> Piece {
        let last = |is_it: &dyn Fn(&Piece) -> bool| self.pieces.iter().rposition(is_it);
        let index = last(&|&own| own == wanted).or_else(|| last(&|own| own.tile == wanted.tile));
        self.hand = self.hand.without(wanted.tile);
        self.pieces.remove(index.expect("the board checked the tile"))
    }
}

#[derive(Clone)]
struct ClosedPile {
    /// Its top last.
    pieces: Vec<Piece>,
    shuffler: Shuffler,
}

#[derive(Clone)]
pub struct Round {
    board: Board,
    racks: PerSeat<Option<Rack>>,
    closed_pile: Option<ClosedPile>,
}

impl Round {
    /// A practice round, which the seed and the moves decide.
    ///
    /// ```
    /// use rummy_core::{Move, Round, Rules};
    ///
    /// let mut round = Round::new(Rules::CARDS13, 2, 7)?;
    /// let first = round.board().turn().unwrap();
    /// round.play(Move::Drop).unwrap();
    /// assert_eq!(round.settle().unwrap()[first].points, 20);
    /// # Ok::<(), rummy_core::BadSeats>(())
    /// ```
    pub fn new(rules: Rules, players: usize, seed: u64) -> Result<Round, BadSeats> {
        Ok(Round::deal(rules, &Seating::new(&rules, players)?, Shuffler::seeded(seed), None))
    }

    /// `deck` is the full set in order: each hand from the lowest seat up, the open tile, the indicator, and the closed
    /// pile from its top. With none, the shuffler makes one.
    pub fn deal(rules: Rules, seating: &Seating, mut shuffler: Shuffler, deck: Option<Vec<Piece>>) -> Round {
        let seats: PerSeat<usize> = seating.occupied().collect();
        let (size, mut pile) = (rules.hand_size as usize, rules.full_set().map(Piece::from).collect::<Vec<_>>());
        // The dealer is drawn even if one is named, so that naming one changes no tile.
        let drawn = seats[shuffler.dealer(seats.len(), &mut pile)];
        let dealt = seats.len() * size;
        let deck = deck.unwrap_or_else(|| {
            shuffler.deal(&mut pile, dealt + 2);
            pile
        });
        let (open_tile, indicator) = (deck[dealt], deck[dealt + 1]);
        let mut hands = deck.chunks(size).map(Rack::new);
        let game = Game::new(rules, Some(indicator.tile.indicates()));
        Round {
            board: Board::new(game, seating, seating.dealer().unwrap_or(drawn), Some(indicator), open_tile),
            racks: (0..seating.players()).map(|seat| seats.contains(&seat).then(|| hands.next()).flatten()).collect(),
            closed_pile: Some(ClosedPile { pieces: deck[dealt + 2..].iter().rev().copied().collect(), shuffler }),
        }
    }

    /// A round that someone else deals, of which at most one seat's hand is known.
    pub fn following(board: Board, own: Option<(usize, Rack)>) -> Round {
        let mut racks: PerSeat<Option<Rack>> = (0..board.players()).map(|_| None).collect();
        own.into_iter().for_each(|(seat, rack)| racks[seat] = Some(rack));
        Round { board, racks, closed_pile: None }
    }

    /// The same deal, in which the indicator makes nothing wild.
    #[must_use]
    pub fn without_wild(mut self) -> Round {
        self.board.remove_wild();
        self
    }

    /// The same round with other hidden tiles, for rollouts. `hands` has one for each seat, from the tiles that are now
    /// in the hands and the closed pile. The rest are shuffled to make the closed pile.
    #[must_use]
    pub fn redealt(&self, hands: &[Hand], seed: u64) -> Round {
        let held = self.racks.iter().flatten().flat_map(|rack| rack.hand.tiles()).map(Piece::from);
        let mut pieces: Vec<Piece> = held.chain(self.closed_pile.iter().flat_map(|pile| pile.pieces.clone())).collect();
        for tile in hands.iter().flat_map(Hand::tiles) {
            let index = pieces.iter().position(|own| own.tile == tile).expect("the hands are from the hidden tiles");
            pieces.swap_remove(index);
        }
        let mut shuffler = Shuffler::seeded(seed);
        shuffler.reshuffle(&mut pieces);
        let rack = |hand: &Hand| Some(Rack::new(&hand.tiles().map(Piece::from).collect::<Vec<_>>()));
        let closed_pile = Some(ClosedPile { pieces, shuffler });
        Round { board: self.board.clone(), racks: hands.iter().map(rack).collect(), closed_pile }
    }

    /// Moves the top of the closed pile to its bottom, for rollouts.
    pub fn bury_closed_tile(&mut self) {
        if let Some(pile) = self.closed_pile.as_mut().filter(|pile| !pile.pieces.is_empty()) {
            pile.pieces.rotate_right(1);
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// `None` for an empty seat, and for a hand that is not known.
    pub fn rack(&self, seat: usize) -> Option<&Rack> {
        self.racks.get(seat)?.as_ref()
    }

    /// The seat's hand must be known.
    pub fn hand(&self, seat: usize) -> &Hand {
        self.rack(seat).expect("the hand is known").hand()
    }

    /// What the player at `seat` sees, in a round that was dealt here.
    pub fn view(&self, seat: usize) -> View {
        self.view_holding(seat, *self.hand(seat)).expect("a round holds one full set")
    }

    pub fn view_holding(&self, seat: usize, hand: Hand) -> Result<View, ViewError> {
        View::new(*self.board.game(), hand, self.board.table(seat, |piece| piece.tile))
    }

    /// Makes a move for the seat whose turn it is, and returns the tile that it moves, if any.
    pub fn play(&mut self, made: Move) -> Result<Option<Tile>, IllegalMove> {
        let seat = self.board.turn().ok_or(IllegalMove::Over)?;
        Ok(self.apply(seat, made, made.thrown().map(Piece::from))?.map(|piece| piece.tile))
    }

    /// Makes any seat's move, and returns the copy that it moves, if that is known. An illegal move changes nothing.
    ///
    /// `named` is the copy that the move names. A draw need not name one, and nor need a show of an unknown hand.
    pub fn apply(&mut self, seat: usize, made: Move, named: Option<Piece>) -> Result<Option<Piece>, IllegalMove> {
        self.board.check(seat, made, named, self.rack(seat).map(Rack::hand))?;
        let moved = match (made, &mut self.closed_pile, named) {
            (Move::DrawOpen, ..) => self.board.top(),
            (Move::DrawClosed, Some(pile), _) => match pile.pieces.last() {
                Some(&top) if named.is_some_and(|named| named.tile != top.tile) => {
                    return Err(IllegalMove::OtherTile(top));
                }
                _ => pile.pieces.pop(),
            },
            (Move::DrawClosed, None, _) if self.racks[seat].is_none() => named,
            (Move::DrawClosed, None, _) => Some(self.check_unseen(named.ok_or(IllegalMove::UnnamedDraw)?)?),
            (.., Some(named)) if made.thrown().is_some() => Some(match &mut self.racks[seat] {
                Some(rack) => rack.take(named),
                None if self.board.seen(seat).holding.iter().any(|held| held.tile == named.tile) => named,
                None => self.check_unseen(named)?,
            }),
            _ => None,
        };
        if let (Some(rack), Some(drawn), None) = (&mut self.racks[seat], moved, made.thrown()) {
            rack.hand = rack.hand.with(drawn.tile);
            rack.pieces.push(drawn);
        }
        let mut recycled = self.board.advance(seat, made, made.thrown().and(moved));
        if let Some(pile) = self.closed_pile.as_mut().filter(|_| !recycled.is_empty()) {
            pile.shuffler.reshuffle(&mut recycled);
            pile.pieces = recycled.into_iter().rev().collect();
        }
        Ok(moved)
    }

    /// A tile that comes into sight must have a copy that was not in sight before.
    fn check_unseen(&self, piece: Piece) -> Result<Piece, IllegalMove> {
        let held = |(seat, rack): (usize, &Option<Rack>)| match rack {
            Some(rack) => rack.hand.count(piece.tile) as usize,
            None => self.board.seen(seat).holding.iter().filter(|held| held.tile == piece.tile).count(),
        };
        let in_sight = self.board.open_copies(piece.tile) + self.racks.iter().enumerate().map(held).sum::<usize>();
        let has_more = in_sight < self.board.game().rules().copies(piece.tile) as usize;
        if has_more { Ok(piece) } else { Err(IllegalMove::OneTooMany(piece)) }
    }

    /// Keeps the grouping of a hand that `seat` has laid down.
    pub fn keep_show(&mut self, seat: usize, show: Show) {
        if let Some(rack) = &mut self.racks[seat] {
            rack.shown = Some(Box::new(show));
        }
    }

    /// The losers to a valid show who have not laid down their hands.
    pub fn yet_to_lay_down(&self) -> impl Iterator<Item = usize> {
        let has_lost = |&seat: &usize| self.board.outcome(seat) == Some(Outcome::Lost) && self.board.winner().is_some();
        (0..self.racks.len()).filter(has_lost).filter(|&seat| self.rack(seat).is_none_or(|rack| rack.shown.is_none()))
    }

    /// What each seat pays, once the round is over. A loser who has not laid down is scored at best. There is no answer
    /// if that hand is not known.
    pub fn settle(&self) -> Option<PerSeat<Bill>> {
        let (board, game) = (&self.board, self.board.game());
        if board.turn().is_some() || self.yet_to_lay_down().any(|seat| self.rack(seat).is_none()) {
            return None;
        }
        let ending = |seat| Ending {
            outcome: board.outcome(seat),
            layout: self
                .rack(seat)
                .filter(|_| board.outcome(seat) == Some(Outcome::Lost))
                .map(|rack| rack.layout(game)),
            had_no_turn: board.had_no_turn(seat),
            total: board.seen(seat).total,
        };
        Some(game.settle(&(0..self.racks.len()).map(ending).collect::<Vec<_>>(), board.contest()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Advice is a function of the view, so this is what makes it the same whatever the hidden tiles are.
    #[test]
    fn a_view_is_the_same_whatever_the_hidden_tiles_are() {
        for seed in 0..50 {
            let mut round = Round::new(Rules::TILES, 3, seed).unwrap();
            for _ in 0..seed % 10 {
                let drawn = round.play(Move::DrawClosed).unwrap().unwrap();
                round.play(Move::Discard(drawn)).unwrap();
            }
            let other = round.redealt(&[0, 2, 1].map(|seat| *round.hand(seat)), seed);
            assert_ne!(format!("{:?}", round.view(1)), format!("{:?}", other.view(1)));
            assert_eq!(format!("{:?}", round.view(0)), format!("{:?}", other.view(0)));
        }
    }

    /// This runs on every platform. The tiles are those of the manual's steps, worked out in Python.
    #[test]
    fn a_secret_gives_the_same_deal_and_reshuffle_everywhere() {
        let (seating, secret) = (Seating::new(&Rules::CARDS13, 6).unwrap(), Vec::from_iter(0..16));
        let mut round = Round::deal(Rules::CARDS13, &seating, Shuffler::secret(&secret), None);
        let dealt = format!("{} {:?}", round.board().dealer(), round.hand(0));
        let mut idle_turn = || {
            let drawn = round.play(Move::DrawClosed).unwrap().unwrap();
            round.play(Move::Discard(drawn)).unwrap().unwrap()
        };
        let draws: Vec<Tile> = (0..31).map(|_| idle_turn()).collect();
        assert_eq!(
            format!("{dealt} {:?} {:?}", &draws[..3], &draws[26..]),
            "5 [1D, 2D, 3S, 4C, 6H, 8S, 8D, 8C, 9D, 12D, 12C, 13S, 13D] [8H, 7D, 2C] [5C, 13C, 3C, 5H, 3H]"
        );
    }
}
