//! ArrangeHand.

use crate::refusal::{Result, known};
use crate::spelled::{self, Shown};
use crate::{arrangement, pb, rules};

pub(crate) fn hand(request: &pb::ArrangeHandRequest) -> Result<pb::ArrangeHandResponse> {
    let game = rules::game(request.rules.as_ref(), &request.wild)?;
    let goal: pb::Goal = known(request.goal, "goal")?;
    let size = game.rules().hand_size;
    let mut rack = spelled::rack(&request.tiles, &"tiles", size..=size + 1)?;
    let mut hand = spelled::hand(&rack, game.rules(), &"tiles")?;
    let distance = game.distance(&hand);
    let mut finish_tile = String::new();
    if distance == 0
        && let Some(finish) = game.least_wanted(game.finish_tiles(&hand))
    {
        hand = hand.without(finish);
        finish_tile.extend(spelled::take_last(&mut rack, finish).map(|spelled| spelled.text));
    }
    let layout = match goal {
        pb::Goal::NearestWin if distance > 0 => game.arrange_for_win(&hand, distance),
        _ => game.arrange(&hand),
    };
    let arrangement = Some(arrangement::judged(&game, &Shown::of(layout, &rack)));
    Ok(pb::ArrangeHandResponse { arrangement, distance, finish_tile })
}
