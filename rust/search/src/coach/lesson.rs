//! What a mistake teaches.

use rummy_core::Move;

use super::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Declare,
    CheckShow,
    KeepJokers,
    PureFirst,
    KeepMelds,
    KeepPairs,
    ShedPoints,
    WatchNext,
    TakeOpen,
    LeaveOpen,
    Drop,
    PlayOn,
    /// Only the estimate parts the moves.
    Compare,
}

impl Lesson {
    /// `fault` is the first reason against the move that was played.
    pub fn of(played: Move, best: Move, fault: Topic) -> Lesson {
        use Topic::*;
        match (played, best, fault) {
            (Move::Drop, ..) => Lesson::PlayOn,
            (_, Move::Drop, _) => Lesson::Drop,
            (.., WrongShow) => Lesson::CheckShow,
            (.., MissesShow | LeavesWin) => Lesson::Declare,
            (.., LosesPureSequence | LosesPureDraw | OpenNotPure) => Lesson::PureFirst,
            (Move::DrawClosed, ..) => Lesson::TakeOpen,
            (Move::DrawOpen, ..) => Lesson::LeaveOpen,
            (.., ThrowsJoker) => Lesson::KeepJokers,
            (.., BreaksMeld) => Lesson::KeepMelds,
            (.., LosesStart | SplitsPair | SetsBack | FewerOuts | FewerPartners) => Lesson::KeepPairs,
            (.., KeepsHighTile | MorePoints) => Lesson::ShedPoints,
            (.., Riskier | FeedsOpponent) => Lesson::WatchNext,
            _ => Lesson::Compare,
        }
    }
}
