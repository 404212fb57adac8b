//! A list of tiles to wait for, short enough to read, with the groups that they would join.

use std::cmp::Reverse;

use rummy_core::{Group, Kind, SortFew, Tile, TileSet};

use super::kept::{Kept, Start, alive, faces, kind_with, likeliest, plain_faces};
use super::{Coach, Reason, Stance, Topic};

pub(super) const MOST_NEEDS: u32 = 6;
const MOST_GONE: u32 = 2;
const MOST_GROUPS: usize = 2;

impl Coach<'_> {
    /// Adds whether any joker would complete each of the reason's groups too.
    pub(super) fn or_joker(&self, kept: &Kept, reason: Reason) -> Reason {
        let (game, jokers) = (self.game(), self.game().joker_faces());
        let is_wanted =
            |kind: Kind| if reason.topic == Topic::NeedsMeld { kind != Kind::Invalid } else { kind.is_sequence() };
        let takes_joker =
            |group: &Group| !faces(group).meets(jokers) && is_wanted(kind_with(game, group, Tile::PRINTED_JOKER));
        let is_so =
            reason.groups.iter().all(takes_joker) && kept.unfinished().any(takes_joker) && self.view.live(jokers) > 0;
        reason.value("or_joker", is_so)
    }

    pub(super) fn listing(&self, topic: Topic, needs: TileSet) -> Reason {
        let reason = topic.with(Stance::Neutral).needs(likeliest(self.view, needs, MOST_NEEDS));
        reason.value("more", needs.len().saturating_sub(MOST_NEEDS))
    }

    /// Before the draw, the player sees the plan of the hand as it is, and the open tile.
    pub(super) fn is_in_sight(&self, group: &Group) -> bool {
        let own = plain_faces(self.game(), group);
        self.view.has_drawn()
            || self.view.open_tile().is_some_and(|open| group.contains(&open))
            || self.now().plan.groups.iter().any(|shown| (own - faces(shown)).is_empty())
    }

    /// The live tiles that would make one of `groups` a meld of a wanted kind. A few groups are named too.
    pub(super) fn waiting(
        &self,
        topic: Topic,
        kept: &Kept,
        groups: impl Iterator<Item = Group>,
        is_wanted: impl Fn(Kind, Tile) -> bool,
    ) -> Reason {
        let game = self.game();
        let narrowed = |tiles: Group| {
            let needs = kept.plain_needs(game, &tiles).filter(|&need| is_wanted(kind_with(game, &tiles, need), need));
            Start { needs: needs.collect(), tiles }
        };
        let starts = groups.filter(|group| self.is_in_sight(group)).map(narrowed);
        let mut starts: Vec<Start> = starts.filter(|start| self.view.live(start.needs) > 0).collect();
        starts.sort_few_by_key(|start| (Reverse(self.view.live(start.needs)), faces(&start.tiles).lowest()));
        starts.dedup_by_key(|start| faces(&start.tiles));
        // Every start on a sequence is news. Of the other melds, the likeliest will do.
        if topic == Topic::NeedsMeld {
            let is_long = starts.iter().take(MOST_GROUPS).map(|start| start.needs.len()).sum::<u32>() > MOST_NEEDS;
            starts.truncate(if is_long { 1 } else { MOST_GROUPS });
        }
        let wanted = starts.iter().fold(TileSet::EMPTY, |all, start| all | start.needs);
        let needs = alive(self.view, wanted);
        let named = if starts.len() == 1 || (starts.len() <= MOST_GROUPS && needs.len() <= MOST_NEEDS) {
            starts
        } else {
            Vec::new()
        };
        // A player who sees a gap in the list needs to know that the tile is gone.
        let is_plain_pair =
            |tiles: &Group| game.kind(tiles) == Kind::Invalid && !faces(tiles).meets(game.joker_faces());
        let has_pairs = !named.is_empty() && named.iter().all(|start| is_plain_pair(&start.tiles));
        let gone = Some(wanted - needs - kept.hand.faces())
            .filter(|gone| has_pairs && gone.len() <= MOST_GONE)
            .unwrap_or_default();
        self.listing(topic, needs).tiles(gone).groups(named.into_iter().map(|start| start.tiles))
    }
}
