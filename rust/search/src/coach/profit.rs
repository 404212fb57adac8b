//! What the open tile buys, for a player who must be shown that it is worth a turn, or a group.

use rummy_core::{Group, TileSet};

use super::kept::{faces, plain_tiles};
use super::swap::Swap;
use super::{Reason, Topic};

const NEAR_DRAWS: u32 = 3;
/// A saving of so many points says more than a count of tiles.
const LARGE_SAVING: u32 = 10;

impl Swap<'_> {
    /// The gain in distance for a hand that is near a show, and in points for one that is not.
    pub fn profit(&self) -> Option<Reason> {
        let is_near = self.after.reach.distance <= NEAR_DRAWS;
        self.believed().filter(|_| is_near).or_else(|| self.saving(1)).or_else(|| self.nearer())
    }

    /// What makes up for the groups that `gain` takes apart. A count of tiles is the easiest to check on the rack.
    pub fn profit_of_regrouping(&self, gain: &Reason) -> Option<Reason> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        if gain.has("frees") {
            let home = self
                .completed_by_joker()
                .filter(|_| !after.is_full(game) || after.melds().count() > now.melds().count());
            let reason = Topic::SparesJoker.favours().tiles([tile]).tiles(home.into_iter().flatten());
            return Some(reason);
        }
        let melded = Topic::MeldsMore.favours().tiles([tile]);
        let melded = melded.value("after", after.melded() as u32).value("before", now.melded() as u32);
        // Only points make up for a lost sequence, or a start on one.
        let is_defence = after.lacks_sequence()
            && (after.verdict.sequences.count < now.verdict.sequences.count
                || gain.groups.iter().any(|group| group.len() == 2));
        let profit = (self
            .believed()
            .filter(|_| gain.topic == Topic::Regroups && after.reach.distance == 1 && after.has_pure()))
        .or_else(|| self.saving(LARGE_SAVING).filter(|_| is_defence))
        .or_else(|| (after.melded() > now.melded()).then_some(melded))
        .or_else(|| self.saving(1))
        .or_else(|| self.nearer())?;
        Some(profit.groups(self.stranded().filter(|_| gain.topic == Topic::Regroups).take(2).cloned()))
    }

    /// A hand does not look one draw from a show unless its plan shows how.
    pub fn believed(&self) -> Option<Reason> {
        let is_shown = || !self.after.plain_finishes(self.view.game()).is_empty();
        self.nearer().filter(|_| self.after.reach.distance > 1 || is_shown())
    }

    fn nearer(&self) -> Option<Reason> {
        let (now, after) = (self.now.reach.distance, self.after.reach.distance);
        let reason = self.in_place_of_discard(Topic::GetsNearer);
        (after < now).then(|| reason.value("distance", after).value("versus_distance", now))
    }

    pub fn saving(&self, least: u32) -> Option<Reason> {
        let &Swap { now, after, .. } = self;
        // The numbers are those of the racks that are shown.
        let (points, before) = (after.verdict.points, now.verdict.points);
        let reason = self
            .in_place_of_discard(Topic::TakesLowTile)
            .value("regroup", false)
            .value("after", points)
            .value("before", before);
        (after.points + least <= now.points && points + least <= before)
            .then(|| reason.value("points", before - points))
    }

    fn in_place_of_discard(&self, topic: Topic) -> Reason {
        topic.favours().tiles([self.tile, self.discard]).value("spare", self.after.hand.count(self.discard) > 0)
    }

    /// The melds that are gone, and leave some of their tiles in none.
    fn stranded(&self) -> impl Iterator<Item = &Group> {
        let (&Swap { discard, now, after, .. }, game) = (self, self.view.game());
        let left_out = (after.unmelded() | TileSet::of(discard)) - now.unmelded();
        now.melds().filter(move |old| {
            let own = faces(&plain_tiles(game, old));
            own.meets(left_out) && !after.melds().any(|new| (own & faces(new)).len() >= 2)
        })
    }
}
