//! ReviewRound.

use rummy_core::Move;
use rummy_search::{Grade, Stop, rounded};

use crate::input::record::{self, Turn};
use crate::input::spelled::texts;
use crate::input::{moves, options, rules};
use crate::pb;
use crate::refusal::Result;
use crate::text::{Language, reasons};

pub(crate) fn round(request: &pb::ReviewRoundRequest, stop: &Stop) -> Result<pb::ReviewRoundResponse> {
    let adviser = options::adviser(&rules::read(request.rules.as_ref())?, request.options.as_ref())?;
    let mut review = pb::ReviewRoundResponse::default();
    for Turn { move_index, position, played, drawn } in record::turns(request)? {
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
        let explained = |all| reasons::written(Language::of(&request.language), &position, all);
        review.decisions.push(pb::Decision {
            move_index: move_index as u32,
            played: spelled(played),
            best: spelled(decision.best),
            outlook: Some(super::advice::outlook(&adviser, decision.outlook)),
            loss: decision.loss,
            luck: decision.luck,
            grade: match decision.grade {
                Grade::Best => pb::Grade::Best,
                Grade::Good => pb::Grade::Good,
                Grade::Inaccuracy => pb::Grade::Inaccuracy,
                Grade::Mistake => pb::Grade::Mistake,
                Grade::Blunder => pb::Grade::Blunder,
            } as i32,
            reasons: explained(decision.reasons),
            tiles: texts(&position.held).collect(),
            best_reasons: explained(decision.best_reasons),
        });
        review.total_loss = rounded(review.total_loss + decision.loss);
        review.total_luck = rounded(review.total_luck + decision.luck);
        review.truncated |= decision.truncated;
    }
    Ok(review)
}
