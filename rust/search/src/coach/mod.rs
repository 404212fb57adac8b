//! Why one move is better than another, in the words that players use: melds, pairs and the tiles to wait for.
//!
//! The values come from a network, so a cause is found by comparing exact facts about the hands that two moves keep.
//! `kept` holds those facts. `discards`, `draws` and `drops` choose each move's reasons, from these:
//!
//! - for a discard, its place in the hand (`roles`), how another differs (`compare`), and why not that one (`answers`);
//! - for the open tile, what it would do (`swap`, `starts`, `profit`), how to say so (`takes`), and what it would
//!   cost (`objections`);
//! - for any move, what the hand needs most (`lacks`, `finishes`, `waits`), how that fits the other reasons
//!   (`agreement`), and how to regroup (`regrouping`).

mod agreement;
mod answers;
mod compare;
mod discards;
mod draws;
mod drops;
mod finishes;
mod kept;
mod lacks;
mod lesson;
mod objections;
mod profit;
mod reason;
mod regrouping;
mod roles;
mod starts;
mod swap;
mod takes;
mod waits;

use std::cell::OnceCell;

use rummy_core::{Game, Move, View};

use crate::{Advice, Adviser, Stop};
pub use kept::Kept;
pub use lesson::Lesson;
pub use reason::{Part, Reason, Stance, Topic};

/// Explains the moves of one position. A `rank` is a place in the advice's choices.
pub struct Coach<'a> {
    adviser: &'a Adviser<'a>,
    view: &'a View,
    advice: &'a Advice,
    stop: &'a Stop,
    now: OnceCell<Kept>,
    kept: Vec<OnceCell<Kept>>,
    /// The best move's reasons, which its summary needs too.
    best: OnceCell<Vec<Reason>>,
}

impl<'a> Coach<'a> {
    pub fn new(adviser: &'a Adviser, view: &'a View, advice: &'a Advice, stop: &'a Stop) -> Self {
        let kept = vec![OnceCell::new(); advice.choices.len()];
        Coach { adviser, view, advice, stop, now: OnceCell::new(), kept, best: OnceCell::new() }
    }

    /// The hand before the move.
    pub fn now(&self) -> &Kept {
        self.now.get_or_init(|| Kept::new(self.view, *self.view.hand()))
    }

    /// The hand after the move. For the open pile, that is after the discard that follows.
    pub fn kept(&self, rank: usize) -> &Kept {
        let (choice, hand) = (self.advice.choices[rank], self.view.hand());
        let hand = match (choice.play.thrown(), self.view.open_tile().zip(choice.then_discards)) {
            (Some(tile), _) => hand.without(tile),
            (None, Some((open, tile))) => hand.with(open).without(tile),
            (None, None) => return self.now(),
        };
        self.kept[rank].get_or_init(|| {
            // Under house rules, exact outs can take milliseconds for each choice.
            self.stop.give_way();
            Kept::new(self.view, hand)
        })
    }

    /// The hand that a player who makes the move is shown: after the discard, or before the draw.
    fn shown(&self, rank: usize) -> &Kept {
        if self.view.has_drawn() { self.kept(rank) } else { self.now() }
    }

    pub fn rank_of(&self, play: Move) -> Option<usize> {
        self.advice.choices.iter().position(|choice| choice.play == play)
    }

    pub fn is_close(&self, rank: usize) -> bool {
        self.advice.is_close(&self.advice.choices[rank], self.adviser.objective)
    }

    /// The weightiest first. The first is for a move that is close, and against any other.
    pub fn reasons(&self, rank: usize) -> Vec<Reason> {
        let reasons = || self.reasons_versus(rank, None);
        if rank == 0 { self.best.get_or_init(reasons).clone() } else { reasons() }
    }

    /// The best discard is compared with `versus`, or else with the one that would tempt a player.
    pub(crate) fn reasons_versus(&self, rank: usize, versus: Option<usize>) -> Vec<Reason> {
        let mut reasons = match self.advice.choices[rank].play {
            Move::Drop => self.drop_reasons(rank),
            Move::DrawOpen | Move::DrawClosed => self.draw_reasons(rank),
            _ => self.discard_reasons(rank, versus),
        };
        let wanted = Stance::for_if(self.is_close(rank));
        match reasons.iter().position(|reason| reason.stance == wanted) {
            Some(first) => reasons[..=first].rotate_right(1),
            None if wanted == Stance::Against => reasons.insert(0, self.estimate(rank, 0)),
            // All that can be said for the move is what it leaves the hand waiting for.
            None => {
                reasons.retain(|reason| !matches!(reason.part, Part::Wait | Part::Lack));
                let names_discard = reasons.iter().any(|reason| reason.topic == Topic::ThenDiscard);
                let known = if names_discard { self.kept(rank) } else { self.shown(rank) };
                reasons.insert(0, Reason { stance: Stance::For, ..self.lack(known) });
            }
        }
        reasons
    }

    /// What a summary may say of the move to play. A weak level's mistake has no merit to claim.
    pub fn advised(&self) -> Vec<Reason> {
        match self.rank_of(self.advice.picked.play).expect("the move to play is a choice") {
            0 => self.reasons(0),
            _ if self.advice.picked.play == Move::Drop => Vec::new(),
            rank => vec![self.lack(self.shown(rank))],
        }
    }

    /// Why the open tile is not among the choices, if there is one and the rules forbid it.
    pub fn unavailable(&self) -> Option<Reason> {
        let top = self.view.table().open_pile.last().filter(|_| self.view.open_tile().is_none())?;
        Some(Topic::ForbiddenJoker.against().tiles([*top]))
    }

    fn game(&self) -> &'a Game {
        self.view.game()
    }

    /// How much more the first move is worth than the second.
    fn lead(&self, rank: usize, other: usize) -> f32 {
        let value = |rank: usize| self.adviser.objective.value(self.advice.choices[rank].outlook);
        value(rank) - value(other)
    }

    /// The same, in net points.
    fn lead_in_points(&self, rank: usize, other: usize) -> f32 {
        self.lead(rank, other) / self.advice.point
    }

    /// For when no exact difference accounts for the gap between two moves.
    fn estimate(&self, rank: usize, other: usize) -> Reason {
        let objective = self.adviser.objective;
        let gap = self.lead(rank, other).abs() * if objective.is_a_chance() { 100.0 } else { 1.0 };
        let reason = if rank < other { Topic::BetterEstimate.favours() } else { Topic::WorseEstimate.against() };
        Reason { objective: Some(objective), ..reason.tenths("gap", gap).versus(self.advice.choices[other].play) }
    }
}
