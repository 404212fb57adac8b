//! What is exactly true of a hand, and of its plan: the groups that the sort makes of it.

use std::cmp::Reverse;

use rummy_core::{Game, Group, Hand, Kind, Layout, Reach, Tile, TileSet, Verdict, View};

#[derive(Clone, Debug)]
pub struct Kept {
    pub hand: Hand,
    pub plan: Layout,
    /// A hand with one tile too many has no outs.
    pub reach: Reach,
    pub points: u32,
    pub(super) verdict: Verdict,
    /// The live faces that would make the first pure sequence.
    pub(super) pure_makers: TileSet,
}

/// Some tiles that one more would make a meld, and the live faces that would.
pub(super) struct Start {
    pub tiles: Group,
    pub needs: TileSet,
}

impl Kept {
    pub(super) fn new(view: &View, hand: Hand) -> Kept {
        let game = view.game();
        let plan = game.sort(&hand, &view.live_copies());
        let reach = if hand.len() > game.rules().hand_size {
            Reach { distance: game.distance(&hand), outs: TileSet::EMPTY }
        } else {
            game.reach(&hand)
        };
        let pure_makers = if game.has_pure_sequence(&hand) { TileSet::EMPTY } else { game.pure_makers(&hand) };
        let (points, verdict) = (game.points(&hand), game.judge(&plan));
        Kept { hand, plan, reach, points, verdict, pure_makers: alive(view, pure_makers) }
    }

    pub(super) fn has_pure(&self) -> bool {
        self.verdict.sequences.has_pure
    }

    pub(super) fn lacks_sequence(&self) -> bool {
        !self.has_pure() || self.verdict.sequences.count < 2
    }

    pub(super) fn groups(&self, is_wanted: impl Fn(Kind) -> bool) -> impl Iterator<Item = &Group> {
        self.plan.groups.iter().zip(&self.verdict.kinds).filter(move |(_, kind)| is_wanted(**kind)).map(|pair| pair.0)
    }

    pub(super) fn melds(&self) -> impl Iterator<Item = &Group> {
        self.groups(|kind| kind != Kind::Invalid)
    }

    pub(super) fn unfinished(&self) -> impl Iterator<Item = &Group> {
        self.groups(|kind| kind == Kind::Invalid)
    }

    pub(super) fn pure_sequence(&self) -> Option<&Group> {
        self.groups(|kind| kind == Kind::PureSequence).next()
    }

    pub(super) fn meld_with(&self, tile: Tile) -> Option<&Group> {
        self.melds().find(|meld| meld.contains(&tile))
    }

    /// Whether a group would be a meld with `tile` added.
    pub(super) fn has_place_for(&self, game: &Game, tile: Tile) -> bool {
        self.plan.groups.iter().any(|group| kind_with(game, group, tile) != Kind::Invalid)
    }

    /// The most melds that a show can have.
    pub(super) fn most_melds(game: &Game) -> usize {
        game.rules().hand_size as usize / 3
    }

    /// How many tiles are in melds.
    pub(super) fn melded(&self) -> usize {
        self.melds().map(Group::len).sum()
    }

    /// Whether a joker is in no meld, or in one that could do without it.
    pub(super) fn has_spare_joker(&self, game: &Game) -> bool {
        let can_spare = |group: &Group, joker| {
            game.kind(group) == Kind::Invalid || game.kind(&without(group, joker)) != Kind::Invalid
        };
        let mut groups = self.plan.groups.iter();
        faces(&self.plan.ungrouped).meets(game.joker_faces())
            || groups.any(|group| group.iter().any(|&tile| game.is_joker(tile) && can_spare(group, tile)))
    }

    /// The faces that have a copy in no meld.
    pub(super) fn unmelded(&self) -> TileSet {
        self.plan.ungrouped.iter().chain(self.unfinished().flatten()).copied().collect()
    }

    /// The live faces that would make the first pure sequence with tiles that no meld needs.
    pub(super) fn easy_pure_makers(&self, game: &Game) -> TileSet {
        let is_free = |&tile: &Tile| !self.breaks_meld(game, &[tile]);
        let free = (self.hand.faces() - game.joker_faces()).into_iter().filter(is_free);
        game.pure_makers(&free.fold(Hand::default(), |hand, tile| hand.with(tile))) & self.pure_makers
    }

