//! The reasons for and against each pile. Each is worded from its own side: the closed pile passes up what the open
//! tile would do.

use rummy_core::{Kind, Move, Tile, TileSet};

use super::lacks::wait_instead;
use super::regrouping::new_groups;
use super::swap::{Swap, needs_regrouping};
use super::{Coach, Part, Reason, Stance, Topic};

/// A chance of one in so many, or less, is a small one.
const LONG_SHOT: u32 = 5;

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
                Some(swap) => hide_unseen_groups(&swap, &mut reasons),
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
        match (cause.topic, lack.topic) {
            (Topic::OpenOnlyPairs, Topic::NeedsSecondSequence) if lack.needs.is_empty() => lack.tiles.clear(),
            (Topic::OpenCostsGroup, Topic::NeedsPureSequence) if cause.has("pure") => wait_instead(lack),
            (topic, Topic::NeedsMeld)
                if (waits_for_open && topic != Topic::DrawOdds)
                    || (topic, cause.part) == (Topic::NoNearer, Part::Aside) =>
            {
                reasons.pop();
                reasons.retain(|reason| reason.topic != Topic::DrawOdds);
                reasons.push(self.odds(Stance::Neutral).said(Part::Wait));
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
        let gain = swap.gain();
        if !is_taken {
            let objection = swap.objection(gain.as_ref()).map(|reason| reason.value("taken", true));
            return objection.into_iter().chain(gain).collect();
        }
        let closed = self.rank_of(Move::DrawClosed).expect("the closed pile is always a choice");
        let open = self.rank_of(Move::DrawOpen).expect("there is a swap");
        let game = self.game();
        let is_saving = gain.as_ref().is_some_and(|gain| gain.topic == Topic::TakesLowTile);
        let start =
            (is_saving && swap.is_bare_swap() && !swap.after.is_full(game)).then(|| swap.loose_start()).flatten();
        let gain = start
            .or_else(|| gain.clone().filter(|_| !is_saving || swap.is_bare_swap()))
            .or_else(|| swap.gain_in_points())
            .or_else(|| swap.any_start())
            .or(gain.map(|mut saving| {
                saving.set("regroup", 1);
                saving
            }))
            .unwrap_or_else(|| self.estimate(open, closed))
            .said(Part::Lead);
        let is_spare = swap.after.hand.count(swap.discard) > 0;
        let next = Topic::ThenDiscard.with(Stance::Neutral).tiles([swap.discard]).value("spare", is_spare);
        // It is unusual to break up a group, to take a tile for a mere pair, or to lengthen a set before the sequences
        // are made, so the player is told what that buys.
        let is_plain = swap.is_plain(&gain);
        let profit =
            || swap.believed().or_else(|| swap.saving(1).filter(|_| swap.is_bare_swap() && swap.has_obvious_discard()));
        let aside = match gain.topic {
            _ if needs_regrouping(&gain) => swap.profit_of_regrouping(&gain),
            Topic::StartsMeld if !gain.has("pure") => profit(),
            Topic::ExtendsMeld if game.kind(&gain.groups[0]) == Kind::Set && swap.after.lacks_sequence() => swap
                .gain_in_starts()
                .filter(|start| start.has("pure") && !start.has("regroup"))
                .map(|mut start| {
                    start.set("instead", 1);
                    start
                })
                .or_else(profit),
            // For a tile that fits nothing, it helps to know that a closed draw is a long shot.
            Topic::TakesLowTile => self.long_odds(),
            _ => None,
        };
        // For a plain swap, the last sentence says how near the hand is.
        let is_repeated =
            |aside: &Reason| aside.topic == Topic::GetsNearer && is_plain && swap.after.reach.distance == 1;
        if let Some(aside) = aside.filter(|aside| !is_repeated(aside)) {
            return vec![gain, aside.said(Part::Aside), next];
        }
        // A discard that is not the obvious one needs a hint of its own.
        let is_obvious = is_plain && swap.has_obvious_discard();
        let is_named =
            gain.topic == Topic::TakesLowTile || gain.groups.iter().any(|group| group.contains(&swap.discard));
        vec![gain, next.said(if is_obvious && !is_named { Part::Aside } else { Part::Unsaid })]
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
            let is_close = self.rank_of(Move::DrawClosed).is_some_and(|rank| self.is_close(rank));
            return passed_up
                .into_iter()
                .chain([self.odds(if is_close { Stance::For } else { Stance::Neutral })])
                .collect();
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
        let is_admitted =
            |lost: &Reason| (lost.has("pure") && !(cause.has("pure") && names_meld)) || (is_in_sight && !names_meld);
        match passed_up.filter(|lost| lost.topic != Topic::LeavesUsefulTile && is_admitted(lost)) {
            Some(lost) => vec![cause.said(Part::Aside), lost.said(Part::Lead)],
            None if cause.topic == Topic::DrawOdds => vec![cause.said(Part::Lead)],
            None => vec![cause.said(Part::Lead), self.odds(Stance::Neutral)],
        }
    }

    fn long_odds(&self) -> Option<Reason> {
        let mut odds = self.odds(Stance::For);
        odds.set("few", 1);
        let [live, unseen] =
            [self.now().reach.outs, Tile::all().collect()].map(|faces| self.view.in_closed_pile(faces));
        (live * LONG_SHOT <= unseen).then_some(odds)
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

/// The player cannot yet see how the hand will be grouped once the open tile is in it. The next hint shows that.
fn hide_unseen_groups(swap: &Swap, reasons: &mut [Reason]) {
    let [gain, .., lack] = reasons else { return };
    let breaks_meld = !swap.now.unmelded().contains(swap.discard) && !needs_regrouping(gain);
    let is_regrouped_finish = lack.topic == Topic::NeedsFinish && !lack.groups.is_empty();
    if swap.is_plain(gain) && !breaks_meld && !is_regrouped_finish {
        return;
    }
    if gain.topic != Topic::Regroups {
        lack.set("finishes", 0);
    }
    if needs_regrouping(gain) && !lack.groups.iter().any(|start| swap.after.borrows(start)) {
        lack.set("regroup", 0);
    }
    lack.part = match lack.topic {
        Topic::NeedsMeld | Topic::NeedsFinish => Part::Unsaid,
        // It is the discard that gives up a sequence.
        _ if breaks_meld && (lack.has("anew") || !swap.now.lacks_sequence()) => Part::Unsaid,
        Topic::NeedsSecondSequence if breaks_meld => Part::Lack,
        _ if lack.has("regroup") => Part::Lack,
        _ => Part::Wait,
    };
}
