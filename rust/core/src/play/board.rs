//! The public half of a round: whose turn it is, the open pile, and what each player has been seen to do.

use super::seating::after;
use crate::{Contest, Game, Hand, IllegalMove, Move, Opponent, Outcome, PerSeat, Piece, Seating, Table, Tile};

/// A round that lasts this many turns is void.
pub const MAX_TURNS: u32 = 300;

#[derive(Clone, Debug, Default)]
struct Seat {
    seen: Opponent<Piece>,
    turns_taken: u32,
    turns_skipped: u32,
    outcome: Option<Outcome>,
}

/// A round that is joined in the middle, as far as the player at `seat` can tell.
#[derive(Clone, Debug)]
pub struct Midway {
    pub seat: usize,
    /// That player's finished turns.
    pub turns_taken: u32,
    pub turn: usize,
    pub has_drawn: bool,
    pub just_picked: Option<Piece>,
    pub open_pile: Vec<Piece>,
    pub open_is_starter: bool,
    /// For each seat, what it was seen to do, and how it left if it has.
    pub seats: Vec<(Opponent<Piece>, Option<Outcome>)>,
}

#[derive(Clone, Debug)]
pub struct Board {
    game: Game,
    contest: Option<Contest>,
    indicator: Option<Piece>,
    dealer: usize,
    seats: PerSeat<Seat>,
    open_pile: Vec<Piece>,
    closed_count: u32,
    open_is_starter: bool,
    /// `None` once the round is over.
    turn: Option<usize>,
    has_drawn: bool,
    just_picked: Option<Piece>,
}

impl Board {
    /// The board after the deal. Play goes up the seats, from the one after the dealer's.
    pub fn new(game: Game, seating: &Seating, dealer: usize, indicator: Option<Piece>, open_tile: Piece) -> Board {
        let seat = |(seat, &total)| Seat {
            seen: Opponent { total, ..Opponent::default() },
            outcome: seating.is_empty(seat).then_some(Outcome::EmptySeat),
            ..Seat::default()
        };
        let dealt = seating.occupied().count() as u32 * game.rules().hand_size;
        Board {
            game,
            contest: seating.contest(),
            indicator,
            dealer,
            seats: seating.totals().iter().enumerate().map(seat).collect(),
            open_pile: vec![open_tile],
            closed_count: game.rules().set_size() - dealt - 2,
            open_is_starter: true,
            turn: after(dealer, seating.players()).find(|&seat| !seating.is_empty(seat)),
            has_drawn: false,
            just_picked: None,
        }
    }

    /// The board in the middle of a round, or `None` if its open pile has more tiles than the deal left.
    pub fn midway(game: Game, seating: &Seating, indicator: Option<Piece>, midway: Midway) -> Option<Board> {
        let Midway { seat: own, turns_taken, turn, has_drawn, just_picked, open_pile, open_is_starter, .. } = midway;
        let fresh = Board::new(game, seating, 0, indicator, Tile::PRINTED_JOKER.into());
        let closed_count = (fresh.closed_count + 1).checked_sub(open_pile.len() as u32 + u32::from(has_drawn))?;
        let mut board =
            Board { open_pile, closed_count, open_is_starter, turn: Some(turn), has_drawn, just_picked, ..fresh };
        for (seat, (seen, outcome)) in board.seats.iter_mut().zip(midway.seats) {
            let penalty = outcome.and_then(|outcome| game.fixed_points(outcome)).unwrap_or(0);
            (seat.seen, seat.outcome) =
                (Opponent { total: seat.seen.total, penalty, ..seen }, seat.outcome.or(outcome));
        }
        board.count_turns(own, turns_taken, seating.dealer());
        board.is_playable().then(|| board.restock())?;
        Some(board)
    }

    /// Works out each seat's turns from those of the seat `own`, which decide the price of a drop.
    fn count_turns(&mut self, own: usize, turns: u32, dealer: Option<usize>) {
        let (players, turn) = (self.players(), self.turn.expect("the round is not over"));
        // With no dealer named, the tiles that were discarded say how many have played before the player's first turn.
        let taken = self.seats.iter().map(|seat| seat.seen.holding.len()).sum::<usize>();
        let played = (self.open_pile.len() + taken + usize::from(self.just_picked.is_some())).saturating_sub(1);
        let earlier = after(turn, players).rev().take_while(|&seat| seat != own).filter(|&seat| self.is_in(seat));
        let first = if turns == 0 { earlier.take(played).last().unwrap_or(turn) } else { turn };
        self.dealer = dealer.unwrap_or((first + players - 1) % players);
        let place = |seat: usize| (seat + players - 1 - self.dealer) % players;
        let is_ahead = |seat| u32::from(place(seat) < place(turn));
        let counts: PerSeat<u32> =
            (0..players).map(|seat| (turns + is_ahead(seat)).saturating_sub(is_ahead(own))).collect();
        // Nobody who has discarded is in their first turn.
        let counted = self.seats.iter_mut().zip(counts).enumerate();
        counted.for_each(|(index, (seat, count))| {
            seat.turns_taken = if index == own { turns } else { count.max(seat.seen.discarded.len().min(1) as u32) };
        });
    }

