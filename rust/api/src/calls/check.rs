//! CheckDeclaration and CheckGroups.

use arrayvec::ArrayVec;
use rummy_core::Tile;

use crate::input::declared::Declared;
use crate::input::layout::Shown;
use crate::input::{rules, tiles};
use crate::refusal::Result;
use crate::text::Language;
use crate::{arrangement, pb};

pub(crate) fn groups(request: &pb::CheckGroupsRequest) -> Result<pb::CheckGroupsResponse> {
    let (game, indicator) = rules::game(request.rules.as_ref(), &request.wild)?;
    let (empty, rules) = (pb::Layout::default(), game.rules());
    let shown = Shown::read(request.layout.as_ref().unwrap_or(&empty), &"layout", 1..=rules.hand_size + 1, rules)?;
    tiles::hand(&shown.spelled, rules, &"layout")?;
    Ok(pb::CheckGroupsResponse {
        arrangement: Some(arrangement::judged(&game, &shown, indicator.as_slice(), Language::of(&request.language))),
    })
}

pub(crate) fn declaration(request: &pb::CheckDeclarationRequest) -> Result<pb::CheckDeclarationResponse> {
    let (game, indicator) = rules::game(request.rules.as_ref(), &request.wild)?;
    let declared = Declared::read(&game, &request.tiles, request.layout.as_ref(), &request.finish_tile, "")?;
    let seen: ArrayVec<Tile, 2> = indicator.into_iter().chain(declared.finish.map(|finish| finish.tile)).collect();
    let arrangement = arrangement::judged(&game, &declared.shown, &seen, Language::of(&request.language));
    let valid = arrangement.complete;
    Ok(pb::CheckDeclarationResponse {
        valid,
        arrangement: Some(arrangement),
        finish_tile: declared.finish.map_or("", |finish| finish.text).into(),
        penalty: if valid { 0 } else { game.rules().wrong_show_points },
        could_declare: valid || game.can_declare(&declared.hand),
    })
}
