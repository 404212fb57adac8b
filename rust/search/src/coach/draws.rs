//! The reasons for and against each pile. Each is worded from its own side: the closed pile passes up what the open
//! tile would do.

use rummy_core::{Group, Kind, Move, Tile, TileSet};

use super::regrouping::new_groups;
use super::swap::Swap;
use super::{Coach, Part, Reason, Stance, Topic};

/// A chance of one in so many, or less, is a small one.
const LONG_SHOT: u32 = 5;

/// Whether the open tile's `gain` is a meld that takes tiles from another group.
fn needs_regrouping(gain: &Reason) -> bool {
    matches!(gain.topic, Topic::MakesMeld | Topic::Regroups) && gain.groups.len() > 1
}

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
                Some(swap) => self.hide_unseen_groups(&swap, &mut reasons),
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

    /// The player cannot yet see how the hand will be grouped once the open tile is in it.
    fn hide_unseen_groups(&self, swap: &Swap, reasons: &mut Vec<Reason>) {
        let is_shown = |group: &Group| self.now().plan.groups.contains(group);
        let is_known = |run: &&Group| is_shown(run) || self.view.open_tile().is_some_and(|open| run.contains(&open));
        let known_sequences = self.kept(0).groups(Kind::is_sequence).filter(is_known).count();
        let told = reasons.iter().filter(|reason| reason.part < Part::Wait).flat_map(|reason| &reason.groups);
        let is_told = swap.is_told_by(&told.collect::<Vec<_>>());
        let is_regrouped = reasons[0].has("regroup");
        if !is_told {
            reasons.iter_mut().for_each(|reason| reason.set("finishes", 0));
        }
        reasons.retain(|reason| match reason.topic {
            Topic::NeedsMeld => known_sequences >= 2 && !is_regrouped && reason.groups.iter().all(is_shown),
            Topic::NeedsFinish => {
                is_told && reason.groups.len() < 2 && self.kept(0).unfinished().all(|pair| self.is_in_sight(pair))
            }
            _ => true,
        });
        // The last sentence says how near the hand is, so the discard is all that the second has to add.
        if reasons.iter().any(|reason| reason.topic == Topic::NeedsFinish)
            && let [_, nearer, next, ..] = &mut reasons[..]
            && (nearer.topic, next.topic) == (Topic::GetsNearer, Topic::ThenDiscard)
        {
            (nearer.part, next.part) = (Part::Unsaid, nearer.part);
        }
    }

    /// The cause for leaving the open tile must not clash with what the hand is told to wait for.
    fn prefer_odds(&self, reasons: &mut Vec<Reason>) {
        let [cause, .., lack] = &mut reasons[..] else { return };
        match (cause.topic, lack.topic) {
            (Topic::OpenOnlyPairs, Topic::NeedsSecondSequence) if lack.needs.is_empty() => lack.tiles.clear(),
            (Topic::NoNearer, Topic::NeedsMeld) if cause.part == Part::Aside => {
                reasons.pop();
                reasons.retain(|reason| reason.topic != Topic::DrawOdds);
                reasons.push(self.odds(Stance::Neutral).said(Part::Wait));
            }
            _ => {}
        }
    }

    fn win_with(&self, tile: Tile, open: usize) -> Reason {
        let (game, now, reason) = (self.game(), self.now(), Topic::Declares.favours().value("draw", 1));
        let melds = new_groups(game, now, Some(tile), &self.kept(open).plan, false);
        let is_plain = self.plain_finishes(now).contains(tile) || (melds.len() < 2 && now.has_place_for(game, tile));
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
        let in_points =
            gain.as_ref().filter(|gain| gain.topic == Topic::TakesLowTile).and_then(|_| swap.gain_in_points());
        let gain = in_points
            .or(gain)
            .or_else(|| swap.any_start())
            .unwrap_or_else(|| self.estimate(open, closed))
            .said(Part::Lead);
        let (game, is_spare) = (self.game(), swap.after.hand.count(swap.discard) > 0);
        let next = Topic::ThenDiscard.with(Stance::Neutral).tiles([swap.discard]).value("spare", is_spare);
        // It is unusual to break up a group, to take a tile for a mere pair, or to lengthen a set before the sequences
        // are made, so the player is told what that buys.
        let is_unusual = match gain.topic {
            Topic::StartsMeld => !gain.has("pure"),
            Topic::ExtendsMeld => game.kind(&gain.groups[0]) == Kind::Set && swap.after.lacks_sequence(),
            _ => needs_regrouping(&gain),
        };
        // For a tile that fits nothing, it helps to know that a closed draw is a long shot.
        let odds = (gain.topic == Topic::TakesLowTile).then(|| self.long_odds()).flatten();
        if let Some(aside) = swap.profit().filter(|_| is_unusual).or(odds) {
            return vec![gain, aside.said(Part::Aside), next];
        }
        // A discard that is not the obvious one needs a hint of its own.
        let loose = swap.now.loose(game);
        let mut others = (loose & swap.after.loose(game)).into_iter();
        let is_highest = others.all(|other| game.value(other) <= game.value(swap.discard));
        let is_obvious = if loose.contains(swap.discard) {
            is_spare || is_highest
        } else {
            swap.after.is_full(game) || swap.after.reach.distance == 1
        };
        let is_named = matches!(gain.topic, Topic::TakesLowTile | Topic::GetsNearer)
            || gain.groups.iter().any(|group| group.contains(&swap.discard));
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