    pub(super) fn remove_wild(&mut self) {
        self.game = Game::new(*self.game.rules(), None);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn contest(&self) -> Option<Contest> {
        self.contest
    }

    pub fn players(&self) -> usize {
        self.seats.len()
    }

    pub fn dealer(&self) -> usize {
        self.dealer
    }

    /// The seat that is to move, or `None` once the round is over.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }

    pub fn has_drawn(&self) -> bool {
        self.has_drawn
    }

    pub fn just_picked(&self) -> Option<Piece> {
        self.just_picked
    }

    pub fn is_empty(&self, seat: usize) -> bool {
        self.outcome(seat) == Some(Outcome::EmptySeat)
    }

    pub fn indicator(&self) -> Option<Piece> {
        self.indicator
    }

    pub fn top(&self) -> Option<Piece> {
        self.open_pile.last().copied()
    }

    pub fn seen(&self, seat: usize) -> &Opponent<Piece> {
        &self.seats[seat].seen
    }

    /// `None` for a seat that is still playing, or was when the round became void.
    pub fn outcome(&self, seat: usize) -> Option<Outcome> {
        self.seats[seat].outcome
    }

    pub fn had_no_turn(&self, seat: usize) -> bool {
        self.seats[seat].turns_taken + self.seats[seat].turns_skipped == 0
    }

    pub fn winner(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.outcome == Some(Outcome::Won))
    }

    /// The other seats that are still playing, the next after `seat` first.
    pub fn rivals(&self, seat: usize) -> impl DoubleEndedIterator<Item = usize> {
        after(seat, self.players()).filter(|&other| self.is_in(other))
    }

    fn is_in(&self, seat: usize) -> bool {
        matches!(self.outcome(seat), None | Some(Outcome::Won | Outcome::Lost))
    }

    /// The turns that end a first drop.
    fn turns(&self, seat: usize) -> u32 {
        let Seat { turns_taken, turns_skipped, .. } = self.seats[seat];
        turns_taken + if self.game.rules().skip_ends_first_drop { turns_skipped } else { 0 }
    }

    /// What the player at `seat` sees, with each tile as `name` gives it.
    pub fn table<T>(&self, seat: usize, name: impl Fn(Piece) -> T) -> Table<T> {
        let seen = |other: usize| self.seats[other].seen.map(&name);
        let has_left = |&other: &usize| !self.is_in(other) && !self.is_empty(other);
        Table {
            indicator: self.indicator.map(&name),
            open_pile: self.open_pile.iter().copied().map(&name).collect(),
            opponents: self.rivals(seat).map(seen).collect(),
            left: after(seat, self.players()).filter(has_left).map(seen).collect(),
            total: self.seats[seat].seen.total,
            turns_taken: Some(self.turns(seat)),
            closed_count: Some(self.closed_count),
            open_is_starter: self.open_is_starter,
            just_picked: self.just_picked.filter(|_| self.turn == Some(seat)).map(&name),
        }
    }

    /// The copies of `tile` on the open pile.
    pub(super) fn open_copies(&self, tile: Tile) -> usize {
        self.open_pile.iter().filter(|piece| piece.tile == tile).count()
    }

    /// What a drop by `seat` would cost, if it may drop now.
    pub fn drop_points(&self, seat: usize) -> Option<u32> {
        self.check(seat, Move::Drop, None, None).ok().and(self.game.fixed_points(self.drop_outcome(seat)))
    }

    fn drop_outcome(&self, seat: usize) -> Outcome {
        if self.turns(seat) == 0 { Outcome::FirstDrop } else { Outcome::MiddleDrop }
    }

    /// Whether it is for `seat` to make a move of this kind, whatever its tile.
    pub fn check_order(&self, seat: usize, made: Move) -> Result<(), IllegalMove> {
        let turn = self.turn.ok_or(IllegalMove::Over)?;
        let is_any_time = made == Move::Forfeit || (made == Move::Drop && self.game.rules().drop_out_of_turn);
        match made {
            _ if seat != turn && !is_any_time => Err(IllegalMove::OutOfTurn { turn }),
            _ if self.is_empty(seat) => Err(IllegalMove::EmptySeat),
            _ if !self.is_in(seat) => Err(IllegalMove::HasLeft),
            _ if seat != turn || made == Move::Forfeit => Ok(()),
            _ if self.has_drawn && made.thrown().is_none() => Err(IllegalMove::AlreadyDrawn),
            _ if !self.has_drawn && made.thrown().is_some() => Err(IllegalMove::NotDrawn),
            _ => Ok(()),
        }
    }

