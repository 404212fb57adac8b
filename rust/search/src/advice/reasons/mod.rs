//! Why one move is better than another.
//!
//! A move is explained by comparison: the best one with the move that a player would most likely make instead, and
//! every other with the best. `measures` finds the exact differences between the hands that two moves keep, and weighs
//! them. `discards` and `draws` turn those into reasons.

mod discards;
mod draws;
mod measures;

use rummy_core::{Group, Layout, Move, Tile, TileSet, View};

use crate::{Advice, Choice, Objective, RuledOut, Stop};
pub use measures::{Kept, Measure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    For,
    Against,
    Neutral,
}

impl Stance {
    fn for_if(is_good: bool) -> Stance {
        if is_good { Stance::For } else { Stance::Against }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub fact: Fact,
    pub stance: Stance,
    /// The move that it compares with.
    pub versus: Option<Move>,
}

impl Reason {
    pub(crate) fn alone(fact: Fact, stance: Stance) -> Reason {
        Reason { fact, stance, versus: None }
    }
}

/// `advice.proto` describes each of these, at `ReasonCode`.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Declares(Tile),
    MissesShow(Tile),
    WrongShow {
        tile: Tile,
        points: u32,
    },
    Close,
    /// No exact difference accounts for the gap. It is in points, or in percent where the objective is a chance.
    Estimate {
        gap: f32,
        objective: Objective,
    },

    /// How the hand that is kept differs from the one that the other discard keeps.
    Differs {
        measure: Measure,
        tile: Tile,
        own: u32,
        other: u32,
    },
    /// One hand is `draws` further from a show than the other, but has more live outs.
    Trade {
        draws: u32,
        live: u32,
        other_live: u32,
    },
    KeepsPureDraw {
        start: TileSet,
        live: u32,
        other_live: u32,
    },
    FeedsOpponent {
        percent: u32,
        other_percent: u32,
        picked_up: TileSet,
    },
    BreaksMeld(Group),
    Isolated(Tile),
    SpareCopy(Tile),
    ShedsPoints {
        tile: Tile,
        points: u32,
    },
    SafeDiscard(Tile),
    LiveOuts {
        distance: u32,
        live: u32,
    },

    TakesJoker(Tile),
    MakesPureSequence(Tile),
    MakesMeld {
        tile: Tile,
        meld: Group,
    },
    GetsNearer {
        tile: Tile,
        distance: u32,
    },
    SavesPoints {
        tile: Tile,
        points: u32,
    },
    /// How the hand changes if `tile` is taken and `discard` goes.
    Swap {
        measure: Measure,
        tile: Tile,
        discard: Tile,
        after: u32,
        now: u32,
    },
    /// The same swap brings the hand nearer, to `distance`, but leaves it fewer live outs than it has now.
    Narrows {
        tile: Tile,
        discard: Tile,
        distance: u32,
        live: u32,
        now: u32,
    },
    NoNearer(Tile),
    NoPureHelp {
        tile: Tile,
        live: u32,
    },
    DrawOdds {
        live: u32,
        unseen: u32,
        distance: u32,
        is_reshuffled: bool,
    },
    DropPrice {
        points: u32,
        penalty: u32,
        winnings: u32,
        win_percent: u32,
        objective: Objective,
    },
    DropInMatch {
        points: u32,
        percent: f32,
        playing_percent: f32,
    },
    DropRuledOut(RuledOut),
    ForbiddenJoker(Tile),
}

/// Explains the moves of one position.
pub struct Coach<'a> {
    view: &'a View,
    advice: &'a Advice,
    objective: Objective,
    /// The hand as it is now, and its best arrangement.
    now: Kept,
    layout: Layout,
    /// What each choice keeps, in their order.
    kept: Vec<Kept>,
}

impl<'a> Coach<'a> {
    pub fn new(view: &'a View, advice: &'a Advice, objective: Objective, stop: &Stop) -> Self {
        let (game, hand) = (view.game(), view.hand());
        let now = if view.has_drawn() { Kept::before_discard(view) } else { Kept::new(view, *hand, None, 0.0) };
        let kept = |choice: &Choice| match (choice.play.thrown(), view.open_tile().zip(choice.then_discards)) {
            (Some(tile), _) => Kept::new(view, hand.without(tile), Some(tile), choice.feed_risk),
            (None, Some((open, tile))) => Kept::new(view, hand.with(open).without(tile), None, 0.0),
            (None, None) => now,
        };
        // Under house rules, exact outs can take milliseconds for each choice.
        let kept = advice.choices.iter().inspect(|_| stop.give_way()).map(kept).collect();
        Coach { view, advice, objective, now, layout: game.arrange(hand), kept }
    }

    /// `rank` is a place in the advice's choices.
    pub fn kept(&self, rank: usize) -> &Kept {
        &self.kept[rank]
    }

    pub fn is_close(&self, rank: usize) -> bool {
        self.advice.is_close(&self.advice.choices[rank], self.objective)
    }

    /// The weightiest first. The first is for a move that is close, and against any other.
    pub fn reasons(&self, rank: usize) -> Vec<Reason> {
        match rank {
            0 if self.view.has_drawn() => self.discard_reasons(0, self.likeliest_other_discard()),
            0 => self.draw_reasons(0, (self.kept.len() > 1).then_some(1)),
            _ => self.reasons_versus(rank, 0),
        }
    }

    /// One of the two moves must be the best.
    pub(crate) fn reasons_versus(&self, rank: usize, other: usize) -> Vec<Reason> {
        let reasons = if self.view.has_drawn() { Self::discard_reasons } else { Self::draw_reasons };
        reasons(self, rank, Some(other))
    }

    /// Why the open tile is not among the choices, if there is one and the rules forbid it.
    pub fn unavailable(&self) -> Option<Reason> {
        let top = self.view.table().open_pile.last().filter(|_| self.view.open_tile().is_none())?;
        Some(Reason::alone(Fact::ForbiddenJoker(*top), Stance::Against))
    }

    fn gap(&self, rank: usize, other: usize) -> f32 {
        let value = |rank: usize| self.objective.value(self.advice.choices[rank].outlook);
        (value(rank) - value(other)).abs()
    }

    fn compared(&self, fact: Fact, stance: Stance, other: usize) -> Reason {
        Reason { fact, stance, versus: Some(self.advice.choices[other].play) }
    }

    /// Puts first what must be said before `reasons`: that the moves are close, or that only the estimate parts them.
    fn lead(&self, reasons: &mut Vec<Reason>, rank: usize, other: usize, is_explained: bool) {
        if self.is_close(rank.max(other)) {
            reasons.insert(0, self.compared(Fact::Close, Stance::For, other));
        } else if !is_explained {
            let gap = self.gap(rank, other) * if self.objective.is_a_chance() { 100.0 } else { 1.0 };
            let estimate = Fact::Estimate { gap, objective: self.objective };
            reasons.insert(0, self.compared(estimate, Stance::for_if(rank < other), other));
        }
    }
}
