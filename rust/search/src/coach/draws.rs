//! The reasons for and against each pile. Each is worded from its own side: the closed pile passes up what the open
//! tile would do.

use rummy_core::{Group, Kind, Move, Tile, TileSet};

use super::regrouping::Regrouping;
use super::swap::Swap;
use super::{Coach, Part, Reason, Stance, Topic};

/// Whether the open tile's `gain` is a meld that takes tiles from another group.
fn needs_regrouping(gain: &Reason) -> bool {
    matches!(gain.topic, Topic::MakesMeld | Topic::Regroups) && gain.groups.len() > 1
}

impl Coach<'_> {
    pub(super) fn draw_reasons(&self, rank: usize) -> Vec<Reason> {
        let is_open = self.advice.choices[rank].play == Move::DrawOpen;
        let mut reasons = match self.view.open_tile().zip(self.rank_of(Move::DrawOpen)) {
            _ if self.now().reach.distance == 0 && self.advice.choices[rank].outlook.win == 1.0 => {
                return vec![self.odds(Stance::For).said(Part::Lead)];
            }
            _ if self.now().reach.distance == 0 => return vec![Topic::MissesShow.against()],
            Some((tile, open)) if self.advice.choices[open].outlook.win == 1.0 => {
                let reason = if is_open { self.win_with(tile, open) } else { Topic::LeavesWin.against().tiles([tile]) };
                return vec![reason.said(Part::Lead)];
            }
            Some((tile, open)) => {
                let discard = self.advice.choices[open].then_discards.expect("a discard follows the open tile");
                let swap = Swap { view: self.view, tile, discard, now: self.now(), after: self.kept(open) };
                let is_taken = Some(open) < self.rank_of(Move::DrawClosed);
                if is_open { self.open_reasons(&swap, is_taken) } else { self.closed_reasons(&swap, is_taken) }
            }
            None => {
                let forbidden = self.unavailable().map(|reason| Reason { stance: Stance::For, ..reason });
                forbidden.map(|reason| reason.said(Part::Lead)).into_iter().chain([self.odds(Stance::For)]).collect()
            }
        };
        if self.advice.choices[0].play == Move::Drop && !self.is_close(rank) {
            reasons.insert(0, self.price(rank, Stance::Against, false));
        } else if let Some(playing_on) = self.playing_on(rank) {
            // A "though" keeps its cause.
            let is_though = reasons.iter().any(|reason| reason.part == Part::Lead && reason.stance == Stance::Against);
            reasons
                .iter_mut()
                .filter(|reason| reason.part == Part::Aside && !is_though)
                .for_each(|reason| reason.part = Part::Unsaid);
            reasons.push(playing_on.said(if is_though { Part::Unsaid } else { Part::Aside }));
        }
        if rank == 0 {
            self.add_lack(&mut reasons, self.kept(0));
            if is_open { self.hide_unseen_groups(&mut reasons) } else { self.prefer_odds(&mut reasons) }
        }
        reasons
    }

    /// The player cannot yet see how the hand will be grouped once the open tile is in it.
    fn hide_unseen_groups(&self, reasons: &mut Vec<Reason>) {
        let is_shown = |group: &Group| self.now().plan.groups.contains(group);
        let is_known = |run: &&Group| is_shown(run) || self.view.open_tile().is_some_and(|open| run.contains(&open));
        let known_sequences = self.kept(0).groups(Kind::is_sequence).filter(is_known).count();
        reasons.retain(|reason| match reason.topic {
            Topic::NeedsMeld => known_sequences >= 2 && reason.groups.iter().all(is_shown),
            Topic::NeedsFinish => reason.groups.is_empty(),
            _ => true,
        });
        if reasons.last().is_some_and(|lack| lack.topic == Topic::NeedsFinish) {
            reasons.retain(|reason| reason.topic != Topic::GetsNearer || reason.part == Part::Lead);
        }
    }

    /// The odds say why a pair is not enough, or why a meld is left while another is waited for.
    fn prefer_odds(&self, reasons: &mut Vec<Reason>) {
        let [cause, .., lack] = &reasons[..] else { return };
        let needs_odds = match (cause.topic, lack.topic) {
            (Topic::OpenOnlyPairs, Topic::NeedsSecondSequence) => lack.needs.is_empty(),
            (Topic::NoNearer, Topic::NeedsMeld) => cause.part == Part::Aside,
            _ => false,
        };
        if needs_odds {
            reasons.pop();
            reasons.retain(|reason| reason.topic != Topic::DrawOdds);
            reasons.push(self.odds(Stance::Neutral).said(Part::Wait));
        }
    }

    fn win_with(&self, tile: Tile, open: usize) -> Reason {
        let (game, now, reason) = (self.game(), self.now(), Topic::Declares.favours().value("draw", 1));
        let show = Regrouping::new(game, now, tile, &self.kept(open).plan, false);
        let is_plain =
            self.plain_finishes(now).contains(tile) || (show.groups.len() < 2 && now.has_place_for(game, tile));
        if is_plain { reason.tiles([tile]) } else { show.told_in(reason) }
    }

    fn open_reasons(&self, swap: &Swap, is_taken: bool) -> Vec<Reason> {
        let gain = swap.gain();
        if is_taken {
            let next = Topic::ThenDiscard.with(Stance::Neutral).tiles([swap.discard]);
            // Any other discard needs a hint of its own.
            let is_named = gain.as_ref().is_some_and(|gain| {
                gain.topic == Topic::TakesLowTile || gain.groups.iter().any(|group| group.contains(&swap.discard))
            });
            let (game, is_spare) = (self.game(), swap.after.hand.count(swap.discard) > 0);
            let loose = swap.now.loose(game);
            let mut others = (loose & swap.after.loose(game)).into_iter();
            let is_highest = others.all(|other| game.value(other) <= game.value(swap.discard));
            let is_plain = loose.contains(swap.discard) && (is_spare || is_highest) && !is_named;
            let next = next.value("spare", is_spare).said(if is_plain { Part::Aside } else { Part::Unsaid });
            let closed = self.rank_of(Move::DrawClosed).expect("the closed pile is always a choice");
            let open = self.rank_of(Move::DrawOpen).expect("there is a swap");
            let gain = gain.unwrap_or_else(|| self.estimate(open, closed)).said(Part::Lead);
            // It is unusual to break up a group, or to take a tile for a mere pair, so the player is told what that buys.
            let is_unusual = needs_regrouping(&gain) || (gain.topic == Topic::StartsMeld && !gain.has("pure"));
            if let Some(profit) = swap.profit().filter(|_| is_unusual) {
                return vec![gain, profit.said(Part::Aside), next.said(Part::Unsaid)];
            }
            return vec![gain, next];
        }
        let objection = swap.objection(gain.as_ref()).map(|reason| reason.value("taken", true));
        objection.into_iter().chain(gain).collect()
    }

    fn closed_reasons(&self, swap: &Swap, is_taken: bool) -> Vec<Reason> {
        let gain = swap.gain();
        let passed_up = gain.as_ref().map(|gain| match gain.topic {
            Topic::TakesJoker => Topic::LeavesJoker.against().tiles([swap.tile]),
            Topic::MakesPureSequence | Topic::MakesMeld | Topic::Regroups | Topic::ExtendsMeld | Topic::FreesJoker => {
                let reason = Topic::LeavesMeld.against().tiles([swap.tile]).groups(swap.meld().cloned());
                reason.value("pure", gain.topic == Topic::MakesPureSequence)
            }
            _ => Topic::LeavesUsefulTile.against().tiles([swap.tile, swap.discard]),
        });
        if is_taken {
            return passed_up.into_iter().chain([self.odds(Stance::Neutral)]).collect();
        }
        let objection = swap.objection(gain.as_ref());
        let cause = objection
            .map_or(self.odds(Stance::For), |reason| Reason { stance: Stance::For, ..reason }.value("taken", false));
        // Leaving a meld or a joker is against the rule of thumb, so it is admitted, unless the cause names the meld.
        let names_meld = match cause.topic {
            Topic::OpenNotPure | Topic::OpenOnlySet => true,
            Topic::OpenCostsGroup => cause.tiles.len() > 1,
            _ => !cause.groups.is_empty(),
        };
        let is_in_sight = cause.topic != Topic::OpenIsCopy && !gain.as_ref().is_some_and(needs_regrouping);
        let is_admitted = |lost: &Reason| lost.has("pure") || (is_in_sight && !names_meld);
        match passed_up.filter(|lost| lost.topic != Topic::LeavesUsefulTile && is_admitted(lost)) {
            Some(lost) => vec![cause.said(Part::Aside), lost.said(Part::Lead)],
            None if cause.topic == Topic::DrawOdds => vec![cause.said(Part::Lead)],
            None => vec![cause.said(Part::Lead), self.odds(Stance::Neutral)],
        }
    }

    /// The chance that the closed pile gives an out.
    fn odds(&self, stance: Stance) -> Reason {
        let (everything, reach): (TileSet, _) = (Tile::all().collect(), self.now().reach);
        let outs = if reach.distance == 0 { everything } else { reach.outs };
        let [live, unseen] = [outs, everything].map(|faces| self.view.in_closed_pile(faces));
        let reason = Topic::DrawOdds.with(if live > 0 { stance } else { Stance::Neutral });
        let reason = reason.value("live", live).value("unseen", unseen).value("distance", reach.distance);
        reason.value("reshuffled", !self.view.reshuffled().is_empty())
    }
}
