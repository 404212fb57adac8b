//! Grading a move that was played, against the advice for the same position.

use rummy_core::{Move, Tile, View};

use crate::advice::expectimax::Search;
use crate::model::features::Moment;
use crate::model::value::Valuer;
use crate::{Advice, Adviser, Choice, Coach, Lesson, Objective, Outlook, Reason, RuledOut, Stop, Topic, rounded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    fn of(loss: f64, error: f64) -> Grade {
        let limits = [(0.0, Grade::Best), (1.0, Grade::Good), (2.0, Grade::Inaccuracy), (4.0, Grade::Mistake)];
        limits.into_iter().find(|(errors, _)| loss <= errors * error).map_or(Grade::Blunder, |(_, grade)| grade)
    }
}

/// A move, judged against some others.
pub struct Decision {
    /// The move that was played, if no other is better.
    pub best: Move,
    /// That of the move played.
    pub outlook: Outlook,
    pub loss: f64,
    pub grade: Grade,
    pub reasons: Vec<Reason>,
    /// Empty if the best move was played.
    pub best_reasons: Vec<Reason>,
    /// What a bad grade teaches.
    pub lesson: Option<Lesson>,
}

pub struct Review {
    /// A draw is judged here among the draws alone.
    pub decision: Decision,
    /// The same draw judged against a drop, if that was better than any draw.
    pub declined_drop: Option<Decision>,
    /// From 0 to 100, for a draw or a discard that was a real choice.
    pub accuracy: Option<f64>,
    /// For a closed draw: the value after it, less the mean of that over the tiles that could have come.
    pub luck: f64,
}

impl Adviser<'_> {
    /// `played` must be legal in `view`, and not a skip. `drawn` is the tile of a closed draw. There is no review if
    /// `stop` cuts it short.
    pub fn review(&self, view: &View, played: Move, drawn: Option<Tile>, stop: &Stop) -> Option<Review> {
        // The margin keeps a table lively, and does not make a sound drop wrong.
        let adviser = Adviser { drop_margin: if played == Move::Drop { 0.0 } else { self.drop_margin }, ..*self };
        let valuer = adviser.valuer(view);
        let mut advice = Some(adviser.advise_by(&valuer, stop)).filter(|advice| !advice.truncated)?;
        let luck = match drawn.filter(|&tile| valuer.reading.supply.copies[tile] > 0) {
            Some(tile) => {
                let (after, mean) =
                    Search::before_draw(&valuer, self.breadth, stop).closed_draw(view.hand(), 0).ok()?;
                rounded(valuer.value(after[tile]) - valuer.value(mean))
            }
            None => 0.0,
        };
        if played == Move::Drop {
            let decision = adviser.judge(&valuer, &advice, played, stop);
            return Some(Review { decision, declined_drop: None, accuracy: None, luck });
        }
        let declined_drop =
            (advice.choices[0].play == Move::Drop).then(|| adviser.judge(&valuer, &advice, played, stop));
        advice.choices.retain(|choice| choice.play != Move::Drop);
        let decision = adviser.judge(&valuer, &advice, played, stop);
        Some(Review { accuracy: accuracy(&valuer, &advice.choices, played, &decision), decision, declined_drop, luck })
    }

    fn judge(&self, valuer: &Valuer, advice: &Advice, played: Move, stop: &Stop) -> Decision {
        let (view, game, best) = (valuer.view, valuer.game(), advice.choices[0]);
        let coach = Coach::new(self, view, advice, stop);
        let rank = coach.rank_of(played);
        let (outlook, reasons) = match (rank, played) {
            (Some(rank), _) => (advice.choices[rank].outlook, coach.reasons(rank)),
            (None, Move::WrongShow(tile)) => {
                let points = game.rules().wrong_show_points;
                (valuer.lost(points), vec![Topic::WrongShow.against().tiles([tile]).value("points", points)])
            }
            // Advice lists a finish tile only as a declaration.
            (None, Move::Discard(tile)) => {
                let playing_on = valuer.now(&view.hand().without(tile), Moment::AfterThrowing(tile)).outlook;
                (playing_on.at_most(best.outlook), vec![Topic::MissesShow.against().tiles([tile])])
            }
            (None, _) => (best.outlook, coach.reasons(0)),
        };
        let value = |outlook| rounded(self.objective.value(outlook));
        let loss = rounded((value(best.outlook) - value(outlook)).max(0.0));
        let grade = match (played, Grade::of(loss, advice.error.into())) {
            (Move::WrongShow(_), _) => Grade::Blunder,
            _ if matches!(rank.and_then(|rank| advice.choices[rank].ruled_out), Some(RuledOut::Eliminates { .. })) => {
                Grade::Blunder
            }
            // Whatever the estimates say, it is never right to pass up a show, or the open tile that makes one.
            _ if best.outlook.win == 1.0 && outlook.win < 1.0 => Grade::Blunder,
            // In a poor hand even a joker is worth few points, but discarding it is not a small slip.
            (Move::Discard(tile), Grade::Inaccuracy | Grade::Mistake) if game.is_joker(tile) => Grade::Blunder,
            (_, Grade::Best | Grade::Good) if rank.is_some_and(|rank| !coach.is_close(rank)) => Grade::Inaccuracy,
            (_, grade) => grade,
        };
        let (best, best_reasons) =
            if grade == Grade::Best { (played, Vec::new()) } else { (best.play, coach.reasons_versus(0, rank)) };
        let lesson = (!matches!(grade, Grade::Best | Grade::Good)).then(|| Lesson::of(played, best, reasons[0].topic));
        Decision { best, outlook, loss, grade, reasons, best_reasons, lesson }
    }
}

fn accuracy(valuer: &Valuer, choices: &[Choice], played: Move, decision: &Decision) -> Option<f64> {
    let best = choices[0].outlook;
    if best.win == 1.0 || matches!(played, Move::WrongShow(_)) {
        // It takes no skill to accept a win.
        return (decision.grade == Grade::Blunder).then_some(0.0);
    }
    let is_a_choice = choices.iter().any(|choice| valuer.value(choice.outlook) < valuer.value(best));
    is_a_choice.then(|| 100.0 * libm::exp2(-decision.loss / f64::from(halving_loss(valuer))))
}

/// The loss that halves a move's accuracy. It is set so that each level gets about the same accuracy in every game.
fn halving_loss(valuer: &Valuer) -> f32 {
    match valuer.style {
        Objective::Win => 0.024 / (valuer.view.opponents().len() + 1) as f32,
        _ if valuer.game().rules().every_meld_counts() => 0.6 * valuer.point(),
        // Far more points hang on a move where melds count only with a pure sequence.
        _ => 1.4 * valuer.point(),
    }
}

#[test]
fn a_loss_is_graded_in_multiples_of_the_error() {
    let grades = [0.0, 0.01, 0.5, 0.51, 1.0, 1.01, 2.0, 2.01].map(|loss| Grade::of(loss, 0.5));
    use Grade::*;
    assert_eq!(grades, [Best, Good, Good, Inaccuracy, Inaccuracy, Mistake, Mistake, Blunder]);
}
