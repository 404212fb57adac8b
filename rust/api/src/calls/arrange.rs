//! ArrangeHand.

use crate::input::layout::Shown;
use crate::input::{rules, spelled, tiles};
use crate::refusal::{Result, known};
use crate::text::Language;
use crate::{arrangement, pb};

pub(crate) fn hand(request: &pb::ArrangeHandRequest) -> Result<pb::ArrangeHandResponse> {
    let (game, indicator) = rules::game(request.rules.as_ref(), &request.wild)?;
    let goal: pb::Goal = known(request.goal, "goal")?;
    let mut held = tiles::held(&request.tiles, &"tiles", 0..=1, game.rules())?;
    let mut hand = tiles::hand(&held, game.rules(), &"tiles")?;
    let distance = game.distance(&hand);
    let mut finish_tile = String::new();
    if distance == 0
        && let Some(finish) = game.least_wanted(game.finish_tiles(&hand))
    {
        hand = hand.without(finish);
        finish_tile.extend(spelled::take_last(&mut held, finish).map(|spelled| spelled.text));
    }
    let seen = indicator.as_slice();
    let layout = match goal {
        pb::Goal::NearestWin if distance > 0 => game.sort(&hand, &game.unseen(&hand, seen)),
        _ => game.arrange(&hand),
    };
    let arrangement =
        Some(arrangement::judged(&game, &Shown::of(layout, &held), seen, Language::of(&request.language)));
    Ok(pb::ArrangeHandResponse { arrangement, distance, finish_tile })
}
