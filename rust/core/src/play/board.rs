//! The public half of a round: whose turn it is, the open pile, and what each player has been seen to do.

use arrayvec::ArrayVec;

use crate::{BadSeating, Game, Hand, Opponent, Outcome, Rules, Table, Tile, View, ViewError};

/// A round that lasts this many turns is void.
pub const MAX_TURNS: u32 = 300;

/// A move as everyone at the table sees it.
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
}

impl Move {
    /// The tile that leaves the hand.
    pub fn thrown(self) -> Option<Tile> {
        match self {
            Move::Discard(tile) | Move::Declare(tile) | Move::WrongShow(tile) => Some(tile),
            Move::DrawOpen | Move::DrawClosed | Move::Drop | Move::Skip => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the round is over")]
    Over,
    #[error("the player has already drawn, and must discard or declare")]
    AlreadyDrawn,
    #[error("the player must draw first")]
    NotDrawn,
    #[error("{0} is a discarded joker, which these rules do not let a player take")]
    DiscardedJoker(Tile),
    #[error("the open pile is empty")]
    EmptyPile,
    #[error("the player has already left the round")]
    HasLeft,
    #[error("these rules allow no drop at this point")]
    NoDrop,
    #[error("the player does not hold {0}")]
    NotHeld(Tile),
    #[error("{0} was just taken from the open pile, and these rules do not let it go straight back")]
    JustPicked(Tile),
    #[error("the hand has no valid show with {0} as the finish tile")]
    NoShow(Tile),
}

#[derive(Clone, Debug, Default)]
struct Seat {
    seen: Opponent,
    turns_taken: u32,
    turns_skipped: u32,
    outcome: Option<Outcome>,
}

#[derive(Clone, Debug)]
pub struct Board {
    game: Game,
    indicator: Option<Tile>,
    seats: ArrayVec<Seat, { Rules::MAX_PLAYERS }>,
    open_pile: Vec<Tile>,
    closed_count: u32,
    open_is_starter: bool,
    /// `None` once the round is over.
    turn: Option<usize>,
    has_drawn: bool,
    just_picked: Option<Tile>,
}

impl Board {
    /// The board after the deal. Play goes up the seats, from the one after `dealer`.
    pub fn new(
        game: Game,
        indicator: Option<Tile>,
        open_tile: Tile,
        players: usize,
        dealer: usize,
    ) -> Result<Board, BadSeating> {
        let rules = game.rules();
        rules.check_players(players)?;
        Ok(Board {
            game,
            indicator,
            seats: (0..players).map(|_| Seat::default()).collect(),
            open_pile: vec![open_tile],
            closed_count: rules.full_set().count() as u32 - players as u32 * rules.hand_size - 2,
            open_is_starter: true,
            turn: Some((dealer + 1) % players),
            has_drawn: false,
            just_picked: None,
        })
    }

    /// Each seat's running total before this round.
    pub fn set_totals(&mut self, totals: &[i32]) {
        self.seats.iter_mut().zip(totals).for_each(|(seat, &total)| seat.seen.total = total);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn players(&self) -> usize {
        self.seats.len()
    }

    /// The seat that is to move, or `None` once the round is over.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }

    pub fn has_drawn(&self) -> bool {
        self.has_drawn
    }

    pub fn just_picked(&self) -> Option<Tile> {
        self.just_picked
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

    /// Whether the round has ended with scores: it has a winner, or a wrong show ended it.
    pub fn is_settled(&self) -> bool {
        self.seats.iter().any(|seat| matches!(seat.outcome, Some(Outcome::Won | Outcome::Lost)))
    }

    /// The other seats that are still playing, the next after `seat` first.
    pub fn rivals(&self, seat: usize) -> impl DoubleEndedIterator<Item = usize> {
        self.others(seat).filter(|&other| !self.has_left(other))
    }

    fn others(&self, seat: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let players = self.players();
        (1..players).map(move |step| (seat + step) % players)
    }

    fn has_left(&self, seat: usize) -> bool {
        !matches!(self.outcome(seat), None | Some(Outcome::Won | Outcome::Lost))
    }

    /// What the player at `seat` sees, holding `hand`.
    pub fn view(&self, seat: usize, hand: Hand) -> Result<View, ViewError> {
        let seen = |other: usize| self.seats[other].seen.clone();
        let table = Table {
            indicator: self.indicator,
            open_pile: self.open_pile.clone(),
            opponents: self.rivals(seat).map(seen).collect(),
            left: self.others(seat).filter(|&other| self.has_left(other)).map(seen).collect(),
            total: self.seats[seat].seen.total,
            turns_taken: Some(self.seats[seat].turns_taken),
            closed_count: Some(self.closed_count),
            open_is_starter: self.open_is_starter,
            just_picked: self.just_picked.filter(|_| self.turn == Some(seat)),
        };
        View::new(self.game, hand, table)
    }

    /// Plays a move for the seat whose turn it is, checking it against `hand` too if that is known. Returns the tiles
    /// that must now be shuffled to make a new closed pile, if any. An illegal move changes nothing.
    pub fn play(&mut self, played: Move, hand: Option<&Hand>) -> Result<Vec<Tile>, IllegalMove> {
        let seat = self.turn.ok_or(IllegalMove::Over)?;
        match played {
            _ if self.has_drawn && played.thrown().is_none() => return Err(IllegalMove::AlreadyDrawn),
            Move::DrawOpen | Move::DrawClosed => self.draw(seat, played == Move::DrawOpen)?,
            Move::Skip => {
                self.seats[seat].turns_skipped += 1;
                return Ok(self.pass_turn(seat));
            }
            Move::Drop => {
                let outcome = if self.seats[seat].turns_taken == 0 { Outcome::FirstDrop } else { Outcome::MiddleDrop };
                self.game.fixed_points(outcome).ok_or(IllegalMove::NoDrop)?;
                return Ok(self.end_turn(seat, Some(outcome)));
            }
            Move::Discard(tile) | Move::Declare(tile) | Move::WrongShow(tile) => {
                return self.throw(seat, played, tile, hand);
            }
        }
        Ok(Vec::new())
    }

    /// The player at `seat` leaves, in turn or not, with any tile just drawn. Returns the same as `play`.
    pub fn forfeit(&mut self, seat: usize) -> Result<Vec<Tile>, IllegalMove> {
        let turn = self.turn.ok_or(IllegalMove::Over)?;
        if self.has_left(seat) {
            return Err(IllegalMove::HasLeft);
        }
        if seat == turn {
            return Ok(self.end_turn(seat, Some(Outcome::Forfeit)));
        }
        self.leave(seat, Outcome::Forfeit);
        if self.is_settled() {
            (self.turn, self.has_drawn, self.just_picked) = (None, false, None);
        }
        Ok(Vec::new())
    }

    fn draw(&mut self, seat: usize, from_open: bool) -> Result<(), IllegalMove> {
        let top = self.open_pile.last().copied();
        let offered = top.filter(|&top| self.game.may_pick(top, self.open_is_starter));
        let seen = &mut self.seats[seat].seen;
        if from_open {
            seen.holding.push(offered.ok_or(top.map_or(IllegalMove::EmptyPile, IllegalMove::DiscardedJoker))?);
            self.just_picked = self.open_pile.pop();
            self.open_is_starter = false;
        } else {
            self.closed_count -= 1;
            seen.passed.extend(offered);
        }
        self.has_drawn = true;
        Ok(())
    }

    fn throw(&mut self, seat: usize, played: Move, tile: Tile, hand: Option<&Hand>) -> Result<Vec<Tile>, IllegalMove> {
        if !self.has_drawn {
            return Err(IllegalMove::NotDrawn);
        }
        if hand.is_some_and(|hand| hand.count(tile) == 0) {
            return Err(IllegalMove::NotHeld(tile));
        }
        let outcome = match played {
            Move::Declare(_) if hand.is_some_and(|hand| !self.game.is_complete(&hand.without(tile))) => {
                return Err(IllegalMove::NoShow(tile));
            }
            Move::Declare(_) => Some(Outcome::Won),
            Move::WrongShow(_) => Some(Outcome::WrongShow),
            _ if self.just_picked == Some(tile) && !self.game.rules().discard_just_picked => {
                return Err(IllegalMove::JustPicked(tile));
            }
            _ => None,
        };
        let seen = &mut self.seats[seat].seen;
        if let Some(index) = seen.holding.iter().position(|&held| held == tile) {
            seen.holding.remove(index);
        }
        if outcome != Some(Outcome::Won) {
            seen.discarded.push(tile);
            self.open_pile.push(tile);
            self.open_is_starter = false;
        }
        Ok(self.end_turn(seat, outcome))
    }

    fn end_turn(&mut self, seat: usize, outcome: Option<Outcome>) -> Vec<Tile> {
        self.seats[seat].turns_taken += 1;
        if let Some(outcome) = outcome {
            self.leave(seat, outcome);
        }
        self.pass_turn(seat)
    }

    /// Gives `seat` its outcome, and the others theirs if that ends the round.
    fn leave(&mut self, seat: usize, outcome: Outcome) {
        let rivals: ArrayVec<usize, { Rules::MAX_PLAYERS }> = self.rivals(seat).collect();
        self.seats[seat].outcome = Some(outcome);
        self.seats[seat].seen.penalty = self.game.fixed_points(outcome).unwrap_or(0);
        if outcome == Outcome::Won || (outcome == Outcome::WrongShow && self.game.rules().wrong_show_ends_round) {
            rivals.iter().for_each(|&rival| self.seats[rival].outcome = Some(Outcome::Lost));
        } else if let [last] = *rivals {
            self.seats[last].outcome = Some(Outcome::Won);
        }
    }

    fn pass_turn(&mut self, seat: usize) -> Vec<Tile> {
        (self.has_drawn, self.just_picked) = (false, None);
        let turns: u32 = self.seats.iter().map(|seat| seat.turns_taken + seat.turns_skipped).sum();
        // Forfeits take tiles out of play, and can leave none to draw.
        let is_void = turns >= MAX_TURNS || (self.closed_count == 0 && self.open_pile.len() < 2);
        let next = self.rivals(seat).next();
        self.turn = next.filter(|_| !is_void && !self.is_settled());
        if self.closed_count > 0 || self.turn.is_none() {
            return Vec::new();
        }
        self.closed_count = self.open_pile.len() as u32 - 1;
        self.open_pile.drain(..self.closed_count as usize).collect()
    }
}
