//! The reasons for and against a discard: what the tile is to the hand, and how another discard would differ.

use std::cmp::Reverse;

use rummy_core::{Group, Kind, Move, Tile, TileSet};

use super::kept::{Kept, Start, faces, kind_with, partners, plain_tiles};
use super::regrouping::Regrouping;
use super::{Coach, Part, Reason, Stance, Topic};

/// A player throws a spare copy without a thought, unless a loose tile is this many points higher.
const MUCH_HIGHER: u32 = 4;
/// A player wonders why a loose tile is kept if it is this many points higher than the discard.
const HIGHER: u32 = 2;
const MOST_EQUALS: usize = 3;

impl Coach<'_> {
    pub(super) fn discarded(&self, rank: usize) -> Tile {
        self.advice.choices[rank].play.thrown().expect("a player who has drawn discards")
    }

    pub(super) fn discard_reasons(&self, rank: usize, versus: Option<usize>) -> Vec<Reason> {
        let tile = self.discarded(rank);
        let mut reasons = match (self.advice.choices[0].play, self.advice.choices[rank].play) {
            (_, Move::Declare(_)) => {
                return vec![
                    Topic::Declares
                        .favours()
                        .tiles([tile])
                        .groups(self.kept(rank).pure_sequence().cloned())
                        .value("draw", 0)
                        .said(Part::Lead),
                ];
            }
            (best @ Move::Declare(_), _) => return vec![Topic::MissesShow.against().tiles([tile]).versus(best)],
            _ if rank == 0 => self.case_for_best(versus),
            _ => self.case_versus_best(rank),
        };
        // Two measures can come down to the same meld or pair.
        let mut said = Vec::new();
        reasons.retain(|reason| {
            let key = (reason.stance, reason.groups.first().map(|group| faces(group)).ok_or(reason.topic));
            let is_new = !said.contains(&key);
            said.push(key);
            is_new
        });
        if rank == 0 {
            self.add_lack(&mut reasons, self.kept(0));
        }
        reasons
    }

    fn case_for_best(&self, versus: Option<usize>) -> Vec<Reason> {
        let mut role = self.role(0).said(Part::Lead);
        let Some(other) = versus.or_else(|| self.tempting(&role)) else { return vec![role] };
        let mut causes: Vec<Reason> = self.contrasts(0, other, Stance::For).take(2).collect();
        if matches!(role.topic, Topic::BreaksMeld | Topic::LosesPureSequence) {
            let rest = faces(&role.groups[0]) - TileSet::of(self.discarded(0)) - self.kept(0).unmelded();
            let homes = self.kept(0).melds().filter(|meld| faces(meld).meets(rest)).take(2).cloned();
            if rest.len() + 1 == faces(&role.groups[0]).len() {
                causes.insert(0, Topic::BetterPlaced.favours().groups(homes));
            }
        }
        if role.topic == Topic::SplitsPair {
            let (own, rival) = (self.kept(0).reach, self.kept(other).reach);
            let is_set = role.groups[0][0].number() == role.groups[0][1].number();
            let versus = Some(self.advice.choices[other].play);
            if is_set && causes.first().is_some_and(|cause| cause.topic == Topic::KeepsPureDraw) {
                return [vec![Reason { topic: Topic::SetPair, stance: Stance::For, versus, ..role }], causes].concat();
            }
            let groups = &self.kept(0).plan.groups;
            let runs = groups.iter().filter(|group| !faces(&plain_tiles(self.game(), group)).is_one_number());
            let is_surplus = groups.len() >= Kept::most_melds(self.game()) && runs.count() >= 2;
            let is_covered =
                !is_set && (role.needs - (self.kept(0).pure_makers & self.kept(0).waits(self.view))).is_empty();
            let is_idle = own.distance == rival.distance && self.view.live(rival.outs - own.outs) == 0;
            if is_idle || is_covered || (is_surplus && own.distance <= rival.distance) {
                let idle = Reason { topic: Topic::IdlePair, stance: Stance::For, versus, ..role };
                role = idle.value("surplus", is_surplus && !is_covered).value("covered", is_covered);
            }
        }
        let equals = || self.equals(other, &role).value("surprise", role.stance == Stance::Against);
        if causes.is_empty() {
            causes.push(if self.is_close(other) { equals() } else { self.estimate(0, other) });
        }
        // A cause that cannot be seen on the rack is told only if the move itself would surprise.
        let is_hidden = |cause: &Reason| match cause.topic {
            Topic::BetterEstimate | Topic::StaysNearer | Topic::MoreOuts | Topic::KeepsPointsMeld | Topic::Safer => {
                true
            }
            Topic::FewerPoints => !self.kept(0).has_pure() && !self.game().rules().every_meld_counts(),
            _ => false,
        };
        let is_surprise = role.stance == Stance::Against || role.topic == Topic::TrimsMeld || self.is_dearer(other);
        if let Some(told) = causes.iter().position(|cause| !is_hidden(cause)).or(is_surprise.then_some(0)) {
            let cause = &causes[told];
            let is_a_count = matches!(cause.topic, Topic::StaysNearer | Topic::MoreOuts | Topic::KeepsPointsMeld);
            let is_unclear = (cause.topic == Topic::KeepsStart && cause.has("regroup"))
                || (cause.topic == Topic::MorePartners && !role.groups.is_empty());
            let example = (is_a_count || is_unclear).then(|| self.regrouping_with(other)).flatten();
            let plainer = example.or_else(|| (is_unclear && self.is_close(other)).then(equals));
            match plainer {
                Some(cause) => causes.insert(0, cause.said(Part::Aside)),
                None => causes[told].part = Part::Aside,
            }
        }
        [vec![role], causes].concat()
    }

    /// Whether the discard would shed clearly more points than the best one.
    fn is_dearer(&self, rank: usize) -> bool {
        let value = |rank| self.game().value(self.discarded(rank));
        value(rank) >= value(0) + HIGHER
    }

    /// How the tile that `other` discards would get into a meld, by a draw that helps only the hand that keeps it.
    fn regrouping_with(&self, other: usize) -> Option<Reason> {
        let (game, tile, kept, rival) = (self.game(), self.discarded(other), self.kept(0), self.kept(other).reach);
        let own = if rival.distance > kept.reach.distance { kept.reach.outs } else { kept.reach.outs - rival.outs };
        let near = partners(game, tile) - game.joker_faces();
        let is_gain =
            |found: &Regrouping| found.spoils_nothing && found.groups.iter().flatten().any(|&own| own == tile);
        let show = Regrouping::plainest(self.view, kept, own & near, is_gain)?;
        let reason = Topic::KeepsRegrouping.favours().needs(TileSet::of(show.drawn));
        Some(show.told_in(reason).versus(self.advice.choices[other].play))
    }

    fn case_versus_best(&self, rank: usize) -> Vec<Reason> {
        let role = Some(self.role(rank));
        let praise = role.clone().filter(|role| {
            role.stance == Stance::For
                && self.is_close(rank)
                && self.kept(rank).reach.distance <= self.now().reach.distance
        });
        let blame = role.filter(|role| role.stance == Stance::Against);
        let (costs, gains) = (self.contrasts(0, rank, Stance::Against), self.contrasts(rank, 0, Stance::For));
        let mut reasons: Vec<Reason> =
            praise.into_iter().chain(costs.take(2)).chain(blame).chain(gains.take(1)).collect();
        if reasons.iter().any(|reason| reason.topic == Topic::BreaksMeld) {
            // The pairs within a meld are lost with it.
            reasons.retain(|reason| reason.topic != Topic::LosesStart);
        }
        reasons
    }

    /// What the tile is to the hand that is kept.
    fn role(&self, rank: usize) -> Reason {
        let (game, view, tile, kept) = (self.game(), self.view, self.discarded(rank), self.kept(rank));
        let about = |topic: Topic| topic.favours().tiles([tile]);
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
            let is_copy = kept.hand.count(tile) > 0;
            return if is_copy { about(Topic::SpareCopy) } else { about(Topic::TrimsMeld).groups([meld.clone()]) };
        }
        let pair_with = |other: Tile| self.now().start(view, [tile.min(other), tile.max(other)]);
        let pairs = (partners(game, tile) & kept.loose(game)).into_iter().map(pair_with);
        let is_kept =
            |pair: &Start| kept.plan.groups.iter().any(|group| (faces(&pair.tiles) - faces(group)).is_empty());
        match pairs.filter(|pair| !is_kept(pair)).max_by_key(|pair| view.live(pair.needs)) {
            Some(Start { tiles, needs }) if !needs.is_empty() => {
                let others = kept.loose(game) - faces(&tiles);
                let is_weakest = kept.starts(view).all(|start| view.live(start.needs) >= view.live(needs));
                let reason = if others.is_empty() && is_weakest {
                    let equals = kept.starts(view).filter(|start| view.live(start.needs) == view.live(needs));
                    about(Topic::WeakestPair).groups([tiles]).value("equals", equals.count() as u32)
                } else {
                    let with_twin = kept.plan.groups.iter().find(|group| group.contains(&tile)).cloned();
                    Topic::SplitsPair.against().tiles([tile]).groups([tiles]).groups(with_twin)
                };
                let pairs = kept.unfinished().count() as u32 + 1;
                reason.needs(needs).value("live", view.live(needs)).value("pairs", pairs)
            }
            _ if kept.hand.count(tile) > 0 => about(Topic::SpareCopy),
            Some(Start { tiles, .. }) if !game.needs(&tiles, view.hand()).is_empty() => {
                about(Topic::DeadPair).needs(game.needs(&tiles, view.hand())).groups([tiles])
            }
            _ => self.loose_role(tile, kept),
        }
    }

    fn loose_role(&self, tile: Tile, kept: &Kept) -> Reason {
        let (game, about) = (self.game(), |topic: Topic| topic.favours().tiles([tile]));
        let held = (partners(game, tile) & kept.hand.faces()) - game.joker_faces();
        let values = || plain_tiles(game, &kept.plan.ungrouped).into_iter().map(|other| game.value(other));
        let is_highest = values().all(|value| value <= game.value(tile));
        let next_door = TileSet::of(tile).neighbours(1, game.rules().ace_high);
        let neighbours = if is_highest { held & next_door } else { held - TileSet::of(tile).other_suits() };
        if let Some(group) = kept.unfinished().find(|group| faces(group).meets(neighbours)) {
            return about(Topic::PartnerTaken).tiles((faces(group) & neighbours).lowest()).groups([group.clone()]);
        }
        if is_highest {
            let equals = values().filter(|&value| value == game.value(tile)).count() as u32;
            let reason = about(Topic::HighestLoose).value("isolated", held.is_empty()).value("equals", equals);
            return reason.value("loose", values().count() as u32 + 1);
        }
        // A lone tile with a spare joker is a group too.
        if let Some(group) = kept.unfinished().find(|group| kind_with(game, group, tile) != Kind::Invalid) {
            let meld: Group = group.iter().copied().chain([tile]).collect();
            return Topic::BreaksMeld.against().tiles(meld.clone()).groups([meld]);
        }
        about(if held.is_empty() { Topic::Isolated } else { Topic::Loose })
    }

    /// The meld that the tile would make with tiles that are in none without it.
    fn broken_meld(&self, tile: Tile, kept: &Kept) -> Option<Group> {
        let game = self.game();
        let with_tile = |group: &[Tile]| group.iter().copied().chain([tile]).collect::<Group>();
        let mates = (partners(game, tile) & kept.unmelded()) - game.joker_faces();
        let pairs =
            mates.into_iter().flat_map(|a| mates.into_iter().filter(move |&b| a < b).map(move |b| with_tile(&[a, b])));
        let shown = kept.unfinished().filter(|group| plain_tiles(game, group).len() >= 2).map(|group| with_tile(group));
        // The sort may have found new places for the rest of the only pure sequence.
        let pure = self.now().pure_sequence().filter(|run| !kept.has_pure() && run.contains(&tile)).cloned();
        pure.into_iter().chain(shown).chain(pairs).find(|meld| game.kind(meld) != Kind::Invalid)
    }

    /// The discard that a player would make by rule of thumb, if it is not the best one: the highest loose tile or,
    /// with none, the higher tile of the weakest pair.
    fn tempting(&self, role: &Reason) -> Option<usize> {
        let (game, view, tile, kept) = (self.game(), self.view, self.discarded(0), self.kept(0));
        let spared =
            role.groups.first().filter(|_| role.stance == Stance::Against).map_or(TileSet::EMPTY, |group| faces(group));
        let loose = kept.loose(game) - spared;
        let weakest = || kept.starts(view).min_by_key(|start| view.live(start.needs)).map(|start| faces(&start.tiles));
        let higher_by =
            |points| loose.into_iter().filter(|&other| game.value(other) >= game.value(tile) + points).collect();
        let among: TileSet = match role.topic {
            Topic::WeakestPair => return None,
            Topic::TrimsMeld => loose,
            Topic::SpareCopy | Topic::DeadPair => higher_by(MUCH_HIGHER),
            _ if role.stance == Stance::For => higher_by(1),
            _ if loose.is_empty() => weakest().unwrap_or(kept.hand.faces() - spared) - game.joker_faces(),
            _ => loose,
        };
        let ranks = (1..self.kept.len()).filter(|&rank| among.contains(self.discarded(rank)));
        ranks.min_by_key(|&rank| Reverse(game.value(self.discarded(rank))))
    }

    /// `other` is close, and so may be some more of the loose tiles.
    fn equals(&self, other: usize, role: &Reason) -> Reason {
        let loose = self.kept(0).loose(self.game()) - role.groups.first().map_or(TileSet::EMPTY, |group| faces(group));
        let more = (1..self.kept.len()).filter(|&rank| {
            rank != other
                && self.is_close(rank)
                && loose.contains(self.discarded(rank))
                && self.is_dearer(rank) == self.is_dearer(other)
        });
        let tiles = [other].into_iter().chain(more).take(MOST_EQUALS).map(|rank| self.discarded(rank));
        Topic::OthersCanGo.with(Stance::Neutral).tiles(tiles).value("dearer", self.is_dearer(other))
    }
}
