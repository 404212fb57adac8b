//! The tiles that would let a hand declare.

use rummy_core::{Game, Group, Kind, Sequences, Tile, TileSet};

use super::kept::{Kept, alive, kind_with, likeliest, unless_empty};
use super::regrouping::Regrouping;
use super::waits::MOST_NEEDS;
use super::{Coach, Reason, Stance, Topic};

impl Kept {
    /// Whether a player would believe the hand's distance. It does not look one draw from a show unless its plan shows how.
    pub(super) fn looks_as_near(&self, game: &Game) -> bool {
        self.reach.distance > 1 || (self.has_pure() && !self.plain_finishes(game).is_empty())
    }

    /// The tiles that would complete the plan as it stands. Other outs need a regrouping that a player cannot see.
    pub(super) fn plain_finishes(&self, game: &Game) -> TileSet {
        if self.reach.distance != 1 {
            return TileSet::EMPTY;
        }
        let unmelded = self.hand.len() as usize - self.melded();
        let leaves_one_over =
            |group: &Group| match unmelded - if game.kind(group) == Kind::Invalid { group.len() } else { 0 } {
                0 => self.melds().any(|meld| meld.len() > 3),
                left => left == 1,
            };
        let mut finishes = TileSet::EMPTY;
        for (index, group) in self.plan.groups.iter().enumerate().filter(|(_, group)| leaves_one_over(group)) {
            let others =
                self.plan.groups.iter().zip(&self.verdict.kinds).enumerate().filter(|(other, _)| *other != index);
            let others =
                others.fold(Sequences::default(), |all, (_, (other, &kind))| all.with(kind, other.len() as u32));
            let is_enough = |&need: &Tile| {
                others.with(kind_with(game, group, need), group.len() as u32 + 1).are_enough(game.rules())
            };
            finishes |= self.plain_needs(game, group).filter(is_enough).collect();
        }
        finishes & self.reach.outs
    }
}

impl Coach<'_> {
    /// What a hand that is at most one draw from a show waits for.
    pub(super) fn finish(&self, kept: &Kept, finishes: TileSet) -> Option<Reason> {
        if kept.reach.distance > 1 {
            return None;
        }
        let jokers = alive(self.view, self.game().joker_faces());
        let is_any_joker = kept.reach.distance == 1 && !jokers.is_empty() && (jokers - kept.reach.outs).is_empty();
        let plain = |faces| if is_any_joker { faces - jokers } else { faces };
        let outs = plain(alive(self.view, kept.reach.outs));
        // A wild tile is worth naming only if it is all that a group waits for.
        let live = alive(self.view, finishes);
        let named = likeliest(self.view, unless_empty(plain(live)).unwrap_or(live), MOST_NEEDS);
        if named.is_empty() && (is_any_joker || !outs.is_empty()) {
            return self.finish_by_regrouping(kept, unless_empty(outs).unwrap_or(jokers));
        }
        // A player who sees a gap in a whole list needs to know that the tile is gone.
        let gone = (outs == named).then(|| finishes - outs - self.game().joker_faces() - self.view.hand().faces());
        let reason =
            Topic::NeedsFinish.with(Stance::Neutral).tiles(gone.into_iter().flatten().take(MOST_NEEDS as usize));
        let reason = reason.needs(named).value("more", (outs - named).len());
        Some(reason.value("or_joker", is_any_joker).value("distance", kept.reach.distance))
    }

    /// One example, from some live `draws`. There is none if a player could not follow it.
    fn finish_by_regrouping(&self, kept: &Kept, draws: TileSet) -> Option<Reason> {
        let show = Regrouping::plainest(self.view, [kept; 2], draws, |_| true)?;
        let reason = show.told_in(Topic::NeedsFinish.with(Stance::Neutral));
        let more = alive(self.view, kept.reach.outs).len() - 1;
        Some(reason.value("more", more).value("or_joker", false).value("distance", 1))
    }
}
