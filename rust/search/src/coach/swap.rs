//! What taking the open tile would do for a hand.

use rummy_core::{Game, Group, Kind, Tile, TileSet, View};

use super::kept::{Kept, cannot_spare, faces, kind_with, plain_faces, plain_tiles, with_tile, without};
use super::regrouping::new_groups;
use super::{Reason, Topic};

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
        let own = |meld: &Group| plain_faces(self.view.game(), meld) | TileSet::of(self.tile);
        let is_new = |meld: &Group| self.now.plan.groups.iter().all(|old| !(own(meld) - faces(old)).is_empty());
        self.after.melds().find(|meld| meld.contains(&self.tile) && is_new(meld))
    }

    /// `meld` with the joker that is free, or whose meld is broken up, where the sort may have moved another.
    pub fn with_nearest_joker(&self, meld: &Group) -> Group {
        as_made(self.view.game(), meld, &self.new_melds())
    }

    fn new_melds(&self) -> Vec<Group> {
        new_groups(self.view.game(), self.now, Some(self.tile), &self.after.plan)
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
            let home = self.completed_by_joker().or_else(pair);
            return Some(
                self.housing(Topic::TakesJoker, &home)
                    .groups(home)
                    .value("starter", !game.rules().pick_discarded_joker),
            );
        }
        self.gain_in_melds().or_else(|| match (self.gain_in_starts(), self.meld()) {
            // If a meld must be broken up, it is plainer to show the meld that takes its place.
            (Some(start), Some(meld)) if start.has("regroup") && !start.has("pure") && start.groups.len() == 1 => {
                Some(self.making(meld))
            }
            (start, _) => start.or_else(|| self.profit()),
        })
    }

    fn gain_in_melds(&self) -> Option<Reason> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        let meld = self.meld()?;
        let (mates, own) = (faces(&without(meld, tile)), |group: &Group| plain_faces(game, group));
        let is_within = |old: &&Group| plain_tiles(game, old).len() >= 2 && (own(old) - mates).is_empty();
        let needed_joker = |old: &&Group| {
            let plain = plain_tiles(game, old);
            game.kind(&plain) == Kind::Invalid
                && (jokers(game, old) > jokers(game, meld) || kind_with(game, &plain, tile) != Kind::Invalid)
        };
        if let Some(old) = now.melds().find(is_within).filter(needed_joker) {
            return Some(self.freeing(old));
        }
        let extends = now.melds().find(|old| kind_with(game, old, tile) != Kind::Invalid && own(old).meets(mates));
        let has_more_melds = after.melds().count() > now.melds().count();
        let is_completed = has_more_melds && now.unfinished().any(|pair| faces(pair) == mates);
        if let Some(old) = extends.filter(|_| !is_completed) {
            // A longer meld may split in two, or spare a tile for another.
            let made = has_more_melds.then(|| self.new_melds()).filter(|made| made.len() == 2);
            return Some(made.map_or_else(|| self.extending(old), |made| self.regrouping(made)));
        }
        if jokers(game, meld) == 0 {
            return Some(self.making(meld));
        }
        // To move a joker from one meld to another is only to make a pair.
        let pure_start = (!now.has_spare_joker(game)).then(|| self.pure_start()).flatten();
        pure_start.or_else(|| (after.melded() > now.melded() || self.makes_second()).then(|| self.making(meld)))
    }

    pub fn regrouping(&self, made: Vec<Group>) -> Reason {
        let reason = Topic::Regroups.favours().tiles([self.tile]).groups(made);
        reason.value("second", self.makes_second()).value("for_points", false)
    }

    fn makes_second(&self) -> bool {
        self.now.has_pure() && self.now.lacks_sequence() && !self.after.lacks_sequence()
    }

    fn making(&self, meld: &Group) -> Reason {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        let is_second = self.makes_second();
        let (meld, lenders) =
            self.plainest(meld, |kind| if is_second { kind.is_sequence() } else { kind != Kind::Invalid });
        // A player who sees the tile fit a meld as it stands would not break up another for it.
        if let Some(old) = now.melds().find(|old| !lenders.is_empty() && kind_with(game, old, tile) != Kind::Invalid) {
            return self.extending(old);
        }
        let (kind, mut made) = (game.kind(&meld), self.new_melds());
        // The sort may change a suit in a set, for a tile that no meld takes.
        let is_set = |group: &Group| game.kind(group) == Kind::Set;
        let is_swapped = |new: &Group, old: &Group| {
            let (out, kept) = (faces(old) - faces(new), faces(old) & faces(new));
            is_set(old) && old.len() == new.len() && kept.len() > 1 && (out - after.unmelded()).is_empty()
        };
        made.retain(|new| new.contains(&tile) || !is_set(new) || !now.melds().any(|old| is_swapped(new, old)));
        let has_joker = jokers(game, &meld) > 0 && kind != Kind::PureSequence;
        let frees = jokers(game, &meld) == 0 && matches!(&lenders[..], [lender] if self.can_free(lender, kind));
        // If the tile's own meld takes nothing from another, the rest of the regrouping can wait.
        let is_alone = !has_joker
            && lenders.iter().all(|lender| game.kind(lender) == Kind::Invalid)
            && after.melded() <= now.melded() + meld.len();
        if ((has_joker && !now.has_spare_joker(game)) || !lenders.is_empty()) && !is_alone && made.len() > 1 && !frees {
            return self.regrouping(made);
        }
        let meld = as_made(game, &meld, &made);
        let reason = Topic::MakesMeld.favours().tiles([tile]).tiles(meld.clone()).groups([meld]).groups(lenders);
        let reason = reason.value("joker", has_joker).value("set", kind == Kind::Set);
        reason.value("second", is_second).value("frees", frees)
    }

    /// Whether breaking up `lender` for a meld of the `made` kind frees a joker, and leaves enough sequences in sight.
    fn can_free(&self, lender: &Group, made: Kind) -> bool {
        let is_replaced =
            || made.is_sequence() || self.completed_by_joker().is_some_and(|tiles| !faces(&tiles).is_one_number());
        match self.view.game().kind(lender) {
            Kind::Set => jokers(self.view.game(), lender) > 0,
            Kind::ImpureSequence => self.now.verdict.sequences.count > 2 || is_replaced(),
            _ => false,
        }
    }

    /// The joker whose place in `meld` the open tile can take.
    fn replaced_in(&self, meld: &Group) -> Option<Tile> {
        let game = self.view.game();
        let mut places = game.places(meld, game.kind(meld)).into_iter();
        let own = places.find(|place| place.stands_for == Some(self.tile)).map(|place| meld[place.index]);
        let mut jokers = own.into_iter().chain(faces(meld)).filter(|&tile| game.is_joker(tile));
        jokers.find(|&joker| kind_with(game, &without(meld, joker), self.tile) != Kind::Invalid)
    }

    fn freeing(&self, meld: &Group) -> Reason {
        let game = self.view.game();
        let joker = self.replaced_in(meld).or((faces(meld) & game.joker_faces()).lowest());
        let is_full = self.now.is_full(game);
        let home = self.completed_by_joker().filter(|_| !is_full);
        self.housing(Topic::FreesJoker, &home).tiles(joker).groups([meld.clone()]).groups(home).value("full", is_full)
    }

    /// A joker's `home` may be the start that the hand's first pure sequence waits on.
    pub fn housing(&self, topic: Topic, home: &Option<Group>) -> Reason {
        let is_start = |home: &Group| self.view.game().needs(home, &self.after.hand).meets(self.after.pure_makers);
        let for_now = home.as_ref().is_some_and(|home| !faces(home).is_one_number() && is_start(home));
        topic.favours().tiles([self.tile]).value("for_now", for_now)
    }

    fn extending(&self, meld: &Group) -> Reason {
        let (game, reason) = (self.view.game(), Topic::ExtendsMeld.favours().tiles([self.tile]).groups([meld.clone()]));
        let needs_joker = game.kind(&plain_tiles(game, meld)) == Kind::Invalid;
        // The tile may be the link to one that was in no meld.
        let is_linked = |new: &&Group| {
            let gained = faces(new) - faces(meld) - TileSet::of(self.tile);
            let is_free = !gained.is_empty() && (gained - (self.now.unmelded() - game.joker_faces())).is_empty();
            is_free && (faces(meld) - faces(new)).is_empty() && game.kind(new) == game.kind(meld)
        };
        if let Some(new) = self.meld().filter(is_linked) {
            return reason.groups([new.clone()]);
        }
        // A joker may have to leave its place, to reach across a gap.
        match game.kind(meld) {
            Kind::PureSequence if kind_with(game, meld, self.tile) == Kind::PureSequence => reason,
            Kind::PureSequence => reason.tiles((faces(meld) & game.joker_faces()).lowest()),
            _ if needs_joker && self.replaced_in(meld).is_some() => self.freeing(meld),
            Kind::ImpureSequence if needs_joker => reason.groups([with_tile(meld, self.tile)]),
            _ => reason,
        }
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
        let own = |group: &Group| plain_faces(game, group);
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

    /// `new` and its lenders, unless the tile also completes a group as it stands, which is all that a player sees.
    fn plainest(&self, new: &Group, is_wanted: impl Fn(Kind) -> bool) -> (Group, Vec<Group>) {
        let runs = self.now.groups(|kind| kind == Kind::ImpureSequence && !self.now.has_pure());
        let starts = self.now.unfinished().cloned().chain(runs.map(|run| plain_tiles(self.view.game(), run)));
        let mut completed = starts.map(|start| with_tile(&start, self.tile));
        let lenders = self.lenders(new);
        let plain = completed.find(|meld| !lenders.is_empty() && is_wanted(self.view.game().kind(meld)));
        plain.map_or((new.clone(), lenders), |meld| (meld, Vec::new()))
    }
}

fn jokers(game: &Game, group: &Group) -> usize {
    group.iter().filter(|&&tile| game.is_joker(tile)).count()
}

/// Whether the open tile's `gain` is a meld that takes tiles from another group.
pub(super) fn needs_regrouping(gain: &Reason) -> bool {
    matches!(gain.topic, Topic::MakesMeld | Topic::Regroups) && gain.groups.len() > 1 && !gain.has("for_points")
}

/// The one of `made` that is `meld`, but for its jokers.
fn as_made(game: &Game, meld: &Group, made: &[Group]) -> Group {
    let own = |group: &Group| (plain_faces(game, group), game.kind(group));
    made.iter().find(|made| own(made) == own(meld)).unwrap_or(meld).clone()
}
