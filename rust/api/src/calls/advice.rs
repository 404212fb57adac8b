//! SuggestDiscard and SuggestDraw.

use rummy_core::Move;
use rummy_search::{Adviser, Choice, Stop, explain_discards, explain_draw, rounded};

use crate::input::layout::Shown;
use crate::input::options::adviser;
use crate::input::position::Position;
use crate::input::spelled::{self, standard};
use crate::refusal::Result;
use crate::{arrangement, pb, reasons};

pub(crate) fn discard(request: &pb::SuggestDiscardRequest, stop: &Stop) -> Result<pb::SuggestDiscardResponse> {
    let pb::SuggestDiscardRequest { rules, wild, tiles, table, just_picked, options } = request;
    let position = Position::read(rules.as_ref(), wild, tiles, table.as_ref(), Some(just_picked))?;
    let (view, game) = (&position.view, position.view.game());
    let adviser = adviser(game.rules(), options.as_ref())?;
    let advice = adviser.advise(view, stop);
    let explain = explain_discards(view);
    let candidate = |choice: &Choice| {
        let tile = choice.play.thrown()?;
        let facts = explain(tile, choice.feed_risk);
        let out = |tile| pb::Out { tile: standard(game, tile).into(), live: view.unseen()[tile].into() };
        Some(pb::Candidate {
            tile: position.spelling(tile).into(),
            outlook: Some(outlook(&adviser, choice)),
            distance: facts.reach.distance,
            points: facts.points,
            outs: facts.reach.outs.into_iter().map(out).collect(),
            feed_risk: rounded(choice.feed_risk),
            reasons: facts.reasons.into_iter().map(|reason| reasons::in_english(reason, &position)).collect(),
        })
    };
    let top = options.map(|options| options.top as usize).filter(|&top| top > 0).unwrap_or(usize::MAX);
    let thrown = advice.picked.play.thrown().expect("a player who has drawn throws a tile");
    let mut kept = position.held.clone();
    spelled::take_last(&mut kept, thrown);
    Ok(pb::SuggestDiscardResponse {
        discard: position.spelling(thrown).into(),
        candidates: advice.choices.iter().take(top).filter_map(candidate).collect(),
        declare: advice.picked.play == Move::Declare(thrown),
        arrangement: Some(arrangement::judged(game, &Shown::of(game.arrange(&view.hand().without(thrown)), &kept))),
        truncated: advice.truncated,
    })
}

pub(crate) fn draw(request: &pb::SuggestDrawRequest, stop: &Stop) -> Result<pb::SuggestDrawResponse> {
    let pb::SuggestDrawRequest { rules, wild, tiles, table, options } = request;
    let position = Position::read(rules.as_ref(), wild, tiles, table.as_ref(), None)?;
    let adviser = adviser(position.view.game().rules(), options.as_ref())?;
    let advice = adviser.advise(&position.view, stop);
    let action = |choice: &Choice| match choice.play {
        Move::DrawOpen => pb::Action::DrawOpen,
        Move::Drop => pb::Action::Drop,
        _ => pb::Action::DrawClosed,
    };
    let explained = |choice: &Choice| pb::Choice {
        action: action(choice).into(),
        outlook: Some(outlook(&adviser, choice)),
        reasons: (explain_draw(&position.view, choice, &advice.choices).into_iter())
            .map(|reason| reasons::in_english(reason, &position))
            .collect(),
    };
    Ok(pb::SuggestDrawResponse {
        action: action(&advice.picked).into(),
        choices: advice.choices.iter().map(explained).collect(),
        truncated: advice.truncated,
    })
}

fn outlook(adviser: &Adviser, choice: &Choice) -> pb::Outlook {
    pb::Outlook {
        value: rounded(adviser.objective.value(choice.outlook)),
        win_probability: rounded(choice.outlook.win),
        expected_penalty: rounded(choice.outlook.penalty),
    }
}
