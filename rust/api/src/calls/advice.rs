//! SuggestDiscard and SuggestDraw.

use rummy_core::{Move, TileSet};
use rummy_search::{Adviser, Choice, Coach, Kept, Outlook, Stop, rounded};

use crate::input::layout::Shown;
use crate::input::moves::{self, action};
use crate::input::options::{adviser, check_still_in};
use crate::input::position::Position;
use crate::input::spelled::{self, SpelledHand, standard};
use crate::refusal::Result;
use crate::text::Writer;
use crate::{arrangement, pb};

pub(crate) fn discard(request: &pb::SuggestDiscardRequest, stop: &Stop) -> Result<pb::SuggestDiscardResponse> {
    let pb::SuggestDiscardRequest { rules, wild, tiles, table, just_picked, options, language, history } = request;
    let position = Position::read(rules.as_ref(), wild, tiles, table.as_ref(), history.as_ref(), Some(just_picked))?;
    let (view, game, writer) = (&position.view, position.view.game(), Writer::new(language, &position));
    let adviser = adviser(game.rules(), options.as_ref())?;
    check_still_in(&adviser, view)?;
    let advice = adviser.advise(view, stop);
    let coach = Coach::new(&adviser, view, &advice, stop);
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
            reasons: writer.reasons(&coach.reasons(rank)),
            close: coach.is_close(rank),
        })
    };
    let top = options.map(|options| options.top as usize).filter(|&top| top > 0).unwrap_or(usize::MAX);
    let thrown = advice.picked.play.thrown().expect("a player who has drawn discards");
    let mut kept = position.held.clone();
    spelled::take_last(&mut kept, thrown);
    let cheapest = Shown::of(game.arrange(&view.hand().without(thrown)), &kept);
    let (picked, discard) = (advice.picked.play, position.spelling(thrown));
    Ok(pb::SuggestDiscardResponse {
        discard: discard.into(),
        candidates: advice.choices.iter().enumerate().take(top).filter_map(candidate).collect(),
        declare: picked == Move::Declare(thrown),
        arrangement: Some(arrangement::judged(game, &cheapest, &[], writer.language)),
        truncated: advice.truncated,
        summary: writer.hint(picked, &coach.advised()),
        plan: coach.rank_of(picked).map(|rank| plan(writer, coach.kept(rank), &kept)),
        play: Some(play(picked, discard)),
    })
}

pub(crate) fn draw(request: &pb::SuggestDrawRequest, stop: &Stop) -> Result<pb::SuggestDrawResponse> {
    let pb::SuggestDrawRequest { rules, wild, tiles, table, options, language, history } = request;
    let position = Position::read(rules.as_ref(), wild, tiles, table.as_ref(), history.as_ref(), None)?;
    let adviser = adviser(position.view.game().rules(), options.as_ref())?;
    check_still_in(&adviser, &position.view)?;
    let advice = adviser.advise(&position.view, stop);
    let coach = Coach::new(&adviser, &position.view, &advice, stop);
    let writer = Writer::new(language, &position);
    let explained = |(rank, choice): (usize, &Choice)| pb::Choice {
        action: action(choice.play).into(),
        outlook: Some(outlook(&adviser, choice.outlook)),
        reasons: writer.reasons(&coach.reasons(rank)),
        close: coach.is_close(rank),
    };
    let forbidden = |reason| pb::Choice {
        action: pb::Action::DrawOpen.into(),
        reasons: writer.reasons(&[reason]),
        ..Default::default()
    };
    Ok(pb::SuggestDrawResponse {
        action: action(advice.picked.play).into(),
        choices: advice.choices.iter().enumerate().map(explained).collect(),
        truncated: advice.truncated,
        unavailable: coach.unavailable().into_iter().map(forbidden).collect(),
        summary: writer.hint(advice.picked.play, &coach.advised()),
        plan: Some(plan(writer, coach.now(), &position.held)),
        play: Some(play(advice.picked.play, "")),
    })
}

fn plan(Writer { language, position }: Writer, kept: &Kept, held: &SpelledHand) -> pb::Arrangement {
    let shown = Shown::of(kept.plan.clone(), held);
    arrangement::judged_at_table(position.view.game(), &shown, &position.view.live_copies(), language)
}

fn play(made: Move, tile: &str) -> pb::Play {
    pb::Play { kind: moves::kind(made).into(), tile: tile.into(), ..Default::default() }
}

pub(super) fn outlook(adviser: &Adviser, outlook: Outlook) -> pb::Outlook {
    pb::Outlook {
        value: rounded(adviser.objective.value(outlook)),
        win_probability: rounded(outlook.win),
        expected_penalty: rounded(outlook.penalty),
    }
}
