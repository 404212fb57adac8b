//! SuggestDiscard and SuggestDraw.

use rummy_core::{Move, TileSet};
use rummy_search::{Adviser, Choice, Coach, Outlook, Stop, rounded};

use crate::input::layout::Shown;
use crate::input::moves::action;
use crate::input::options::{adviser, check_still_in};
use crate::input::position::Position;
use crate::input::spelled::{self, standard};
use crate::refusal::Result;
use crate::text::{Language, reasons};
use crate::{arrangement, pb};

pub(crate) fn discard(request: &pb::SuggestDiscardRequest, stop: &Stop) -> Result<pb::SuggestDiscardResponse> {
    let pb::SuggestDiscardRequest { rules, wild, tiles, table, just_picked, options, language, history } = request;
    let position = Position::read(rules.as_ref(), wild, tiles, table.as_ref(), history.as_ref(), Some(just_picked))?;
    let (view, game, language) = (&position.view, position.view.game(), Language::of(language));
    let adviser = adviser(game.rules(), options.as_ref())?;
    check_still_in(&adviser, view)?;
    let advice = adviser.advise(view, stop);
    let coach = Coach::new(view, &advice, adviser.objective, stop);
    let candidate = |(rank, choice): (usize, &Choice)| {
        let kept = coach.kept(rank);
        let out = |tile| pb::Out { tile: standard(game, tile).into(), live: view.live(TileSet::of(tile)) };
        let mut outs = Vec::with_capacity(kept.reach.outs.len() as usize);
        outs.extend(kept.reach.outs.into_iter().map(out));
        Some(pb::Candidate {
            tile: position.spelling(choice.play.thrown()?).into(),
            outlook: Some(outlook(&adviser, choice.outlook)),
            distance: kept.reach.distance,
            points: kept.points,
            outs,
            feed_risk: rounded(choice.feed_risk),
            reasons: reasons::written(language, &position, coach.reasons(rank)),
            close: coach.is_close(rank),
        })
    };
    let top = options.map(|options| options.top as usize).filter(|&top| top > 0).unwrap_or(usize::MAX);
    let thrown = advice.picked.play.thrown().expect("a player who has drawn discards");
    let mut kept = position.held.clone();
    spelled::take_last(&mut kept, thrown);
    let kept = Shown::of(game.arrange(&view.hand().without(thrown)), &kept);
    Ok(pb::SuggestDiscardResponse {
        discard: position.spelling(thrown).into(),
        candidates: advice.choices.iter().enumerate().take(top).filter_map(candidate).collect(),
        declare: advice.picked.play == Move::Declare(thrown),
        arrangement: Some(arrangement::judged(game, &kept, &[], language)),
        truncated: advice.truncated,
    })
}

pub(crate) fn draw(request: &pb::SuggestDrawRequest, stop: &Stop) -> Result<pb::SuggestDrawResponse> {
    let pb::SuggestDrawRequest { rules, wild, tiles, table, options, language, history } = request;
    let position = Position::read(rules.as_ref(), wild, tiles, table.as_ref(), history.as_ref(), None)?;
    let adviser = adviser(position.view.game().rules(), options.as_ref())?;
    check_still_in(&adviser, &position.view)?;
    let advice = adviser.advise(&position.view, stop);
    let coach = Coach::new(&position.view, &advice, adviser.objective, stop);
    let written = |all| reasons::written(Language::of(language), &position, all);
    let explained = |(rank, choice): (usize, &Choice)| pb::Choice {
        action: action(choice.play).into(),
        outlook: Some(outlook(&adviser, choice.outlook)),
        reasons: written(coach.reasons(rank)),
        close: coach.is_close(rank),
    };
    let forbidden = |reason| pb::Choice {
        action: pb::Action::DrawOpen.into(),
        reasons: written(vec![reason]),
        ..Default::default()
    };
    Ok(pb::SuggestDrawResponse {
        action: action(advice.picked.play).into(),
        choices: advice.choices.iter().enumerate().map(explained).collect(),
        truncated: advice.truncated,
        unavailable: coach.unavailable().into_iter().map(forbidden).collect(),
    })
}

pub(super) fn outlook(adviser: &Adviser, outlook: Outlook) -> pb::Outlook {
    pb::Outlook {
        value: rounded(adviser.objective.value(outlook)),
        win_probability: rounded(outlook.win),
        expected_penalty: rounded(outlook.penalty),
    }
}