    /// The faces in no group, jokers aside.
    pub(super) fn loose(&self, game: &Game) -> TileSet {
        faces(&self.plan.ungrouped) - game.joker_faces()
    }

    pub(super) fn start(&self, view: &View, tiles: impl IntoIterator<Item = Tile>) -> Start {
        let tiles: Group = tiles.into_iter().collect();
        Start { needs: alive(view, view.game().needs(&tiles, &self.hand)), tiles }
    }

    /// The needs that leave a meld what it is. A player does not see those that its wild tiles could move to reach.
    pub(super) fn plain_needs(&self, game: &Game, group: &Group) -> impl Iterator<Item = Tile> {
        let kind = game.kind(group);
        game.needs(group, &self.hand).into_iter().filter(move |&need| match (kind, kind_with(game, group, need)) {
            (Kind::PureSequence, grown) => grown == kind || game.is_joker(need),
            (_, grown) => grown.is_sequence() || !kind.is_sequence(),
        })
    }

    /// The plan's unfinished groups.
    pub(super) fn starts(&self, view: &View) -> impl Iterator<Item = Start> {
        self.unfinished().map(|group| self.start(view, group.clone()))
    }

    /// Whether the melds are as many as a show can have, so that a pair is of no direct use.
    pub(super) fn is_full(&self, game: &Game) -> bool {
        self.melds().count() >= Kept::most_melds(game)
    }

    /// Whether none of the plan's starts waits for fewer live tiles than `needs` has.
    pub(super) fn has_no_weaker_start(&self, view: &View, needs: TileSet) -> bool {
        self.starts(view).all(|start| view.live(start.needs) >= view.live(needs))
    }

    /// The live faces that the plan's unfinished groups wait for.
    pub(super) fn waits(&self, view: &View) -> TileSet {
        self.starts(view).fold(TileSet::EMPTY, |all, start| all | start.needs)
    }

    /// The start with `tile` in it that waits for most of `wanted`. It may borrow a tile from another group, or reach
    /// across a gap to a sequence.
    pub(super) fn best_start(&self, view: &View, tile: Tile, wanted: TileSet) -> Option<Start> {
        self.start_of(view, tile, wanted, false)
    }

    /// The same, for a pure sequence.
    pub(super) fn best_pure_start(&self, view: &View, tile: Tile, wanted: TileSet) -> Option<Start> {
        self.start_of(view, tile, wanted, true)
    }

    fn start_of(&self, view: &View, tile: Tile, wanted: TileSet, is_pure: bool) -> Option<Start> {
        let game = view.game();
        let in_plan = self.unfinished().filter(|group| group.contains(&tile)).cloned();
        let pure = self.groups(|kind| kind == Kind::PureSequence).filter(|run| !run.contains(&tile));
        let bridges = pure.map(|run| with_tile(run, tile));
        let twin = TileSet::of_if(tile, self.hand.count(tile) > 1);
        let others = (partners(game, tile) & self.hand.faces() & game.pure_faces()) | twin;
        let pairs = others.into_iter().map(|other| [tile.min(other), tile.max(other)].into_iter().collect());
        let starts = in_plan
            .chain(bridges.filter(|tiles: &Group| game.kind(tiles) == Kind::Invalid))
            .chain(pairs)
            .map(|tiles: Group| self.start(view, tiles));
        // No coach would have a player give up the only pure sequence for a set.
        let starts =
            starts.filter(|start| !(faces(&start.tiles).is_one_number() && self.breaks_only_pure(game, &start.tiles)));
        // A wild tile is a partner only in its own place.
        let is_natural = |tiles: &Group, need| {
            !(is_pure || faces(tiles).meets(game.joker_faces())) || kind_with(game, tiles, need) == Kind::PureSequence
        };
        let starts = starts.map(|Start { tiles, needs }| Start {
            needs: (needs & wanted).into_iter().filter(|&need| is_natural(&tiles, need)).collect(),
            tiles,
        });
        starts
            .filter(|start| !start.needs.is_empty())
            .min_by_key(|start| (self.borrows(&start.tiles), Reverse(view.live(start.needs))))
    }

