//! Expectimax over the player's own next turns, with the learned value at the leaves.
//!
//! Between two of the player's turns an opponent may declare, and the hand pays its exact points. Otherwise a tile is
//! offered on the open pile, and the player takes it or draws from the closed pile, whichever is worth more, and then
//! makes the best discard.
//!
//! Close moves often meet again: discard 9S now and KH after the next draw, or KH now and 9S then. So a leaf is the sum
//! of two parts, each worked out once: what the hand is worth, and what it costs to offer the discard.

use std::cell::{OnceCell, RefCell};

use arrayvec::ArrayVec;
use rummy_core::{Hand, MAX_TILES, PerTile, SortFew, Tile, TileSet, solver_steps};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::model::features::Moment;
use crate::model::reading::Supply;
use crate::model::value::{MAX_TURNS_AHEAD, SeenHand, Valuer};
use crate::{Outlook, Stop};

/// With no more faces than this left to draw, every discard is tried after every draw.
const FEW_FACES: usize = 12;

/// With no more loose tiles than this, it may pay to break a meld.
const FEW_LOOSE: u32 = 3;

/// Which discards are tried after each draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Breadth {
    /// The few tiles that the hand would miss least.
    #[default]
    Pruned,
    All,
}

/// Why the search had no answer.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Stopped {
    ByCaller,
    /// The hands were too hard for the general solver. The moves keep the values that they have.
    OverBudget,
}

pub(crate) struct Search<'a> {
    valuer: &'a Valuer<'a>,
    stop: &'a Stop,
    /// What the opponents do is much the same whichever hand is kept, so it is estimated once for each turn ahead:
    /// from one hand, and one discard. Estimating it for each would only add the network's noise to their differences.
    usual_hand: SeenHand,
    usual_throw: Moment,
    usual: Outlook,
    caught: [f32; MAX_TURNS_AHEAD + 1],
    stake: [f32; MAX_TURNS_AHEAD + 1],
    breadth: Breadth,
    first_step: usize,
    most_steps: usize,
    /// The outlook of each hand so many turns ahead, after the usual discard.
    hands: RefCell<FxHashMap<(Hand, usize), Outlook>>,
    /// What each discard changes from the usual one.
    feeding: PerTile<OnceCell<Outlook>>,
}

impl<'a> Search<'a> {
    /// `kept` and `thrown` are any plausible move.
    pub fn new(valuer: &'a Valuer<'a>, kept: &Hand, thrown: Tile, breadth: Breadth, stop: &'a Stop) -> Self {
        let usual_throw = Moment::AfterThrowing(thrown);
        let seen: [_; MAX_TURNS_AHEAD + 1] = std::array::from_fn(|ahead| valuer.see(kept, ahead));
        let estimates = seen.each_ref().map(|seen| valuer.at(seen, usual_throw));
        let [usual_hand, ..] = seen;
        Search {
            valuer,
            stop,
            usual_hand,
            usual_throw,
            usual: estimates[0].outlook,
            caught: estimates.map(|estimate| estimate.caught),
            stake: estimates.map(|estimate| estimate.stake),
            breadth: if valuer.reading.supply.faces().count() <= FEW_FACES { Breadth::All } else { breadth },
            first_step: solver_steps(),
            most_steps: usize::MAX,
            hands: RefCell::new(FxHashMap::with_capacity_and_hasher(200, FxBuildHasher)),
            feeding: PerTile::from_fn(|_| OnceCell::new()),
        }
    }

    pub fn before_draw(valuer: &'a Valuer<'a>, breadth: Breadth, stop: &'a Stop) -> Self {
        let (game, hand) = (valuer.game(), valuer.view.hand());
        let usual = game.least_wanted(plausible_discards(valuer, hand)).or(hand.faces().lowest());
        Search::new(valuer, hand, usual.expect("a hand has tiles"), breadth, stop)
    }

