//! Why the open tile is not worth a turn.

use std::cmp::Reverse;

use rummy_core::{Group, Kind, SortFew, Tile, TileSet};

use super::kept::{
    alive, cannot_spare, faces, kind_with, likeliest, partners, plain_faces, plain_tiles, with_tile, without,
};
use super::swap::Swap;
use super::{Reason, Topic};

/// With no more live outs than this, a hand is waiting for very little.
const FEW_OUTS: u32 = 20;
const MOST_EXAMPLES: u32 = 4;

impl Swap<'_> {
    /// What speaks against the open tile, in spite of its `gain`.
    pub fn objection(&self, gain: Option<&Reason>) -> Option<Reason> {
        let (&Swap { tile, now, .. }, game) = (self, self.view.game());
        let is_meld =
            gain.is_some_and(|gain| !matches!(gain.topic, Topic::StartsMeld | Topic::GetsNearer | Topic::TakesLowTile));
        // A player does not count on a joker that another meld needs, nor on a meld that the first copy makes too.
        let is_repeat = now.hand.count(tile) > 0 && !self.is_out();
        let is_seen = is_meld && (now.has_place_for(game, tile) || !(self.takes_busy_joker() || is_repeat));
        let pure = gain.filter(|gain| gain.topic == Topic::MakesPureSequence && gain.groups.len() > 1);
        if let Some((run, lenders)) = pure.and_then(|gain| gain.groups.split_first()) {
            return Some(self.costing_pure(without(run, tile), lenders.iter()));
        }
        if is_seen { self.against_meld() } else { self.against_tile() }
    }

    /// The tile may bring the hand nearer even if the planned discard gives that up.
    fn is_out(&self) -> bool {
        self.now.reach.outs.contains(self.tile)
    }

    fn meld_has_joker(&self) -> bool {
        let game = self.view.game();
        let has_joker = |meld: &Group| faces(meld).meets(game.joker_faces()) && game.kind(meld) != Kind::PureSequence;
        !game.is_joker(self.tile) && self.meld().is_some_and(has_joker)
    }

    /// Whether the open tile's meld has a joker that another meld must give up.
    fn takes_busy_joker(&self) -> bool {
        let game = self.view.game();
        let has_two = self.meld().is_some_and(|meld| meld.len() > plain_tiles(game, meld).len() + 1);
        self.meld_has_joker() && (has_two || !self.now.has_spare_joker(game))
    }

    fn against(&self, topic: Topic) -> Reason {
        topic.against().tiles([self.tile])
    }

    fn no_nearer(&self, extends: bool, needs_joker: bool) -> Reason {
        let reason = self.against(Topic::NoNearer).value("extends", extends).value("joker", needs_joker);
        reason.value("distance", self.now.reach.distance)
    }

    /// `meld` has the open tile in it.
    fn not_pure(&self, meld: Option<Group>) -> Option<Reason> {
        let meld = meld.filter(|_| !self.after.has_pure() && !self.now.pure_makers.is_empty())?;
        let (game, reason) = (self.view.game(), self.against(Topic::OpenNotPure));
        // A player does not see a meld that is half jokers.
        let is_plain = meld.len() < 2 * plain_tiles(game, &meld).len();
        let reason = reason.value("extends", self.now.melds().any(|old| without(&meld, self.tile) == *old));
        Some(reason.value("set", game.kind(&meld) == Kind::Set).groups(is_plain.then_some(meld)))
    }

    /// For a tile that the best plan puts in no meld that the player would see.
    fn against_tile(&self) -> Option<Reason> {
        let (&Swap { view, tile, now, .. }, game) = (self, self.view.game());
        let home = now.plan.groups.iter().find(|group| kind_with(game, group, tile) != Kind::Invalid);
        let two = self.meld_mates();
        let lent = two.map_or(TileSet::EMPTY, |two| faces(&two) - now.loose(game));
        let lenders = self.costing(self.broken_by(lent));
        // A second copy makes again any meld that the first is in.
        let (is_copy, borrows) =
            (now.hand.count(tile) > 0, !lent.is_empty() && (now.hand.count(tile) == 0 || lent.len() == 1));
        if home.is_some() || (borrows && lenders.groups.is_empty()) {
            let meld = home.filter(|_| !game.is_joker(tile)).map(|group| with_tile(group, tile));
            let meld = meld.filter(|meld| game.kind(meld) != Kind::PureSequence && !now.pure_makers.contains(tile));
            return match self.is_out() {
                true => self.not_pure(meld),
                false if now.has_pure() || now.pure_makers.contains(tile) => Some(self.no_nearer(false, false)),
                false => Some(self.against(Topic::OpenNotPure).value("set", false).value("extends", false)),
            };
        }

        // A pair that the rack already shows is no news.
        let paired: TileSet = now.plan.groups.iter().filter(|group| group.contains(&tile)).flatten().copied().collect();
        let mates = (partners(game, tile) & now.unmelded()) - game.joker_faces() - paired;
        let mut pairs: Vec<_> =
            mates.into_iter().map(|mate| now.start(view, [tile.min(mate), tile.max(mate)])).collect();
        let is_loose = |pair: &[Tile]| faces(pair).meets(now.loose(game));
        pairs.sort_few_by_key(|pair| {
            Reverse((is_loose(&pair.tiles), !faces(&pair.tiles).is_one_number(), view.live(pair.needs)))
        });
        let is_in_lender = lenders.groups.iter().any(|group| group.contains(&tile));
        let uses_joker = self.meld_has_joker() && !self.is_out();
        Some(if uses_joker && !self.takes_busy_joker() && !now.unmelded().contains(tile) {
            self.no_nearer(false, false).groups(self.meld().map(|meld| self.with_nearest_joker(meld)))
        } else if now.unmelded().contains(tile)
            || (is_copy && ((is_in_lender && borrows) || !mates.meets(now.loose(game))))
        {
            self.against(Topic::OpenIsCopy)
        } else if borrows {
            lenders.tiles(two.into_iter().flatten())
        } else if pairs.is_empty() {
            self.against(Topic::OpenFitsNothing)
        } else if uses_joker && now.reach.distance == 1 {
            self.no_nearer(false, true).groups(self.meld().cloned())
        } else {
            self.against(Topic::OpenOnlyPairs).groups(pairs.into_iter().take(2).map(|pair| pair.tiles))
        })
    }

    /// Two held tiles that make a meld with the open one as themselves, loose ones if possible.
    fn meld_mates(&self) -> Option<[Tile; 2]> {
        let (&Swap { tile, now, .. }, game) = (self, self.view.game());
        let held = partners(game, tile) & now.hand.faces();
        let is_natural = |two: &[Tile; 2]| match kind_with(game, two, tile) {
            Kind::Invalid => false,
            kind => kind == Kind::PureSequence || !faces(two).meets(game.joker_faces()),
        };
        let twos = held.into_iter().flat_map(|a| held.into_iter().map(move |b| [a, b]));
        twos.filter(is_natural).min_by_key(|two| (faces(two) - now.loose(game)).len())
    }

    fn against_meld(&self) -> Option<Reason> {
        let (&Swap { view, tile, now, after, .. }, game) = (self, self.view.game());
        let meld = self.meld().filter(|_| !game.is_joker(tile)).map(|meld| self.with_nearest_joker(meld));
        let meld = meld.as_ref();
        let is_extended = |old: &&Group| {
            kind_with(game, old, tile) != Kind::Invalid
                && meld.is_some_and(|meld| faces(meld).meets(plain_faces(game, old)))
        };
        let extended = now.melds().find(is_extended).cloned();
        let fitted = now.melds().find(|old| !game.is_joker(tile) && kind_with(game, old, tile) != Kind::Invalid);
        let seen = extended.as_ref().or(fitted).map(|old| with_tile(old, tile)).or(meld.cloned());
        if let Some(reason) = self.not_pure(seen) {
            return Some(reason);
        }
        let made = meld.filter(|_| extended.is_none());
        if let Some(set) = made.filter(|meld| {
            game.kind(meld) == Kind::Set
                && now.has_pure()
                && now.lacks_sequence()
                && (after.lacks_sequence() || !self.is_out())
        }) {
            return Some(self.against(Topic::OpenOnlySet).groups([set.clone()]));
        }
        // One joker is as good as another, so no group can be named as the one that lends it.
        let can_name = extended.is_none() && (self.is_out() || !self.meld_has_joker());
        // A meld is worth more than a pair, to a player who has both sequences.
        let is_weighty =
            |costs: &Reason| self.is_out() || now.lacks_sequence() || costs.groups.iter().any(|group| group.len() > 2);
        // To push one tile out of a meld with another is not to break it up.
        let is_swap = |costs: &Reason| {
            costs.tiles.len() > 1
                && (faces(&costs.tiles[1..]) - faces(&costs.groups[0])).is_empty()
                && costs.groups[0].len() > 2
        };
        if let Some(costs) = self.cost_in_groups(meld).filter(|costs| can_name && is_weighty(costs) && !is_swap(costs))
        {
            return Some(costs);
        }
        let only_extends = extended.is_some() && !now.is_full(game) && now.reach.distance > 1;
        if !self.is_out() && !only_extends {
            let reason = self.no_nearer(extended.is_some(), extended.is_none() && self.takes_busy_joker());
            return Some(reason.groups(extended.or(made.filter(|_| now.has_pure()).cloned())));
        }
        let outs = alive(view, after.reach.outs);
        let has_few_outs = view.live(outs) <= FEW_OUTS;
        if let Some(old) =
            extended.filter(|_| !(now.is_full(game) || (has_few_outs && self.is_out() && after.reach.distance == 1)))
        {
            return Some(self.against(Topic::OpenExtendsMeld).groups([old]));
        }
        let reason =
            self.against(Topic::OpenLeavesFewOuts).needs(likeliest(view, outs - game.joker_faces(), MOST_EXAMPLES));
        has_few_outs.then(|| reason.value("live", view.live(outs)))
    }

    /// The groups that cannot spare their part of `lent`, and would not simply grow with the rest and the open tile.
    fn broken_by(&self, lent: TileSet) -> impl Iterator<Item = &Group> {
        let game = self.view.game();
        self.now.plan.groups.iter().filter(move |group| {
            let whole: Group = group.iter().copied().chain(lent - faces(group)).collect();
            cannot_spare(game, group, lent) && kind_with(game, &whole, self.tile) == Kind::Invalid
        })
    }

    /// The first pure sequence that the open tile would make, if the tile is taken for something else.
    pub fn forgone_pure(&self) -> Option<Reason> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        let held =
            (now.pure_makers.contains(tile) && !after.has_pure()).then(|| partners(game, tile) & now.hand.faces())?;
        let mut twos = held.into_iter().flat_map(|a| held.into_iter().map(move |b| with_tile(&[a], b)));
        let mates = twos.find(|two| kind_with(game, two, tile) == Kind::PureSequence)?;
        let lenders = self.broken_by(faces(&mates) - faces(&now.plan.ungrouped));
        Some(self.costing_pure(mates, lenders).value("taken", true)).filter(|reason| !reason.groups.is_empty())
    }

    fn costing_pure<'a>(&self, mut mates: Group, lenders: impl Iterator<Item = &'a Group>) -> Reason {
        mates.sort_few_by(Tile::cmp);
        self.costing(lenders).flagged("pure").tiles(mates)
    }

    fn costing<'a>(&self, groups: impl Iterator<Item = &'a Group>) -> Reason {
        let reason = self.against(Topic::OpenCostsGroup).groups(groups.take(2).cloned());
        let reason = reason.value("pure", self.after.has_pure() && !self.now.has_pure());
        let is_second = self.now.has_pure()
            && self.now.lacks_sequence()
            && self.now.starts(self.view).any(|start| !start.needs.is_empty() && !faces(&start.tiles).is_one_number())
            && self.meld().is_some_and(|meld| self.view.game().kind(meld).is_sequence());
        reason.value("second", is_second).value("nearer", self.is_out()).value("close", false)
    }

    /// The groups that lend tiles to the open tile's `meld`, or else the one that the discard would come from.
    fn cost_in_groups(&self, meld: Option<&Group>) -> Option<Reason> {
        let (&Swap { tile, discard, now, after, .. }, game) = (self, self.view.game());
        let is_spoiled = |group: &&Group| {
            let (plain, is_meld) = (plain_faces(game, group), game.kind(group) != Kind::Invalid);
            let mut kept = after.groups(|kind| !is_meld || kind != Kind::Invalid);
            plain.len() >= 2 && !kept.any(|kept| (plain - faces(kept)).is_empty())
        };
        let about = |tiles: TileSet| {
            let lent = tiles - now.loose(game);
            let spoiled = self.broken_by(lent).filter(is_spoiled);
            Some(self.costing(spoiled)).filter(|reason| !reason.groups.is_empty())
        };
        let mates = meld.map(|meld| without(meld, tile)).unwrap_or_default();
        about(faces(&mates)).map(|reason| reason.tiles(mates)).or_else(|| about(TileSet::of(discard)))
    }
}
