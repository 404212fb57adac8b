//! What a player must change on the rack to get from one plan to another.

use rummy_core::{Game, Group, Kind, Layout, Tile, TileSet, View};

use super::Reason;
use super::kept::{Kept, alive, faces, likeliest, plain_tiles};

/// Each draw that is tried costs a sort.
const MOST_TRIED: u32 = 5;

pub(super) struct Regrouping {
    pub drawn: Tile,
    /// The groups to make, melds first.
    pub groups: Vec<Group>,
    /// Whether every plain tile that was in a meld still is.
    pub spoils_nothing: bool,
    /// A wild tile that was in its own place, and now stands in for another.
    new_joker: Option<Tile>,
}

impl Regrouping {
    /// To `plan`, which has the tile `drawn` too. One joker is as good as another, so none is moved without need.
    pub fn new(game: &Game, from: &Kept, drawn: Tile, plan: &Layout, with_pairs: bool) -> Regrouping {
        let own = |group: &Group| faces(&plain_tiles(game, group));
        let is_part = |new: &Group, old: &Group| {
            let is_alike = (game.kind(new), new.len()) == (game.kind(old), old.len());
            (is_alike || game.kind(new) == Kind::Invalid) && (own(new) - own(old)).is_empty()
        };
        let is_wanted = |new: &&Group| with_pairs || game.kind(new) != Kind::Invalid;
        let is_new = |new: &&Group| !from.plan.groups.iter().any(|old| is_part(new, old));
        let mut groups: Vec<Group> =
            plan.groups.iter().filter(is_wanted).filter(is_new).take(Kept::most_melds(game)).cloned().collect();

        let is_changed = |old: &&Group| !plan.groups.iter().any(|new| is_part(new, old) && new.len() == old.len());
        let freed = from.plan.groups.iter().filter(is_changed).flatten().chain(&from.plan.ungrouped).chain([&drawn]);
        let mut free: Vec<Tile> = freed.copied().filter(|&tile| game.is_joker(tile)).collect();
        let mut moved = Vec::new();
        for group in &mut groups {
            let is_pure = game.kind(group) == Kind::PureSequence;
            for joker in group.iter_mut().filter(|tile| game.is_joker(**tile)) {
                match free.iter().position(|tile| tile == joker) {
                    Some(index) => _ = free.remove(index),
                    None if !is_pure => moved.push(joker),
                    None => {}
                }
            }
        }
        moved.into_iter().zip(free).for_each(|(joker, nearer)| *joker = nearer);

        let mut was_itself = from.groups(|kind| kind == Kind::PureSequence).filter(is_changed).flatten().copied();
        let stands_in = |&tile: &Tile| {
            game.is_joker(tile) && groups.iter().any(|new| game.kind(new) != Kind::PureSequence && new.contains(&tile))
        };
        let new_joker = was_itself.find(stands_in);
        let melded: TileSet =
            plan.groups.iter().filter(|new| game.kind(new) != Kind::Invalid).flatten().copied().collect();
        let spoils_nothing = from.melds().all(|old| (own(old) - melded).is_empty());
        Regrouping { drawn, groups, spoils_nothing, new_joker }
    }

    /// The one with the fewest new melds, after any of the likeliest `draws`.
    pub fn plainest(view: &View, from: &Kept, draws: TileSet, is_wanted: impl Fn(&Self) -> bool) -> Option<Self> {
        let (game, live) = (view.game(), view.live_copies());
        let after = |drawn| Regrouping::new(game, from, drawn, &game.sort(&from.hand.with(drawn), &live), false);
        let found = likeliest(view, alive(view, draws), MOST_TRIED).into_iter().map(after);
        found.filter(|found| is_wanted(found)).min_by_key(|found| found.groups.len())
    }

    pub fn told_in(self, reason: Reason) -> Reason {
        reason.tiles([self.drawn]).tiles(self.new_joker).groups(self.groups)
    }
}