    /// It gives up once the general solver has taken so many steps.
    pub fn within(self, most_steps: usize) -> Self {
        Search { most_steps, ..self }
    }

    /// The outlook after throwing `thrown` in this turn, looking `depth` turns ahead.
    pub fn after_discard(&self, kept: &Hand, thrown: Tile, depth: usize) -> Result<Outlook, Stopped> {
        self.after(kept, thrown, &self.valuer.reading.supply, 0, depth)
    }

    /// The outlook after each closed draw in this turn and their mean, looking `depth` turns beyond it.
    pub fn closed_draw(&self, hand: &Hand, depth: usize) -> Result<(PerTile<Outlook>, Outlook), Stopped> {
        self.draws(hand, &self.valuer.reading.supply, 0, depth)
    }

    /// How many different hands have been valued, which is nearly all the work of a search.
    pub fn work(&self) -> usize {
        self.hands.borrow().len()
    }

    fn holding(&self, kept: &Hand, ahead: usize) -> Outlook {
        let estimate = || self.valuer.at(&self.valuer.see(kept, ahead), self.usual_throw).outlook;
        *self.hands.borrow_mut().entry((*kept, ahead)).or_insert_with(estimate)
    }

    fn feeding(&self, thrown: Tile) -> Outlook {
        let change = || self.valuer.at(&self.usual_hand, Moment::AfterThrowing(thrown)).outlook - self.usual;
        *self.feeding[thrown].get_or_init(change)
    }

    fn leaf(&self, kept: &Hand, thrown: Tile, ahead: usize) -> Outlook {
        self.holding(kept, ahead) + self.feeding(thrown)
    }

    fn after(
        &self,
        kept: &Hand,
        thrown: Tile,
        supply: &Supply,
        ahead: usize,
        depth: usize,
    ) -> Result<Outlook, Stopped> {
        if depth == 0 || supply.faces().next().is_none() {
            return Ok(self.leaf(kept, thrown, ahead));
        }
        let (drawn, closed) = self.draws(kept, supply, ahead + 1, depth - 1)?;
        let gains = supply.faces().filter(|&tile| {
            self.valuer.game().may_pick(tile, false) && self.valuer.value(drawn[tile]) > self.valuer.value(closed)
        });
        let next_turn = closed + gains.map(|tile| (drawn[tile] - closed) * supply.offered.of(tile)).sum();
        let (caught, lost) = (self.caught[ahead], self.valuer.lost(self.valuer.game().points(kept)));
        Ok(lost * caught + next_turn * (1.0 - caught) + self.feeding(thrown))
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
        let is_near_a_show = game.distance(hand) <= 1;
        let shortlist = (self.breadth == Breadth::Pruned).then(|| Shortlist::new(self, hand, supply, ahead));
        for tile in supply.faces() {
            if self.stop.is_due() {
                return Err(Stopped::ByCaller);
            }
            if solver_steps().wrapping_sub(self.first_step) > self.most_steps {
                return Err(Stopped::OverBudget);
            }
            let full = hand.with(tile);
            if is_near_a_show && game.can_declare(&full) {
                drawn[tile] = self.valuer.won(self.stake[ahead]);
                continue;
            }
            let faces = shortlist.as_ref().map_or(full.faces(), |shortlist| shortlist.after(self.valuer, hand, tile));
            // The discard is chosen by the learned value, and only that one is searched deeper.
            let (discard, outlook) = (faces.into_iter())
                .map(|discard| (discard, self.leaf(&full.without(discard), discard, ahead)))
                .max_by(|a, b| self.valuer.value(a.1).total_cmp(&self.valuer.value(b.1)))
                .expect("a shortlist is never empty");
            drawn[tile] = match depth {
                0 => outlook,
                _ => self.after(&full.without(discard), discard, &supply.without(tile), ahead, depth)?,
            };
        }
        let closed = supply.faces().map(|tile| drawn[tile] * supply.closed.of(tile)).sum();
        Ok((drawn, closed))
    }
}