    /// Whether the move is legal. `piece` is the tile that it names, and `hand` the player's if that is known.
    pub fn check(&self, seat: usize, made: Move, piece: Option<Piece>, hand: Option<&Hand>) -> Result<(), IllegalMove> {
        self.check_order(seat, made)?;
        let (game, picked) = (&self.game, self.just_picked.map(|piece| piece.tile));
        match (made, piece, self.top()) {
            (Move::DrawOpen, _, None) => Err(IllegalMove::EmptyPile),
            (Move::DrawOpen, _, Some(top)) if self.offered().is_none() => Err(IllegalMove::DiscardedJoker(top)),
            (Move::DrawOpen, Some(named), Some(top)) if named.tile != top.tile => Err(IllegalMove::OtherTile(top)),
            (Move::Drop, ..) if game.fixed_points(self.drop_outcome(seat)).is_none() => Err(IllegalMove::NoDrop),
            (Move::Discard(tile) | Move::Declare(tile) | Move::WrongShow(tile), Some(piece), _) => match made {
                _ if hand.is_some_and(|hand| hand.count(tile) == 0) => Err(IllegalMove::NotHeld(piece)),
                Move::Discard(_) if game.barred_from_discard(picked, hand).contains(tile) => {
                    Err(IllegalMove::DiscardsJustPicked(piece))
                }
                Move::Discard(_) => Ok(()),
                _ if game.barred_from_finish(picked, hand).contains(tile) => {
                    Err(IllegalMove::FinishesJustPicked(piece))
                }
                Move::Declare(_) if hand.is_some_and(|hand| !game.is_complete(&hand.without(tile))) => {
                    Err(IllegalMove::NoShow(piece))
                }
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn offered(&self) -> Option<Piece> {
        self.top().filter(|top| self.game.may_pick(top.tile, self.open_is_starter))
    }

    /// Makes a move that has passed `check`. Returns the tiles to shuffle for a new closed pile, if it needs one.
    pub(super) fn advance(&mut self, seat: usize, made: Move, thrown: Option<Piece>) -> Vec<Piece> {
        let (offered, drop) = (self.offered(), self.drop_outcome(seat));
        let seen = &mut self.seats[seat].seen;
        if let Some(thrown) = thrown {
            // Another copy may be the one that was taken, but the others cannot know that.
            let held = || seen.holding.iter();
            let index =
                held().position(|&held| held == thrown).or_else(|| held().position(|held| held.tile == thrown.tile));
            index.map(|index| seen.holding.remove(index));
            if !matches!(made, Move::Declare(_)) {
                seen.discarded.push(thrown);
                self.open_pile.push(thrown);
                self.open_is_starter = false;
            }
        }
        let outcome = match made {
            Move::DrawOpen => {
                seen.holding.extend(offered);
                (self.has_drawn, self.just_picked, self.open_is_starter) = (true, self.open_pile.pop(), false);
                return Vec::new();
            }
            Move::DrawClosed => {
                seen.passed.extend(offered);
                (self.has_drawn, self.closed_count) = (true, self.closed_count - 1);
                return Vec::new();
            }
            Move::Skip | Move::Discard(_) => None,
            Move::Drop => Some(drop),
            Move::Forfeit => Some(Outcome::Forfeit),
            Move::Declare(_) => Some(Outcome::Won),
            Move::WrongShow(_) => Some(Outcome::WrongShow),
        };
        let is_decided = outcome.is_some_and(|outcome| self.leave(seat, outcome));
        if self.turn == Some(seat) {
            let own = &mut self.seats[seat];
            *if made == Move::Skip { &mut own.turns_skipped } else { &mut own.turns_taken } += 1;
            self.open_is_starter &= self.game.rules().starter_joker_stays;
        } else if !is_decided {
            return Vec::new();
        }
        (self.has_drawn, self.just_picked) = (false, None);
        let next = self.rivals(seat).next();
        self.turn = next.filter(|_| !is_decided && self.is_playable());
        self.restock()
    }

    /// Gives `seat` its outcome, and the others theirs if that decides the round. Returns whether it does.
    fn leave(&mut self, seat: usize, outcome: Outcome) -> bool {
        let rivals: PerSeat<usize> = self.rivals(seat).collect();
        self.seats[seat].outcome = Some(outcome);
        self.seats[seat].seen.penalty = self.game.fixed_points(outcome).unwrap_or(0);
        let ends =
            outcome == Outcome::Won || (outcome == Outcome::WrongShow && self.game.rules().wrong_show_ends_round);
        let is_decided = ends || rivals.len() == 1;
        for &rival in rivals.iter().filter(|_| is_decided) {
            self.seats[rival].outcome = Some(if ends { Outcome::Lost } else { Outcome::Won });
        }
        is_decided
    }

    /// Forfeits take tiles out of play, and can leave none to draw.
    fn is_playable(&self) -> bool {
        let turns: u32 = self.seats.iter().map(|seat| seat.turns_taken + seat.turns_skipped).sum();
        turns < MAX_TURNS && (self.closed_count > 0 || self.has_drawn || self.open_pile.len() >= 2)
    }

    /// Before a draw from an empty closed pile, takes all but the top of the open pile.
    fn restock(&mut self) -> Vec<Piece> {
        if self.closed_count > 0 || self.has_drawn || self.turn.is_none() {
            return Vec::new();
        }
        self.closed_count = self.open_pile.len() as u32 - 1;
        self.open_pile.drain(..self.closed_count as usize).collect()
    }
}
