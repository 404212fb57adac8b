//! The chance of each face being the next tile from one source.

use rand::{Rng, RngExt};
use rummy_core::{PerTile, Tile, TileSet};

const BITS: usize = 7;

#[derive(Clone, Copy)]
pub(crate) struct Odds {
    /// Each face's weight; `total` is their sum.
    weights: PerTile<f32>,
    total: f32,
    /// Plane `i` holds the faces whose rounded weight has bit `i` set, so a few bit counts weigh any set.
    planes: [TileSet; BITS],
    step: f32,
}

impl Odds {
    pub fn new(weights: PerTile<f32>) -> Odds {
        let step = weights.values().iter().copied().fold(f32::MIN_POSITIVE, f32::max) / ((1 << BITS) - 1) as f32;
        let mut odds = Odds { weights, total: weights.values().iter().sum(), planes: Default::default(), step };
        Tile::all().for_each(|tile| odds.round(tile));
        odds
    }

    fn round(&mut self, tile: Tile) {
        let steps = (self.weights[tile] / self.step + 0.5) as u32;
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane = (*plane - TileSet::of(tile)) | TileSet::of_if(tile, steps >> bit & 1 == 1);
        }
    }

    /// The odds once one of the `copies` of `tile` is gone.
    pub fn without(mut self, tile: Tile, copies: u8) -> Odds {
        let gone = self.weights[tile] / f32::from(copies.max(1));
        self.weights[tile] -= gone;
        self.total = self.weights.values().iter().sum();
        self.round(tile);
        self
    }

    pub fn of(&self, tile: Tile) -> f32 {
        self.weights[tile] / self.total.max(1e-20)
    }

    /// `None` if no tile can come.
    pub fn sample(&self, rng: &mut impl Rng) -> Option<Tile> {
        let mut left = rng.random::<f32>() * self.total;
        Tile::all().find(|&tile| {
            left -= self.weights[tile];
            left < 0.0
        })
    }

    /// The chance of any of `faces`, to about one part in a hundred.
    #[inline]
    pub fn of_any(&self, faces: TileSet) -> f32 {
        let steps: u32 = (0..BITS).map(|bit| (faces & self.planes[bit]).len() << bit).sum();
        steps as f32 * (self.step / self.total.max(1e-20))
    }
}
