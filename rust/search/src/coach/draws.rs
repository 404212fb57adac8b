//! The reasons for and against each pile. Each is worded from its own side: the closed pile passes up what the open
//! tile would do.

use rummy_core::{Group, Kind, Move, Tile, TileSet};

use super::kept::{Kept, alive, cannot_spare, faces, kind_with, likeliest, partners, plain_tiles, without};
use super::regrouping::Regrouping;
use super::{Coach, Part, Reason, Stance, Topic};

/// With no more live outs than this, a hand is waiting for very little.
const FEW_OUTS: u32 = 20;
/// A tile that only makes a pair is taken for its low value, if that saves so many points.
const MANY_POINTS: u32 = 4;
const NEAR_DRAWS: u32 = 3;
const MOST_EXAMPLES: u32 = 4;

/// Taking the open tile, and making the best discard after it.
struct Swap<'a> {
    tile: Tile,
    discard: Tile,
    now: &'a Kept,
    after: &'a Kept,
}

impl Swap<'_> {
    /// The meld that the open tile is in. Another copy of it may be in one already.
    fn meld(&self) -> Option<&Group> {
        self.after.melds().find(|&meld| meld.contains(&self.tile) && self.now.melds().all(|old| old != meld))
    }
}

/// Whether the open tile's `gain` is a meld that takes tiles from another group.
fn needs_regrouping(gain: &Reason) -> bool {
    matches!(gain.topic, Topic::MakesMeld | Topic::Regroups) && gain.groups.len() > 1
}

