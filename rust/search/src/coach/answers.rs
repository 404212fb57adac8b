//! What to tell a player who would have made another discard. A cause that can be checked on the rack comes first.

use rummy_core::{Group, Kind, TileSet};

use super::kept::{Start, alive, cannot_spare, cost, faces, partners, plain_tiles, with_tile, without};
use super::regrouping::Regrouping;
use super::{Coach, Reason, Stance, Topic};

/// A player wonders why a loose tile is kept if it is this many points higher than the discard.
const HIGHER: u32 = 2;
/// A pair of so many points is a burden.
const COSTLY_PAIR: u32 = 14;
/// A pair with no more live needs than this is a long shot.
const FEW_NEEDS: u32 = 3;
/// Most of the advice that keeps a higher loose tile comes after no more turns than this.
const EARLY_TURNS: u32 = 2;
const MOST_EQUALS: usize = 3;

impl Coach<'_> {
    /// Why the best discard, which has `role`, and not `other`. `causes` are how the two differ.
    pub(super) fn answer_to(&self, other: usize, role: &Reason, causes: &[Reason]) -> Option<Reason> {
        let plain = || causes.iter().find(|cause| self.is_plain(cause)).cloned();
        let is_points_meld = |cause: &&Reason| cause.topic == Topic::KeepsPointsMeld && cause.groups.len() == 1;
        let points_meld = || causes.iter().find(is_points_meld).cloned();
        let safer = || causes.first().filter(|cause| cause.topic == Topic::Safer).cloned();
        let equals = || self.is_close(other).then(|| self.equals(other, role));
        if role.stance == Stance::Against || role.topic == Topic::TrimsMeld {
            return (self.costly_pair(role, other).map(|reason| reason.value("highest", false)))
                .or_else(plain)
                .or_else(|| self.pure_draw(other))
                .or_else(|| self.regrouping_with(other, false))
                .or_else(points_meld)
                .or_else(|| self.long_shot(role, other))
                .or_else(safer)
                .or_else(equals)
                .or_else(|| Some(causes.first().cloned().unwrap_or_else(|| self.estimate(0, other))));
        }
        let is_loose = role.groups.is_empty();
        if !self.is_higher(other, HIGHER) {
            // A pair that the hand can spare needs no comparison with a cheaper tile.
            return plain()
                .or_else(|| equals().filter(|_| causes.is_empty()))
                .filter(|aside| is_loose || (role.topic, aside.topic) == (Topic::SetPair, Topic::KeepsPureDraw));
        }
        plain()
            .or_else(|| self.pure_draw(other))
            .or_else(|| self.regrouping_with(other, false).filter(|show| is_loose || show.tiles.len() > 1))
            .or_else(points_meld)
            .or_else(|| equals().filter(|_| self.costs_the_same(other)))
            .or_else(safer)
            .or_else(|| {
                causes
                    .iter()
                    .find(|cause| is_loose && cause.topic == Topic::MoreOuts && self.kept(0).reach.distance == 1)
                    .cloned()
            })
            .or_else(|| self.points_can_wait(other, is_loose))
            .or_else(equals)
            .or_else(|| (is_loose && causes.is_empty()).then(|| self.estimate(0, other)))
    }

    fn is_plain(&self, cause: &Reason) -> bool {
        let (game, kept) = (self.game(), self.kept(0));
        match cause.topic {
            Topic::StaysNearer | Topic::MoreOuts | Topic::MorePartners | Topic::KeepsPointsMeld | Topic::Safer => false,
            // A higher tile that stays would belie it.
            Topic::FewerPoints => {
                (kept.has_pure() || game.rules().every_meld_counts())
                    && kept.loose(game).into_iter().all(|tile| game.value(tile) <= game.value(self.discarded(0)))
            }
            Topic::KeepsStart => !cause.has("regroup") && (cause.groups.len() > 1 || !kept.is_full(game)),
            _ => true,
        }
    }

    /// Whether the discard would shed at least `points` more than the best one.
    fn is_higher(&self, rank: usize, points: u32) -> bool {
        let value = |rank| self.game().value(self.discarded(rank));
        value(rank) >= value(0) + points
    }

    /// Whether the first discard leaves the hand further from a show than the second.
    pub(super) fn is_further(&self, rank: usize, other: usize) -> bool {
        self.kept(rank).reach.distance > self.kept(other).reach.distance
    }

    /// Whether a loser pays the most that the rules allow, after either discard.
    fn costs_the_same(&self, other: usize) -> bool {
        [0, other].iter().all(|&rank| self.kept(rank).points == self.game().rules().max_points)
    }

    /// A cause that admits what the discard breaks up, so that it can lead in place of its `role`.
    pub(super) fn worth_breaking(&self, role: &Reason, other: usize) -> Option<Reason> {
        let is_highest = |_: &Reason| {
            let mut rest = (self.kept(0).unmelded() - self.game().joker_faces()).into_iter();
            rest.all(|tile| self.game().value(tile) <= self.game().value(self.discarded(0)))
        };
        let costly = || self.costly_pair(role, other).filter(is_highest).map(|reason| reason.value("highest", true));
        self.better_placed(role, other).or_else(costly)
    }

    /// The groups that need the rest of the meld that is broken up.
    fn better_placed(&self, role: &Reason, other: usize) -> Option<Reason> {
        let (game, kept, rival) = (self.game(), self.kept(0), self.kept(other));
        let broken = &match role.topic {
            Topic::BreaksMeld | Topic::LosesPureSequence => role.groups.first().cloned(),
            // A player sees that a pair could take its third tile from a meld, and so free a joker.
            _ => {
                let lenders = kept.groups(|kind| kind != Kind::PureSequence && kind != Kind::Invalid);
                let lenders = lenders.filter(|meld| meld.len() == 3 && faces(meld).meets(game.joker_faces()));
                let thirds = (lenders.flatten().copied().collect::<TileSet>() - game.joker_faces()) & role.needs;
                role.groups
                    .first()
                    .filter(|_| role.topic == Topic::IdlePair)
                    .zip(thirds.lowest())
                    .map(|(pair, third)| with_tile(pair, third))
            }
        }?;
        let lent = faces(broken) - TileSet::of(self.discarded(0)) - faces(&kept.plan.ungrouped);
        let is_for_sequence = kept.lacks_sequence() && game.kind(broken) == Kind::Set;
        let is_home = |group: &&Group| {
            let is_wanted = game.kind(group) != Kind::Invalid || (is_for_sequence && !faces(group).is_one_number());
            is_wanted && cannot_spare(game, group, lent)
        };
        let homes = kept.plan.groups.iter().filter(is_home).take(2).cloned();
        let reason = Topic::BetterPlaced.favours().tiles(broken.clone()).groups(homes);
        let has_pairs = reason.groups.iter().any(|group| game.kind(group) == Kind::Invalid);
        let reason = reason.value("pure", role.topic == Topic::LosesPureSequence).value("for_sequence", has_pairs);
        let reason = reason.value("points", rival.points.saturating_sub(kept.verdict.points));
        let reason = reason.value("close", self.is_close(other));
        (!reason.groups.is_empty()).then(|| reason.versus(self.advice.choices[other].play))
    }

    fn poor_pair(&self, role: &Reason, other: usize) -> Option<Reason> {
        let pair = role.groups.first().filter(|_| role.topic == Topic::SplitsPair)?;
        let reason = Topic::PoorPair.favours().tiles(pair.clone()).needs(role.needs);
        Some(reason.value("live", self.view.live(role.needs)).versus(self.advice.choices[other].play))
    }

    fn costly_pair(&self, role: &Reason, other: usize) -> Option<Reason> {
        let (game, reason) = (self.game(), self.poor_pair(role, other)?);
        let (kept, points, rival) = (self.kept(0), cost(game, &reason.tiles), self.kept(other).points);
        let is_dearest = points >= COSTLY_PAIR
            && !self.is_higher(other, 1)
            && kept.unfinished().all(|pair| cost(game, &plain_tiles(game, pair)) < points);
        (is_dearest && kept.points < rival && rival != game.rules().max_points).then(|| {
            let plain = reason.needs - game.joker_faces();
            let is_narrow = plain.len() == 1;
            // A player would let the higher tile go first.
            let is_equal = |&rank: &usize| self.is_higher(rank, 1) && self.is_close(rank);
            let either = (1..self.kept.len()).filter(is_equal).any(|rank| reason.tiles.contains(&self.discarded(rank)));
            let reason = reason.value("either", either);
            reason.needs(if is_narrow { plain } else { role.needs }).value("points", points).value("narrow", is_narrow)
        })
    }

    fn long_shot(&self, role: &Reason, other: usize) -> Option<Reason> {
        let live = self.view.live(role.needs);
        let is_poorest = || self.kept(0).starts(self.view).all(|start| self.view.live(start.needs) > live);
        let reason = self.poor_pair(role, other).filter(|_| live <= FEW_NEEDS && is_poorest())?;
        Some(reason.value("points", 0))
    }

    /// The outs that only the best discard keeps, if they are worth more than those of `other`.
    fn extra_outs(&self, other: usize) -> TileSet {
        let (own, rival) = (self.kept(0).reach, self.kept(other).reach);
        let has_more = rival.distance == own.distance && self.view.live(own.outs) > self.view.live(rival.outs);
        let outs = if self.is_further(other, 0) {
            own.outs
        } else if has_more {
            own.outs - rival.outs
        } else {
            TileSet::EMPTY
        };
        alive(self.view, outs)
    }

    /// How one of those would put the tile that `other` discards in a meld. With `is_any`, it is only an example of
    /// them, which may spoil a meld.
    fn regrouping_with(&self, other: usize, is_any: bool) -> Option<Reason> {
        let (game, tile, kept, outs) =
            (self.game(), self.discarded(other), self.kept(0), self.extra_outs(other) - self.game().joker_faces());
        // Any loose tile makes a meld with a joker and a lucky draw, and sequences come before sets.
        let is_wanted = |meld: &Group| {
            let is_too_soon = kept.lacks_sequence() && game.kind(meld) == Kind::Set;
            plain_tiles(game, meld).len() > 2 && !is_too_soon
        };
        let is_use = |found: &Regrouping| {
            let mut melds = found.groups.iter().filter(|meld| meld.contains(&tile));
            let is_plain =
                |meld| found.finish.is_some() || (found.spoils_nothing && found.newly_melded > 1 && is_wanted(meld));
            // To complete a pair is no regrouping.
            let is_pair = found.finish.is_none() && !kept.loose(game).contains(tile) && kept.is_full(game);
            let is_example = |meld| is_any && plain_tiles(game, meld).len() > 2;
            !is_pair && found.melded.contains(tile) && melds.any(|meld| is_plain(meld) || is_example(meld))
        };
        let near = outs & partners(game, tile);
        let found = [near, outs - near]
            .into_iter()
            .find_map(|draws| Regrouping::plainest(self.view, [kept; 2], draws, is_use))?;
        let reason = Topic::KeepsRegrouping
            .favours()
            .value("more", outs.len() - 1)
            .value("example", is_any)
            .value("nearer", self.is_further(other, 0));
        Some(found.told_in(reason).versus(self.advice.choices[other].play))
    }

    /// The draws that only a higher tile would use, unless the hand has no use for another pair.
    fn points_can_wait(&self, other: usize, is_loose: bool) -> Option<Reason> {
        let (game, kept, tile) = (self.game(), self.kept(0), self.discarded(other));
        let near = (self.extra_outs(other) & partners(game, tile)) - game.joker_faces();
        if near.is_empty() || !is_loose || kept.is_full(game) {
            return None;
        }
        let start =
            kept.best_start(self.view, tile, near).filter(|start| !faces(&start.tiles).meets(game.joker_faces()));
        let is_free = start
            .as_ref()
            .is_some_and(|start| !kept.breaks_meld(game, &start.tiles) && !kept.is_too_soon(&start.tiles));
        // A draw that needs more than a free tile is a poor answer, if the other discard is as good.
        if !is_free && self.is_close(other) {
            return None;
        }
        // To break up a meld for another is a gain only if that frees a joker.
        let frees = |start: &Start| {
            let mut lenders = without(&start.tiles, tile).into_iter().filter_map(|mate| kept.meld_with(mate));
            kept.breaks_meld(game, &start.tiles)
                && lenders.any(|meld| meld.len() == 3 && plain_tiles(game, meld).len() < 3)
        };
        let start = start.filter(|start| !kept.breaks_meld(game, &start.tiles) || frees(start));
        let example = (!is_free).then(|| self.regrouping_with(other, true)).flatten();
        let start = start.map(|start| {
            let reason = Topic::PointsCanWait.favours().versus(self.advice.choices[other].play);
            let reason = reason.value("early", self.is_early()).value("nearer", self.is_further(other, 0));
            let reason = reason.value("regroup", !is_free).value("frees", frees(&start));
            reason.needs(start.needs).tiles(without(&start.tiles, tile))
        });
        Some(example.or(start).unwrap_or_else(|| self.estimate(0, other)))
    }

    /// A table that leaves out its turns does not show how late it is.
    fn is_early(&self) -> bool {
        self.view.table().turns_taken.is_some_and(|turns| turns <= EARLY_TURNS)
    }

    /// `other` is close. So may be more of the loose tiles, if their points do not matter.
    fn equals(&self, other: usize, role: &Reason) -> Reason {
        let loose = self.kept(0).loose(self.game()) - role.groups.first().map_or(TileSet::EMPTY, |group| faces(group));
        let is_capped = self.costs_the_same(other);
        let is_alike = |&rank: &usize| {
            rank != other && self.is_close(rank) && loose.contains(self.discarded(rank)) && self.costs_the_same(rank)
        };
        let ranks = [other].into_iter().chain((1..self.kept.len()).filter(|_| is_capped).filter(is_alike));
        let reason =
            Topic::OthersCanGo.with(Stance::Neutral).tiles(ranks.take(MOST_EQUALS).map(|rank| self.discarded(rank)));
        let is_dearer = self.game().value(self.discarded(0)) > self.game().value(self.discarded(other));
        reason
            .value("points", if is_capped { self.kept(0).points } else { 0 })
            .value("surprise", role.stance == Stance::Against || role.topic == Topic::TrimsMeld)
            .value("dearer", role.topic == Topic::SplitsPair && is_dearer && !is_capped)
            .value("early", self.is_early() && self.is_higher(other, HIGHER))
    }
}
