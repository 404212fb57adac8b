//! What a discard is to the hand: loose, spare, or part of a group.

use rummy_core::{Group, Kind, Tile, TileSet};

use super::kept::{Kept, Start, cannot_spare, faces, kind_with, partners, plain_faces, plain_tiles, with_tile};
use super::{Coach, Reason, Stance, Topic};

impl Coach<'_> {
    /// What the tile is to the hand that is kept.
    pub(super) fn role(&self, rank: usize) -> Reason {
        let (game, view, tile, kept) = (self.game(), self.view, self.discarded(rank), self.kept(rank));
        let about = |topic: Topic| topic.favours().tiles([tile]);
        let spare = || about(Topic::SpareCopy).value("pairs", false);
        if game.is_joker(tile) {
            return Topic::ThrowsJoker.against().tiles([tile]);
        }
        if let Some(meld) = self.broken_meld(tile, kept) {
            if !kept.has_pure() && game.kind(&meld) == Kind::PureSequence {
                return Topic::LosesPureSequence.against().tiles([tile]).groups([meld]);
            }
            return Topic::BreaksMeld.against().tiles(meld.clone()).groups([meld]);
        }
        if let Some(meld) = kept.melds().find(|meld| kind_with(game, meld, tile) != Kind::Invalid) {
            // A player does not see a fit that needs a joker to move.
            let plain = plain_faces(game, meld);
            let is_next = TileSet::of(tile).neighbours(1, game.rules().ace_high).meets(faces(meld));
            if kept.hand.count(tile) > 0 {
                return spare();
            } else if plain.len() > 1 && (is_next || game.kind(meld) == Kind::Set) {
                let is_capped = kept.points == game.rules().max_points;
                let counts = !kept.has_pure() && !game.rules().every_meld_counts() && !is_capped;
                return about(Topic::TrimsMeld).groups([meld.clone()]).value("counts", counts);
            } else if plain.len() < 2 {
                return about(Topic::Loose);
            }
        }
        let pair_with = |other: Tile| self.now().start(view, [tile.min(other), tile.max(other)]);
        let pairs = (partners(game, tile) & kept.loose(game)).into_iter().map(pair_with);
        let is_kept =
            |pair: &Start| kept.plan.groups.iter().any(|group| (faces(&pair.tiles) - faces(group)).is_empty());
        let is_needed =
            |pair: &Start| kept.lacks_sequence() && !faces(&pair.tiles).is_one_number() && !pair.needs.is_empty();
        let pair = pairs.filter(|pair| !is_kept(pair)).max_by_key(|pair| (is_needed(pair), view.live(pair.needs)));
        // The hand may hold the wild tile that the pair waits for.
        let wilds = pair.iter().flat_map(|pair| {
            (kept.hand.faces() & game.joker_faces()).into_iter().map(|wild| with_tile(&pair.tiles, wild))
        });
        if let Some(run) = wilds.filter(|_| kept.hand.count(tile) == 0).find(|run| game.kind(run) == Kind::PureSequence)
        {
            return Topic::BreaksMeld.against().tiles(run.clone()).groups([run]);
        }
        match pair {
            Some(Start { tiles, needs })
                if kept.unmelded().contains(tile) || (!needs.is_empty() && self.can_lend(kept, tile, &tiles)) =>
            {
                about(Topic::SpareCopy).value("pairs", true)
            }
            Some(Start { tiles, .. }) if kept.is_full(game) && !kept.lacks_sequence() => {
                about(Topic::NoRoom).groups([tiles]).groups(kept.meld_with(tile).cloned())
            }
            Some(Start { tiles, needs }) if !needs.is_empty() => {
                let others = kept.loose(game) - faces(&tiles);
                let is_weakest = kept.has_no_weaker_start(view, needs);
                let reason = if others.is_empty() && is_weakest {
                    let equals = kept.starts(view).filter(|start| view.live(start.needs) == view.live(needs));
                    about(Topic::WeakestPair).groups([tiles]).value("equals", equals.count() as u32)
                } else {
                    Topic::SplitsPair.against().tiles([tile]).groups([tiles])
                };
                let reason = reason.groups(kept.meld_with(tile).cloned());
                let pairs = kept.unfinished().count() as u32 + 1;
                reason.needs(needs).value("live", view.live(needs)).value("pairs", pairs)
            }
            _ if kept.hand.count(tile) > 0 => spare(),
            Some(Start { tiles, .. }) if !game.needs(&tiles, view.hand()).is_empty() => {
                about(Topic::DeadPair).needs(game.needs(&tiles, view.hand())).groups([tiles])
            }
            _ => self.loose_role(tile, kept),
        }
    }

    /// Whether a meld would lend its own copy of `tile` to `pair`: it can spare it, or the pure sequence comes first.
    fn can_lend(&self, kept: &Kept, tile: Tile, pair: &[Tile]) -> bool {
        let is_for_pure = !kept.has_pure() && !faces(pair).is_one_number();
        kept.meld_with(tile).is_some_and(|meld| is_for_pure || !cannot_spare(self.game(), meld, TileSet::of(tile)))
    }

    fn loose_role(&self, tile: Tile, kept: &Kept) -> Reason {
        let (game, about) = (self.game(), |topic: Topic| topic.favours().tiles([tile]));
        let held = (partners(game, tile) & kept.hand.faces()) - game.joker_faces();
        let values = || plain_tiles(game, &kept.plan.ungrouped).into_iter().map(|other| game.value(other));
        let is_highest = values().all(|value| value <= game.value(tile));
        if is_highest {
            let equals = values().filter(|&value| value == game.value(tile)).count() as u32;
            let reason = about(Topic::HighestLoose).value("isolated", held.is_empty()).value("equals", equals);
            return reason.value("loose", values().count() as u32 + 1);
        }
        // A lone tile with a spare joker is a group too.
        if let Some(group) = kept.unfinished().find(|group| kind_with(game, group, tile) != Kind::Invalid) {
            let meld = with_tile(group, tile);
            return Topic::BreaksMeld.against().tiles(meld.clone()).groups([meld]);
        }
        about(if held.is_empty() { Topic::Isolated } else { Topic::Loose })
    }

    /// The meld that the tile would make with tiles that are in none without it.
    fn broken_meld(&self, tile: Tile, kept: &Kept) -> Option<Group> {
        let game = self.game();
        let mates = (partners(game, tile) & kept.unmelded()) - game.joker_faces();
        let pairs = mates
            .into_iter()
            .flat_map(|a| mates.into_iter().filter(move |&b| a < b).map(move |b| with_tile(&[a, b], tile)));
        let shown =
            kept.unfinished().filter(|group| plain_tiles(game, group).len() >= 2).map(|group| with_tile(group, tile));
        // The sort may have found new places for the rest of a sequence that the hand needs.
        let now = self.now();
        let is_needed = |kind| match kept.has_pure() {
            true => Kind::is_sequence(kind) && kept.lacks_sequence() && !now.lacks_sequence(),
            false => kind == Kind::PureSequence,
        };
        let run = now.groups(is_needed).find(|run| run.contains(&tile) && kept.hand.count(tile) == 0).cloned();
        run.into_iter().chain(shown).chain(pairs).find(|meld| game.kind(meld) != Kind::Invalid)
    }

    /// The best discard's `role`, in its favour if it splits a pair that the hand has no use for.
    pub(super) fn excused(&self, role: Reason, other: usize, cause: Option<&Reason>) -> Reason {
        if role.topic != Topic::SplitsPair {
            return role;
        }
        let (game, view, kept) = (self.game(), self.view, self.kept(0));
        let is_set = faces(&role.groups[0]).is_one_number();
        let excuse =
            |topic| Reason { topic, stance: Stance::For, ..role.clone() }.versus(self.advice.choices[other].play);
        let is_for_sequence = cause.map_or(self.is_close(other), |cause| {
            matches!(cause.topic, Topic::KeepsPureDraw | Topic::MoreOuts | Topic::StaysNearer)
        });
        if is_set && kept.lacks_sequence() && is_for_sequence {
            return excuse(Topic::SetPair);
        }
        let runs = kept.plan.groups.iter().filter(|group| !plain_faces(game, group).is_one_number());
        let is_surplus = kept.plan.groups.len() >= Kept::most_melds(game)
            && runs.count() >= 2
            && (is_set || (!kept.lacks_sequence() && kept.has_no_weaker_start(view, role.needs)));
        let is_covered = !is_set && (role.needs - (kept.pure_makers & kept.waits(view))).is_empty();
        if is_covered || (is_surplus && !self.is_further(0, other)) {
            return excuse(Topic::IdlePair).value("surplus", !is_covered).value("covered", is_covered);
        }
        role
    }

    /// The best discard's `role`, in its favour if it splits a pair and stays as near to a show as `other`.
    pub(super) fn softened(&self, role: Reason, other: usize) -> Reason {
        if role.topic == Topic::SplitsPair && self.kept(0).looks_as_near(self.game()) && !self.is_further(0, other) {
            Reason { topic: Topic::SparePair, stance: Stance::For, ..role }.versus(self.advice.choices[other].play)
        } else {
            role
        }
    }
}
