//! What the open tile buys, for a player who must be shown that it is worth a turn, or a group.

use rummy_core::{Group, TileSet};

use super::kept::{Kept, faces, plain_tiles};
use super::swap::Swap;
use super::{Reason, Topic};

const NEAR_DRAWS: u32 = 3;
/// A saving of so many points says more than a count of tiles.
const LARGE_SAVING: u32 = 10;

impl Swap<'_> {
    /// The gain in distance for a hand that is near a show, and in points for one that is not.
    pub fn profit(&self) -> Option<Reason> {
        let distance = self.after.reach.distance;
        // A hand with no pure sequence does not look one draw from a show.
        let is_believed = distance <= NEAR_DRAWS && (distance > 1 || self.after.has_pure());
        self.nearer().filter(|_| is_believed).or_else(|| self.saving(1)).or_else(|| self.nearer())
    }

    /// What makes up for the groups that `gain` takes apart. A count of tiles is the easiest to check on the rack.
    pub fn profit_of_regrouping(&self, gain: &Reason) -> Option<Reason> {
        let (&Swap { tile, now, after, .. }, game) = (self, self.view.game());
        let melded = Topic::MeldsMore.favours().tiles([tile]);
        let melded = melded.value("after", after.melded() as u32).value("before", now.melded() as u32);
        let free_jokers = |kept: &Kept| {
            kept.unfinished().flatten().chain(&kept.plan.ungrouped).filter(|&&tile| game.is_joker(tile)).count()
        };
        let profit = (self.nearer().filter(|_| !after.plain_finishes(game).is_empty()))
            .or_else(|| self.saving(LARGE_SAVING).filter(|_| after.lacks_sequence()))
            .or_else(|| (after.melded() > now.melded()).then_some(melded))
            .or_else(|| (free_jokers(after) > free_jokers(now)).then(|| Topic::SparesJoker.favours().tiles([tile])))
            .or_else(|| self.profit())?;
        Some(profit.groups(self.stranded().filter(|_| gain.topic == Topic::Regroups).take(2).cloned()))
    }

    pub fn nearer(&self) -> Option<Reason> {
        let (now, after) = (self.now.reach.distance, self.after.reach.distance);
        let reason = self.in_place_of_discard(Topic::GetsNearer);
        (after < now).then(|| reason.value("distance", after).value("versus_distance", now))
    }

    fn saving(&self, least: u32) -> Option<Reason> {
        let &Swap { now, after, .. } = self;
        // The numbers are those of the racks that are shown.
        let (points, before) = (after.verdict.points, now.verdict.points);
        let reason = self.in_place_of_discard(Topic::TakesLowTile).value("after", points).value("before", before);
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
