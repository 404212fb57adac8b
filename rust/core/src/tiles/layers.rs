//! Suited tiles with their copies, as one set of faces for each copy.

use crate::{PerTile, Tile, TileSet};

/// Suited tiles, up to two copies of each. `twice` is always within `once`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layers {
    pub once: TileSet,
    pub twice: TileSet,
}

impl Layers {
    pub fn len(self) -> u32 {
        self.once.len() + self.twice.len()
    }

    /// One more copy of each of `tiles`.
    pub fn with(self, tiles: TileSet) -> Layers {
        Layers { once: self.once | tiles, twice: self.twice | (self.once & tiles) }
    }

    /// One copy fewer of each of `tiles` that is held.
    pub fn without(self, tiles: TileSet) -> Layers {
        Layers { once: (self.once - tiles) | self.twice, twice: self.twice - tiles }
    }

    pub fn within(self, tiles: TileSet) -> Layers {
        Layers { once: self.once & tiles, twice: self.twice & tiles }
    }

    /// No copy of any of `tiles`.
    pub fn outside(self, tiles: TileSet) -> Layers {
        Layers { once: self.once - tiles, twice: self.twice - tiles }
    }
}

/// Suited tiles, up to three copies of each. The fast solver sees only the first two layers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct TileBag {
    pub layers: Layers,
    pub thrice: TileSet,
}

impl TileBag {
    /// Every suited tile of so many decks.
    pub fn of_decks(decks: u32) -> TileBag {
        (0..decks).fold(TileBag::default(), |bag, _| bag.with(TileSet::SUITED))
    }

    pub fn of_counts(counts: &PerTile<u8>) -> TileBag {
        let layer =
            |copy| Tile::all().fold(TileSet::EMPTY, |set, tile| set | TileSet::of_if(tile, counts[tile] > copy));
        TileBag { layers: Layers { once: layer(0), twice: layer(1) }, thrice: layer(2) }.within(TileSet::SUITED)
    }

    pub fn faces(self) -> TileSet {
        self.layers.once
    }

    pub fn len(self) -> u32 {
        self.layers.len() + self.thrice.len()
    }

    pub fn count(self, tile: Tile) -> u32 {
        [self.layers.once, self.layers.twice, self.thrice]
            .into_iter()
            .map(|layer| u32::from(layer.contains(tile)))
            .sum()
    }

    /// One more copy of each of `tiles`.
    pub fn with(self, tiles: TileSet) -> TileBag {
        TileBag { layers: self.layers.with(tiles), thrice: self.thrice | (self.layers.twice & tiles) }
    }

    /// One copy fewer of each of `tiles` that is held.
    pub fn without(self, tiles: TileSet) -> TileBag {
        let Layers { once, twice } = self.layers.without(tiles);
        TileBag { layers: Layers { once, twice: twice | self.thrice }, thrice: self.thrice - tiles }
    }

    pub fn without_copies(self, tiles: TileSet, copies: u32) -> TileBag {
        (0..copies).fold(self, |bag, _| bag.without(tiles))
    }

    pub fn within(self, tiles: TileSet) -> TileBag {
        TileBag { layers: self.layers.within(tiles), thrice: self.thrice & tiles }
    }

    /// No copy of any of `tiles`.
    pub fn outside(self, tiles: TileSet) -> TileBag {
        TileBag { layers: self.layers.outside(tiles), thrice: self.thrice - tiles }
    }
}
