//! Reading the opponents: from what each took, threw and passed, what they hold, want and will throw.

use rummy_core::{Opponent, PerTile, Tile, TileSet, View};

use crate::Model;
use crate::model::network::{Inputs, sigmoid};
use crate::model::odds::Odds;

const SHARED_INPUTS: usize = 20;
const TILE_INPUTS: usize = 34;
pub(crate) const READING_INPUTS: usize = SHARED_INPUTS + TILE_INPUTS;
/// Logits: takes the tile if it is thrown, holds a given unseen copy, throws it next.
pub(crate) const READING_OUTPUTS: usize = 3;
/// However sure the reading is, an unseen tile may be in the closed pile.
const LEAST_CLOSED_SHARE: f32 = 0.05;

/// The tiles that may still come to the player.
#[derive(Clone, Copy)]
pub(crate) struct Supply {
    pub copies: PerTile<u8>,
    pub closed: Odds,
    /// The previous player's next discard.
    pub offered: Odds,
}

impl Supply {
    /// The supply once the player has drawn `tile`.
    pub fn without(&self, tile: Tile) -> Supply {
        let (mut copies, before) = (self.copies, self.copies[tile]);
        copies[tile] = before.saturating_sub(1);
        Supply { copies, closed: self.closed.without(tile, before), offered: self.offered.without(tile, before) }
    }

    pub fn faces(&self) -> impl Iterator<Item = Tile> {
        Tile::all().filter(|&tile| self.copies[tile] > 0)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub supply: Supply,
    /// The chance that the next player takes each face if it is thrown.
    pub feed_risk: PerTile<f32>,
}

impl Reading {
    pub fn new(model: &Model, view: &View) -> Reading {
        let (game, mut copies) = (view.game(), *view.unseen());
        let (mut feed_risk, mut held, mut thrown) = (PerTile::default(), PerTile::<f32>::default(), PerTile::default());
        let (hidden, output) = &model.reading;
        for (index, opponent) in view.opponents().iter().enumerate() {
            let evidence = Evidence::new(view, opponent);
            let shared = hidden.add(&hidden.bias, 0, &evidence.shared_inputs());
            for tile in Tile::all() {
                let sums = hidden.add(&shared, SHARED_INPUTS, &evidence.tile_inputs(tile));
                let [takes, holds, throws] = output.apply(&sums.rectified()).0;
                if index == 0 && game.may_pick(tile, false) {
                    feed_risk[tile] = sigmoid(takes);
                }
                held[tile] += sigmoid(holds);
                // The last opponent's is the one that stays, and that is who plays before this player.
                thrown[tile] = throws;
            }
        }
        let offered = PerTile::from_fn(|tile| if copies[tile] > 0 { libm::expf(thrown[tile].min(20.0)) } else { 0.0 });
        let mut closed = PerTile::from_fn(|tile| f32::from(copies[tile]) * (1.0 - held[tile]).max(LEAST_CLOSED_SHARE));
        if !view.reshuffled().is_empty() {
            closed = PerTile::default();
            for &tile in view.reshuffled() {
                closed[tile] += 1.0;
                copies[tile] += 1;
            }
        }
        Reading { supply: Supply { copies, closed: Odds::new(closed), offered: Odds::new(offered) }, feed_risk }
    }
}

/// How faces relate to some that an opponent was seen with: the same, one apart, two apart, or the same number.
struct Related([TileSet; 4]);

impl Related {
    fn new(tiles: &[Tile], view: &View) -> Related {
        let faces = tiles.iter().copied().collect::<TileSet>() - view.game().joker_faces();
        let near = |steps| faces.neighbours(steps, view.game().rules().ace_high);
        Related([faces, near(1), near(2), faces.other_suits()])
    }
}

/// One opponent's doings, as inputs for the reading network.
pub(crate) struct Evidence<'a> {
    view: &'a View,
    opponent: &'a Opponent,
    /// To the holding, all discards, the last two discards, all passes and the last pass.
    related: [Related; 5],
    unseen_once: TileSet,
    unseen_twice: TileSet,
}

fn last(tiles: &[Tile], count: usize) -> &[Tile] {
    &tiles[tiles.len().saturating_sub(count)..]
}

