//! The sort: a hand as a good player holds it.

use crate::{Game, Group, Hand, Kind, Layout, PerTile, Tile, TileSet};

impl Game {
    /// `live` is the copies of each face that may still be drawn.
    pub fn sort(&self, hand: &Hand, _live: &PerTile<u8>) -> Layout {
        self.arrange_for_win(hand, self.distance(hand))
    }

    /// The faces that would make `group` a meld as themselves, but for those of which `hand` holds every copy.
    pub fn needs(&self, group: &[Tile], hand: &Hand) -> TileSet {
        let completes = |&tile: &Tile| match self.kind(&group.iter().copied().chain([tile]).collect::<Group>()) {
            Kind::PureSequence => true,
            kind => kind != Kind::Invalid && !self.is_joker(tile),
        };
        self.drawable(hand).into_iter().filter(completes).collect()
    }
}
