//! The reasons to drop, or to play on.

use rummy_core::{Contest, Move};

use super::{Coach, Kept, Part, Reason, Stance, Topic};
use crate::{Objective, RuledOut, rounded};

/// Playing on is not in doubt when it is this many net points better than a drop.
const CLEAR_PLAY: f32 = 4.0;
const CLOSE_CALL: f32 = 2.0;

impl Coach<'_> {
    pub(super) fn drop_reasons(&self, rank: usize) -> Vec<Reason> {
        if let Some(why) = self.advice.choices[rank].ruled_out {
            return vec![ruled_out(why, Stance::Against)];
        }
        let (now, opponents) = (self.now(), self.view.opponents());
        let hand = if now.has_pure() { Topic::FairHand.against() } else { Topic::WeakHand.favours() };
        let hand = hand.value("sequences", now.verdict.sequences.count).value("jokers", self.game().jokers(&now.hand));
        let price = self.price(usize::from(rank == 0), Stance::for_if(self.is_close(rank)), false);
        if !self.is_close(rank) {
            return [price].into_iter().chain((hand.stance == Stance::Against).then_some(hand)).collect();
        }
        // Where a first drop is allowed, a player who has taken a turn chose to keep their hand.
        let has_played = |moves: &&rummy_core::Opponent| !moves.discarded.is_empty() || !moves.holding.is_empty();
        let stayed =
            if self.game().rules().first_drop_points > 0 { opponents.iter().filter(has_played).count() } else { 0 };
        let rivals = (stayed > 0 || opponents.len() > 1).then(|| {
            let reason = Topic::RivalsStayed.favours().value("players", opponents.len() as u32);
            reason.value("stayed", stayed as u32).said(Part::Aside)
        });
        let open = self.view.open_tile().zip(self.rank_of(Move::DrawOpen)).filter(|_| !now.has_pure());
        let passed_up = open.and_then(|(tile, open)| {
            let run = self.kept(open).pure_sequence()?;
            let reason = Topic::LeavesMeld.against().tiles([tile]).groups([run.clone()]).value("pure", true);
            Some((reason, slow(self.kept(open), true)))
        });
        // A player sees a joker on the pile, and wonders why it does not save the hand.
        let joker = self.view.open_tile().filter(|&tile| self.game().is_joker(tile));
        let (lead, aside) = match (passed_up, joker, self.unavailable()) {
            (Some((run, slow)), ..) => (run, Some(slow)),
            _ if now.has_pure() => (hand, Some(slow(now, false))),
            (_, Some(joker), _) => (Topic::LeavesJoker.against().tiles([joker]), Some(hand)),
            (.., forbidden) => (hand, forbidden.map(|reason| Reason { stance: Stance::For, ..reason })),
        };
        let aside = aside.map(|reason| reason.said(Part::Aside));
        [lead.said(Part::Lead), price.said(Part::Wait)].into_iter().chain(aside).chain(rivals).collect()
    }

    /// Why not to drop, if the player is tempted to.
    pub(super) fn playing_on(&self, rank: usize) -> Option<Reason> {
        let drop = self.rank_of(Move::Drop).filter(|_| rank == 0)?;
        let lead = self.lead_in_points(rank, drop);
        match self.advice.choices[drop].ruled_out {
            Some(why) => (lead < 0.0).then(|| ruled_out(why, Stance::For)),
            None => (lead < CLEAR_PLAY).then(|| self.price(rank, Stance::For, true)),
        }
    }

    /// What a drop costs, beside what to expect from the draw `playing_on`, which may be the advised move.
    pub(super) fn price(&self, playing_on: usize, stance: Stance, is_advised: bool) -> Reason {
        let (outlook, objective) = (self.advice.choices[playing_on].outlook, self.adviser.objective);
        let points = self.view.drop_points().unwrap_or(0);
        if let (Objective::Match, Some(drop)) = (objective, self.rank_of(Move::Drop)) {
            let room = match self.adviser.contest {
                Some(Contest::Pool { limit }) => i64::from(limit) - i64::from(self.view.table().total),
                _ => 0,
            };
            let reason = Topic::DropInMatch
                .with(stance)
                .value("play_on", is_advised)
                .value("points", points)
                .value("room", room as f64);
            let reason = reason.tenths("drop_percent", 100.0 * self.advice.choices[drop].outlook.match_win);
            return reason.tenths("play_percent", 100.0 * outlook.match_win);
        }
        // Rounded so that the penalty less the winnings is the rounded net loss, which decides.
        let (penalty, net) = (outlook.penalty.round(), (outlook.penalty - outlook.winnings).round());
        let reason = Topic::DropPrice
            .with(stance)
            .value("play_on", is_advised)
            .value("points", points)
            .value("penalty", penalty);
        let reason = reason.value("winnings", penalty - net).value("win_percent", (100.0 * outlook.win).round());
        let reason = reason.value("cost", net.max(0.0) + 0.0);
        let is_within = |margin| objective == Objective::NetPoints && (net - points as f32).abs() <= margin;
        Reason {
            objective: Some(objective),
            ..reason.value("even", is_within(0.0)).value("close", is_within(CLOSE_CALL))
        }
    }
}

fn slow(kept: &Kept, is_taken: bool) -> Reason {
    let reason = Topic::SlowHand.favours().value("distance", kept.reach.distance);
    reason.value("points", kept.points).value("taken", is_taken)
}

fn ruled_out(why: RuledOut, stance: Stance) -> Reason {
    match why {
        RuledOut::Eliminates { total, limit, is_unsure } => {
            Topic::DropEliminates.with(stance).value("total", total).value("limit", limit).value("unsure", is_unsure)
        }
        RuledOut::WithinMargin(margin) => Topic::DropWithinMargin.with(stance).value("margin", rounded(margin)),
    }
}
