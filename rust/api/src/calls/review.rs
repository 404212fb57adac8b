//! ReviewRound.

use rummy_core::Move;
use rummy_search::{Stop, rounded};

use crate::input::history::{self, Decided};
use crate::input::spelled::texts;
use crate::input::{moves, options, rules};
use crate::pb;
use crate::refusal::Result;
use crate::text::summary::{self, Mistake};
use crate::text::{Language, Writer};

pub(crate) fn round(request: &pb::ReviewRoundRequest, stop: &Stop) -> Result<pb::ReviewRoundResponse> {
    let rules = rules::read(request.rules.as_ref())?;
    let adviser = options::adviser(&rules, request.options.as_ref())?;
    let (mut review, mut mistakes, mut turn) = (pb::ReviewRoundResponse::default(), Vec::new(), 0);
    for Decided { move_index, position, played, drawn } in history::decisions(request)? {
        if stop.is_cancelled() {
            review.truncated = true;
            break;
        }
        options::check_still_in(&adviser, &position.view)?;
        let (decision, sent) = (adviser.review(&position.view, played, drawn, stop), &request.moves[move_index]);
        let spelled = |made: Move| {
            let tile = match (made.thrown(), position.open_tile) {
                _ if made == played && !sent.tile.is_empty() => &sent.tile,
                (Some(tile), _) => position.spelling(tile),
                (None, Some(open)) if made == Move::DrawOpen => open.text,
                _ => "",
            };
            Some(pb::Move { seat: sent.seat, kind: moves::kind(made).into(), tile: tile.into() })
        };
        let writer = Writer::new(&request.language, &position);
        turn += u32::from(!position.view.has_drawn());
        mistakes.extend(decision.lesson.map(|lesson| Mistake {
            lesson,
            loss: decision.loss,
            text: writer.lesson(lesson, turn, played, decision.best),
        }));
        review.decisions.push(pb::Decision {
            move_index: move_index as u32,
            played: spelled(played),
            best: spelled(decision.best),
            outlook: Some(super::advice::outlook(&adviser, decision.outlook)),
            loss: decision.loss,
            luck: decision.luck,
            grade: summary::grade_of(decision.grade).into(),
            reasons: writer.reasons(&decision.reasons),
            tiles: texts(&position.held).collect(),
            best_reasons: writer.reasons(&decision.best_reasons),
            summary: writer.verdict(played, &decision),
        });
        review.total_loss = rounded(review.total_loss + decision.loss);
        review.total_luck = rounded(review.total_luck + decision.luck);
        review.truncated |= decision.truncated;
    }
    let language = Language::of(&request.language).under(&rules);
    Ok(pb::ReviewRoundResponse { summary: summary::of_round(language, turn > 0, mistakes), ..review })
}
