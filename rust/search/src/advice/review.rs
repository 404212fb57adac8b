//! Grading a move that was played, against the advice for the same position.

use rummy_core::{Move, View};

use crate::model::features::Moment;
use crate::model::value::Valuer;
use crate::{Adviser, Choice, Outlook, Reason, Stop, explain_discards, explain_draw, rounded};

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

pub struct Decision {
    /// The move that was played, if no other is better.
    pub best: Move,
    pub loss: f64,
    pub grade: Grade,
    pub reasons: Vec<Reason>,
    /// Empty if the best move was played.
    pub best_reasons: Vec<Reason>,
    pub truncated: bool,
}

impl Adviser<'_> {
    /// `played` must be legal in `view`, and not a skip. Once `stop` is due, a move is judged with no look-ahead.
    pub fn review(&self, view: &View, played: Move, stop: &Stop) -> Decision {
        let advice = self.advise(view, stop);
        let (best, game) = (advice.choices[0], view.game());
        let explain = |choice: &Choice| match choice.play.thrown() {
            Some(tile) => explain_discards(view)(tile, choice.feed_risk).reasons,
            None => explain_draw(view, choice, &advice.choices),
        };
        let listed = advice.choices.iter().find(|choice| choice.play == played);
        let (outlook, reasons) = match (played, best.play) {
            (Move::WrongShow(tile), _) => {
                let points = game.rules().wrong_show_points;
                (Outlook::lost(points), vec![Reason::WrongShow { tile, points }])
            }
            (Move::Discard(tile), Move::Declare(_)) => {
                let playing_on = || {
                    let valuer = Valuer::new(self.model, view, self.objective);
                    valuer.now(&view.hand().without(tile), Moment::AfterThrowing(tile)).outlook
                };
                let outlook = listed.map_or_else(playing_on, |choice| choice.outlook);
                let reasons = [Reason::MissesShow(tile)].into_iter().chain(listed.into_iter().flat_map(explain));
                (outlook.at_most(best.outlook), reasons.collect())
            }
            // A finish tile that could not be discarded is not listed, and wins as the first move does.
            _ => (listed.unwrap_or(&best).outlook, explain(&Choice { play: played, ..*listed.unwrap_or(&best) })),
        };
        let value = |outlook| rounded(self.objective.value(outlook));
        let loss = rounded((value(best.outlook) - value(outlook)).max(0.0));
        let grade = match (played, Grade::of(loss, advice.error.into())) {
            (Move::WrongShow(_), _) => Grade::Blunder,
            // Whatever the estimates say, it is never right to pass up a show, or the open tile that makes one.
            _ if best.outlook.win == 1.0 && outlook.win < 1.0 => Grade::Blunder,
            // In a poor hand even a joker is worth few points, but discarding it is not a small slip.
            (Move::Discard(tile), Grade::Inaccuracy | Grade::Mistake) if game.is_joker(tile) => Grade::Blunder,
            (_, grade) => grade,
        };
        let (best, best_reasons) =
            if grade == Grade::Best { (played, Vec::new()) } else { (best.play, explain(&best)) };
        Decision { best, loss, grade, reasons, best_reasons, truncated: advice.truncated }
    }
}

#[test]
fn a_loss_is_graded_in_multiples_of_the_error() {
    let grades = [0.0, 0.01, 0.5, 0.51, 1.0, 1.01, 2.0, 2.01].map(|loss| Grade::of(loss, 0.5));
    use Grade::*;
    assert_eq!(grades, [Best, Good, Good, Inaccuracy, Inaccuracy, Mistake, Mistake, Blunder]);
}
