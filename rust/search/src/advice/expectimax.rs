//! Expectimax over the player's own next turns, with the learned value at the leaves.
//!
//! Between two of the player's turns an opponent may declare, and the hand pays its exact points. Otherwise a tile is
//! offered on the open pile, and the player takes it or draws from the closed pile, whichever is worth more, and then
//! makes the best discard.

use arrayvec::ArrayVec;
use rummy_core::{Hand, MAX_TILES, PerTile, Tile, TileSet};

use crate::model::features::Moment;
use crate::model::reading::Supply;
use crate::model::value::{MAX_TURNS_AHEAD, SeenHand, Valuer};
use crate::{Outlook, Stop};

/// With no more faces than this left to draw, every discard is tried after every draw.
const FEW_FACES: usize = 12;

/// Which discards are tried after each draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Breadth {
    /// The few tiles that the hand would miss least.
    #[default]
    Pruned,
    /// Every tile in no meld, as in the first release. It is kept as the rival that pruning is measured against.
    Unmelded,
    All,
}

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
    breadth: Breadth,
}

impl<'a> Search<'a> {
    /// `kept` and `thrown` are any plausible move.
    pub fn new(valuer: &'a Valuer<'a>, kept: &Hand, thrown: Tile, breadth: Breadth, stop: &'a Stop) -> Self {
        let (usual_throw, supply) = (Moment::AfterThrowing(thrown), &valuer.reading.supply);
        let estimates: [_; MAX_TURNS_AHEAD + 1] =
            std::array::from_fn(|ahead| valuer.estimate(kept, usual_throw, supply, ahead));
        let (caught, stake) = (estimates.map(|e| e.caught), estimates.map(|e| e.stake));
        let breadth = if supply.faces().count() <= FEW_FACES { Breadth::All } else { breadth };
        Search { valuer, stop, usual_throw, caught, stake, breadth }
    }

    pub fn before_draw(valuer: &'a Valuer<'a>, breadth: Breadth, stop: &'a Stop) -> Self {
        let (game, hand) = (valuer.game(), valuer.view.hand());
        let usual = game.least_wanted(plausible_discards(valuer, hand)).or(hand.faces().lowest());
        Search::new(valuer, hand, usual.expect("a hand has tiles"), breadth, stop)
    }

    /// The outlook after throwing `thrown` in this turn, looking `depth` turns ahead.
    pub fn after_discard(&self, kept: &Hand, thrown: Tile, depth: usize) -> Result<Outlook, Stopped> {
        self.after(kept, thrown, &self.valuer.reading.supply, 0, depth)
    }

    /// The outlook after each closed draw in this turn and their mean, looking `depth` turns beyond it.
    pub fn closed_draw(&self, hand: &Hand, depth: usize) -> Result<(PerTile<Outlook>, Outlook), Stopped> {
        self.draws(hand, &self.valuer.reading.supply, 0, depth)
    }

    fn after(
        &self,
        kept: &Hand,
        thrown: Tile,
        supply: &Supply,
        ahead: usize,
        depth: usize,
    ) -> Result<Outlook, Stopped> {
        let seen = self.valuer.see(kept, supply, ahead);
        let leaf = |moment| self.valuer.at(&seen, moment).outlook;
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
        Ok(self.valuer.lost(self.valuer.game().points(kept)) * caught + next_turn * (1.0 - caught) + feeding)
    }

