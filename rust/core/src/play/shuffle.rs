//! The chance in a round: who deals, the deal, and each reshuffle.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use shake::Shake256;
use shake::digest::{ExtendableOutput, Update, XofReader};

use crate::Piece;

/// It has no `Debug`, so that no log can show a secret.
#[derive(Clone)]
pub struct Shuffler(Source);

#[derive(Clone)]
enum Source {
    Seed(Xoshiro256PlusPlus),
    Secret { secret: Vec<u8>, reshuffles: u32 },
}

impl Shuffler {
    /// Quick, and for practice only: whoever guesses the seed knows every tile.
    pub fn seeded(seed: u64) -> Shuffler {
        Shuffler(Source::Seed(Xoshiro256PlusPlus::seed_from_u64(seed)))
    }

    /// Players check their deals against these steps, which docs/rounds.md gives, so they must never change.
    pub fn secret(secret: &[u8]) -> Shuffler {
        Shuffler(Source::Secret { secret: secret.to_vec(), reshuffles: 0 })
    }

    /// Which of so many players deals. A seed draws for it with `pile`, and leaves that in another order.
    pub(super) fn dealer(&mut self, players: usize, pile: &mut [Piece]) -> usize {
        match &mut self.0 {
            Source::Seed(rng) => draw_for_dealer(pile, players, rng),
            Source::Secret { secret, .. } => numbers("dealer", secret)(players),
        }
    }

    /// Puts the full set in the order of a deck, of which the closed pile starts at `closed`.
    pub(super) fn deal(&mut self, pile: &mut [Piece], closed: usize) {
        match &mut self.0 {
            Source::Seed(rng) => shuffle_for_drawing(pile, closed, rng),
            Source::Secret { secret, .. } => shuffle(pile, numbers("deal", secret)),
        }
    }

    /// Makes a closed pile, its top first, of open tiles that are given from the bottom up.
    pub(super) fn reshuffle(&mut self, pile: &mut [Piece]) {
        match &mut self.0 {
            Source::Seed(rng) => shuffle_for_drawing(pile, 0, rng),
            Source::Secret { secret, reshuffles } => {
                *reshuffles += 1;
                shuffle(pile, numbers(&format!("reshuffle {reshuffles}"), secret));
            }
        }
    }
}

/// A seed's closed pile is drawn from its end.
fn shuffle_for_drawing(pile: &mut [Piece], closed: usize, rng: &mut Xoshiro256PlusPlus) {
    pile.shuffle(rng);
    pile[closed..].reverse();
}

/// The highest number deals. Those who tie for it draw again, and so does anyone who draws a printed joker.
fn draw_for_dealer(pile: &mut [Piece], players: usize, rng: &mut Xoshiro256PlusPlus) -> usize {
    let mut contenders: Vec<usize> = (0..players).collect();
    while contenders.len() > 1 {
        pile.shuffle(rng);
        let drawn: Vec<_> = pile.iter().filter_map(|piece| piece.tile.number()).take(contenders.len()).collect();
        let mut is_highest = drawn.iter().map(|number| Some(number) == drawn.iter().max());
        contenders.retain(|_| is_highest.next() == Some(true));
    }
    contenders[0]
}

/// Each call gives a number below its argument. From 64 bits, the remainder's bias is under one in 10^17.
fn numbers(purpose: &str, secret: &[u8]) -> impl FnMut(usize) -> usize + use<> {
    let mut stream = Shake256::default().chain(purpose).chain(":").chain(secret).finalize_xof();
    move |below| {
        let mut bytes = [0; 8];
        stream.read(&mut bytes);
        (u64::from_be_bytes(bytes) % below as u64) as usize
    }
}

/// Fisher and Yates's shuffle. It is written out, since a library's may change its order.
fn shuffle(pile: &mut [Piece], mut number_below: impl FnMut(usize) -> usize) {
    (1..pile.len()).rev().for_each(|place| pile.swap(place, number_below(place + 1)));
}
