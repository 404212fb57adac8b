//! What the open tile buys, for a player who must be shown that it is worth a turn, or a group.

use rummy_core::{Group, TileSet};

use super::kept::{faces, plain_faces};
use super::regrouping::new_groups;
use super::swap::Swap;
use super::{Reason, Topic};

const NEAR_DRAWS: u32 = 3;

impl Swap<'_> {
    /// The gain in distance for a hand that is near a show, and in points for one that is not.
    pub fn profit(&self) -> Option<Reason> {
        let is_near = self.after.reach.distance <= NEAR_DRAWS;
        self.believed().filter(|_| is_near).or_else(|| self.saving()).or_else(|| self.nearer())
    }

    /// What makes up for the groups that `gain` takes apart. A count of tiles is the easiest to check on the rack.
    pub fn profit_of_regrouping(&self, gain: &Reason) -> Option<Reason> {
        let &Swap { tile, now, after, .. } = self;
        if gain.has("frees") {
            let has_room = !after.is_full(self.view.game()) || after.melds().count() > now.melds().count();
            let home = self.completed_by_joker().filter(|_| has_room);
            return Some(self.housing(Topic::SparesJoker, &home).tiles(home.into_iter().flatten()));
        }
        let melded = Topic::MeldsMore.favours().tiles([tile]);
        let melded = melded.value("after", after.melded() as u32).value("before", now.melded() as u32);
        let is_whole = gain.topic == Topic::Regroups;
        let last_draw = self.believed().filter(|_| is_whole && after.reach.distance == 1);
        // Only points make up for a lost sequence, or a start on one.
        let loses_sequence = after.verdict.sequences.count < now.verdict.sequences.count;
        let is_defence = after.lacks_sequence() && (loses_sequence || gain.groups.iter().any(|group| group.len() == 2));
        let profit = last_draw
            .or_else(|| self.saving().filter(|_| is_defence))
            .or((after.melded() > now.melded()).then_some(melded))
            .or_else(|| self.saving())
            .or_else(|| self.nearer())?;
        Some(profit.groups(self.stranded().filter(|_| is_whole).take(2).cloned()))
    }

    /// The melds of a loser, who need not keep to the plan, if they are what saves the points.
    pub fn gain_in_points(&self) -> Option<Reason> {
        let (&Swap { tile, discard, now, after, .. }, game) = (self, self.view.game());
        let saved =
            now.points.checked_sub(after.points).filter(|&saved| saved + game.value(tile) > game.value(discard))?;
        let melds = new_groups(game, now, Some(tile), &game.arrange(&after.hand));
        let is_used = saved > 0 && melds.iter().any(|meld| meld.contains(&tile));
        is_used.then(|| self.regrouping(melds).tiles([discard]).flagged("for_points").value("points", after.points))
    }

    pub fn believed(&self) -> Option<Reason> {
        self.nearer().filter(|_| self.after.looks_as_near(self.view.game()))
    }

    fn nearer(&self) -> Option<Reason> {
        let (now, after) = (self.now.reach.distance, self.after.reach.distance);
        let reason = self.in_place_of_discard(Topic::GetsNearer);
        (after < now).then(|| reason.value("distance", after).value("versus_distance", now))
    }

    pub fn saving(&self) -> Option<Reason> {
        let &Swap { now, after, .. } = self;
        // The numbers are those of the racks that are shown.
        let (points, before) = (after.verdict.points, now.verdict.points);
        // A player who counts would find any cheaper grouping of the new hand.
        let is_true = points == after.points && points < now.points;
        let reason = self.in_place_of_discard(Topic::TakesLowTile).value("after", points).value("before", before);
        is_true.then(|| reason.value("points", before - points).value("regroup", false))
    }

    fn in_place_of_discard(&self, topic: Topic) -> Reason {
        topic.favours().tiles([self.tile, self.discard]).value("spare", self.after.hand.count(self.discard) > 0)
    }

    /// The melds that are gone, and leave some of their tiles in none.
    fn stranded(&self) -> impl Iterator<Item = &Group> {
        let (&Swap { discard, now, after, .. }, game) = (self, self.view.game());
        let left_out = (after.unmelded() | TileSet::of(discard)) - now.unmelded();
        now.melds().filter(move |old| {
            let own = plain_faces(game, old);
            own.meets(left_out) && !after.melds().any(|new| (own & faces(new)).len() >= 2)
        })
    }
}