    /// Whether putting `tiles` together would take one that a meld cannot spare.
    pub(super) fn breaks_meld(&self, game: &Game, tiles: &[Tile]) -> bool {
        let can_spare = |meld: &Group, tile| meld.contains(&tile) && game.kind(&without(meld, tile)) != Kind::Invalid;
        let is_whole = self.melds().any(|meld| (faces(meld) - faces(tiles)).is_empty());
        let mut taken = (faces(tiles) - self.unmelded()).into_iter();
        !is_whole && taken.any(|tile| !self.melds().any(|meld| can_spare(meld, tile)))
    }

    fn breaks_only_pure(&self, game: &Game, tiles: &[Tile]) -> bool {
        let only_copies = tiles.iter().copied().filter(|&tile| self.hand.count(tile) == 1).collect();
        self.has_pure()
            && self.groups(|kind| kind == Kind::PureSequence).all(|run| cannot_spare(game, run, only_copies))
    }

    /// Whether `tiles` would start a set by breaking up a group, while the hand lacks a sequence.
    pub(super) fn is_too_soon(&self, tiles: &[Tile]) -> bool {
        self.lacks_sequence() && faces(tiles).is_one_number() && self.borrows(tiles)
    }

    /// Whether putting `tiles` together would take some of a group's, and leave the rest.
    pub(super) fn borrows(&self, tiles: &[Tile]) -> bool {
        let taken = faces(tiles) - faces(&self.plan.ungrouped);
        !taken.is_empty() && !self.plan.groups.iter().any(|group| [taken, faces(tiles)].contains(&faces(group)))
    }
}

#[inline(never)]
pub(super) fn faces(tiles: &[Tile]) -> TileSet {
    tiles.iter().copied().collect()
}

#[inline(never)]
pub(super) fn unless_empty(faces: TileSet) -> Option<TileSet> {
    (!faces.is_empty()).then_some(faces)
}

/// The faces that make a pair with `tile`, in its suit or of its number.
#[inline(never)]
pub(super) fn partners(game: &Game, tile: Tile) -> TileSet {
    TileSet::of(tile).partners(game.rules().ace_high) - TileSet::of(tile)
}

/// Those of `faces` that may still be drawn.
#[inline(never)]
pub(super) fn alive(view: &View, faces: TileSet) -> TileSet {
    faces.into_iter().filter(|&tile| view.live(TileSet::of(tile)) > 0).collect()
}

/// As many of `faces` as a player takes in at a glance: those with the most live copies.
#[inline(never)]
pub(super) fn likeliest(view: &View, mut faces: TileSet, most: u32) -> TileSet {
    while let Some(rarest) = faces.into_iter().min_by_key(|&tile| view.live(TileSet::of(tile)))
        && faces.len() > most
    {
        faces = faces - TileSet::of(rarest);
    }
    faces
}

#[inline(never)]
pub(super) fn plain_tiles(game: &Game, group: &Group) -> Group {
    group.iter().copied().filter(|&tile| !game.is_joker(tile)).collect()
}

#[inline(never)]
pub(super) fn plain_faces(game: &Game, group: &Group) -> TileSet {
    faces(group) - game.joker_faces()
}

/// What the tiles cost outside a meld.
#[inline(never)]
pub(super) fn cost(game: &Game, tiles: &[Tile]) -> u32 {
    tiles.iter().map(|&tile| game.value(tile)).sum()
}

#[inline(never)]
pub(super) fn with_tile(group: &[Tile], tile: Tile) -> Group {
    group.iter().copied().chain([tile]).collect()
}

#[inline(never)]
pub(super) fn kind_with(game: &Game, group: &[Tile], tile: Tile) -> Kind {
    game.kind(&with_tile(group, tile))
}

/// Whether the group has some of `lent`, and is no meld without them.
#[inline(never)]
pub(super) fn cannot_spare(game: &Game, group: &Group, lent: TileSet) -> bool {
    let rest = lent.into_iter().fold(group.clone(), |rest, tile| without(&rest, tile));
    rest.len() < group.len() && game.kind(&rest) == Kind::Invalid
}

/// The group less one copy of `tile`.
#[inline(never)]
pub(super) fn without(group: &Group, tile: Tile) -> Group {
    let mut rest = group.clone();
    rest.iter().position(|&own| own == tile).map(|index| rest.remove(index));
    rest
}
