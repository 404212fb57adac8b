//! What the sort promises, judged by the reference solver.

use rand::RngExt;
use rummy_core::{Hand, Layout, PerTile, Tile};

use crate::reference::{Face, Meld, Reference, face};
use crate::{Case, cases, faces};

/// A sorted hand in the reference's terms.
struct Sorted {
    case: Case,
    reference: Reference,
    live: PerTile<u8>,
    layout: Layout,
    melds: Vec<(Vec<Face>, Meld)>,
    unfinished: Vec<Vec<Face>>,
    loose: Vec<Face>,
}

fn faces_of(tiles: &[Tile]) -> Vec<Face> {
    tiles.iter().copied().map(face).collect()
}

/// Hands at tables where up to half of the faces are dead.
fn sorted(count: u64) -> impl Iterator<Item = Sorted> {
    cases(count, 1).map(|mut case| {
        let (unseen, dead_share) = (case.game.unseen(&case.hand, &[]), case.rng.random_range(0.0..0.5));
        let live = PerTile::from_fn(|tile| if case.rng.random_bool(dead_share) { 0 } else { unseen[tile] });
        let (reference, layout) = (case.reference(), case.game.sort(&case.hand, &live));
        let (mut melds, mut unfinished) = (Vec::new(), Vec::new());
        for group in layout.groups.iter().map(|group| faces_of(group)) {
            match reference.meld(&group) {
                Some(meld) => melds.push((group, meld)),
                None => unfinished.push(group),
            }
        }
        Sorted { loose: faces_of(&layout.ungrouped), case, reference, live, layout, melds, unfinished }
    })
}

fn not_yet_won() -> impl Iterator<Item = Sorted> {
    sorted(6_000).filter(|sorted| !sorted.case.game.can_declare(&sorted.case.hand))
}

impl Sorted {
    fn name(&self) -> String {
        format!("{:?} of {}", self.layout, self.case.name())
    }

    fn meld_of(&self, group: &[Face], more: &[Face]) -> Option<Meld> {
        self.reference.meld(&[group, more].concat())
    }

    fn needs(&self, group: &[Face]) -> impl Iterator<Item = Tile> {
        Tile::all().filter(move |&tile| {
            let meld = self.meld_of(group, &[face(tile)]);
            let is_itself = meld == Some(Meld::Pure) || !self.reference.is_joker(face(tile));
            meld.is_some() && is_itself && self.case.hand.count(tile) < self.reference.rules.copies(tile)
        })
    }

    fn waits_for_a_live_tile(&self, group: &[Face]) -> bool {
        self.needs(group).any(|tile| self.live[tile] > 0)
    }

    fn plain_outside_melds(&self) -> Vec<Face> {
        let outside = self.unfinished.iter().flatten().chain(&self.loose).copied();
        outside.filter(|&face| !self.reference.is_joker(face)).collect()
    }

    /// Every meld that is pure, or has no joker, holds one of three tiles.
    fn melds_of_three(&self, tiles: &[Face]) -> Vec<Meld> {
        let threes = (0..tiles.len()).flat_map(|c| (0..c).flat_map(move |b| (0..b).map(move |a| [a, b, c])));
        threes.filter_map(|three| self.reference.meld(&three.map(|index| tiles[index]))).collect()
    }
}

#[test]
fn a_sort_holds_each_tile_once_and_the_melds_first() {
    for sorted in sorted(6_000) {
        let Case { game, hand, .. } = &sorted.case;
        assert_eq!(Hand::new(sorted.layout.tiles(), game.rules()), Ok(*hand), "{}", sorted.name());
        let kinds = sorted.layout.groups.iter().map(|group| sorted.reference.meld(&faces_of(group)));
        assert!(kinds.is_sorted_by_key(|meld| meld.map_or(u32::MAX, |meld| meld as u32)), "{}", sorted.name());
    }
}

