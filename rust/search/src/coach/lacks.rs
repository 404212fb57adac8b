//! What a hand lacks most, and the tiles that would give it that.

use std::cmp::Reverse;

use rummy_core::{Group, Kind, Tile, TileSet};

use super::kept::{Kept, Start, alive, faces, kind_with, likeliest, plain_tiles};
use super::{Coach, Part, Reason, Stance, Topic};

/// A longer list of tiles is not read.
const MOST_NEEDS: u32 = 6;
const MOST_GROUPS: usize = 2;

impl Coach<'_> {
    /// A player builds in this order: the pure sequence, the second sequence, and then the other melds.
    pub(super) fn lack(&self, kept: &Kept) -> Reason {
        let (game, sequences) = (self.game(), kept.verdict.sequences);
        let runs = || kept.groups(Kind::is_sequence).cloned();
        let reason = if !sequences.has_pure {
            self.lack_of_pure(kept)
        } else if kept.reach.distance <= 1 {
            self.finish(kept)
        } else if sequences.count < 2 {
            let starts = kept.unfinished().cloned().chain(runs().filter(|run| run.len() == 5));
            let reason = self.waiting(Topic::NeedsSecondSequence, kept, starts, |kind, _| kind.is_sequence());
            let seeds = if reason.needs.is_empty() { kept.loose(game) } else { TileSet::EMPTY };
            let seeds = seeds.into_iter().max_by_key(|&tile| self.live_neighbours(tile));
            reason.tiles(seeds)
        } else if sequences.longest < game.rules().long_sequence {
            let reason = self.waiting(Topic::NeedsLongSequence, kept, runs(), |kind, _| kind.is_sequence());
            reason.value("length", game.rules().long_sequence)
        } else {
            let has_starts = kept.unfinished().next().is_some();
            let groups = kept.groups(|kind| (kind == Kind::Invalid) == has_starts).cloned();
            self.waiting(Topic::NeedsMeld, kept, groups, |_, need| has_starts || kept.reach.outs.contains(need))
                .value("extends", !has_starts)
        };
        reason.said(Part::Wait)
    }

    fn lack_of_pure(&self, kept: &Kept) -> Reason {
        let game = self.game();
        if kept.reach.distance == 1 && kept.reach.outs.meets(kept.pure_makers) {
            let finishes = likeliest(self.view, kept.reach.outs & kept.pure_makers, MOST_NEEDS);
            return Topic::NeedsPureSequence.with(Stance::Neutral).needs(finishes).value("finishes", true);
        }
        let starts = kept.plan.groups.iter().map(|group| plain_tiles(game, group));
        let mut reason = self.waiting(Topic::NeedsPureSequence, kept, starts, |kind, _| kind == Kind::PureSequence);
        if reason.needs.is_empty() {
            // Only tiles from two of the plan's groups could make one.
            reason.needs = likeliest(self.view, kept.pure_makers, MOST_NEEDS);
        }
        reason.value("finishes", false)
    }

    fn finish(&self, kept: &Kept) -> Reason {
        let (game, view) = (self.game(), self.view);
        let outs = if kept.reach.distance == 0 { TileSet::EMPTY } else { alive(view, kept.reach.outs) };
        let jokers = alive(view, game.joker_faces());
        let is_any_joker = !jokers.is_empty() && (jokers - outs).is_empty();
        let named = if is_any_joker { outs - jokers } else { outs };
        let reason = Topic::NeedsFinish.with(Stance::Neutral).needs(likeliest(view, named, MOST_NEEDS));
        let reason = reason.value("or_joker", is_any_joker).value("more", named.len().saturating_sub(MOST_NEEDS));
        reason.value("distance", kept.reach.distance)
    }

    /// The live tiles that would make one of `groups` a meld of a wanted kind. A few groups are named too.
    fn waiting(
        &self,
        topic: Topic,
        kept: &Kept,
        groups: impl Iterator<Item = Group>,
        is_wanted: impl Fn(Kind, Tile) -> bool,
    ) -> Reason {
        let narrowed = |Start { tiles, needs }| {
            let needs = needs.into_iter().filter(|&need| is_wanted(kind_with(self.game(), &tiles, need), need));
            Start { needs: needs.collect(), tiles }
        };
        let starts = groups.map(|group| narrowed(kept.start(self.view, group)));
        let mut starts: Vec<Start> = starts.filter(|start| !start.needs.is_empty()).collect();
        starts.sort_by_key(|start| (Reverse(self.view.live(start.needs)), faces(&start.tiles).lowest()));
        starts.dedup_by_key(|start| faces(&start.tiles));
        // Every start on a sequence is news. Of the other melds, the likeliest will do.
        if topic == Topic::NeedsMeld {
            let is_long = starts.iter().take(MOST_GROUPS).map(|start| start.needs.len()).sum::<u32>() > MOST_NEEDS;
            starts.truncate(if is_long { 1 } else { MOST_GROUPS });
        }
        let needs = starts.iter().fold(TileSet::EMPTY, |all, start| all | start.needs);
        let named = if starts.len() == 1 || (starts.len() <= MOST_GROUPS && needs.len() <= MOST_NEEDS) {
            starts
        } else {
            Vec::new()
        };
        let reason = topic.with(Stance::Neutral).needs(likeliest(self.view, needs, MOST_NEEDS));
        reason.groups(named.into_iter().map(|start| start.tiles))
    }
}
