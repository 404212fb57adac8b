//! The three fields of a show: `tiles`, `layout` and `finish_tile`.

use rummy_core::{Game, Hand, Tile, TileSet};

use super::layout::Shown;
use super::spelled::{self, Spelled, SpelledHand};
use super::tiles::{self, Field};
use crate::pb;
use crate::refusal::Result;

/// A hand of the hand size, as the player grouped it or else at its best, and the finish tile if there is one.
pub(crate) struct Declared<'a> {
    /// The finish tile included.
    pub hand: Hand,
    pub shown: Shown<'a>,
    pub finish: Option<Spelled<'a>>,
}

impl<'a> Declared<'a> {
    /// `within` is the path of the message that holds the three fields.
    pub fn read(
        game: &Game,
        tiles: &'a [String],
        layout: Option<&'a pb::Layout>,
        finish_tile: &'a String,
        within: &str,
    ) -> Result<Declared<'a>> {
        let (rules, size) = (game.rules(), game.rules().hand_size);
        let [tiles_field, layout_field, finish_field] =
            ["tiles", "layout", "finish_tile"].map(|name| Path(within, name));
        if let Some(layout) = layout.filter(|_| tiles::is_blank(tiles)) {
            let (shown, finish) =
                (Shown::read(layout, &layout_field, size..=size, rules)?, tiles::single(finish_tile, &finish_field)?);
            let hand = with_finish(game, &mut shown.spelled.clone(), &layout_field, finish, &finish_field)?;
            return Ok(Declared { hand, shown, finish });
        }
        let finish = tiles::single(finish_tile, &finish_field)?;
        let mut held = tiles::held(tiles, &tiles_field, 0..=1, rules)?;
        with_finish(game, &mut held, &tiles_field, finish, &finish_field)?;
        Declared::of_held(game, held, layout, finish, TileSet::EMPTY, [&layout_field, &finish_field])
    }

    /// `held` has any finish tile among it. A tile of `barred` is chosen as that only if no other can be.
    pub fn of_held(
        game: &Game,
        held: SpelledHand<'a>,
        layout: Option<&'a pb::Layout>,
        finish: Option<Spelled<'a>>,
        barred: TileSet,
        [layout_field, finish_field]: [Field; 2],
    ) -> Result<Declared<'a>> {
        let (rules, size) = (game.rules(), game.rules().hand_size);
        let shown = layout.map(|layout| Shown::read(layout, layout_field, 0..=size + 1, rules)).transpose()?;
        let in_show = shown.as_ref().map_or(&[][..], |shown| &shown.spelled);
        let named: Vec<Spelled> = finish.iter().chain(in_show).copied().collect();
        let unshown = spelled::remainder(&held, &named).map_err(|index| {
            tiles::not_held(named[index], if index == 0 && finish.is_some() { finish_field } else { layout_field })
        })?;
        tiles::check_count(in_show.len(), layout_field, 0..=size)?;
        Ok(Declared::completed(game, tiles::hand(&held, rules, layout_field)?, shown, finish, unshown, barred))
    }

    /// Chooses the finish tile and the layout, where the caller sent none. `unshown` is the held tiles in neither.
    fn completed(
        game: &Game,
        hand: Hand,
        shown: Option<Shown<'a>>,
        mut finish: Option<Spelled<'a>>,
        mut unshown: SpelledHand<'a>,
        barred: TileSet,
    ) -> Declared<'a> {
        if finish.is_none() && hand.len() > game.rules().hand_size {
            let tile = match &shown {
                Some(_) => {
                    let faces: TileSet = unshown.iter().map(|spelled| spelled.tile).collect();
                    game.least_wanted(faces - barred).or(game.least_wanted(faces))
                }
                None => best_finish(game, &hand, barred),
            };
            finish = tile.and_then(|tile| spelled::take_last(&mut unshown, tile));
        }
        let shown = match shown {
            Some(mut shown) => {
                shown.add_ungrouped(&unshown);
                shown
            }
            None => Shown::of(game.arrange(&finish.map_or(hand, |finish| hand.without(finish.tile))), &unshown),
        };
        Declared { hand, shown, finish }
    }
}

/// Adds the finish tile to `held` unless it must be among them already, and checks the copies.
fn with_finish<'a>(
    game: &Game,
    held: &mut SpelledHand<'a>,
    held_field: Field,
    finish: Option<Spelled<'a>>,
    finish_field: Field,
) -> Result<Hand> {
    let hand = tiles::hand(held, game.rules(), held_field)?;
    let Some(finish) = finish.filter(|_| hand.len() == game.rules().hand_size) else { return Ok(hand) };
    held.push(finish);
    tiles::hand(held, game.rules(), finish_field)
}

/// A tile that leaves a valid show or, failing that, the fewest points.
fn best_finish(game: &Game, hand: &Hand, barred: TileSet) -> Option<Tile> {
    game.least_wanted(game.finish_tiles(hand) - barred).or_else(|| game.cheapest_discard(hand, hand.faces() - barred))
}

/// A field's path, spelled out only if a refusal needs it.
struct Path<'a>(&'a str, &'a str);

impl std::fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.0, self.1)
    }
}
