//! DescribeTiles.

use rummy_core::{Game, Number, Suit};

use crate::input::spelled::{Spelled, standard};
use crate::input::{rules, tiles};
use crate::pb;
use crate::refusal::Result;

pub(crate) fn tiles(request: &pb::DescribeTilesRequest) -> Result<pb::DescribeTilesResponse> {
    let (rules, wild) = (rules::read(request.rules.as_ref())?, rules::wild(&request.wild)?.number());
    let game = Game::new(rules, wild);
    let described = |Spelled { tile, text }| pb::TileDescription {
        tile: text.into(),
        face: standard(&game, tile).into(),
        number: tile.number().map_or(0, Number::get),
        suit: match tile.suit() {
            None => pb::Suit::Unspecified,
            Some(Suit::Spades) => pb::Suit::Spades,
            Some(Suit::Hearts) => pb::Suit::Hearts,
            Some(Suit::Diamonds) => pb::Suit::Diamonds,
            Some(Suit::Clubs) => pb::Suit::Clubs,
        } as i32,
        is_joker: game.is_joker(tile),
        points: game.value(tile),
    };
    Ok(pb::DescribeTilesResponse {
        tiles: tiles::list(&request.tiles, &"tiles")?.into_iter().map(described).collect(),
        wild_number: wild.map_or(0, Number::get),
    })
}