    /// The outlook after each possible draw and the best reply to it, and their mean over the closed pile.
    fn draws(
        &self,
        hand: &Hand,
        supply: &Supply,
        ahead: usize,
        depth: usize,
    ) -> Result<(PerTile<Outlook>, Outlook), Stopped> {
        let (game, mut drawn) = (self.valuer.game(), PerTile::default());
        let loose = unmelded(self.valuer, hand);
        let pruning = (self.breadth == Breadth::Pruned).then(|| Pruning::new(self.valuer, hand, supply, ahead));
        for tile in supply.faces() {
            if self.stop.is_due() {
                return Err(Stopped);
            }
            let (full, supply) = (hand.with(tile), supply.without(tile));
            if game.can_declare(&full) {
                drawn[tile] = self.valuer.won(self.stake[ahead]);
                continue;
            }
            let is_stranger = !game.is_joker(tile) && !partners(self.valuer, tile).meets(hand.faces());
            let faces = match (self.breadth, is_stranger) {
                (Breadth::All, _) => full.faces(),
                (_, true) => loose | TileSet::of(tile),
                (_, false) => plausible_discards(self.valuer, &full),
            };
            let faces =
                pruning.as_ref().map_or(faces, |pruning| pruning.shortlist(self.valuer, faces, tile, is_stranger));
            let leaf = |discard| match &pruning {
                Some(pruning) if discard == tile => self.valuer.at(&pruning.unchanged, Moment::AfterThrowing(tile)),
                _ => self.valuer.estimate(&full.without(discard), Moment::AfterThrowing(discard), &supply, ahead),
            };
            // The discard is chosen by the learned value, and only that one is searched deeper.
            let (discard, outlook) = (faces.into_iter().map(|discard| (discard, leaf(discard).outlook)))
                .max_by(|a, b| self.valuer.value(a.1).total_cmp(&self.valuer.value(b.1)))
                .expect("a shortlist is never empty");
            drawn[tile] =
                if depth == 0 { outlook } else { self.after(&full.without(discard), discard, &supply, ahead, depth)? };
        }
        let closed = supply.faces().map(|tile| drawn[tile] * supply.closed.of(tile)).sum();
        Ok((drawn, closed))
    }
}

/// What is worked out once for a hand, to save work on each of its draws.
struct Pruning {
    /// The hand itself, which is what is left when a drawn tile goes straight back.
    unchanged: SeenHand,
    /// Its plain faces, starting with the one that it would miss least.
    least_missed: ArrayVec<Tile, MAX_TILES>,
}

impl Pruning {
    fn new(valuer: &Valuer, hand: &Hand, supply: &Supply, ahead: usize) -> Pruning {
        // Each tile is swapped in turn for one that is of as little use as can be found.
        let game = valuer.game();
        let uses = |tile| (partners(valuer, tile) & hand.faces()).len() + hand.count(tile);
        let filler = supply.faces().min_by_key(|&tile| (game.is_joker(tile), uses(tile), game.value(tile)));
        let full = filler.filter(|&tile| hand.count(tile) < game.rules().copies(tile)).map(|tile| hand.with(tile));
        let loss = |tile| {
            let estimate =
                |full: Hand| valuer.estimate(&full.without(tile), Moment::AfterThrowing(tile), supply, ahead);
            (tile, full.map_or(0.0, |full| -valuer.value(estimate(full).outlook)))
        };
        let mut losses: ArrayVec<_, MAX_TILES> = (hand.faces() - game.joker_faces()).into_iter().map(loss).collect();
        losses.sort_by(|a, b| a.1.total_cmp(&b.1));
        Pruning { unchanged: valuer.see(hand, supply, ahead), least_missed: losses.iter().map(|loss| loss.0).collect() }
    }

    /// The few of `faces` that are worth trying after `drawn`. Its partners have new uses, so they are ranked apart.
    fn shortlist(&self, valuer: &Valuer, faces: TileSet, drawn: Tile, is_stranger: bool) -> TileSet {
        let related = partners(valuer, drawn);
        let first = |among: TileSet, count| -> TileSet {
            self.least_missed.iter().copied().filter(|&tile| among.contains(tile)).take(count).collect()
        };
        let tried = first(faces - related, if is_stranger { 1 } else { 2 }) | first(faces & related, 1);
        tried | TileSet::of_if(drawn, faces.contains(drawn) || tried.is_empty())
    }
}

fn partners(valuer: &Valuer, tile: Tile) -> TileSet {
    TileSet::of(tile).partners(valuer.game().rules().ace_high) - TileSet::of(tile)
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
    match loose.len() {
        _ if plain.is_empty() => full.faces(),
        0..=3 => plain.faces(),
        _ => loose | unmelded(valuer, &plain),
    }
}

#[cfg(test)]
mod tests;
