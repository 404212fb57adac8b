//! The levels: how far each searches, and what mistakes the weak ones make.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rummy_core::{Move, Tile, TileSet, View};

use crate::Choice;
use crate::model::value::Valuer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Beginner,
    Casual,
    Club,
    #[default]
    Expert,
    Master,
}

/// One pass of the search: the best `width` moves that are within `margin` points of the best go a turn deeper.
/// Budgets are counts, never times, so that advice does not depend on the machine.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub width: usize,
    pub margin: f32,
}

impl Level {
    pub(crate) fn passes(self) -> &'static [Pass] {
        match self {
            Level::Beginner | Level::Casual | Level::Club => &[],
            Level::Expert => &[Pass { width: 4, margin: 1.2 }],
            Level::Master => &[Pass { width: 8, margin: 3.0 }, Pass { width: 3, margin: 0.6 }],
        }
    }

    /// Which of the ranked `choices` to play.
    ///
    /// A weak player misjudges each move by a few points, and leans the way that people do: toward discarding high
    /// tiles, taking an open tile for a mere pair, and playing on. Not even a beginner throws a joker, or the tile
    /// just taken, by mistake.
    pub(crate) fn pick(self, choices: &[Choice], valuer: &Valuer, seed: u64) -> usize {
        let error = match self {
            Level::Beginner => 2.0,
            Level::Casual => 0.7,
            _ => return 0,
        };
        let (view, game) = (valuer.view, valuer.game());
        let makes_pair = |tile| TileSet::of(tile).partners(game.rules().ace_high).meets(view.hand().faces());
        let lean = |choice: &Choice| match choice.play {
            _ if choice.ruled_out.is_some() => f32::NEG_INFINITY,
            Move::Discard(tile) if game.is_joker(tile) || Some(tile) == view.table().just_picked => f32::NEG_INFINITY,
            Move::Discard(tile) => game.value(tile) as f32 / 8.0,
            Move::DrawOpen if view.open_tile().is_some_and(makes_pair) => 1.0,
            Move::DrawOpen | Move::Drop => -2.0,
            _ => 0.0,
        };
        let mut rng = position_rng(view, seed);
        // Gumbel noise makes the highest score a softmax draw.
        let mut misjudged = |choice| {
            let noise = -libm::logf(-libm::logf(rng.random_range(f32::MIN_POSITIVE..1.0)));
            error * (lean(choice) + noise) + valuer.value(choice.outlook) / valuer.point()
        };
        let scores = choices.iter().map(&mut misjudged).enumerate();
        scores.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }
}

/// A caller may keep one seed for a whole round, so the position is mixed in.
fn position_rng(view: &View, seed: u64) -> Xoshiro256PlusPlus {
    // FNV-1a, written out because the standard library's hash may change with the compiler.
    let mix = |hash: u64, number: u32| (hash ^ u64::from(number)).wrapping_mul(0x100_0000_01B3);
    let face = |tile: Tile| 2 * view.hand().count(tile) + u32::from(view.table().open_pile.last() == Some(&tile));
    Xoshiro256PlusPlus::seed_from_u64(Tile::all().map(face).chain([view.turns_taken()]).fold(seed, mix))
}