/// A hand's plain faces, starting with the one that it would miss least.
struct Shortlist(ArrayVec<Tile, MAX_TILES>);

impl Shortlist {
    fn new(search: &Search, hand: &Hand, supply: &Supply, ahead: usize) -> Shortlist {
        // Each plausible discard is swapped in turn for a tile that is of as little use as can be found.
        let (valuer, game) = (search.valuer, search.valuer.game());
        let uses = |tile| (partners(valuer, tile) & hand.faces()).len() + hand.count(tile);
        let filler = supply.faces().min_by_key(|&tile| (game.is_joker(tile), uses(tile), game.value(tile)));
        let full = filler.filter(|&tile| hand.count(tile) < game.rules().copies(tile)).map(|tile| hand.with(tile));
        let plausible = plausible_discards(valuer, hand);
        let loss = |tile| match full {
            Some(full) if plausible.contains(tile) => -valuer.value(search.leaf(&full.without(tile), tile, ahead)),
            _ => f32::INFINITY,
        };
        let plain = hand.faces() - game.joker_faces();
        let mut losses: ArrayVec<_, MAX_TILES> = plain.into_iter().map(|tile| (tile, loss(tile))).collect();
        losses.sort_few_by(|a, b| a.1.total_cmp(&b.1));
        Shortlist(losses.iter().map(|loss| loss.0).collect())
    }

    fn first(&self, among: TileSet, count: u32) -> TileSet {
        self.0.iter().copied().filter(|&tile| among.contains(tile)).take(count as usize).collect()
    }

    /// The few discards that are worth trying after `drawn`. Its partners have new uses, so they are ranked apart.
    fn after(&self, valuer: &Valuer, hand: &Hand, drawn: Tile) -> TileSet {
        let (game, full, related) = (valuer.game(), hand.with(drawn), partners(valuer, drawn));
        let others = hand.faces() - TileSet::of(drawn);
        if !game.is_joker(drawn) && !related.meets(hand.faces()) {
            // A tile with no partner is kept only in place of one that costs as much.
            let spare = self.first(others, 1).into_iter().filter(|&tile| game.value(tile) >= game.value(drawn));
            return spare.chain([drawn]).collect();
        }
        let loose = unmelded(valuer, &full);
        if loose.contains(drawn) && loose.len() > FEW_LOOSE {
            return self.first(others - related, 1) | TileSet::of(drawn);
        }
        let faces = plausible_beside(valuer, &full, loose);
        let tried = self.first(faces - related, 2) | self.first(faces & related, 1);
        tried | TileSet::of_if(drawn, faces.contains(drawn) || tried.is_empty())
    }
}

fn partners(valuer: &Valuer, tile: Tile) -> TileSet {
    TileSet::of(tile).partners(valuer.game().rules().ace_high) - TileSet::of(tile)
}

/// The plain faces that no meld of the best arrangement needs.
pub(crate) fn unmelded(valuer: &Valuer, hand: &Hand) -> TileSet {
    let game = valuer.game();
    game.with_unexempt_melds(hand, game.cheapest(hand)).leftover(hand).faces() - game.joker_faces()
}

/// The discards worth valuing: tiles in no meld, with or without the jokers' help, and any plain tile if those are few.
pub(crate) fn plausible_discards(valuer: &Valuer, full: &Hand) -> TileSet {
    plausible_beside(valuer, full, unmelded(valuer, full))
}

/// The same, when the `loose` faces are known.
pub(crate) fn plausible_beside(valuer: &Valuer, full: &Hand, loose: TileSet) -> TileSet {
    let plain = valuer.game().without_jokers(full);
    match loose.len() {
        _ if plain.is_empty() => full.faces(),
        ..=FEW_LOOSE => plain.faces(),
        _ if plain == *full => loose,
        _ => loose | unmelded(valuer, &plain),
    }
}

#[cfg(test)]
mod tests;
