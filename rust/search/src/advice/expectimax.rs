//! Expectimax over the player's own next turns, with the learned value at the leaves.
//!
//! Between two of the player's turns an opponent may declare, and the hand pays its exact points. Otherwise a tile is
//! offered on the open pile, and the player takes it or draws from the closed pile, whichever is worth more, and then
//! makes the best discard.

use rummy_core::{Hand, PerTile, Tile, TileSet};

use crate::model::features::Moment;
use crate::model::reading::Supply;
use crate::model::value::{MAX_TURNS_AHEAD, Valuer};
use crate::{Outlook, Stop};

/// With no more faces than this left to draw, every discard is tried after every draw.
const FEW_FACES: usize = 12;

/// The search was stopped before it had an answer.
pub(crate) struct Stopped;

pub(crate) struct Search<'a> {
    valuer: &'a Valuer<'a>,
    stop: &'a Stop,
    /// What the opponents do is much the same whichever hand is kept, so it is estimated once for each turn ahead:
    /// from one hand, and one discard. Estimating it for each would only add the network's noise to their differences.
    usual_throw: Moment,
    caught: [f32; MAX_TURNS_AHEAD + 1],
    stake: [f32; MAX_TURNS_AHEAD + 1],
    is_exhaustive: bool,
}

impl<'a> Search<'a> {
    /// `kept` and `thrown` are any plausible move.
    pub fn new(valuer: &'a Valuer<'a>, kept: &Hand, thrown: Tile, stop: &'a Stop) -> Self {
        let (usual_throw, supply) = (Moment::AfterThrowing(thrown), &valuer.reading.supply);
        let estimates: [_; MAX_TURNS_AHEAD + 1] =
            std::array::from_fn(|ahead| valuer.estimate(kept, usual_throw, supply, ahead));
        let (caught, stake) = (estimates.map(|e| e.caught), estimates.map(|e| e.stake));
        Search { valuer, stop, usual_throw, caught, stake, is_exhaustive: supply.faces().count() <= FEW_FACES }
    }

    /// The outlook after throwing `thrown` in this turn, looking `depth` turns ahead.
    pub fn after_discard(&self, kept: &Hand, thrown: Tile, depth: usize) -> Result<Outlook, Stopped> {
        self.after(kept, thrown, &self.valuer.reading.supply, 0, depth)
    }

    /// The outlook of a closed draw in this turn, looking `depth` turns beyond it.
    pub fn closed_draw(&self, hand: &Hand, depth: usize) -> Result<Outlook, Stopped> {
        let supply = &self.valuer.reading.supply;
        Ok(self.draws(hand, supply, 0, depth)?.1)
    }

    fn after(
        &self,
        kept: &Hand,
        thrown: Tile,
        supply: &Supply,
        ahead: usize,
        depth: usize,
    ) -> Result<Outlook, Stopped> {
        let leaf = |moment| self.valuer.estimate(kept, moment, supply, ahead).outlook;
        if depth == 0 || supply.faces().next().is_none() {
            return Ok(leaf(Moment::AfterThrowing(thrown)));
        }
        let (drawn, closed) = self.draws(kept, supply, ahead + 1, depth - 1)?;
        let gains = supply.faces().filter(|&tile| {
            self.valuer.game().may_pick(tile, false) && self.valuer.value(drawn[tile]) > self.valuer.value(closed)
        });
        let next_turn = closed + gains.map(|tile| (drawn[tile] - closed) * supply.offered.of(tile)).sum();
        let caught = self.caught[ahead];
        let feeding = leaf(Moment::AfterThrowing(thrown)) - leaf(self.usual_throw);
        Ok(Outlook::lost(self.valuer.game().points(kept)) * caught + next_turn * (1.0 - caught) + feeding)
    }

    /// The outlook after each possible draw and the best reply to it, and their mean over the closed pile.
    fn draws(
        &self,
        hand: &Hand,
        supply: &Supply,
        ahead: usize,
        depth: usize,
    ) -> Result<(PerTile<Outlook>, Outlook), Stopped> {
        let mut drawn = PerTile::default();
        let throwaways = unmelded(self.valuer, hand);
        for tile in supply.faces() {
            if self.stop.is_due() {
                return Err(Stopped);
            }
            let (full, supply) = (hand.with(tile), supply.without(tile));
            drawn[tile] = if self.valuer.game().can_declare(&full) {
                Outlook::won(self.stake[ahead])
            } else {
                self.best_discard(&full, self.shortlist(&full, tile, throwaways), &supply, ahead, depth)?
            };
        }
        let closed = supply.faces().map(|tile| drawn[tile] * supply.closed.of(tile)).sum();
        Ok((drawn, closed))
    }

    /// The discard is chosen by the learned value, and only that one is searched deeper.
    fn best_discard(
        &self,
        full: &Hand,
        faces: TileSet,
        supply: &Supply,
        ahead: usize,
        depth: usize,
    ) -> Result<Outlook, Stopped> {
        let leaf = |tile| self.valuer.estimate(&full.without(tile), Moment::AfterThrowing(tile), supply, ahead).outlook;
        let (tile, outlook) = (faces.into_iter().map(|tile| (tile, leaf(tile))))
            .max_by(|a, b| self.valuer.value(a.1).total_cmp(&self.valuer.value(b.1)))
            .expect("a shortlist is never empty");
        if depth == 0 { Ok(outlook) } else { self.after(&full.without(tile), tile, supply, ahead, depth) }
    }

    fn shortlist(&self, full: &Hand, drawn: Tile, throwaways: TileSet) -> TileSet {
        let game = self.valuer.game();
        let is_stranger =
            !game.is_joker(drawn) && !TileSet::of(drawn).partners(game.rules().ace_high).meets(full.faces());
        match (self.is_exhaustive, is_stranger) {
            (true, _) => full.faces(),
            (false, true) => throwaways | TileSet::of(drawn),
            (false, false) => plausible_discards(self.valuer, full),
        }
    }
}

/// The plain faces that no meld of the best arrangement needs.
fn unmelded(valuer: &Valuer, hand: &Hand) -> TileSet {
    let game = valuer.game();
    game.with_unexempt_melds(hand, game.cheapest(hand)).leftover(hand).faces() - game.joker_faces()
}

/// The discards worth valuing: tiles in no meld, with or without the jokers' help, and any plain tile if those are few.
pub(crate) fn plausible_discards(valuer: &Valuer, full: &Hand) -> TileSet {
    let plain = valuer.game().without_jokers(full);
    let loose = unmelded(valuer, full);
    if loose.len() > 3 { loose | unmelded(valuer, &plain) } else { plain.faces() }
}

#[cfg(test)]
mod tests;
