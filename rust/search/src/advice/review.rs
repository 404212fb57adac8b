//! Grading a move that was played, against the advice for the same position.

use rummy_core::{Move, Tile, View};

use crate::advice::expectimax::Search;
use crate::model::features::Moment;
use crate::{Adviser, Coach, Lesson, Outlook, Reason, RuledOut, Stop, Topic, rounded};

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
    /// That of the move played.
    pub outlook: Outlook,
    pub loss: f64,
    /// For a closed draw: the value after it, less the mean of that over the tiles that could have come.
    pub luck: f64,
    pub grade: Grade,
    pub reasons: Vec<Reason>,
    /// Empty if the best move was played.
    pub best_reasons: Vec<Reason>,
    /// What a bad grade teaches.
    pub lesson: Option<Lesson>,
    pub truncated: bool,
}

impl Adviser<'_> {
    /// `played` must be legal in `view`, and not a skip. `drawn` is the tile of a closed draw. Once `stop` is due, a
    /// move is judged with no look-ahead, and has no luck.
    pub fn review(&self, view: &View, played: Move, drawn: Option<Tile>, stop: &Stop) -> Decision {
        let valuer = self.valuer(view);
        let advice = self.advise_by(&valuer, stop);
        let (best, game) = (advice.choices[0], view.game());
        let coach = Coach::new(self, view, &advice, stop);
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
            (_, grade) => grade,
        };
        let (best, best_reasons) =
            if grade == Grade::Best { (played, Vec::new()) } else { (best.play, coach.reasons_versus(0, rank)) };
        let lesson = (!matches!(grade, Grade::Best | Grade::Good)).then(|| Lesson::of(played, best, reasons[0].topic));
        let luck = drawn.filter(|&tile| valuer.reading.supply.copies[tile] > 0).map_or(Ok(0.0), |tile| {
            let draws = Search::before_draw(&valuer, self.breadth, stop).closed_draw(view.hand(), 0);
            draws.map(|(after, mean)| rounded(valuer.value(after[tile]) - valuer.value(mean)))
        });
        let truncated = advice.truncated || luck.is_err();
        Decision { best, outlook, loss, luck: luck.unwrap_or(0.0), grade, reasons, best_reasons, lesson, truncated }
    }
}

#[test]
fn a_loss_is_graded_in_multiples_of_the_error() {
    let grades = [0.0, 0.01, 0.5, 0.51, 1.0, 1.01, 2.0, 2.01].map(|loss| Grade::of(loss, 0.5));
    use Grade::*;
    assert_eq!(grades, [Best, Good, Good, Inaccuracy, Inaccuracy, Mistake, Mistake, Blunder]);
}
