//! A whole round, hidden tiles included. The seed and the moves decide all of it.

use arrayvec::ArrayVec;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::{BadSeating, Board, Game, Hand, IllegalMove, Move, Outcome, Rules, Tile, View};

#[derive(Clone, Debug)]
pub struct Round {
    board: Board,
    dealer: usize,
    hands: ArrayVec<Hand, { Rules::MAX_PLAYERS }>,
    closed_pile: Vec<Tile>,
    rng: Xoshiro256PlusPlus,
}

impl Round {
    pub fn new(rules: Rules, players: usize, seed: u64) -> Result<Round, BadSeating> {
        Round::deal(rules, players, seed, true)
    }

    /// A round in which the indicator makes nothing wild.
    pub fn without_wild(rules: Rules, players: usize, seed: u64) -> Result<Round, BadSeating> {
        Round::deal(rules, players, seed, false)
    }

    fn deal(rules: Rules, players: usize, seed: u64, has_wild: bool) -> Result<Round, BadSeating> {
        rules.check_players(players)?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut pile: Vec<Tile> = rules.full_set().collect();
        let dealer = draw_for_dealer(&mut pile, players, &mut rng);
        pile.shuffle(&mut rng);
        let (dealt, rest) = pile.split_at(players * rules.hand_size as usize);
        let hand = |tiles: &[Tile]| tiles.iter().fold(Hand::default(), |hand, &tile| hand.with(tile));
        let (open_tile, indicator) = (rest[0], rest[1]);
        let game = Game::new(rules, has_wild.then_some(indicator.indicates()));
        Ok(Round {
            board: Board::new(game, Some(indicator), open_tile, players, dealer)?,
            dealer,
            hands: dealt.chunks(rules.hand_size as usize).map(hand).collect(),
            closed_pile: rest[2..].to_vec(),
            rng,
        })
    }

    pub fn set_totals(&mut self, totals: &[i32]) {
        self.board.set_totals(totals);
    }

    /// The same round with other hidden tiles, for rollouts. `hands` has one for each seat, from the tiles that are now
    /// in the hands and the closed pile. The rest are shuffled to make the closed pile.
    #[must_use]
    pub fn redealt(&self, hands: &[Hand], seed: u64) -> Round {
        let mut pile: Vec<Tile> = self.hands.iter().flat_map(Hand::tiles).chain(self.closed_pile.clone()).collect();
        for tile in hands.iter().flat_map(Hand::tiles) {
            pile.swap_remove(pile.iter().position(|&own| own == tile).expect("the hands are from the hidden tiles"));
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        pile.shuffle(&mut rng);
        Round { hands: hands.iter().copied().collect(), closed_pile: pile, rng, ..self.clone() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn dealer(&self) -> usize {
        self.dealer
    }

    pub fn hand(&self, seat: usize) -> &Hand {
        &self.hands[seat]
    }

    pub fn view(&self, seat: usize) -> View {
        self.board.view(seat, self.hands[seat]).expect("a round holds one full set")
    }

    /// Plays a move for the seat whose turn it is, and returns the tile drawn, if any.
    pub fn play(&mut self, played: Move) -> Result<Option<Tile>, IllegalMove> {
        let hand = &mut self.hands[self.board.turn().ok_or(IllegalMove::Over)?];
        let recycled = self.board.play(played, Some(hand))?;
        let drawn = match played {
            Move::DrawOpen => self.board.just_picked(),
            Move::DrawClosed => self.closed_pile.pop(),
            Move::Drop | Move::Skip => None,
            Move::Discard(tile) | Move::Declare(tile) | Move::WrongShow(tile) => {
                *hand = hand.without(tile);
                None
            }
        };
        *hand = drawn.map_or(*hand, |tile| hand.with(tile));
        self.reshuffle(recycled);
        Ok(drawn)
    }

    /// The player at `seat` leaves, in turn or not.
    pub fn forfeit(&mut self, seat: usize) -> Result<(), IllegalMove> {
        self.board.forfeit(seat).map(|recycled| self.reshuffle(recycled))
    }

    fn reshuffle(&mut self, recycled: Vec<Tile>) {
        if !recycled.is_empty() {
            self.closed_pile = recycled;
            self.closed_pile.shuffle(&mut self.rng);
        }
    }

    /// What the others pay to the seat if it has won, less what it pays.
    pub fn net_points(&self, seat: usize) -> i32 {
        let paid = |seat| self.points(seat) as i32;
        if self.board.winner() == Some(seat) { (0..self.hands.len()).map(paid).sum() } else { -paid(seat) }
    }

    /// What the seat pays, losers at their best. Nobody pays until the round is settled, so nobody does in a void round.
    pub fn points(&self, seat: usize) -> u32 {
        let game = self.board.game();
        match self.board.outcome(seat).filter(|_| self.board.is_settled()) {
            Some(Outcome::Lost) if self.board.winner().is_some() => {
                game.least_loss(&self.hands[seat], self.board.had_no_turn(seat))
            }
            outcome => outcome.and_then(|outcome| game.fixed_points(outcome)).unwrap_or(0),
        }
    }
}

/// The highest number deals. Those who tie for it draw again, and so does anyone who draws a printed joker.
fn draw_for_dealer(pile: &mut [Tile], players: usize, rng: &mut Xoshiro256PlusPlus) -> usize {
    let mut contenders: Vec<usize> = (0..players).collect();
    while contenders.len() > 1 {
        pile.shuffle(rng);
        let drawn: Vec<_> = pile.iter().filter_map(|tile| tile.number()).take(contenders.len()).collect();
        let mut is_highest = drawn.iter().map(|number| Some(number) == drawn.iter().max());
        contenders.retain(|_| is_highest.next() == Some(true));
    }
    contenders[0]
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
            let mut other = round.clone();
            other.hands.swap(1, 2);
            other.closed_pile.reverse();
            assert_ne!(format!("{:?}", round.view(1)), format!("{:?}", other.view(1)));
            assert_eq!(format!("{:?}", round.view(0)), format!("{:?}", other.view(0)));
        }
    }
}
