//! The start on a meld that the open tile would give a hand.

use rummy_core::{Group, Kind, TileSet};

use super::kept::{Start, faces, kind_with, partners, unless_empty, with_tile, without};
use super::regrouping::Regrouping;
use super::swap::Swap;
use super::{Reason, Topic};

/// A tile that only makes a pair is taken for its low value, if that saves so many points.
const MANY_POINTS: u32 = 4;

impl Swap<'_> {
    /// A start that gives the hand new outs. A sequence that it lacks comes first.
    pub fn gain_in_starts(&self) -> Option<Reason> {
        let (&Swap { view, tile, now, after, .. }, game) = (self, self.view.game());
        if after.reach.distance > now.reach.distance {
            return None;
        }
        if !now.has_pure()
            && let Some(start) = after.best_pure_start(view, tile, after.pure_makers - now.pure_makers)
        {
            return Some(self.starting(start, true));
        }
        let is_nearer = after.reach.distance < now.reach.distance;
        if !is_nearer && now.points >= after.points + if now.is_full(game) { 1 } else { MANY_POINTS } {
            return None;
        }
        let new_outs = if is_nearer { after.reach.outs } else { after.reach.outs - now.reach.outs };
        let wanted = (after.waits(view) - now.waits(view)) | new_outs;
        let for_second = after.lacks_sequence().then(|| after.best_pure_start(view, tile, wanted)).flatten();
        let start = for_second.filter(|start| !after.breaks_meld(game, &start.tiles));
        let reason = self.starting(start.or_else(|| after.best_start(view, tile, wanted))?, false);
        // A player who sees a pair with a loose tile would not break up a meld for one.
        reason.has("regroup").then(|| self.loose_start()).flatten().or(Some(reason))
    }

    /// The show that one more draw would make with the open tile, by a regrouping.
    pub fn next_regrouping(&self) -> Option<Reason> {
        let (&Swap { view, tile, now, after, .. }, game) = (self, self.view.game());
        let known = if after.reach.distance < now.reach.distance { TileSet::EMPTY } else { now.reach.outs };
        let (outs, near) = (after.reach.outs - known - game.joker_faces(), partners(game, tile));
        let is_use = |found: &Regrouping| found.groups.iter().any(|meld| meld.contains(&tile));
        let mut draws = [outs & near, outs - near].into_iter();
        let found = draws.find_map(|draws| Regrouping::plainest(view, [now, after], draws, is_use))?;
        let tiles = [tile, self.discard, found.finish?].into_iter().collect();
        Some(Reason { tiles, ..found.told_in(Topic::PreparesRegrouping.favours()) })
    }

    /// A start on the first pure sequence that breaks no meld.
    pub fn pure_start(&self) -> Option<Reason> {
        self.gain_in_starts().filter(|start| start.has("pure") && !start.has("regroup"))
    }

    /// The best pair with a tile that is loose now.
    pub fn loose_start(&self) -> Option<Reason> {
        let (&Swap { view, tile, now, after, .. }, game) = (self, self.view.game());
        let mates = partners(game, tile) & now.loose(game) & after.hand.faces();
        let starts = mates.into_iter().map(|mate| after.start(view, [mate, tile]));
        let is_needed = |start: &Start| after.lacks_sequence() && !faces(&start.tiles).is_one_number();
        let live = starts.filter(|start| !start.needs.is_empty());
        Some(self.starting(live.max_by_key(|start| (is_needed(start), view.live(start.needs)))?, false))
    }

    /// A start that the open tile is in, though the hand's outs do not show its worth.
    pub fn any_start(&self) -> Option<Reason> {
        Some(self.starting(self.after.best_start(self.view, self.tile, TileSet::SUITED)?, false))
    }

    fn starting(&self, start: Start, is_pure: bool) -> Reason {
        let (&Swap { tile, now, .. }, game) = (self, self.view.game());
        let mates = without(&start.tiles, tile);
        let reason = Topic::StartsMeld.favours().tiles([tile]).value("regroup", now.breaks_meld(game, &mates));
        let reason = reason.value("pure", is_pure).value("instead", false).groups([start.tiles.clone()]);
        let is_joined = |group: &&Group| {
            let joins = |need| kind_with(game, &with_tile(group, tile), need).is_sequence();
            let is_kept = (faces(group) - self.after.hand.faces()).is_empty();
            !is_pure && is_kept && faces(group).meets(faces(&mates)) && start.needs.into_iter().all(joins)
        };
        let joined = now.plan.groups.iter().find(is_joined).cloned();
        let run = Some(mates).filter(|mates| game.kind(mates) != Kind::Invalid).or(joined);
        // Any joker would complete it, so a wild tile is no news. A tile that the player holds would be a puzzle.
        let news = unless_empty(start.needs - game.joker_faces() - now.hand.faces()).filter(|_| !is_pure);
        let is_wild = !is_pure && (start.needs - game.joker_faces()).is_empty();
        reason.value("or_joker", is_wild).groups(run).needs(news.unwrap_or(start.needs))
    }
}
