//! What a player must change on the rack to get from one plan to another.

use rummy_core::{Game, Group, Kind, Layout, Tile, TileSet, View};

use super::Reason;
use super::kept::{Kept, alive, faces, likeliest, plain_faces, plain_tiles};

/// Each draw that is tried costs a sort.
const MOST_TRIED: u32 = 7;
const MOST_AWAITED: u32 = 4;
/// A player does not follow more new melds than this.
const MOST_GROUPS: usize = 3;

/// What one draw would do for a hand.
pub(super) struct Regrouping {
    drawn: Tile,
    /// The new melds.
    pub groups: Vec<Group>,
    /// The finish tile, if the hand can then be declared.
    pub finish: Option<Tile>,
    /// The faces that then have every copy in a meld.
    pub melded: TileSet,
    /// Whether every tile that was in a meld still is.
    pub spoils_nothing: bool,
    /// How many more tiles are in melds.
    pub newly_melded: usize,
    /// Whether the hand has a copy of the drawn tile already.
    is_copy: bool,
}

impl Regrouping {
    fn new(view: &View, [shown, from]: [&Kept; 2], drawn: Tile) -> Regrouping {
        let (game, hand) = (view.game(), from.hand.with(drawn));
        let finishes = if from.reach.distance == 1 { game.finish_tiles(&hand) } else { TileSet::EMPTY };
        let spare = [from.loose(game), from.unmelded(), finishes];
        let finish = spare.into_iter().find_map(|faces| game.least_wanted(faces & finishes));
        let plan = game.sort(&finish.map_or(hand, |tile| hand.without(tile)), &view.live_copies());
        let unfinished = plan.groups.iter().filter(|group| game.kind(group) == Kind::Invalid).flatten();
        let unmelded: Vec<Tile> = unfinished.chain(&plan.ungrouped).copied().chain(finish).collect();
        let was_free = |tile: &Tile| *tile == drawn || from.unmelded().contains(*tile);
        let spoils_nothing = unmelded.iter().all(was_free);
        let newly_melded = (hand.len() as usize - unmelded.len()).saturating_sub(from.melded());
        let groups = new_groups(game, shown, Some(drawn), &plan);
        Regrouping {
            drawn,
            groups,
            finish,
            melded: hand.faces() - faces(&unmelded),
            spoils_nothing,
            newly_melded,
            is_copy: from.hand.count(drawn) > 0,
        }
    }

    /// The one that moves the fewest tiles, after any of the likeliest `draws`. `racks` are the hand that the player
    /// sees, and the one that draws.
    pub fn plainest(view: &View, racks: [&Kept; 2], draws: TileSet, is_wanted: impl Fn(&Self) -> bool) -> Option<Self> {
        // A player looks first at what completes a pair.
        let live = alive(view, draws);
        let awaited = likeliest(view, live & racks[1].waits(view), MOST_AWAITED);
        let tried = (awaited | likeliest(view, live - awaited, MOST_TRIED - awaited.len())).into_iter();
        let found = tried
            .map(|drawn| Regrouping::new(view, racks, drawn))
            .filter(|found| found.is_plain_gain() && is_wanted(found));
        // A meld that is mostly jokers looks like a mistake.
        let is_odd = |found: &Self| found.groups.iter().any(|meld| plain_tiles(view.game(), meld).len() < 2);
        let found = found.filter(|found| found.finish.is_some() || !is_odd(found));
        found.min_by_key(|found| {
            (is_odd(found), found.groups.len(), found.is_copy, found.groups.iter().flatten().count())
        })
    }

    /// Whether a player would follow it, and see that the hand is better for it.
    fn is_plain_gain(&self) -> bool {
        let most = if self.finish.is_some() {
            MOST_GROUPS
        } else if self.newly_melded > 0 {
            MOST_GROUPS - 1
        } else {
            0
        };
        (1..=most).contains(&self.groups.len())
    }

    pub fn told_in(self, reason: Reason) -> Reason {
        reason
            .needs(TileSet::of(self.drawn))
            .value("another", self.is_copy)
            .tiles([self.drawn])
            .tiles(self.finish)
            .groups(self.groups)
    }
}

/// The melds of `plan` that a player must make. One joker is as good as another, so none is moved without need.
pub(super) fn new_groups(game: &Game, from: &Kept, drawn: Option<Tile>, plan: &Layout) -> Vec<Group> {
    let own = |group: &Group| plain_faces(game, group);
    let is_same =
        |new: &Group, old: &Group| (game.kind(new), new.len(), own(new)) == (game.kind(old), old.len(), own(old));
    let (mut changed, mut groups, mut same): (Vec<&Group>, Vec<Group>, _) =
        (from.plan.groups.iter().collect(), Vec::new(), Vec::new());
    for new in plan.groups.iter() {
        match changed.iter().position(|old| is_same(new, old)) {
            Some(index) => same.push((changed.remove(index), new)),
            None if game.kind(new) != Kind::Invalid => groups.push(new.clone()),
            None => {}
        }
    }
    // A meld that gives its wild tile to a pure sequence changes, though it takes another joker.
    let pure = groups.iter().filter(|run| game.kind(run) == Kind::PureSequence).flatten().copied().collect::<TileSet>();
    let at_hand: TileSet =
        changed.iter().copied().flatten().chain(&from.plan.ungrouped).chain(&drawn).copied().collect();
    let taken = (pure & game.joker_faces()) - at_hand;
    if let Some((old, new)) =
        same.into_iter().find(|(old, new)| game.kind(new) != Kind::Invalid && (faces(old) - faces(new)).meets(taken))
    {
        changed.push(old);
        groups.push(new.clone());
    }
    groups.truncate(Kept::most_melds(game));

    let freed = changed.into_iter().flatten().chain(&from.plan.ungrouped).chain(&drawn);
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
    groups
}
