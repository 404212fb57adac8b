//! The reasons for and against each pile. Each is worded from its own side: the closed pile passes up what the open
//! tile would do.

use rummy_core::{Move, Tile, TileSet};

use super::agreement::wait_instead;
use super::kept::{alive, likeliest};
use super::regrouping::new_groups;
use super::swap::{Swap, needs_regrouping};
use super::{Coach, Part, Reason, Stance, Topic};

/// A chance of one in so many, or less, is a small one.
const LONG_SHOT: u32 = 5;
const MOST_EXAMPLES: u32 = 3;

impl Coach<'_> {
    pub(super) fn draw_reasons(&self, rank: usize) -> Vec<Reason> {
        let is_open = self.advice.choices[rank].play == Move::DrawOpen;
        let swap = self.swap();
        let mut reasons = match swap.as_ref().zip(self.rank_of(Move::DrawOpen)) {
            _ if self.now().reach.distance == 0 && self.advice.choices[rank].outlook.win == 1.0 => {
                return vec![self.odds(Stance::For).said(Part::Lead)];
            }
            _ if self.now().reach.distance == 0 => return vec![Topic::MissesShow.against()],
            Some((&Swap { tile, .. }, open)) if self.advice.choices[open].outlook.win == 1.0 => {
                let reason = if is_open { self.win_with(tile, open) } else { Topic::LeavesWin.against().tiles([tile]) };
                return vec![reason.said(Part::Lead)];
            }
            Some((swap, open)) => {
                let is_taken = Some(open) < self.rank_of(Move::DrawClosed);
                if is_open { self.open_reasons(swap, is_taken) } else { self.closed_reasons(swap, is_taken) }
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
            match swap.filter(|_| is_open) {
                Some(swap) => swap.hide_unseen_groups(&mut reasons),
                None => self.prefer_odds(&mut reasons),
            }
        }
        reasons
    }

    fn swap(&self) -> Option<Swap<'_>> {
        let (tile, open) = self.view.open_tile().zip(self.rank_of(Move::DrawOpen))?;
        let discard = self.advice.choices[open].then_discards?;
        Some(Swap { view: self.view, tile, discard, now: self.now(), after: self.kept(open) })
    }

    /// The cause for leaving the open tile must not clash with what the hand is told to wait for.
    fn prefer_odds(&self, reasons: &mut Vec<Reason>) {
        let [cause, .., lack] = &mut reasons[..] else { return };
        let waits_for_open = self.view.open_tile().is_some_and(|open| lack.needs.contains(open));
        let refuses_meld = cause.topic == Topic::NoNearer && (!cause.groups.is_empty() || cause.part == Part::Aside);
        match (cause.topic, lack.topic) {
            (Topic::OpenOnlyPairs, Topic::NeedsSecondSequence) if lack.needs.is_empty() => lack.tiles.clear(),
            (Topic::OpenCostsGroup, Topic::NeedsPureSequence) if cause.has("pure") => wait_instead(lack),
            (topic, Topic::NeedsMeld) if topic != Topic::DrawOdds && (waits_for_open || refuses_meld) => {
                let outs = alive(self.view, self.now().reach.outs) - self.game().joker_faces();
                // The last draw would need a regrouping that is not shown.
                let most = if self.now().reach.distance > 1 { MOST_EXAMPLES } else { 0 };
                let odds = self.odds(Stance::Neutral).needs(likeliest(self.view, outs, most));
                reasons.retain(|reason| !matches!(reason.topic, Topic::DrawOdds | Topic::NeedsMeld));
                reasons.push(odds.said(Part::Wait));
            }
            (_, Topic::NeedsPureSequence | Topic::NeedsSecondSequence) if waits_for_open => lack.part = Part::Lack,
            _ => {}
        }
    }

    fn win_with(&self, tile: Tile, open: usize) -> Reason {
        let (game, now, reason) = (self.game(), self.now(), Topic::Declares.favours().value("draw", 1));
        let melds = new_groups(game, now, Some(tile), &self.kept(open).plan);
        let is_plain = now.plain_finishes(game).contains(tile) || (melds.len() < 2 && now.has_place_for(game, tile));
        let finish = self.advice.choices[open].then_discards;
        if is_plain { reason.tiles([tile]) } else { reason.tiles([tile]).tiles(finish).groups(melds) }
    }

    fn open_reasons(&self, swap: &Swap, is_taken: bool) -> Vec<Reason> {
        if !is_taken {
            let gain = swap.gain();
            let objection = swap.objection(gain.as_ref()).map(|reason| reason.value("taken", true));
            return objection.into_iter().chain(gain).collect();
        }
        let closed = self.rank_of(Move::DrawClosed).expect("the closed pile is always a choice");
        let open = self.rank_of(Move::DrawOpen).expect("there is a swap");
        swap.case_for(swap.plainest_gain().unwrap_or_else(|| self.estimate(open, closed)), self.long_odds())
    }

    fn closed_reasons(&self, swap: &Swap, is_taken: bool) -> Vec<Reason> {
        let gain = swap.gain();
        let passed_up = gain.as_ref().map(|gain| match gain.topic {
            Topic::TakesJoker => Topic::LeavesJoker.against().tiles([swap.tile]),
            Topic::MakesPureSequence | Topic::MakesMeld | Topic::Regroups | Topic::ExtendsMeld | Topic::FreesJoker => {
                let is_pure = gain.topic == Topic::MakesPureSequence;
                let meld = if is_pure { gain.groups.first() } else { swap.meld() };
                let meld = meld.map(|meld| swap.with_nearest_joker(meld));
                Topic::LeavesMeld.against().tiles([swap.tile]).groups(meld).value("pure", is_pure)
            }
            _ => Topic::LeavesUsefulTile.against().tiles([swap.tile, swap.discard]),
        });
        if is_taken {
            let is_close = self.rank_of(Move::DrawClosed).is_some_and(|rank| self.is_close(rank));
            return passed_up
                .into_iter()
                .chain([self.odds(if is_close { Stance::For } else { Stance::Neutral })])
                .collect();
        }
        let objection = swap.objection(gain.as_ref());
        let cause = objection
            .map_or(self.odds(Stance::For), |reason| Reason { stance: Stance::For, ..reason }.value("taken", false));
        let is_close = self.rank_of(Move::DrawOpen).is_some_and(|open| self.is_close(open));
        let cause = if is_close && cause.has("pure") { cause.flagged("close") } else { cause };
        // Leaving a meld or a joker is against the rule of thumb, so it is admitted, unless the cause names the meld.
        let names_meld = match cause.topic {
            Topic::OpenNotPure | Topic::OpenOnlySet => true,
            Topic::OpenCostsGroup => cause.tiles.len() > 1,
            _ => !cause.groups.is_empty(),
        };
        let is_in_sight = !matches!(cause.topic, Topic::OpenIsCopy | Topic::OpenFitsNothing)
            && (cause.topic == Topic::DrawOdds || !gain.as_ref().is_some_and(needs_regrouping));
        let is_admitted =
            |lost: &Reason| (lost.has("pure") && !(cause.has("pure") && names_meld)) || (is_in_sight && !names_meld);
        match passed_up.filter(|lost| lost.topic != Topic::LeavesUsefulTile && is_admitted(lost)) {
            Some(lost) => vec![cause.said(Part::Aside), lost.said(Part::Lead)],
            None if cause.topic == Topic::DrawOdds => vec![cause.said(Part::Lead)],
            None => vec![cause.said(Part::Lead), self.odds(Stance::Neutral)],
        }
    }

    fn long_odds(&self) -> Option<Reason> {
        let [live, unseen] =
            [self.now().reach.outs, Tile::all().collect()].map(|faces| self.view.in_closed_pile(faces));
        (live * LONG_SHOT <= unseen).then(|| self.odds(Stance::For).flagged("few"))
    }

    /// The chance that the closed pile gives an out.
    fn odds(&self, stance: Stance) -> Reason {
        let (everything, reach): (TileSet, _) = (Tile::all().collect(), self.now().reach);
        let outs = if reach.distance == 0 { everything } else { reach.outs };
        let [live, unseen] = [outs, everything].map(|faces| self.view.in_closed_pile(faces));
        let reason = Topic::DrawOdds.with(if live > 0 { stance } else { Stance::Neutral });
        let reason = reason.value("live", live).value("unseen", unseen).value("distance", reach.distance);
        reason.value("few", false).value("reshuffled", !self.view.reshuffled().is_empty())
    }
}
