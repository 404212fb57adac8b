//! Whether a plan has a filling. It lacks one only where the full set runs out of jokers, or of copies of a tile.

use super::outline::{Form, Outline};
use crate::tiles::layers::TileBag;
use crate::{Game, TileSet};

/// Whether `plan` has a filling in which at least `jokers` jokers stand in or lie loose.
pub(super) fn can_fill(game: &Game, plan: &[Outline], jokers: u32) -> bool {
    let rules = game.rules();
    let loose = rules.hand_size - plan.iter().map(|outline| outline.len).sum::<u32>();
    let full_set =
        Stock { tiles: TileBag::of_decks(rules.decks), jokers: game.joker_supply(), jokers_to_place: jokers };
    let unkept = plan.iter().try_fold(full_set, |stock, outline| stock.taking(game, outline.faces, outline.copies));
    unkept.and_then(|stock| stock.placing_jokers(loose)).is_some_and(|stock| fill(game, plan, stock))
}

/// What is left of the full set.
#[derive(Clone, Copy)]
struct Stock {
    tiles: TileBag,
    /// Printed or wild. A stand-in is only counted, since any joker will do.
    jokers: u32,
    jokers_to_place: u32,
}

impl Stock {
    /// After `copies` of each of `faces` go into a meld as themselves.
    fn taking(self, game: &Game, faces: TileSet, copies: u32) -> Option<Stock> {
        let take_one = |tiles: TileBag, _| (faces - tiles.faces()).is_empty().then(|| tiles.without(faces));
        let jokers = self.jokers.checked_sub((faces & game.joker_faces()).len() * copies)?;
        Some(Stock { tiles: (0..copies).try_fold(self.tiles, take_one)?, jokers, ..self })
    }

    fn placing_jokers(self, count: u32) -> Option<Stock> {
        let jokers_to_place = self.jokers_to_place.saturating_sub(count);
        Some(Stock { jokers: self.jokers.checked_sub(count)?, jokers_to_place, ..self })
    }
}

fn fill(game: &Game, plan: &[Outline], stock: Stock) -> bool {
    let Some((&outline, later)) = plan.split_first() else { return stock.jokers_to_place == 0 };
    let later_room = later.iter().map(|outline| outline.room(game.rules())).sum();
    let jokers = stock.jokers_to_place.saturating_sub(later_room)..=outline.room(game.rules());
    let fill_later = |drawn: TileSet, copies, jokers| {
        let left = stock.taking(game, drawn, copies).and_then(|left| left.placing_jokers(jokers));
        left.is_some_and(|left| fill(game, later, left))
    };
    !jokers.is_empty()
        && outline.any_meld(game, |meld| match outline.form {
            Form::Triple => fill_later(meld, outline.holes(), 0),
            Form::Pure => fill_later(meld - outline.faces, 1, 0),
            Form::Sequence | Form::SequenceOrSet => {
                (meld - outline.faces - game.joker_faces()).subsets().any(|drawn| {
                    let stand_ins = outline.holes() - drawn.len();
                    jokers.contains(&stand_ins) && fill_later(drawn, 1, stand_ins)
                })
            }
        })
}
