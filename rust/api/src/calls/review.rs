//! ReviewRound.

use rummy_core::Move;
use rummy_search::{Adviser, Decision, Review, Stop, rounded};

use crate::input::history::{self, Decided};
use crate::input::spelled::texts;
use crate::input::{moves, options, rules};
use crate::pb;
use crate::refusal::Result;
use crate::text::summary::{self, Mistake};
use crate::text::{Language, Writer};

/// One of the player's moves, with its review in words. The words are written at once, so that the deadline counts them.
struct Reviewed {
    graded: Graded,
    declined_drop: Option<Graded>,
    played: Move,
    accuracy: Option<f64>,
}

struct Graded {
    decision: pb::Decision,
    mistake: Option<Mistake>,
}

pub(crate) fn round(request: &pb::ReviewRoundRequest, stop: &Stop) -> Result<pb::ReviewRoundResponse> {
    let rules = rules::read(request.rules.as_ref())?;
    let adviser = options::adviser(&rules, request.options.as_ref())?;
    let decisions = history::decisions(request)?;
    decisions.iter().try_for_each(|decided| options::check_still_in(&adviser, &decided.position.view))?;
    let (mut reviewed, mut turn) = (Vec::new(), 0);
    for decided @ &Decided { ref position, played, drawn, .. } in decisions.iter().take_while(|_| !stop.is_due()) {
        let Some(Review { decision, declined_drop, accuracy, luck }) =
            adviser.review(&position.view, played, drawn, stop)
        else {
            break;
        };
        turn += u32::from(!position.view.has_drawn());
        let graded = |decision| graded(request, &adviser, decided, turn, luck, &decision);
        reviewed.push(Reviewed {
            graded: graded(decision),
            declined_drop: declined_drop.map(graded),
            played,
            accuracy,
        });
    }
    let truncated = reviewed.len() < decisions.len();
    let drop_loss = charge_drops(&mut reviewed);
    let accuracies: Vec<f64> = reviewed.iter().filter_map(|each| each.accuracy).collect();
    let (decisions, mistakes): (Vec<_>, Vec<_>) =
        reviewed.into_iter().map(|each| (each.graded.decision, each.graded.mistake)).unzip();
    let total = |part: fn(&pb::Decision) -> f64| decisions.iter().fold(0.0, |sum, each| rounded(sum + part(each)));
    let language = Language::of(&request.language).under(&rules);
    Ok(pb::ReviewRoundResponse {
        total_loss: total(|decision| decision.loss),
        total_luck: total(|decision| decision.luck),
        drop_loss,
        accuracy: (!accuracies.is_empty()).then(|| rounded(accuracies.iter().sum::<f64>() / accuracies.len() as f64)),
        graded_moves: accuracies.len() as u32,
        summary: summary::of_round(language, turn > 0, truncated, mistakes.into_iter().flatten().collect()),
        truncated,
        decisions,
    })
}

/// Returns what dropping, or not dropping, lost. A drop that is declined turn after turn is one mistake, so only the
/// turn in which it was worth most is graded against it.
fn charge_drops(reviewed: &mut [Reviewed]) -> f64 {
    let worth = |each: &Reviewed| Some(each.declined_drop.as_ref()?.decision.loss - each.graded.decision.loss);
    let mut loss = reviewed.iter().find(|each| each.played == Move::Drop).map_or(0.0, |each| each.graded.decision.loss);
    for run in reviewed.split_mut(|each| each.played.thrown().is_none() && each.declined_drop.is_none()) {
        let declined = run.iter_mut().filter_map(|each| Some((worth(each)?, each)));
        if let Some((most, each)) = declined.max_by(|a, b| a.0.total_cmp(&b.0)) {
            each.graded = each.declined_drop.take().expect("it has a worth");
            loss += most;
        }
    }
    rounded(loss)
}

fn graded(
    request: &pb::ReviewRoundRequest,
    adviser: &Adviser,
    &Decided { move_index, ref position, played, .. }: &Decided,
    turn: u32,
    luck: f64,
    decision: &Decision,
) -> Graded {
    let (sent, writer) = (&request.moves[move_index], Writer::new(&request.language, position));
    let spelled = |made: Move| {
        let tile = match (made.thrown(), position.open_tile) {
            _ if made == played && !sent.tile.is_empty() => &sent.tile,
            (Some(tile), _) => position.spelling(tile),
            (None, Some(open)) if made == Move::DrawOpen => open.text,
            _ => "",
        };
        Some(pb::Move { seat: sent.seat, kind: moves::kind(made).into(), tile: tile.into() })
    };
    let mistake =
        |lesson| Mistake { lesson, loss: decision.loss, text: writer.lesson(lesson, turn, played, decision.best) };
    Graded {
        mistake: decision.lesson.map(mistake),
        decision: pb::Decision {
            move_index: move_index as u32,
            played: spelled(played),
            best: spelled(decision.best),
            outlook: Some(super::advice::outlook(adviser, decision.outlook)),
            loss: decision.loss,
            luck,
            grade: summary::grade_of(decision.grade).into(),
            reasons: writer.reasons(&decision.reasons),
            tiles: texts(&position.held).collect(),
            best_reasons: writer.reasons(&decision.best_reasons),
            summary: writer.verdict(played, decision),
        },
    }
}
