//! CheckDeclaration and CheckGroups.

use rummy_core::{Game, Hand, Tile};

use crate::refusal::Result;
use crate::spelled::{self, Rack, Shown, Spelled};
use crate::{arrangement, pb, rules};

pub(crate) fn groups(request: &pb::CheckGroupsRequest) -> Result<pb::CheckGroupsResponse> {
    let game = rules::game(request.rules.as_ref(), &request.wild)?;
    let empty = pb::Layout::default();
    let shown = Shown::read(request.layout.as_ref().unwrap_or(&empty), &"layout", 1..=game.rules().hand_size + 1)?;
    spelled::hand(&shown.spelled, game.rules(), &"layout")?;
    Ok(pb::CheckGroupsResponse { arrangement: Some(arrangement::judged(&game, &shown)) })
}

pub(crate) fn declaration(request: &pb::CheckDeclarationRequest) -> Result<pb::CheckDeclarationResponse> {
    let game = rules::game(request.rules.as_ref(), &request.wild)?;
    let declared = Declared::read(&game, &request.tiles, request.layout.as_ref(), &request.finish_tile, "")?;
    let arrangement = arrangement::judged(&game, &declared.shown);
    let valid = arrangement.complete;
    Ok(pb::CheckDeclarationResponse {
        valid,
        arrangement: Some(arrangement),
        finish_tile: declared.finish.map_or("", |finish| finish.text).into(),
        penalty: if valid { 0 } else { game.rules().wrong_show_points },
        could_declare: valid || game.can_declare(&declared.hand),
    })
}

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
        let size = game.rules().hand_size;
        let (tiles_field, layout_field, finish_field) =
            (&Path(within, "tiles"), &Path(within, "layout"), &Path(within, "finish_tile"));
        let has_tiles = !spelled::is_blank(tiles);
        let shown_counts = if has_tiles { 0..=size + 1 } else { size..=size };
        let shown = layout.map(|layout| Shown::read(layout, layout_field, shown_counts)).transpose()?;
        let mut finish = spelled::single(finish_tile, finish_field)?;
        let (mut held, held_field) = match &shown {
            Some(shown) if !has_tiles => (shown.spelled.clone(), layout_field),
            _ => (spelled::rack(tiles, tiles_field, size..=size + 1)?, tiles_field),
        };
        let mut hand = spelled::hand(&held, game.rules(), held_field)?;
        if let Some(finish) = finish
            && hand.len() == size
        {
            held.push(finish);
            hand = spelled::hand(&held, game.rules(), finish_field)?;
        }

        let in_show = shown.as_ref().map_or(&[][..], |shown| &shown.spelled);
        let named: Vec<Spelled> = finish.iter().chain(in_show).copied().collect();
        let mut unshown = match &shown {
            Some(_) if !has_tiles => Rack::new(),
            _ => spelled::remainder(&held, &named).map_err(|index| {
                let field = if index == 0 && finish.is_some() { finish_field } else { layout_field };
                spelled::not_held(named[index], field)
            })?,
        };
        spelled::check_count(in_show.len(), layout_field, 0..=size)?;
        if finish.is_none() && hand.len() > size {
            let tile = match &shown {
                Some(_) => game.least_wanted(unshown.iter().map(|spelled| spelled.tile).collect()),
                None => best_finish(game, &hand),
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
        Ok(Declared { hand, shown, finish })
    }
}

/// A tile that leaves a valid show or, failing that, the fewest points.
fn best_finish(game: &Game, hand: &Hand) -> Option<Tile> {
    let points_without = |&tile: &Tile| (game.cheapest(&hand.without(tile)).cost(), game.is_joker(tile));
    game.least_wanted(game.finish_tiles(hand)).or_else(|| hand.faces().into_iter().min_by_key(points_without))
}

/// A field's path, spelled out only if a refusal needs it.
struct Path<'a>(&'a str, &'a str);

impl std::fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.0, self.1)
    }
}