/// The mean value of the last `count` discards, in tens. Players discard low-value tiles only when they have no others.
pub(crate) fn discard_value(view: &View, opponent: &Opponent, count: usize) -> f32 {
    let tiles = last(&opponent.discarded, count);
    tiles.iter().map(|&tile| view.game().value(tile).min(15)).sum::<u32>() as f32 / (10 * tiles.len().max(1)) as f32
}

impl<'a> Evidence<'a> {
    pub fn new(view: &'a View, opponent: &'a Opponent) -> Self {
        let Opponent { holding, discarded, passed, .. } = opponent;
        let related = [holding, discarded, last(discarded, 2), passed, last(passed, 1)].map(|t| Related::new(t, view));
        let unseen = |copies| Tile::all().filter(|&tile| view.unseen()[tile] >= copies).collect();
        Evidence { view, opponent, related, unseen_once: unseen(1), unseen_twice: unseen(2) }
    }

    pub fn inputs(&self, tile: Tile) -> impl Iterator<Item = f32> + use<> {
        self.shared_inputs().into_iter().chain(self.tile_inputs(tile))
    }

    fn shared_inputs(&self) -> [f32; SHARED_INPUTS] {
        let (view, opponent, rules) = (self.view, self.opponent, self.view.game().rules());
        let turns = view.turns_taken().min(20) as f32;
        let mut inputs = Inputs::new();
        inputs.push([turns / 8.0, 1.0 / (1.0 + turns), opponent.holding.len().min(8) as f32 / 3.0]);
        inputs.push([1, 3].map(|count| discard_value(view, opponent, count)));
        inputs.push([view.live(view.game().joker_faces()) as f32 / 8.0, view.opponents().len() as f32 / 4.0]);
        inputs.push([(rules.hand_size as f32 / view.live(self.unseen_once).max(13) as f32) * 3.0]);
        inputs.push(self.style());
        inputs.flags([opponent.discarded.is_empty(), opponent.passed.is_empty(), rules.decks == 1]);
        inputs.flags([rules.ace_high, rules.hand_size == 13, rules.joker_points > 0, rules.pick_discarded_joker]);
        inputs.finish()
    }

    /// Some players take only what brings a show nearer, and others take cheap tiles too, to shed points.
    fn style(&self) -> [f32; 5] {
        let (game, Opponent { holding, discarded, passed, .. }) = (self.view.game(), self.opponent);
        let cheapness = |tiles: &[Tile]| {
            let plain = tiles.iter().filter(|&&tile| !game.is_joker(tile));
            plain.map(|&tile| 8_u32.saturating_sub(game.value(tile))).sum::<u32>().min(30) as f32 / 10.0
        };
        let take_rate = (holding.len() + 1) as f32 / (holding.len() + passed.len() + 4) as f32;
        let early = &discarded[..discarded.len().min(3)];
        [cheapness(holding), cheapness(passed), cheapness(discarded), cheapness(early), 3.0 * take_rate]
    }

    fn tile_inputs(&self, tile: Tile) -> [f32; TILE_INPUTS] {
        let (game, face) = (self.view.game(), TileSet::of(tile));
        let (ace_high, copies) = (game.rules().ace_high, self.view.unseen()[tile]);
        let live = |faces: TileSet| {
            let faces = faces - game.joker_faces();
            ((faces & self.unseen_once).len() + (faces & self.unseen_twice).len()) as f32 / 4.0
        };
        let holding = self.related[0].0[0];
        let value = if game.is_joker(tile) { 0.0 } else { game.value(tile) as f32 / 10.0 };
        let near = [1, 2].map(|steps| face.neighbours(steps, ace_high));
        let mut inputs = Inputs::new();
        inputs.push([value, value * value, f32::from(copies) / 2.0, (near[0] | near[1]).len() as f32 / 4.0]);
        inputs.push([live(near[0]), live(near[1]), live(face.other_suits())]);
        inputs.flags([game.is_joker(tile), copies == 0, near[0].meets(game.joker_faces())]);
        inputs.flags([near[1].meets(game.joker_faces()), tile.number().is_some_and(|number| number.get() == 1)]);
        inputs.flags([holding.run_makers(ace_high).contains(tile), holding.set_makers().contains(tile)]);
        for related in &self.related {
            inputs.flags(related.0.map(|faces| faces.contains(tile)));
        }
        inputs.finish()
    }
}
