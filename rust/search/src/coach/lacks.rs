//! What a hand lacks most, and the tiles that would give it that.

use std::cmp::Reverse;

use rummy_core::{Group, Kind, TileSet};

use super::kept::{Kept, alive, faces, kind_with, likeliest, plain_tiles};
use super::{Coach, Part, Reason, Topic};

const MOST_EXAMPLES: u32 = 3;

impl Coach<'_> {
    /// A player builds in this order: the pure sequence, the second sequence, and then the other melds.
    pub(super) fn lack(&self, kept: &Kept) -> Reason {
        let (game, sequences) = (self.game(), kept.verdict.sequences);
        let finishes = kept.plain_finishes(game);
        let reason = if !sequences.has_pure {
            self.lack_of_pure(kept, finishes)
        } else if let Some(finish) = self.finish(kept, finishes) {
            finish
        } else if sequences.count < 2 {
            self.lack_of_second(kept)
        } else if sequences.longest < game.rules().long_sequence {
            let reason =
                self.waiting(Topic::NeedsLongSequence, kept, kept.groups(Kind::is_sequence).cloned(), |kind, _| {
                    kind.is_sequence()
                });
            reason.value("length", game.rules().long_sequence)
        } else {
            self.lack_of_meld(kept)
        };
        let is_sequence = matches!(reason.topic, Topic::NeedsPureSequence | Topic::NeedsSecondSequence);
        if is_sequence { reason.value("cheaper", false).value("delayed", false) } else { reason }.said(Part::Wait)
    }

    fn lack_of_pure(&self, kept: &Kept, finishes: TileSet) -> Reason {
        let (game, topic) = (self.game(), Topic::NeedsPureSequence);
        let starts = kept.plan.groups.iter().map(|group| plain_tiles(game, group));
        let mut reason = self.waiting(topic, kept, starts, |kind, _| kind == Kind::PureSequence);
        let must_regroup = reason.needs.is_empty();
        if must_regroup {
            let starts = kept
                .hand
                .faces()
                .into_iter()
                .filter_map(|tile| kept.best_pure_start(self.view, tile, kept.pure_makers));
            let best = starts.min_by_key(|start| (kept.borrows(&start.tiles), Reverse(self.view.live(start.needs))));
            reason = best.map_or(reason, |start| self.listing(topic, start.needs).groups([start.tiles]));
        }
        // With two sequences and no more than one tile outside the melds, all that moves is the joker that is freed.
        let is_ready = kept.reach.distance == 1
            && kept.verdict.sequences.count > 1
            && kept.melded() + 1 >= kept.hand.len() as usize;
        let finishes = if is_ready && !must_regroup { kept.reach.outs } else { finishes };
        let do_finish = !reason.needs.is_empty() && (reason.needs - finishes).is_empty();
        if do_finish && reason.groups.len() > 1 {
            reason.groups.clear();
        }
        // A list of the rack's own starts is whole unless the player sees another that breaks no meld.
        let seen = if must_regroup || reason.groups.is_empty() {
            kept.pure_makers
        } else {
            (kept.easy_pure_makers(game) | self.shown(0).easy_pure_makers(game)) & kept.pure_makers
        };
        reason.set("more", (seen - reason.needs).len());
        reason
            .value("finishes", do_finish)
            .value("regroup", must_regroup)
            .value("instead", false)
            .value("anew", game.has_pure_sequence(self.view.hand()))
    }

    fn lack_of_meld(&self, kept: &Kept) -> Reason {
        let (game, topic) = (self.game(), Topic::NeedsMeld);
        let is_full = kept.is_full(game);
        let by_pair = self.waiting(topic, kept, kept.unfinished().cloned(), |_, _| true);
        if !is_full && !by_pair.needs.is_empty() {
            return self.or_joker(kept, by_pair).value("extends", false).value("full", false);
        }
        // The open tile is either taken or turned down.
        let open = self.view.open_tile().filter(|_| !self.view.has_drawn());
        let outs = kept.reach.outs - game.joker_faces() - open.into_iter().collect();
        let by_meld = self.waiting(topic, kept, kept.melds().cloned(), |_, need| outs.contains(need));
        let loose = if is_full { TileSet::EMPTY } else { kept.loose(game) };
        let partners = alive(self.view, loose.partners(game.rules().ace_high) & outs) - kept.hand.faces();
        let reason = if by_meld.needs.is_empty() {
            by_meld.needs(likeliest(self.view, partners, MOST_EXAMPLES))
        } else {
            by_meld
        };
        reason.value("extends", true).value("full", is_full && kept.unfinished().next().is_some())
    }

    fn lack_of_second(&self, kept: &Kept) -> Reason {
        let waiting = |groups: Vec<Group>| {
            self.waiting(Topic::NeedsSecondSequence, kept, groups.into_iter(), |kind, _| kind.is_sequence())
        };
        let by_pair = waiting(kept.unfinished().cloned().collect());
        if !by_pair.needs.is_empty() {
            return self.or_joker(kept, by_pair).value("splits", false).value("regroup", false);
        }
        let by_split = waiting(kept.groups(Kind::is_sequence).filter(|run| run.len() == 5).cloned().collect());
        if !by_split.needs.is_empty() {
            return by_split.value("splits", true).value("regroup", false);
        }
        // The sets may lend tiles.
        let pure = kept.pure_sequence().map_or(TileSet::EMPTY, |run| faces(run));
        let starts = (kept.hand.faces() - pure - self.game().joker_faces())
            .into_iter()
            .filter_map(|tile| kept.best_pure_start(self.view, tile, kept.reach.outs));
        let starts = starts.filter(|start| start.tiles.len() == 2 && !faces(&start.tiles).meets(pure));
        if let Some(start) = starts
            .min_by_key(|start| (kept.breaks_meld(self.game(), &start.tiles), Reverse(self.view.live(start.needs))))
        {
            let needs = kept.start(self.view, start.tiles.clone()).needs.into_iter();
            let needs = needs.filter(|&need| kind_with(self.game(), &start.tiles, need) == Kind::PureSequence);
            let reason = self.listing(Topic::NeedsSecondSequence, needs.collect()).groups([start.tiles]);
            return reason.value("splits", false).value("regroup", true);
        }

        let seeds = [kept.loose(self.game()), kept.unmelded()].map(|faces| faces - self.game().joker_faces());
        let seed = seeds
            .into_iter()
            .find(|faces| !faces.is_empty())
            .into_iter()
            .flatten()
            .max_by_key(|&tile| self.live_neighbours(tile));
        by_split.tiles(seed.filter(|_| !kept.is_full(self.game())))
    }
}
