//! The simple players that strength is measured against. They never drop, and never throw back the tile just taken.

use std::cmp::Reverse;

use rummy_core::{Hand, Move, Tile, TileSet, View};

/// `MinPoints` takes the open tile for this saving.
const WORTH_TAKING: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Baseline {
    /// Plays for the lowest distance, then the fewest points.
    MinDistance,
    /// The same, with the most live outs ranked between the two.
    MostOuts,
    /// Plays for the fewest points, then the lowest distance.
    MinPoints,
}

impl Baseline {
    pub const ALL: [(&str, Baseline); 3] = [
        ("min-distance", Baseline::MinDistance),
        ("most-outs", Baseline::MostOuts),
        ("min-points", Baseline::MinPoints),
    ];

    pub fn play(self, view: &View) -> Move {
        let (game, hand) = (view.game(), view.hand());
        if !view.has_drawn() {
            return if view.open_tile().is_some_and(|tile| self.wants(view, tile)) {
                Move::DrawOpen
            } else {
                Move::DrawClosed
            };
        }
        match game.least_wanted(view.legal_finishes()) {
            Some(tile) => Move::Declare(tile),
            None => Move::Discard(self.discard(view, hand, view.table().just_picked)),
        }
    }

    fn wants(self, view: &View, tile: Tile) -> bool {
        let (game, hand) = (view.game(), view.hand());
        let full = hand.with(tile);
        if self != Baseline::MinPoints {
            return game.distance(&full) < game.distance(hand);
        }
        let kept = || full.without(self.discard(view, &full, Some(tile)));
        game.can_declare(&full) || game.points(&kept()) + WORTH_TAKING <= game.points(hand)
    }

    fn discard(self, view: &View, full: &Hand, just_picked: Option<Tile>) -> Tile {
        let game = view.game();
        let rank = |&tile: &Tile| {
            let kept = full.without(tile);
            let (distance, points) = (game.distance(&kept), game.points(&kept));
            let aims = match self {
                Baseline::MinDistance => (distance, Reverse(0), points),
                Baseline::MostOuts => (distance, Reverse(view.live(game.reach(&kept).outs)), points),
                Baseline::MinPoints => (points, Reverse(0), distance),
            };
            (aims, game.is_joker(tile), Reverse(game.value(tile)))
        };
        let faces = full.faces() - just_picked.into_iter().collect::<TileSet>();
        faces.into_iter().min_by_key(rank).expect("a hand has several faces")
    }
}
