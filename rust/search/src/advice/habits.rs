//! How the weak levels play: with the blind spots of a person who is still learning.
//!
//! They do not misjudge moves at random. They overlook the open tile, collect sets before the pure sequence, cling to
//! high pairs, forget which tiles have gone, and play on with a bad hand. They still declare, and keep their jokers.

use rummy_core::{Move, Tile, TileSet, View};

use crate::Choice;

/// A pair of tiles that are worth this much each is a high one.
const HIGH: u32 = 9;
/// After this many turns even a beginner sees that the hand is stuck. So no round goes on until it is void.
const PATIENCE: u32 = 25;

#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// The percent of moves that are made by habit: against one opponent, and against more, where each costs more.
    pub percent: [u64; 2],
    /// A hand with no pure sequence and no joker is given up if it is this many draws from a show.
    pub hopeless: u32,
}

impl Habits {
    /// Which of the ranked `choices` to play, when none of them wins.
    pub fn pick(self, view: &View, seed: u64, choices: &[Choice]) -> Move {
        if view.has_drawn() { self.discard(view, seed, choices) } else { self.draw(view, seed, choices) }
    }

    /// Whether the player takes the open tile only because it makes a set, or a high pair for one.
    pub fn is_tempted(self, view: &View, seed: u64) -> bool {
        let (game, hand) = (view.game(), view.hand());
        let is_for_set = |tile| {
            let mates = TileSet::of(tile).other_suits() & unmelded(view);
            hand.count(tile) == 0 && mates.len() >= if game.value(tile) >= HIGH { 1 } else { 2 }
        };
        self.lapses(view, seed) && !game.has_pure_sequence(hand) && view.open_tile().is_some_and(is_for_set)
    }

    fn lapses(self, view: &View, seed: u64) -> bool {
        view.turns_taken() < PATIENCE && whim(view, seed) % 100 < self.percent[usize::from(view.opponents().len() > 1)]
    }

    fn draw(self, view: &View, seed: u64, choices: &[Choice]) -> Move {
        let (game, hand) = (view.game(), view.hand());
        let is_hopeless =
            || !game.has_pure_sequence(hand) && game.jokers(hand) == 0 && game.distance(hand) >= self.hopeless;
        if choices[0].play == Move::Drop && is_hopeless() {
            return Move::Drop;
        }
        let is_seen = view.open_tile().is_some_and(|tile| game.is_joker(tile)) || !self.lapses(view, seed);
        match choices.iter().find(|choice| choice.play != Move::Drop) {
            _ if self.is_tempted(view, seed) => Move::DrawOpen,
            Some(best) if is_seen => best.play,
            _ => Move::DrawClosed,
        }
    }

    fn discard(self, view: &View, seed: u64, choices: &[Choice]) -> Move {
        let plain = view.hand().faces() - view.game().joker_faces() - view.table().just_picked.into_iter().collect();
        let sound = || choices.iter().filter_map(|choice| choice.play.thrown()).find(|&tile| plain.contains(tile));
        let habitual = self.lapses(view, seed).then(|| by_eye(view, seed, plain)).flatten();
        habitual.or_else(sound).map_or(choices[0].play, Move::Discard)
    }
}

/// One of `faces` that is in no meld, and in no pair that the player cares for. Only the hand is looked at.
fn by_eye(view: &View, seed: u64, faces: TileSet) -> Option<Tile> {
    let (game, hand, loose) = (view.game(), view.hand(), unmelded(view));
    // A second copy looks like the start of a set too.
    let for_sets = (hand.faces() - game.joker_faces()).numbers_held(2) | hand.twins();
    let high: TileSet = loose.into_iter().filter(|&tile| game.value(tile) >= HIGH).collect();
    let near_high = |steps| high.neighbours(steps, game.rules().ace_high);
    let (spare, high_pairs) = (faces & loose, high & (near_high(1) | near_high(2)));
    let unwanted =
        [spare - for_sets - high_pairs, spare - high_pairs, spare].into_iter().find(|set| !set.is_empty())?;
    unwanted.into_iter().nth((whim(view, !seed) % u64::from(unwanted.len())) as usize)
}

/// The plain faces that have a copy in no meld. The player saves the jokers for the end, and plans no meld with them.
fn unmelded(view: &View) -> TileSet {
    let (game, plain) = (view.game(), view.game().without_jokers(view.hand()));
    game.with_unexempt_melds(&plain, game.cheapest(&plain)).leftover(&plain).faces()
}

/// A number that stands in for chance. A caller may keep one seed for a whole round, so the position is mixed in.
fn whim(view: &View, seed: u64) -> u64 {
    // Written out, because a library's hash or generator may change with its version.
    let mix = |hash: u64, number: u32| {
        let product = (hash ^ u64::from(number)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        product ^ (product >> 32)
    };
    Tile::all().map(|tile| view.hand().count(tile)).chain([view.turns_taken()]).fold(seed, mix)
}
