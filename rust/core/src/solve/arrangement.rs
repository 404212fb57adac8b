//! The two ways to arrange a hand: for the fewest points, and for the nearest show.

use super::Solver;
use super::draft::Draft;
use super::general::{cheapest_grouping, nearest_grouping};
use crate::{Game, Hand, Kind, Layout, Melding};

impl Game {
    /// A valid show if there is one, and otherwise a layout with the fewest points.
    pub fn arrange(&self, hand: &Hand) -> Layout {
        let mut draft = Draft::new(self, hand);
        let takes_flat_score = match self.solver {
            Solver::Fast => {
                let cheapest = self.fast_cheapest(hand);
                let show = if cheapest.cost == 0 { self.complete_melding(hand) } else { None };
                let melding = show.unwrap_or_else(|| self.with_unexempt_melds(hand, cheapest));
                self.lay_out(&mut draft, &melding);
                self.rules().no_pure_points > 0 && !cheapest.first_is_pure
            }
            Solver::General if self.is_complete(hand) => {
                draft.add_parts(&nearest_grouping(self, hand, 0).1);
                false
            }
            Solver::General => {
                let grouping = cheapest_grouping(self, hand);
                draft.add_parts(&grouping.melds);
                grouping.takes_flat_score(self.rules())
            }
        };
        if takes_flat_score {
            // The flat score is the lower one, and it needs a layout with no pure sequence.
            draft.ungroup(|group| self.kind(group) == Kind::PureSequence);
        }
        draft.join_sequences();
        draft.finish()
    }

    /// Of the layouts that grow into a valid show in `distance` draws, one with the fewest points. Each unfinished meld
    /// is a group. `distance` must be the hand's own.
    ///
    /// ```
    /// use rummy_core::{Game, Hand, Rules, notation};
    ///
    /// let game = Game::new(Rules::TILES, None);
    /// let hand = Hand::new(notation::tiles("3H 4H 5H 7S 8S 9S 11C 11D 11H 11S 2C 3C 13D 7D")?, game.rules())?;
    /// let sorted = game.arrange_for_win(&hand, game.distance(&hand));
    /// assert_eq!(format!("{:?}", sorted.groups.last()), "Some([2C, 3C])");
    /// assert_eq!(format!("{:?}", sorted.ungrouped), "[7D, 13D]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arrange_for_win(&self, hand: &Hand, distance: u32) -> Layout {
        let (finished, plan) = nearest_grouping(self, hand, distance);
        let mut draft = Draft::new(self, hand);
        draft.add_parts(&plan);
        // A finished meld stands apart from the tiles that would extend it.
        finished.iter().enumerate().for_each(|(index, &meld)| draft.cut_down(index, meld));
        draft.ungroup(|group| group.len() < 2);
        draft.finish()
    }

    fn lay_out(&self, draft: &mut Draft, melding: &Melding) {
        melding.melds().iter().for_each(|&meld| draft.start_group(meld));
        for index in 0..draft.layout.groups.len() {
            draft.add_own_wild(index);
        }
        for index in 0..draft.layout.groups.len() {
            draft.fill_holes(index);
        }
        draft.house_spare_jokers(usize::from(melding.first_is_pure));
    }
}