#[test]
fn a_hand_that_can_be_declared_is_its_show() {
    let won: Vec<Sorted> = sorted(6_000).filter(|sorted| sorted.case.game.can_declare(&sorted.case.hand)).collect();
    assert!(won.len() > 100);
    for sorted in won {
        let (rules, name) = (sorted.reference.rules, sorted.name());
        let sequences: Vec<_> = sorted.melds.iter().filter(|(_, meld)| *meld != Meld::Set).collect();
        assert!(sequences.len() >= 2 && sequences[0].1 == Meld::Pure && sorted.unfinished.is_empty(), "{name}");
        assert!(sequences.iter().any(|(tiles, _)| tiles.len() as u32 >= rules.long_sequence), "{name}");
        let finish_tiles = (sorted.case.hand.len() - rules.hand_size) as usize;
        let loose_in_show = &sorted.loose[..sorted.loose.len() - finish_tiles];
        assert!(loose_in_show.iter().all(|&face| rules.loose_jokers && sorted.reference.is_joker(face)), "{name}");
    }
}

#[test]
fn a_pure_sequence_is_kept() {
    for sorted in not_yet_won() {
        let is_held = sorted.melds_of_three(&faces(&sorted.case.hand)).contains(&Meld::Pure);
        assert_eq!(sorted.melds.iter().any(|(_, meld)| *meld == Meld::Pure), is_held, "{}", sorted.name());
    }
}

#[test]
fn a_group_that_is_no_meld_waits_for_a_live_tile() {
    for sorted in not_yet_won() {
        assert!(sorted.unfinished.iter().all(|group| sorted.waits_for_a_live_tile(group)), "{}", sorted.name());
    }
}

#[test]
fn the_plain_tiles_outside_the_melds_hold_no_meld() {
    for sorted in not_yet_won() {
        assert_eq!(sorted.melds_of_three(&sorted.plain_outside_melds()), [], "{}", sorted.name());
    }
}

#[test]
fn a_run_stays_whole_unless_its_halves_are_the_two_sequences() {
    for sorted in not_yet_won() {
        let sequences = sorted.melds.iter().filter(|(_, meld)| *meld != Meld::Set).count();
        let runs: Vec<_> = sorted.melds.iter().filter(|(_, meld)| *meld == Meld::Pure).map(|(run, _)| run).collect();
        for (index, run) in runs.iter().enumerate() {
            let extends = |more: &[Face]| sorted.meld_of(run, more) == Some(Meld::Pure);
            assert!(sequences == 2 || !runs[..index].iter().any(|other| extends(other)), "{}", sorted.name());
            assert!(!sorted.plain_outside_melds().iter().any(|&face| extends(&[face])), "{}", sorted.name());
        }
    }
}

#[test]
fn no_two_loose_tiles_wait_for_a_live_tile() {
    for sorted in not_yet_won() {
        for (index, &second) in sorted.loose.iter().enumerate() {
            for pair in sorted.loose[..index].iter().map(|&first| [first, second]) {
                let are_jokers = pair.iter().all(|&face| sorted.reference.is_joker(face));
                assert!(are_jokers || !sorted.waits_for_a_live_tile(&pair), "{pair:?} in {}", sorted.name());
            }
        }
    }
}

#[test]
fn throwing_a_loose_tile_leaves_the_groups() {
    for sorted in not_yet_won().filter(|sorted| sorted.case.hand.len() > sorted.reference.rules.hand_size) {
        let Case { game, hand, .. } = &sorted.case;
        for &tile in &sorted.layout.ungrouped {
            let after = game.sort(&hand.without(tile), &sorted.live);
            assert_eq!(after.groups, sorted.layout.groups, "without {tile}: {}", sorted.name());
        }
    }
}

#[test]
fn needs_match_the_reference() {
    for mut sorted in sorted(1_500) {
        // Stretches of a sorted hand are often one tile short of a meld.
        let tiles: Vec<Tile> = sorted.layout.tiles().collect();
        for len in [1, 2, 2, 2, 3, 4, 5, tiles.len()] {
            let mut group = tiles[sorted.case.rng.random_range(0..=tiles.len() - len)..][..len].to_vec();
            if (3..=5).contains(&len) {
                group.remove(1);
            }
            let expected = sorted.needs(&faces_of(&group)).collect();
            assert_eq!(sorted.case.game.needs(&group, &sorted.case.hand), expected, "{group:?} of {}", sorted.name());
        }
    }
}
