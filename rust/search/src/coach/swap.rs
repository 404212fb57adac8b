//! What taking the open tile would do for a hand, and what it would cost.

use rummy_core::{Group, Kind, Tile, TileSet, View};

use super::kept::{Kept, alive, cannot_spare, faces, kind_with, likeliest, partners, plain_tiles, without};
use super::regrouping::Regrouping;
use super::{Reason, Topic};

/// With no more live outs than this, a hand is waiting for very little.
const FEW_OUTS: u32 = 20;
/// A tile that only makes a pair is taken for its low value, if that saves so many points.
const MANY_POINTS: u32 = 4;
const NEAR_DRAWS: u32 = 3;
const MOST_EXAMPLES: u32 = 4;

/// Taking the open tile, and making the best discard after it.
pub(super) struct Swap<'a> {
    pub view: &'a View,
    pub tile: Tile,
    pub discard: Tile,
    pub now: &'a Kept,
    pub after: &'a Kept,
}

impl Swap<'_> {
    /// The meld that the open tile is in. Another copy of it may be in one already.
    pub fn meld(&self) -> Option<&Group> {
        self.after.melds().find(|&meld| meld.contains(&self.tile) && self.now.melds().all(|old| old != meld))
    }

    /// What the open tile does for the hand.
    pub fn gain(&self) -> Option<Reason> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        if let Some(run) = after.pure_sequence().filter(|_| !now.has_pure()) {
            let (run, lender) = self.plainest(run, |kind| kind == Kind::PureSequence);
            let reason = Topic::MakesPureSequence.favours().tiles([tile]).tiles(faces(&run) & game.joker_faces());
            return Some(reason.groups([run]).groups(lender));
        }
        if game.is_joker(tile) {
            return Some(Topic::TakesJoker.favours().tiles([tile]).groups(self.completed_by_joker()));
        }
        self.gain_in_melds().or_else(|| self.gain_in_starts()).or_else(|| self.profit())
    }

    fn gain_in_melds(&self) -> Option<Reason> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        let about = |topic: Topic| topic.favours().tiles([tile]);
        let is_new =
            |meld: &&Group| meld.contains(&tile) && !now.melds().any(|old| (faces(meld) - faces(old)).is_empty());
        let meld = after.melds().find(is_new)?;
        let (mates, own) = (faces(&without(meld, tile)), |group: &Group| faces(&plain_tiles(game, group)));
        let jokers = |meld: &Group| meld.len() - plain_tiles(game, meld).len();
        let is_within = |old: &&Group| plain_tiles(game, old).len() >= 2 && (own(old) - mates).is_empty();
        let needed_joker =
            |old: &&Group| jokers(old) > jokers(meld) && game.kind(&plain_tiles(game, old)) == Kind::Invalid;
        if let Some(old) = now.melds().find(is_within).filter(needed_joker) {
            return Some(about(Topic::FreesJoker).groups([old.clone()]).groups(self.completed_by_joker()));
        }
        if let Some(old) = now.melds().find(|old| kind_with(game, old, tile) != Kind::Invalid && own(old).meets(mates))
        {
            return Some(about(Topic::ExtendsMeld).groups([old.clone()]));
        }
        let melds_more = after.melded() > now.melded();
        let is_nearer_by_regrouping = || after.reach.distance < now.reach.distance && self.lender(meld).is_some();
        if jokers(meld) > 0 && !melds_more && !is_nearer_by_regrouping() {
            return None;
        }
        let is_second = now.verdict.sequences.count < 2 && after.verdict.sequences.count >= 2 && now.has_pure();
        let (meld, lender) =
            self.plainest(meld, |kind| if is_second { kind.is_sequence() } else { kind != Kind::Invalid });
        // If no more tiles are in melds, the gain is in the pairs.
        let made = Regrouping::new(game, now, tile, &after.plan, !melds_more);
        if lender.is_some() && made.groups.len() > 1 {
            return Some(made.told_in(Topic::Regroups.favours()));
        }
        // This has the joker of the meld that is broken up, where the sort may have moved another.
        let meld = made.groups.into_iter().find(|made| lender.is_some() && own(made) == own(&meld)).unwrap_or(meld);
        let kind = game.kind(&meld);
        let reason = about(Topic::MakesMeld).value("joker", jokers(&meld) > 0 && kind != Kind::PureSequence);
        let reason = reason.value("set", kind == Kind::Set).value("second", is_second);
        Some(reason.tiles(meld.clone()).groups([meld]).groups(lender))
    }

    fn gain_in_starts(&self) -> Option<Reason> {
        let &Swap { view, tile, now, after, .. } = self;
        let is_nearer = after.reach.distance < now.reach.distance;
        let new_outs = if is_nearer { after.reach.outs } else { after.reach.outs - now.reach.outs };
        let for_pure = after.best_pure_start(view, tile, after.pure_makers - now.pure_makers);
        let is_pure = for_pure.is_some();
        let is_for_points = !is_pure && !is_nearer && now.points >= after.points + MANY_POINTS;
        if after.reach.distance > now.reach.distance || is_for_points {
            return None;
        }
        let start =
            for_pure.or_else(|| after.best_start(view, tile, (after.waits(view) - now.waits(view)) | new_outs))?;
        let regroups = now.breaks_meld(view.game(), &without(&start.tiles, tile));
        let reason = Topic::StartsMeld.favours().tiles([tile]).value("regroup", regroups).value("pure", is_pure);
        Some(reason.groups([start.tiles]).needs(start.needs))
    }

    /// The tiles in no meld that one more joker makes a meld of.
    fn completed_by_joker(&self) -> Option<Group> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        let was_melded: TileSet = now.melds().flatten().copied().collect();
        let with_jokers = after.melds().filter(|meld| faces(meld).meets(game.joker_faces()));
        with_jokers.map(|meld| plain_tiles(game, meld)).find(|plain| {
            let is_free = !faces(plain).meets(was_melded) && !plain.contains(&tile) && !now.borrows(plain);
            is_free && kind_with(game, plain, Tile::PRINTED_JOKER) != Kind::Invalid
        })
    }

    /// The meld, or the start on a pure sequence, that `new` takes a tile from, and does not replace.
    fn lender(&self, new: &Group) -> Option<Group> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        let own = |group: &Group| faces(&plain_tiles(game, group));
        let has_joker = |meld: &Group| faces(meld).meets(game.joker_faces());
        let is_within = |old: &Group, new: &Group| (own(old) - faces(new)).is_empty();
        // A meld that is wholly in the new one lends nothing, though another may hold a twin of one of its tiles.
        let within = now.melds().filter(|old| is_within(old, new));
        let taken = within.fold(own(&without(new, tile)) - now.unmelded(), |taken, old| taken - own(old));
        let pure_starts = now.unfinished().filter(|_| !after.has_pure()).filter(|pair| {
            faces(pair).meets(faces(new) - now.loose(game)) && game.needs(pair, &now.hand).meets(now.pure_makers)
        });
        let takes_joker = game.kind(new) != Kind::PureSequence && has_joker(new) && !now.has_spare_joker(game);
        let loses_joker =
            |old: &&Group| takes_joker && has_joker(old) && !after.melds().any(|kept| is_within(old, kept));
        let lenders = now.melds().filter(|old| cannot_spare(game, old, taken)).chain(pure_starts);
        lenders.chain(now.melds().filter(loses_joker)).find(|old| !is_within(old, new)).cloned()
    }

    /// `new` and its lender, unless the tile also completes a pair as it stands, which is all that a player sees.
    fn plainest(&self, new: &Group, is_wanted: impl Fn(Kind) -> bool) -> (Group, Option<Group>) {
        let mut completed =
            self.now.unfinished().map(|pair| pair.iter().copied().chain([self.tile]).collect::<Group>());
        let lender = self.lender(new);
        let plain = completed.find(|meld| lender.is_some() && is_wanted(self.view.game().kind(meld)));
        plain.map_or((new.clone(), lender), |meld| (meld, None))
    }

    /// The gain in distance for a hand that is near a show, and in points for one that is not.
    pub fn profit(&self) -> Option<Reason> {
        let &Swap { tile, discard, now, after, .. } = self;
        let about = |topic: Topic| topic.favours().tiles([tile]);
        let saved = now.points.saturating_sub(after.points);
        if after.reach.distance < now.reach.distance && (after.reach.distance <= NEAR_DRAWS || saved == 0) {
            return Some(about(Topic::GetsNearer).value("distance", after.reach.distance));
        }
        (saved > 0).then(|| about(Topic::TakesLowTile).tiles([discard]).value("points", saved))
    }

    /// Why the open tile is not worth a turn, in spite of its `gain`.
    pub fn objection(&self, gain: Option<&Reason>) -> Option<Reason> {
        let (&Swap { view, tile, now, after, .. }, game) = (self, self.view.game());
        let about = |topic: Topic| topic.against().tiles([tile]);
        // The tile may bring the hand nearer even if the planned discard gives that up.
        let is_nearer = now.reach.outs.contains(tile);
        let is_meld =
            gain.is_some_and(|gain| !matches!(gain.topic, Topic::StartsMeld | Topic::GetsNearer | Topic::TakesLowTile));
        let joins = now.has_place_for(game, tile);
        // A player does not count on a joker that another meld needs.
        let lacks_joker = !joins
            && !now.has_spare_joker(game)
            && self.meld().is_some_and(|meld| {
                faces(meld).meets(game.joker_faces()) && game.kind(meld) != Kind::PureSequence && !game.is_joker(tile)
            });
        if !is_meld || lacks_joker || (now.hand.count(tile) > 0 && !joins && !is_nearer) {
            let mates = (partners(game, tile) & now.unmelded()) - game.joker_faces();
            let pairs = mates.into_iter().map(|mate| now.start(view, [tile.min(mate), tile.max(mate)]));
            let pair = pairs
                .max_by_key(|pair| (faces(&pair.tiles).meets(now.loose(game)), view.live(pair.needs)))
                .map(|pair| pair.tiles);
            // It may make a meld with tiles of two groups.
            let held = (partners(game, tile) & now.hand.faces()) - game.joker_faces();
            let mut trios = held.into_iter().flat_map(|a| held.into_iter().map(move |b| [a, b]));
            let two = trios.find(|two| kind_with(game, two, tile) != Kind::Invalid);
            let lent = two.map_or(TileSet::EMPTY, |two| faces(&two) - now.loose(game));
            let is_broken = |group: &&Group| cannot_spare(game, group, lent);
            let lenders =
                about(Topic::OpenCostsGroup).groups(now.plan.groups.iter().filter(is_broken).take(2).cloned());
            let joins = joins || (!lent.is_empty() && lenders.groups.is_empty() && now.hand.count(tile) == 0);
            return Some(match pair {
                _ if joins && is_nearer => return None,
                _ if joins => about(Topic::NoNearer),
                _ if now.hand.count(tile) > 0 => about(Topic::OpenIsCopy),
                _ if !lenders.groups.is_empty() => lenders.tiles(two.into_iter().flatten()),
                Some(pair) => about(Topic::OpenOnlyPairs).groups([pair]),
                None => about(Topic::OpenFitsNothing),
            });
        }
        let meld = self.meld().filter(|_| !game.is_joker(tile));
        let extended = gain.filter(|gain| gain.topic == Topic::ExtendsMeld).map(|gain| gain.groups[0].clone());
        if let Some(meld) = meld.filter(|_| !after.has_pure() && !now.pure_makers.is_empty()) {
            let meld = extended.map_or(meld.clone(), |old| old.into_iter().chain([tile]).collect());
            return Some(about(Topic::OpenNotPure).value("set", game.kind(&meld) == Kind::Set).groups([meld]));
        }
        let is_set = |meld: &&Group| game.kind(meld) == Kind::Set;
        if let Some(set) =
            meld.filter(is_set).filter(|_| extended.is_none() && now.has_pure() && after.verdict.sequences.count < 2)
        {
            return Some(about(Topic::OpenOnlySet).groups([set.clone()]));
        }
        let outs = alive(view, after.reach.outs);
        if let Some(costs) = self.cost_in_groups(meld).filter(|_| extended.is_none()) {
            return Some(costs);
        }
        if !is_nearer {
            return Some(about(Topic::NoNearer).groups(extended));
        }
        let examples = likeliest(view, outs - game.joker_faces(), MOST_EXAMPLES);
        (view.live(outs) <= FEW_OUTS)
            .then(|| about(Topic::OpenLeavesFewOuts).needs(examples).value("live", view.live(outs)))
    }

    /// The groups that lend tiles to the open tile's `meld`, or else the one that the discard would come from.
    fn cost_in_groups(&self, meld: Option<&Group>) -> Option<Reason> {
        let (&Swap { tile, discard, now, after, .. }, game) = (self, self.view.game());
        let is_spoiled = |group: &&Group| {
            let (plain, is_meld) = (faces(&plain_tiles(game, group)), game.kind(group) != Kind::Invalid);
            let mut kept = after.groups(|kind| !is_meld || kind != Kind::Invalid);
            plain.len() >= 2 && !kept.any(|kept| (plain - faces(kept)).is_empty())
        };
        let about = |tiles: TileSet| {
            let lent = tiles - now.loose(game);
            let spoiled = now.plan.groups.iter().filter(is_spoiled).filter(|group| cannot_spare(game, group, lent));
            let reason = Topic::OpenCostsGroup.against().tiles([tile]).groups(spoiled.take(2).cloned());
            Some(reason).filter(|reason| !reason.groups.is_empty())
        };
        let mates = meld.map(|meld| without(meld, tile)).unwrap_or_default();
        about(faces(&mates)).map(|reason| reason.tiles(mates)).or_else(|| about(TileSet::of(discard)))
    }
}
