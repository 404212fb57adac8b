//! What taking the open tile would do for a hand.

use rummy_core::{Group, Kind, Tile, TileSet, View};

use super::kept::{Kept, Start, cannot_spare, faces, kind_with, partners, plain_tiles, with_tile, without};
use super::regrouping::new_groups;
use super::{Reason, Topic};

/// A tile that only makes a pair is taken for its low value, if that saves so many points.
const MANY_POINTS: u32 = 4;

/// Taking the open tile, and making the best discard after it.
pub(super) struct Swap<'a> {
    pub view: &'a View,
    pub tile: Tile,
    pub discard: Tile,
    pub now: &'a Kept,
    pub after: &'a Kept,
}

impl Swap<'_> {
    /// The meld that the open tile is in. Another copy of it may be in a group already.
    pub fn meld(&self) -> Option<&Group> {
        let own = |meld: &Group| (faces(meld) - self.view.game().joker_faces()) | TileSet::of(self.tile);
        let is_new = |meld: &Group| self.now.plan.groups.iter().all(|old| !(own(meld) - faces(old)).is_empty());
        self.after.melds().find(|meld| meld.contains(&self.tile) && is_new(meld))
    }

    /// What the open tile does for the hand.
    pub fn gain(&self) -> Option<Reason> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        if let Some(run) = after.pure_sequence().filter(|_| !now.has_pure()) {
            let (run, lenders) = self.plainest(run, |kind| kind == Kind::PureSequence);
            let reason = Topic::MakesPureSequence.favours().tiles([tile]).tiles(faces(&run) & game.joker_faces());
            return Some(reason.groups([run]).groups(lenders));
        }
        if game.is_joker(tile) {
            let is_completed = |pair: &&Group| !now.is_full(game) && kind_with(game, pair, tile) != Kind::Invalid;
            let pair = || now.unfinished().find(is_completed).cloned();
            return Some(Topic::TakesJoker.favours().tiles([tile]).groups(self.completed_by_joker().or_else(pair)));
        }
        self.gain_in_melds().or_else(|| self.gain_in_starts()).or_else(|| self.profit())
    }

    fn makes_second(&self) -> bool {
        self.now.has_pure() && self.now.lacks_sequence() && !self.after.lacks_sequence()
    }

    fn regrouped(&self) -> Reason {
        let groups = new_groups(self.view.game(), self.now, Some(self.tile), &self.after.plan);
        Topic::Regroups
            .favours()
            .tiles([self.tile])
            .groups(groups)
            .value("second", self.makes_second())
            .value("for_points", false)
    }

    /// Whether the rack stays as the player sees it, but for the discard and the groups that `gain` names.
    pub fn is_plain(&self, gain: &Reason) -> bool {
        let (&Swap { tile, discard, now, after, .. }, game) = (self, self.view.game());
        let own = |group: &Group| faces(&plain_tiles(game, group)) - TileSet::of(tile);
        let is_told = |new: &Group| gain.groups.iter().any(|told| own(told) == own(new));
        let is_shown = |new: &Group| now.plan.groups.iter().any(|old| faces(old) == faces(new));
        let is_kept = |old: &Group| after.plan.groups.iter().any(|new| (own(old) - own(new)).is_empty());
        let has_idle_joker = gain.topic == Topic::FreesJoker && gain.groups.len() == 1;
        !(needs_regrouping(gain) || has_idle_joker || gain.topic == Topic::Regroups)
            && after.plan.groups.iter().all(|new| is_told(new) || is_shown(new))
            && now.plan.groups.iter().all(|old| is_kept(old) || (old.len() == 2 && old.contains(&discard)))
    }

    /// Whether a player would make the same discard unasked.
    pub fn has_obvious_discard(&self) -> bool {
        let (&Swap { discard, now, after, .. }, game) = (self, self.view.game());
        let mut others = (now.loose(game) & after.loose(game)).into_iter();
        others.all(|other| game.value(other) <= game.value(discard))
            && (now.loose(game).contains(discard) || (now.unmelded().contains(discard) && after.reach.distance == 1))
    }

    /// Whether the two tiles' values are all that changes the points.
    pub fn is_bare_swap(&self) -> bool {
        let value = |tile| self.view.game().value(tile);
        self.now.verdict.points + value(self.tile) == self.after.verdict.points + value(self.discard)
    }

    /// The melds of a loser, who need not keep to the plan, if they are what saves the points.
    pub fn gain_in_points(&self) -> Option<Reason> {
        let (&Swap { tile, discard, now, after, .. }, game) = (self, self.view.game());
        let saved =
            now.points.checked_sub(after.points).filter(|&saved| saved + game.value(tile) > game.value(discard))?;
        let melds = new_groups(game, now, Some(tile), &game.arrange(&after.hand));
        let is_used = saved > 0 && melds.iter().any(|meld| meld.contains(&tile));
        let reason = Topic::Regroups.favours().tiles([tile]).groups(melds).value("second", false);
        is_used.then(|| reason.value("for_points", true))
    }

    fn gain_in_melds(&self) -> Option<Reason> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        let about = |topic: Topic| topic.favours().tiles([tile]);
        let meld = self.meld()?;
        let (mates, own) = (faces(&without(meld, tile)), |group: &Group| faces(&plain_tiles(game, group)));
        let jokers = |meld: &Group| meld.len() - plain_tiles(game, meld).len();
        let is_within = |old: &&Group| plain_tiles(game, old).len() >= 2 && (own(old) - mates).is_empty();
        let needed_joker = |old: &&Group| {
            let plain = plain_tiles(game, old);
            game.kind(&plain) == Kind::Invalid
                && (jokers(old) > jokers(meld) || kind_with(game, &plain, tile) != Kind::Invalid)
        };
        let frees = now.melds().find(is_within).filter(needed_joker);
        let extends = now.melds().find(|old| kind_with(game, old, tile) != Kind::Invalid && own(old).meets(mates));
        let is_completed =
            after.melds().count() > now.melds().count() && now.unfinished().any(|pair| faces(pair) == mates);
        if let Some(old) = frees {
            return Some(self.freeing(old));
        }
        if let Some(old) = extends.filter(|_| !is_completed) {
            return Some(self.extending(old));
        }
        let melds_more = after.melded() > now.melded();
        // To move a joker from one meld to another is only to make a pair.
        if jokers(meld) > 0
            && !now.has_spare_joker(game)
            && let Some(start) = self.gain_in_starts()
            && !start.has("regroup")
            && start.has("pure")
        {
            return Some(start);
        }
        if jokers(meld) > 0 && !melds_more {
            return None;
        }
        let is_second = self.makes_second();
        let (meld, lenders) =
            self.plainest(meld, |kind| if is_second { kind.is_sequence() } else { kind != Kind::Invalid });
        // A player who sees the tile fit a meld as it stands would not break up another for it.
        if let Some(old) = now.melds().find(|old| !lenders.is_empty() && kind_with(game, old, tile) != Kind::Invalid) {
            return Some(self.extending(old));
        }
        let made = self.regrouped();
        // It is plainer to say that a joker is freed than to list the melds.
        let lends_joker =
            |lender: &Group| matches!(game.kind(lender), Kind::Set | Kind::ImpureSequence) && jokers(lender) > 0;
        let keeps_sequences = |lender: &Group| {
            let is_run = |tiles: Group| !faces(&tiles).is_one_number();
            let replaced = game.kind(&meld).is_sequence() || self.completed_by_joker().is_some_and(is_run);
            replaced || game.kind(lender) == Kind::Set || now.verdict.sequences.count > 2
        };
        let frees =
            jokers(&meld) == 0 && matches!(&lenders[..], [lender] if lends_joker(lender) && keeps_sequences(lender));
        let moves_joker = jokers(&meld) > 0 && game.kind(&meld) != Kind::PureSequence && !now.has_spare_joker(game);
        if (moves_joker || !lenders.is_empty()) && made.groups.len() > 1 && !frees {
            return Some(made);
        }
        // This has the joker that is free, or whose meld is broken up, where the sort may have moved another.
        let meld = made
            .groups
            .into_iter()
            .find(|made| own(made) == own(&meld) && game.kind(made) == game.kind(&meld))
            .unwrap_or(meld);
        let kind = game.kind(&meld);
        let reason = about(Topic::MakesMeld).value("joker", jokers(&meld) > 0 && kind != Kind::PureSequence);
        let reason = reason.value("set", kind == Kind::Set).value("second", is_second).value("frees", frees);
        Some(reason.tiles(meld.clone()).groups([meld]).groups(lenders))
    }

    fn freeing(&self, meld: &Group) -> Reason {
        let game = self.view.game();
        let home = self.completed_by_joker().filter(|_| !self.now.is_full(game));
        let is_replaced = |&joker: &Tile| kind_with(game, &without(meld, joker), self.tile) != Kind::Invalid;
        let jokers = faces(meld) & game.joker_faces();
        let joker = jokers.into_iter().find(is_replaced).or(jokers.lowest());
        Topic::FreesJoker
            .favours()
            .tiles([self.tile])
            .tiles(joker)
            .groups([meld.clone()])
            .groups(home)
            .value("full", self.now.is_full(game))
    }

    fn extending(&self, meld: &Group) -> Reason {
        let game = self.view.game();
        let is_replaced = |joker| kind_with(game, &without(meld, joker), self.tile) != Kind::Invalid;
        let is_needed = game.kind(&plain_tiles(game, meld)) == Kind::Invalid && game.kind(meld) != Kind::PureSequence;
        if is_needed && (faces(meld) & game.joker_faces()).into_iter().any(is_replaced) {
            return self.freeing(meld);
        }
        // A wild tile may have to leave its own place, to reach across a gap.
        let is_spoiled =
            game.kind(meld) == Kind::PureSequence && kind_with(game, meld, self.tile) != Kind::PureSequence;
        let moved = (faces(meld) & game.joker_faces()).lowest().filter(|_| is_spoiled);
        // So may any joker.
        let grown = (moved.is_none() && is_needed && game.kind(meld).is_sequence()).then(|| with_tile(meld, self.tile));
        Topic::ExtendsMeld.favours().tiles([self.tile]).tiles(moved).groups([meld.clone()]).groups(grown)
    }

    pub fn gain_in_starts(&self) -> Option<Reason> {
        let &Swap { view, tile, now, after, .. } = self;
        let is_nearer = after.reach.distance < now.reach.distance;
        let new_outs = if is_nearer { after.reach.outs } else { after.reach.outs - now.reach.outs };
        let for_pure = after.best_pure_start(view, tile, after.pure_makers - now.pure_makers);
        let is_pure = for_pure.is_some();
        let is_for_points = !is_pure && !is_nearer && now.points >= after.points + MANY_POINTS;
        let has_no_room = !is_pure && !is_nearer && now.is_full(view.game()) && now.points > after.points;
        if after.reach.distance > now.reach.distance || is_for_points || has_no_room {
            return None;
        }
        let wanted = (after.waits(view) - now.waits(view)) | new_outs;
        let for_second = || {
            after
                .best_pure_start(view, tile, wanted)
                .filter(|start| after.lacks_sequence() && !after.breaks_meld(view.game(), &start.tiles))
        };
        let start = for_pure.or_else(for_second).or_else(|| after.best_start(view, tile, wanted))?;
        let reason = self.starting(start, is_pure);
        // A player who sees a pair with a loose tile would not break up a meld for one.
        let plainer = (reason.has("regroup") && !is_pure).then(|| self.loose_start()).flatten();
        Some(plainer.unwrap_or(reason))
    }

    pub fn loose_start(&self) -> Option<Reason> {
        let (&Swap { view, tile, now, after, .. }, game) = (self, self.view.game());
        let mates = partners(game, tile) & now.loose(game) & after.hand.faces();
        let starts = mates.into_iter().map(|mate| after.start(view, [mate, tile]));
        let best = starts.filter(|start| !start.needs.is_empty()).max_by_key(|start| {
            (after.lacks_sequence() && !faces(&start.tiles).is_one_number(), view.live(start.needs))
        })?;
        Some(self.starting(best, false))
    }

    /// A start that the open tile is in, though the hand's outs do not show its worth.
    pub fn any_start(&self) -> Option<Reason> {
        Some(self.starting(self.after.best_start(self.view, self.tile, TileSet::SUITED)?, false))
    }

    fn starting(&self, start: Start, is_pure: bool) -> Reason {
        let (game, mates) = (self.view.game(), without(&start.tiles, self.tile));
        let reason =
            Topic::StartsMeld.favours().tiles([self.tile]).value("regroup", self.now.breaks_meld(game, &mates));
        // It may only lengthen what a pair waits for already.
        let is_joined = |pair: &&Group| {
            let grown = with_tile(pair, self.tile);
            !is_pure
                && faces(pair).meets(faces(&mates))
                && start.needs.into_iter().all(|need| kind_with(game, &grown, need).is_sequence())
        };
        let pair = self.now.unfinished().find(is_joined).cloned();
        let run = Some(mates).filter(|mates| game.kind(mates) != Kind::Invalid).or(pair);
        // Any joker would complete it, so a wild tile is no news. A tile that the player holds would be a puzzle.
        let plain = Some(start.needs - game.joker_faces() - self.now.hand.faces())
            .filter(|needs| !is_pure && !needs.is_empty());
        reason
            .value("pure", is_pure)
            .value("instead", false)
            .groups([start.tiles])
            .groups(run)
            .needs(plain.unwrap_or(start.needs))
    }

    /// The tiles in no meld that one more joker makes a meld of.
    pub fn completed_by_joker(&self) -> Option<Group> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        let was_melded: TileSet = now.melds().flatten().copied().collect();
        let with_jokers = after.melds().filter(|meld| faces(meld).meets(game.joker_faces()));
        with_jokers.map(|meld| plain_tiles(game, meld)).find(|plain| {
            let is_free = !faces(plain).meets(was_melded) && !plain.contains(&tile) && !now.borrows(plain);
            is_free && kind_with(game, plain, Tile::PRINTED_JOKER) != Kind::Invalid
        })
    }

    /// The melds, or the starts on a sequence that the hand lacks, that `new` takes a tile from, and does not replace.
    fn lenders(&self, new: &Group) -> Vec<Group> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        let own = |group: &Group| faces(&plain_tiles(game, group));
        let has_joker = |meld: &Group| faces(meld).meets(game.joker_faces());
        let is_within = |old: &Group, new: &Group| (own(old) - faces(new)).is_empty();
        // A meld that is wholly in the new one lends nothing, though another may hold a twin of one of its tiles.
        let within = now.melds().filter(|old| is_within(old, new));
        let taken = within.fold(own(&without(new, tile)) - now.unmelded(), |taken, old| taken - own(old));
        let is_needed = |pair: &&Group| match after.has_pure() {
            true => after.verdict.sequences.count < 2 && !own(pair).is_one_number() && game.kind(new) == Kind::Set,
            false => game.needs(pair, &now.hand).meets(now.pure_makers),
        };
        let starts = now.unfinished().filter(|pair| faces(pair).meets(faces(new) - now.loose(game))).filter(is_needed);
        let takes_joker = game.kind(new) != Kind::PureSequence && has_joker(new) && !now.has_spare_joker(game);
        let loses_joker =
            |old: &&Group| takes_joker && has_joker(old) && !after.melds().any(|kept| is_within(old, kept));
        // A wild tile in its own place is one that no other joker can replace.
        let is_wild_taken = game.kind(new) == Kind::PureSequence && !now.has_spare_joker(game);
        let wilds = if is_wild_taken { faces(&without(new, tile)) & game.joker_faces() } else { TileSet::EMPTY };
        let wild_lender = now.melds().filter(|old| faces(old).meets(wilds)).max_by_key(|old| faces(old).meets(taken));
        let wild_lender = wild_lender.filter(|old| !cannot_spare(game, old, taken));
        let lenders = now.melds().filter(|old| cannot_spare(game, old, taken)).chain(wild_lender).chain(starts);
        let mut lenders: Vec<Group> = lenders.filter(|old| !is_within(old, new)).take(2).cloned().collect();
        if lenders.is_empty() {
            lenders.extend(now.melds().filter(loses_joker).find(|old| !is_within(old, new)).cloned());
        }
        lenders
    }

    /// `new` and its lenders, unless the tile also completes a pair as it stands, which is all that a player sees.
    fn plainest(&self, new: &Group, is_wanted: impl Fn(Kind) -> bool) -> (Group, Vec<Group>) {
        let mut completed = self.now.unfinished().map(|pair| with_tile(pair, self.tile));
        let lenders = self.lenders(new);
        let plain = completed.find(|meld| !lenders.is_empty() && is_wanted(self.view.game().kind(meld)));
        plain.map_or((new.clone(), lenders), |meld| (meld, Vec::new()))
    }
}

/// Whether the open tile's `gain` is a meld that takes tiles from another group.
pub(super) fn needs_regrouping(gain: &Reason) -> bool {
    matches!(gain.topic, Topic::MakesMeld | Topic::Regroups) && gain.groups.len() > 1 && !gain.has("for_points")
}
