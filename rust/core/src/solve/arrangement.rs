//! Arranging a hand for the fewest points.

use super::Solver;
use super::draft::Draft;
use super::general::{cheapest_grouping, cheapest_show};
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
                draft.add_parts(&cheapest_show(self, hand));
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