impl Coach<'_> {
    pub(super) fn draw_reasons(&self, rank: usize) -> Vec<Reason> {
        let is_open = self.advice.choices[rank].play == Move::DrawOpen;
        let mut reasons = match self.view.open_tile().zip(self.rank_of(Move::DrawOpen)) {
            _ if self.now().reach.distance == 0 && self.advice.choices[rank].outlook.win == 1.0 => {
                return vec![self.odds(Stance::For).said(Part::Lead)];
            }
            _ if self.now().reach.distance == 0 => return vec![Topic::MissesShow.against()],
            Some((tile, open)) if self.advice.choices[open].outlook.win == 1.0 => {
                return vec![
                    if is_open { self.win_with(tile, open) } else { Topic::LeavesWin.against().tiles([tile]) }
                        .said(Part::Lead),
                ];
            }
            Some((tile, open)) => {
                let discard = self.advice.choices[open].then_discards.expect("a discard follows the open tile");
                let swap = Swap { tile, discard, now: self.now(), after: self.kept(open) };
                let is_taken = Some(open) < self.rank_of(Move::DrawClosed);
                if is_open { self.open_reasons(&swap, is_taken) } else { self.closed_reasons(&swap, is_taken) }
            }
            None => {
                let forbidden = self.unavailable().map(|reason| Reason { stance: Stance::For, ..reason });
                forbidden.map(|reason| reason.said(Part::Lead)).into_iter().chain([self.odds(Stance::For)]).collect()
            }
        };
        if self.advice.choices[0].play == Move::Drop && !self.is_close(rank) {
            reasons.insert(0, self.price(rank, Stance::Against, false));
        } else if let Some(playing_on) = self.playing_on(rank) {
            // A "though" keeps its cause.
            let is_though = reasons.iter().any(|reason| reason.part == Part::Lead && reason.stance == Stance::Against);
            reasons
                .iter_mut()
                .filter(|reason| reason.part == Part::Aside && !is_though)
                .for_each(|reason| reason.part = Part::Unsaid);
            reasons.push(playing_on.said(if is_though { Part::Unsaid } else { Part::Aside }));
        }
        if rank == 0 {
            self.add_lack(&mut reasons, self.kept(0));
            // The player cannot yet see how the hand will be grouped once the open tile is in it.
            let is_shown = |reason: &Reason| reason.groups.iter().all(|group| self.now().plan.groups.contains(group));
            let is_known = |run: &Group| {
                self.now().plan.groups.contains(run) || self.view.open_tile().is_some_and(|open| run.contains(&open))
            };
            reasons.retain(|reason| match reason.topic {
                _ if !is_open => true,
                Topic::NeedsMeld => {
                    is_shown(reason) && self.kept(0).groups(Kind::is_sequence).filter(|run| is_known(run)).count() >= 2
                }
                Topic::NeedsFinish => is_shown(reason),
                _ => true,
            });
            if reasons.last().is_some_and(|lack| lack.topic == Topic::NeedsFinish) {
                reasons.retain(|reason| reason.topic != Topic::GetsNearer || reason.part == Part::Lead);
            }
            // The odds say why a pair is not enough, or why a meld is left while another is waited for.
            let (cause, lack) = (&reasons[0], &reasons[reasons.len() - 1]);
            let needs_odds = match (cause.topic, lack.topic) {
                (Topic::OpenOnlyPairs, Topic::NeedsSecondSequence) => lack.needs.is_empty(),
                (Topic::NoNearer, Topic::NeedsMeld) => cause.part == Part::Aside,
                _ => false,
            };
            if needs_odds {
                reasons.pop();
                reasons.retain(|reason| reason.topic != Topic::DrawOdds);
                reasons.push(self.odds(Stance::Neutral).said(Part::Wait));
            }
        }
        reasons
    }

    fn win_with(&self, tile: Tile, open: usize) -> Reason {
        let (game, now, reason) = (self.game(), self.now(), Topic::Declares.favours().value("draw", 1));
        let show = Regrouping::new(game, now, tile, &self.kept(open).plan, false);
        let is_plain =
            self.plain_finishes(now).contains(tile) || (show.groups.len() < 2 && now.has_place_for(game, tile));
        if is_plain { reason.tiles([tile]) } else { show.told_in(reason) }
    }

    fn open_reasons(&self, swap: &Swap, is_taken: bool) -> Vec<Reason> {
        let gain = self.gain(swap);
        if is_taken {
            let next = Topic::ThenDiscard.with(Stance::Neutral).tiles([swap.discard]);
            // Any other discard needs a hint of its own.
            let is_named = gain.as_ref().is_some_and(|gain| {
                gain.topic == Topic::TakesLowTile || gain.groups.iter().any(|group| group.contains(&swap.discard))
            });
            let (game, is_spare) = (self.game(), swap.after.hand.count(swap.discard) > 0);
            let loose = swap.now.loose(game);
            let mut others = (loose & swap.after.loose(game)).into_iter();
            let is_highest = others.all(|other| game.value(other) <= game.value(swap.discard));
            let is_plain = loose.contains(swap.discard) && (is_spare || is_highest) && !is_named;
            let next = next.value("spare", is_spare).said(if is_plain { Part::Aside } else { Part::Unsaid });
            let closed = self.rank_of(Move::DrawClosed).expect("the closed pile is always a choice");
            let open = self.rank_of(Move::DrawOpen).expect("there is a swap");
            let gain = gain.unwrap_or_else(|| self.estimate(open, closed)).said(Part::Lead);
            // It is unusual to break up a group, or to take a tile for a mere pair, so the player is told what that buys.
            let is_unusual = needs_regrouping(&gain) || (gain.topic == Topic::StartsMeld && !gain.has("pure"));
            if let Some(profit) = self.profit(swap).filter(|_| is_unusual) {
                return vec![gain, profit.said(Part::Aside), next.said(Part::Unsaid)];
            }
            return vec![gain, next];
        }
        let objection = self.objection(swap, gain.as_ref()).map(|reason| reason.value("taken", true));
        objection.into_iter().chain(gain).collect()
    }

    fn closed_reasons(&self, swap: &Swap, is_taken: bool) -> Vec<Reason> {
        let gain = self.gain(swap);
        let passed_up = gain.as_ref().map(|gain| match gain.topic {
            Topic::TakesJoker => Topic::LeavesJoker.against().tiles([swap.tile]),
            Topic::MakesPureSequence | Topic::MakesMeld | Topic::Regroups | Topic::ExtendsMeld | Topic::FreesJoker => {
                let reason = Topic::LeavesMeld.against().tiles([swap.tile]).groups(swap.meld().cloned());
                reason.value("pure", gain.topic == Topic::MakesPureSequence)
            }
            _ => Topic::LeavesUsefulTile.against().tiles([swap.tile, swap.discard]),
        });
        if is_taken {
            return passed_up.into_iter().chain([self.odds(Stance::Neutral)]).collect();
        }
        let objection = self.objection(swap, gain.as_ref());
        let cause = objection
            .map_or(self.odds(Stance::For), |reason| Reason { stance: Stance::For, ..reason }.value("taken", false));
        // Leaving a meld or a joker is against the rule of thumb, so it is admitted, unless the cause names the meld.
        let names_meld = match cause.topic {
            Topic::OpenNotPure | Topic::OpenOnlySet => true,
            Topic::OpenCostsGroup => cause.tiles.len() > 1,
            _ => !cause.groups.is_empty(),
        };
        let is_in_sight = cause.topic != Topic::OpenIsCopy && !gain.as_ref().is_some_and(needs_regrouping);
        let is_admitted = |lost: &Reason| lost.has("pure") || (is_in_sight && !names_meld);
        match passed_up.filter(|lost| lost.topic != Topic::LeavesUsefulTile && is_admitted(lost)) {
            Some(lost) => vec![cause.said(Part::Aside), lost.said(Part::Lead)],
            None if cause.topic == Topic::DrawOdds => vec![cause.said(Part::Lead)],
            None => vec![cause.said(Part::Lead), self.odds(Stance::Neutral)],
        }
    }

    /// What the open tile does for the hand.
    fn gain(&self, swap @ &Swap { tile, now, after, .. }: &Swap) -> Option<Reason> {
        let (game, view) = (self.game(), self.view);
        let about = |topic: Topic| topic.favours().tiles([tile]);
        let was_melded: TileSet = now.melds().flatten().copied().collect();
        let has_joker = |meld: &Group| faces(meld).meets(game.joker_faces());
        // The meld that a joker now makes of tiles that were in none.
        let completed = after.melds().filter(|meld| has_joker(meld));
        let mut completed = completed.map(|meld| plain_tiles(game, meld));
        let completed = completed.find(|plain| {
            plain.len() >= 2
                && !faces(plain).meets(was_melded)
                && !plain.contains(&tile)
                && !now.borrows(plain)
                && kind_with(game, plain, Tile::PRINTED_JOKER) != Kind::Invalid
        });
        // The meld, or the start on a pure sequence, that `new` takes a tile from, and does not replace.
        let source = |new: &Group| {
            // A meld that is wholly in the new one lends nothing, though another may hold a twin of one of its tiles.
            let within =
                now.melds().map(|old| faces(&plain_tiles(game, old))).filter(|&old| (old - faces(new)).is_empty());
            let taken =
                within.fold(faces(&plain_tiles(game, &without(new, tile))) - now.unmelded(), |taken, old| taken - old);
            let is_spoiled = |old: &&Group| !(faces(&plain_tiles(game, old)) - faces(new)).is_empty();
            let pure_starts = now.unfinished().filter(|_| !after.has_pure()).filter(|pair| {
                faces(pair).meets(faces(new) - now.loose(game)) && game.needs(pair, &now.hand).meets(now.pure_makers)
            });
            let takes_joker = game.kind(new) != Kind::PureSequence && has_joker(new) && !now.has_spare_joker(game);
            let is_lost =
                |old: &&Group| after.melds().all(|kept| !(faces(&plain_tiles(game, old)) - faces(kept)).is_empty());
            let lenders = now.melds().filter(|old| takes_joker && has_joker(old)).filter(is_lost);
            now.melds()
                .filter(|old| cannot_spare(game, old, taken))
                .chain(pure_starts)
                .chain(lenders)
                .find(is_spoiled)
                .cloned()
        };
        // The sort may regroup much of the hand, where a player sees only that the tile completes a pair.
        let plainest = |new: &Group, is_wanted: fn(Kind) -> bool| {
            let mut completed = now.unfinished().map(|pair| pair.iter().copied().chain([tile]).collect::<Group>());
            let lender = source(new);
            let plain = completed.find(|meld| lender.is_some() && is_wanted(game.kind(meld)));
            plain.map_or((new.clone(), lender), |meld| (meld, None))
        };
        if let Some(run) = after.pure_sequence().filter(|_| !now.has_pure()) {
            let (run, lender) = plainest(run, |kind| kind == Kind::PureSequence);
            let reason = about(Topic::MakesPureSequence).tiles(faces(&run) & game.joker_faces());
            return Some(reason.groups([run]).groups(lender));
        }
        if game.is_joker(tile) {
            return Some(about(Topic::TakesJoker).groups(completed));
        }
        let is_new =
            |meld: &&Group| meld.contains(&tile) && !now.melds().any(|old| (faces(meld) - faces(old)).is_empty());
        if let Some(meld) = after.melds().find(is_new) {
            let rest = without(meld, tile);
            let is_within = |old: &&Group| {
                plain_tiles(game, old).len() >= 2 && (faces(&plain_tiles(game, old)) - faces(&rest)).is_empty()
            };
            let jokers = |meld: &Group| meld.len() - plain_tiles(game, meld).len();
            let is_extended = |old: &&Group| {
                kind_with(game, old, tile) != Kind::Invalid && faces(&plain_tiles(game, old)).meets(faces(&rest))
            };
            let is_nearer_by_regrouping = || after.reach.distance < now.reach.distance && source(meld).is_some();
            match (now.melds().find(is_within), now.melds().find(is_extended)) {
                (Some(old), _) if jokers(old) > jokers(meld) && game.kind(&plain_tiles(game, old)) == Kind::Invalid => {
                    return Some(about(Topic::FreesJoker).groups([old.clone()]).groups(completed));
                }
                (_, Some(old)) => {
                    return Some(about(Topic::ExtendsMeld).groups([old.clone()]));
                }
                _ if !has_joker(meld) || after.melded() > now.melded() || is_nearer_by_regrouping() => {
                    let is_second =
                        now.verdict.sequences.count < 2 && after.verdict.sequences.count >= 2 && now.has_pure();
                    let (meld, lender) =
                        &plainest(meld, if is_second { Kind::is_sequence } else { |kind| kind != Kind::Invalid });
                    // If no more tiles are in melds, the gain is in the pairs.
                    let made = Regrouping::new(game, now, tile, &after.plan, after.melded() <= now.melded());
                    if lender.is_some() && made.groups.len() > 1 {
                        return Some(made.told_in(Topic::Regroups.favours()));
                    }
                    let reason =
                        about(Topic::MakesMeld).tiles(meld.clone()).groups([meld.clone()]).groups(lender.clone());
                    let reason = reason.value("joker", has_joker(meld) && game.kind(meld) != Kind::PureSequence);
                    return Some(reason.value("set", game.kind(meld) == Kind::Set).value("second", is_second));
                }
                _ => {}
            }
        }
        let new_outs = if after.reach.distance == now.reach.distance {
            after.reach.outs - now.reach.outs
        } else {
            after.reach.outs
        };
        let for_pure = after.best_pure_start(view, tile, after.pure_makers - now.pure_makers);
        let is_pure = for_pure.is_some();
        let start = for_pure.or_else(|| after.best_start(view, tile, (after.waits(view) - now.waits(view)) | new_outs));
        let is_for_points =
            !is_pure && after.reach.distance >= now.reach.distance && now.points >= after.points + MANY_POINTS;
        if let Some(start) = start.filter(|_| after.reach.distance <= now.reach.distance && !is_for_points) {
            let reason = about(Topic::StartsMeld).value("regroup", now.breaks_meld(game, &without(&start.tiles, tile)));
            return Some(reason.groups([start.tiles]).needs(start.needs).value("pure", is_pure));
        }
        self.profit(swap)
    }

    /// The gain in distance for a hand that is near a show, and in points for one that is not.
    fn profit(&self, &Swap { tile, discard, now, after }: &Swap) -> Option<Reason> {
        let about = |topic: Topic| topic.favours().tiles([tile]);
        let saved = now.points.saturating_sub(after.points);
        if after.reach.distance < now.reach.distance && (after.reach.distance <= NEAR_DRAWS || saved == 0) {
            return Some(about(Topic::GetsNearer).value("distance", after.reach.distance));
        }
        (saved > 0).then(|| about(Topic::TakesLowTile).tiles([discard]).value("points", saved))
    }

    /// Why the open tile is not worth a turn, in spite of its `gain`.
    fn objection(&self, swap @ &Swap { tile, now, after, .. }: &Swap, gain: Option<&Reason>) -> Option<Reason> {
        let (game, view) = (self.game(), self.view);
        let about = |topic: Topic| topic.against().tiles([tile]);
        // The tile may bring the hand nearer even if the planned discard gives that up.
        let is_nearer = now.reach.outs.contains(tile);
        let is_meld =
            gain.is_some_and(|gain| !matches!(gain.topic, Topic::StartsMeld | Topic::GetsNearer | Topic::TakesLowTile));
        let joins = now.has_place_for(game, tile);
        // A player does not count on a joker that another meld needs.
        let lacks_joker = !joins
            && !now.has_spare_joker(game)
            && swap.meld().is_some_and(|meld| {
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
        let meld = swap.meld().filter(|_| !game.is_joker(tile));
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
        if let Some(costs) = self.cost_in_groups(swap, meld).filter(|_| extended.is_none()) {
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
    fn cost_in_groups(&self, &Swap { tile, discard, now, after }: &Swap, meld: Option<&Group>) -> Option<Reason> {
        let game = self.game();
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

    /// The chance that the closed pile gives an out.
    fn odds(&self, stance: Stance) -> Reason {
        let (everything, reach): (TileSet, _) = (Tile::all().collect(), self.now().reach);
        let outs = if reach.distance == 0 { everything } else { reach.outs };
        let [live, unseen] = [outs, everything].map(|faces| self.view.in_closed_pile(faces));
        let reason = Topic::DrawOdds.with(if live > 0 { stance } else { Stance::Neutral });
        let reason = reason.value("live", live).value("unseen", unseen).value("distance", reach.distance);
        reason.value("reshuffled", !self.view.reshuffled().is_empty())
    }
}
