//! What to say when the open tile is taken. The player cannot yet see the new rack, and the next hint shows it, so
//! this one keeps to what can be checked on the old.

use rummy_core::{Group, Kind, TileSet};

use super::agreement::wait_instead;
use super::kept::{faces, plain_faces};
use super::swap::{Swap, needs_regrouping};
use super::{Part, Reason, Stance, Topic};

impl Swap<'_> {
    /// The gain to lead with. One in points alone is the hardest to believe.
    pub fn plainest_gain(&self) -> Option<Reason> {
        match self.gain() {
            Some(gain) if self.hides_its_cause(&gain) => self.next_regrouping().or(Some(gain)),
            Some(gain) if gain.topic != Topic::TakesLowTile => Some(gain),
            Some(saving) if self.is_bare() => {
                self.loose_start().filter(|_| !self.after.is_full(self.view.game())).or(Some(saving))
            }
            saving => match self.gain_in_points() {
                Some(gain) => self.loose_start().or(Some(gain)),
                None => self.any_start().or(saving.map(|saving| saving.flagged("regroup"))),
            },
        }
    }

    /// `gain`, what it buys if that is not plain, and the discard. `odds` are those of a closed draw, if they are long.
    pub fn case_for(&self, gain: Reason, odds: Option<Reason>) -> Vec<Reason> {
        let &Swap { discard, after, .. } = self;
        let next = Topic::ThenDiscard.with(Stance::Neutral).tiles([discard]);
        let next = next.value("spare", after.hand.count(discard) > 0);
        let profit =
            || self.believed().or_else(|| self.saving().filter(|_| self.is_bare() && self.is_discard_obvious()));
        let aside = match gain.topic {
            _ if needs_regrouping(&gain) => self.profit_of_regrouping(&gain),
            Topic::StartsMeld if !gain.has("pure") => profit().or_else(|| self.gain_in_points()),
            Topic::ExtendsMeld if self.view.game().kind(&gain.groups[0]) == Kind::Set && after.lacks_sequence() => {
                self.pure_start().map(|start| start.flagged("instead")).or_else(profit)
            }
            Topic::TakesJoker | Topic::FreesJoker if has_idle_joker(&gain) => self.believed(),
            Topic::TakesLowTile => odds,
            _ => None,
        };
        // For a plain swap, the last sentence says how near the hand is.
        let is_plain = self.is_plain(&gain);
        let is_repeated = |aside: &Reason| aside.topic == Topic::GetsNearer && is_plain && after.reach.distance == 1;
        let forgone = self.forgone_pure().map(|reason| Reason { stance: Stance::Neutral, ..reason });
        if let Some(aside) = forgone.or(aside.filter(|aside| !is_repeated(aside))) {
            return vec![gain.said(Part::Lead), aside.said(Part::Aside), next];
        }
        let is_named = gain.topic == Topic::TakesLowTile || gain.groups.iter().any(|group| group.contains(&discard));
        let is_said = is_plain && self.is_discard_obvious() && !is_named;
        vec![gain.said(Part::Lead), next.said(if is_said { Part::Aside } else { Part::Unsaid })]
    }

    /// Cuts what the hand lacks, the last of `reasons`, to what the player can see.
    pub fn hide_unseen_groups(&self, reasons: &mut [Reason]) {
        let [gain, .., lack] = reasons else { return };
        if lack.topic == Topic::NeedsPureSequence && self.now.pure_makers.contains(self.tile) {
            return wait_instead(lack);
        }
        let breaks_meld = !self.now.unmelded().contains(self.discard) && !needs_regrouping(gain);
        let is_regrouped_finish = lack.topic == Topic::NeedsFinish && !lack.groups.is_empty();
        // The player still sees the pair that the discard will split.
        let hides_pair = lack.has("regroup") && !self.is_discard_obvious();
        if self.is_plain(gain) && !breaks_meld && !is_regrouped_finish && !hides_pair {
            return;
        }
        if gain.topic != Topic::Regroups {
            lack.set("finishes", 0);
        }
        if needs_regrouping(gain) && !lack.groups.iter().any(|start| self.after.borrows(start)) {
            lack.set("regroup", 0);
        }
        let is_rival =
            |start: &Group| start.contains(&self.tile) && faces(start) != faces(&gain.groups[0]) && !gain.has("pure");
        lack.part = match lack.topic {
            Topic::NeedsMeld | Topic::NeedsFinish => Part::Unsaid,
            // It is the discard that gives up a sequence.
            _ if breaks_meld && (lack.has("anew") || !self.now.lacks_sequence()) => Part::Unsaid,
            Topic::NeedsSecondSequence if gain.topic == Topic::MakesMeld && !gain.has("set") => Part::Unsaid,
            _ if gain.topic == Topic::PreparesRegrouping
                || (gain.has("pure") && gain.has("regroup") && gain.needs == lack.needs) =>
            {
                Part::Lack
            }
            Topic::NeedsSecondSequence if breaks_meld => Part::Lack,
            _ if lack.has("regroup") => Part::Lack,
            _ if gain.topic == Topic::StartsMeld && lack.groups.iter().any(is_rival) => Part::Lack,
            _ => Part::Wait,
        };
        let splits_start = gain.topic == Topic::MakesMeld && gain.groups[1..].iter().any(|lender| lender.len() == 2);
        lack.set("delayed", (splits_start && lack.part == Part::Lack).into());
    }

    /// Whether `gain` is a mere pair, or a count of draws, for a tile that leaves a show one regrouping away.
    fn hides_its_cause(&self, gain: &Reason) -> bool {
        let is_pair = gain.topic == Topic::StartsMeld && !gain.has("pure") && gain.groups.len() == 1;
        let is_plain_finish = || self.is_plain(gain) && self.after.looks_as_near(self.view.game());
        self.after.reach.distance == 1 && (gain.topic == Topic::GetsNearer || (is_pair && !is_plain_finish()))
    }

    /// Whether the rack stays as the player sees it, but for the discard and the groups that `gain` names.
    fn is_plain(&self, gain: &Reason) -> bool {
        let (&Swap { tile, discard, now, after, .. }, game) = (self, self.view.game());
        let own = |group: &Group| plain_faces(game, group) - TileSet::of(tile);
        let is_told = |new: &Group| gain.groups.iter().any(|told| own(told) == own(new));
        let is_shown = |new: &Group| now.plan.groups.iter().any(|old| faces(old) == faces(new));
        let is_kept = |old: &Group| after.plan.groups.iter().any(|new| (own(old) - own(new)).is_empty());
        let is_idle = gain.topic == Topic::FreesJoker && has_idle_joker(gain);
        !(needs_regrouping(gain) || is_idle || matches!(gain.topic, Topic::Regroups | Topic::PreparesRegrouping))
            && after.plan.groups.iter().all(|new| is_told(new) || is_shown(new))
            && now.plan.groups.iter().all(|old| is_kept(old) || (old.len() == 2 && old.contains(&discard)))
    }

    /// Whether a player would make the same discard unasked.
    fn is_discard_obvious(&self) -> bool {
        let (&Swap { discard, now, after, .. }, game) = (self, self.view.game());
        let mut others = (now.loose(game) & after.loose(game)).into_iter();
        others.all(|other| game.value(other) <= game.value(discard))
            && (now.loose(game).contains(discard) || (now.unmelded().contains(discard) && after.reach.distance == 1))
    }

    /// Whether the two tiles' values are all that changes the points.
    fn is_bare(&self) -> bool {
        let value = |tile| self.view.game().value(tile);
        self.now.verdict.points + value(self.tile) == self.after.verdict.points + value(self.discard)
    }
}

/// Whether `gain` is a joker with no group to complete.
fn has_idle_joker(gain: &Reason) -> bool {
    gain.groups.len() == usize::from(gain.topic == Topic::FreesJoker)
}
