//! What a hand lacks most, and the tiles that would give it that.

use std::cmp::Reverse;

use rummy_core::{Group, Kind, Tile, TileSet};

use super::kept::{Kept, alive, faces, kind_with, likeliest, plain_tiles};
use super::{Coach, Part, Reason, Stance, Topic};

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

    /// Ends `reasons` with what the hand lacks, in agreement with a start that one of them names.
    pub(super) fn add_lack(&self, reasons: &mut Vec<Reason>, kept: &Kept) {
        let mut lack = self.lack(kept);
        if !self.view.has_drawn()
            && lack.topic == Topic::NeedsPureSequence
            && lack.has("regroup")
            && reasons[0].groups.len() < 2
        {
            // The open tile may have hidden a start that the player still sees.
            let shown = self.lack(self.now());
            if shown.topic == lack.topic && (shown.needs - kept.pure_makers).is_empty() {
                lack = shown;
            }
        }
        let is_start = |reason: &&mut Reason| {
            use Topic::*;
            matches!(reason.topic, KeepsPureDraw | KeepsStart | KeepsRegrouping | StartsMeld)
        };
        if let Some(start) = reasons.iter_mut().filter(|reason| reason.part != Part::Unsaid).find(is_start) {
            agree(start, &mut lack, kept);
        }
        // Two sentences must not point to two tiles to build on, nor split a pair and then ask for one.
        let is_kept = |reason: &&Reason| reason.part == Part::Aside && reason.stance == Stance::For;
        let spared = reasons.iter().find(is_kept).and_then(|reason| reason.versus?.thrown());
        match lack.topic {
            Topic::NeedsSecondSequence if lack.needs.is_empty() => {
                let is_split =
                    |seed: &Tile| reasons[0].groups.iter().any(|group| group.len() == 2 && group.contains(seed));
                lack.tiles.retain(|seed| spared.is_none_or(|tile| tile == *seed) && !is_split(seed))
            }
            Topic::NeedsMeld if lack.groups.is_empty() && reasons[0].topic == Topic::SplitsPair => {
                lack.part = Part::Unsaid
            }
            _ => {}
        }
        // Nor build on a tile that could go just as well.
        let is_built_on =
            |tiles: &[Tile]| lack.groups.iter().any(|start| faces(start).meets(faces(tiles) & kept.loose(self.game())));
        for equals in reasons.iter_mut().filter(|reason| reason.topic == Topic::OthersCanGo && !reason.has("surprise"))
        {
            if lack.has("regroup") && is_built_on(&equals.tiles) {
                equals.part = Part::Unsaid;
            }
        }
        // Nor wait for the tile that was just thrown.
        let is_from_meld = matches!(reasons[0].topic, Topic::BreaksMeld | Topic::TrimsMeld);
        let thrown = self.advice.choices[0].play.thrown().map_or(TileSet::EMPTY, TileSet::of);
        let is_wanted = |faces: TileSet| faces.meets(thrown);
        let regroups_with_it =
            lack.has("regroup") && (is_wanted(lack.needs) || lack.groups.iter().any(|start| is_wanted(faces(start))));
        if regroups_with_it || (is_from_meld && is_wanted(lack.needs)) {
            lack.part = if kept.lacks_sequence() { Part::Lack } else { Part::Unsaid };
        }
        if reasons[0].topic == Topic::BetterPlaced && reasons[0].has("pure") && lack.topic == Topic::NeedsPureSequence {
            wait_instead(&mut lack);
        }
        // A player who splits a start on a sequence needs to hear that another is left.
        let cost = |tiles: &[Tile]| tiles.iter().map(|&tile| self.game().value(tile)).sum::<u32>();
        let split = reasons.iter().filter(|reason| reason.part != Part::Unsaid).find_map(|reason| match reason.topic {
            Topic::PoorPair => Some(&reason.tiles[..]),
            Topic::SparePair => Some(&reason.groups[0][..]),
            _ => None,
        });
        let is_answered = |pair: &[Tile]| {
            let mut starts = kept.starts(self.view).filter(|start| !faces(&start.tiles).is_one_number());
            !faces(pair).is_one_number()
                && starts.any(|start| start.needs.meets(lack.needs) && cost(&start.tiles) < cost(pair))
        };
        if !lack.has("regroup") && split.is_some_and(is_answered) {
            lack.set("cheaper", 1);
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
        // With two sequences and no more than one tile outside the melds, all that moves is the joker that is freed.
        let is_ready = kept.reach.distance == 1
            && kept.verdict.sequences.count > 1
            && kept.melded() + 1 >= kept.hand.len() as usize;
        let finishes = if is_ready && !must_regroup { kept.reach.outs } else { finishes };
        let do_finish = !reason.needs.is_empty() && (reason.needs - finishes).is_empty();
        if do_finish && reason.groups.len() > 1 {
            reason.groups.clear();
        }
        if reason.groups.is_empty() && !reason.needs.is_empty() {
            // With no group named, the list would pass for all that there are.
            reason.set("more", (kept.pure_makers - reason.needs).len());
        } else {
            // So it would if the player sees a start that breaks no meld, or sees none.
            let seen = if must_regroup {
                kept.pure_makers
            } else {
                kept.easy_pure_makers(game) | self.shown(0).easy_pure_makers(game)
            };
            reason.set("more", ((seen & kept.pure_makers) - reason.needs).len());
        }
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

/// After a pure sequence is turned down for what it breaks, the player is not sent to break a meld for another.
pub(super) fn wait_instead(lack: &mut Reason) {
    lack.set("instead", 1);
    if lack.has("regroup") {
        lack.part = Part::Lack;
    }
}

/// Leaves one plan to follow, of a `start` that is kept and what the hand lacks.
fn agree(start: &mut Reason, lack: &mut Reason, kept: &Kept) {
    let is_for_pure =
        lack.topic == Topic::NeedsPureSequence && (start.topic == Topic::KeepsPureDraw || start.has("pure"));
    let all = |groups: &[Group]| groups.iter().flatten().copied().collect::<TileSet>();
    let is_rival = match lack.topic {
        Topic::NeedsMeld => lack.has("extends") || all(&lack.groups).meets(all(&start.groups)),
        Topic::NeedsFinish => !lack.groups.is_empty(),
        _ => false,
    };
    if start.topic == Topic::KeepsPureDraw && (lack.needs - start.needs).is_empty() {
        // With one start on a pure sequence, what the hand waits for is also the cause.
        start.part = Part::Unsaid;
    } else if is_for_pure && !lack.has("finishes") && !(start.needs - lack.needs).is_empty() {
        (lack.needs, lack.groups) = (lack.needs | start.needs, Default::default());
        lack.set("more", (kept.pure_makers - lack.needs).len());
    } else if is_rival {
        lack.part = Part::Unsaid;
    }
}
