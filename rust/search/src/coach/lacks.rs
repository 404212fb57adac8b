//! What a hand lacks most, and the tiles that would give it that.

use std::cmp::Reverse;

use rummy_core::{Group, Kind, Tile, TileSet};

use super::kept::{Kept, Start, alive, faces, kind_with, likeliest, plain_tiles};
use super::regrouping::Regrouping;
use super::{Coach, Part, Reason, Stance, Topic};

/// A longer list of tiles is not read.
const MOST_NEEDS: u32 = 6;
const MOST_EXAMPLES: u32 = 3;
const MOST_GROUPS: usize = 2;

impl Coach<'_> {
    /// A player builds in this order: the pure sequence, the second sequence, and then the other melds.
    pub(super) fn lack(&self, kept: &Kept) -> Reason {
        let (game, sequences) = (self.game(), kept.verdict.sequences);
        let finishes = alive(self.view, self.plain_finishes(kept));
        let reason = if !sequences.has_pure {
            self.lack_of_pure(kept, finishes)
        } else if kept.reach.distance <= 1 {
            self.finish(kept, finishes)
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
        reason.said(Part::Wait)
    }

    /// The tiles that would complete the plan as it stands. Other outs need a regrouping that a player cannot see.
    pub(super) fn plain_finishes(&self, kept: &Kept) -> TileSet {
        let game = self.game();
        if kept.reach.distance != 1 {
            return TileSet::EMPTY;
        }
        let unmelded = kept.hand.len() as usize - kept.melded();
        let leaves_one_over =
            |group: &&Group| match unmelded - if game.kind(group) == Kind::Invalid { group.len() } else { 0 } {
                0 => kept.melds().any(|meld| meld.len() > 3),
                left => left == 1,
            };
        let needs = kept.plan.groups.iter().filter(leaves_one_over).map(|group| game.needs(group, &kept.hand));
        needs.fold(TileSet::EMPTY, |all, needs| all | needs) & kept.reach.outs
    }

    /// Ends `reasons` with what the hand lacks, in agreement with a start that one of them names.
    pub(super) fn add_lack(&self, reasons: &mut Vec<Reason>, kept: &Kept) {
        let mut lack = self.lack(kept);
        if !self.view.has_drawn() && lack.has("regroup") && reasons[0].groups.len() < 2 {
            // The open tile may have hidden a start that the player still sees.
            let shown = self.lack(self.now());
            if (shown.needs - kept.pure_makers).is_empty() {
                lack = shown;
            }
        }
        let is_start = |reason: &&mut Reason| {
            matches!(
                reason.topic,
                Topic::KeepsPureDraw | Topic::KeepsStart | Topic::KeepsRegrouping | Topic::StartsMeld
            )
        };
        if let Some(start) = reasons.iter_mut().filter(|reason| reason.part != Part::Unsaid).find(is_start) {
            let is_for_pure =
                lack.topic == Topic::NeedsPureSequence && (start.topic == Topic::KeepsPureDraw || start.has("pure"));
            if start.topic == Topic::KeepsPureDraw && (lack.needs - start.needs).is_empty() {
                // With one start on a pure sequence, what the hand waits for is also the cause.
                start.part = Part::Unsaid;
            } else if is_for_pure && !lack.has("finishes") && !(start.needs - lack.needs).is_empty() {
                (lack.needs, lack.groups) = (lack.needs | start.needs, Default::default());
                lack.set("more", (kept.pure_makers - lack.needs).len());
            } else if lack.topic == Topic::NeedsFinish && !lack.groups.is_empty() {
                // One regrouping is enough to follow.
                start.part = if start.part == Part::Lead { Part::Lead } else { Part::Unsaid };
                if start.needs.meets(kept.reach.outs) {
                    lack = self.finish_by_regrouping(kept, start.needs & kept.reach.outs);
                }
            } else if lack.has("extends") {
                lack.part = Part::Unsaid;
            }
        }
        reasons.push(lack);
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
        let do_finish = !reason.needs.is_empty() && (reason.needs - finishes).is_empty();
        if do_finish && reason.groups.len() > 1 {
            reason.groups.clear();
        }
        if reason.groups.is_empty() && !reason.needs.is_empty() {
            // With no group named, the list would pass for all that there are.
            reason.set("more", (kept.pure_makers - reason.needs).len());
        }
        reason
            .value("finishes", do_finish)
            .value("regroup", must_regroup)
            .value("anew", game.has_pure_sequence(self.view.hand()))
    }

    fn lack_of_meld(&self, kept: &Kept) -> Reason {
        let (game, topic) = (self.game(), Topic::NeedsMeld);
        let is_full = kept.melds().count() >= Kept::most_melds(game);
        let by_pair = self.waiting(topic, kept, kept.unfinished().cloned(), |_, need| !game.is_joker(need));
        if !is_full && !by_pair.needs.is_empty() {
            return by_pair.value("extends", false).value("loose", 0).value("full", false);
        }
        let outs = kept.reach.outs - game.joker_faces();
        let by_meld = self.waiting(topic, kept, kept.melds().cloned(), |_, need| outs.contains(need));
        let loose = if is_full { TileSet::EMPTY } else { kept.loose(game) };
        let (reason, loose) = if by_meld.needs.is_empty() {
            let partners = alive(self.view, loose.partners(game.rules().ace_high) & outs) - kept.hand.faces();
            (by_meld.needs(likeliest(self.view, partners, MOST_EXAMPLES)), 0)
        } else {
            (by_meld, loose.len())
        };
        reason.value("extends", true).value("loose", loose).value("full", is_full && kept.unfinished().next().is_some())
    }

    fn lack_of_second(&self, kept: &Kept) -> Reason {
        let waiting = |groups: Vec<Group>| {
            self.waiting(Topic::NeedsSecondSequence, kept, groups.into_iter(), |kind, _| kind.is_sequence())
        };
        let by_pair = waiting(kept.unfinished().cloned().collect());
        if !by_pair.needs.is_empty() {
            return by_pair.value("splits", false);
        }
        let by_split = waiting(kept.groups(Kind::is_sequence).filter(|run| run.len() == 5).cloned().collect());
        let in_sets = kept.groups(|kind| kind == Kind::Set).flatten().copied().collect();
        let seeds = [kept.loose(self.game()), kept.unmelded(), in_sets].map(|faces| faces - self.game().joker_faces());
        let seed = seeds
            .into_iter()
            .find(|faces| !faces.is_empty())
            .into_iter()
            .flatten()
            .max_by_key(|&tile| self.live_neighbours(tile));
        let splits = !by_split.needs.is_empty();
        by_split.tiles(seed.filter(|_| !splits)).value("splits", splits)
    }

    fn finish(&self, kept: &Kept, finishes: TileSet) -> Reason {
        let jokers = alive(self.view, self.game().joker_faces());
        let is_any_joker = kept.reach.distance == 1 && !jokers.is_empty() && (jokers - kept.reach.outs).is_empty();
        let plain = |faces| if is_any_joker { faces - jokers } else { faces };
        let outs = plain(alive(self.view, kept.reach.outs));
        if plain(finishes).is_empty() && !outs.is_empty() {
            return self.finish_by_regrouping(kept, outs);
        }
        let named = likeliest(self.view, plain(finishes), MOST_NEEDS);
        let reason = Topic::NeedsFinish.with(Stance::Neutral).needs(named).value("more", (outs - named).len());
        reason.value("or_joker", is_any_joker).value("distance", kept.reach.distance)
    }

    /// One example, from some live `draws`.
    fn finish_by_regrouping(&self, kept: &Kept, draws: TileSet) -> Reason {
        let show = Regrouping::plainest(self.view, kept, draws, |_| true).expect("a draw is live");
        let reason = Topic::NeedsFinish.with(Stance::Neutral).needs(TileSet::of(show.drawn));
        let reason = show.told_in(reason);
        let more = alive(self.view, kept.reach.outs).len() - 1;
        reason.value("more", more).value("or_joker", false).value("distance", 1).said(Part::Wait)
    }

    fn listing(&self, topic: Topic, needs: TileSet) -> Reason {
        let reason = topic.with(Stance::Neutral).needs(likeliest(self.view, needs, MOST_NEEDS));
        reason.value("more", needs.len().saturating_sub(MOST_NEEDS))
    }

    /// Before the draw, the player sees the plan of the hand as it is, and the open tile.
    fn is_in_sight(&self, group: &Group) -> bool {
        let own = faces(group) - self.game().joker_faces();
        self.view.has_drawn()
            || self.view.open_tile().is_some_and(|open| group.contains(&open))
            || self.now().plan.groups.iter().any(|shown| (own - faces(shown)).is_empty())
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
            let game = self.game();
            // A wild tile in its own place could move to reach a tile, but the sequence would no longer be pure.
            let is_pure = game.kind(&tiles) == Kind::PureSequence;
            let needs = needs.into_iter().filter(|&need| {
                let kind = kind_with(game, &tiles, need);
                is_wanted(kind, need) && (!is_pure || game.is_joker(need) || kind == Kind::PureSequence)
            });
            Start { needs: needs.collect(), tiles }
        };
        let starts = groups.filter(|group| self.is_in_sight(group)).map(|group| narrowed(kept.start(self.view, group)));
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
        self.listing(topic, needs).groups(named.into_iter().map(|start| start.tiles))
    }
}
