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
}

impl Move {
    /// The tile that leaves the hand.
    pub fn thrown(self) -> Option<Tile> {
        match self {
            Move::Discard(tile) | Move::Declare(tile) | Move::WrongShow(tile) => Some(tile),
            Move::DrawOpen | Move::DrawClosed | Move::Drop => None,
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
        self.seats[seat].turns_taken == 0
    }

    pub fn winner(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.outcome == Some(Outcome::Won))
    }

    /// The other seats that are still playing, the next after `seat` first.
    pub fn rivals(&self, seat: usize) -> impl DoubleEndedIterator<Item = usize> {
        let others = (1..self.players()).map(move |step| (seat + step) % self.players());
        others.filter(|&other| !matches!(self.outcome(other), Some(o) if o != Outcome::Won && o != Outcome::Lost))
    }

    /// What the player at `seat` sees, holding `hand`.
    pub fn view(&self, seat: usize, hand: Hand) -> Result<View, ViewError> {
        let table = Table {
            indicator: self.indicator,
            open_pile: self.open_pile.clone(),
            opponents: self.rivals(seat).map(|other| self.seats[other].seen.clone()).collect(),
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
            Move::DrawOpen | Move::DrawClosed | Move::Drop if self.has_drawn => return Err(IllegalMove::AlreadyDrawn),
            Move::DrawOpen | Move::DrawClosed => self.draw(seat, played == Move::DrawOpen)?,
            Move::Drop => {
                let outcome = if self.had_no_turn(seat) { Outcome::FirstDrop } else { Outcome::MiddleDrop };
                self.game.fixed_points(outcome).ok_or(IllegalMove::NoDrop)?;
                return Ok(self.end_turn(seat, Some(outcome)));
            }
            Move::Discard(tile) | Move::Declare(tile) | Move::WrongShow(tile) => {
                return self.throw(seat, played, tile, hand);
            }
        }
        Ok(Vec::new())
    }

    fn draw(&mut self, seat: usize, from_open: bool) -> Result<(), IllegalMove> {
        let top = *self.open_pile.last().expect("each turn ends with a tile on the open pile");
        let seen = &mut self.seats[seat].seen;
        match (from_open, self.game.may_pick(top, self.open_is_starter)) {
            (true, false) => return Err(IllegalMove::DiscardedJoker(top)),
            (true, true) => {
                self.just_picked = self.open_pile.pop();
                self.open_is_starter = false;
                seen.holding.push(top);
            }
            (false, could_pick) => {
                self.closed_count -= 1;
                seen.passed.extend(could_pick.then_some(top));
            }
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
        self.seats[seat].outcome = outcome;
        (self.has_drawn, self.just_picked) = (false, None);
        let rivals: ArrayVec<usize, { Rules::MAX_PLAYERS }> = self.rivals(seat).collect();
        self.turn = None;
        match (outcome, rivals.as_slice()) {
            (Some(Outcome::Won), _) => rivals.iter().for_each(|&rival| self.seats[rival].outcome = Some(Outcome::Lost)),
            (Some(_), &[last]) => self.seats[last].outcome = Some(Outcome::Won),
            _ if self.seats.iter().map(|seat| seat.turns_taken).sum::<u32>() >= MAX_TURNS => {}
            _ => self.turn = rivals.first().copied(),
        }
        if self.closed_count > 0 || self.turn.is_none() {
            return Vec::new();
        }
        self.closed_count = self.open_pile.len() as u32 - 1;
        self.open_pile.drain(..self.closed_count as usize).collect()
    }
}
