//! The outs, in one search: they are the draws of the plans that need the fewest.

use super::filling::can_fill;
use super::fit::fit_raisers;
use super::outline::{Outline, Plan};
use super::plan::{Goal, search};
use super::rest::Rest;
use crate::{Game, Hand, Tile, TileSet};

impl Game {
    /// `distance` must be the hand's.
    pub(in crate::solve) fn general_outs(&self, hand: &Hand, distance: u32) -> TileSet {
        if distance == 0 {
            return TileSet::EMPTY;
        }
        let mut in_doubt = self.drawable(hand);
        if !self.rules().has_triples() {
            let plain = later_draws(self, &Rest::all(self, hand, distance), in_doubt);
            in_doubt = plain | (in_doubt & self.joker_faces());
        }
        let mut goal = Outs { in_doubt };
        search(self, hand, distance, &mut goal);
        in_doubt - goal.in_doubt
    }
}

struct Outs {
    /// The faces that are not yet known to be outs.
    in_doubt: TileSet,
}

impl Outs {
    /// The faces in doubt that could be drawn for a hole of `outline`. With only sure draws, jokers fill all the room.
    fn candidates(&self, game: &Game, outline: Outline, rest: &Rest) -> TileSet {
        let may_draw = rest.draws > 0 || outline.holes() > outline.room(game.rules());
        if may_draw { outline.needs(game) & self.in_doubt } else { TileSet::EMPTY }
    }

    fn after_joker_in_doubt(&self, game: &Game, rest: &Rest) -> Option<Rest> {
        rest.after_drawing_joker().filter(|_| game.joker_faces().meets(self.in_doubt))
    }
}

/// Those of `faces` that a meld that is still to outline might draw. Each would be one more tile that fits.
fn later_draws(game: &Game, rest: &Rest, faces: TileSet) -> TileSet {
    let mut faces = faces - game.joker_faces();
    let lone = rest.lone_tiles(game).faces();
    if rest.draws == 1 && !lone.is_empty() && !rest.without(lone).may_fit(game) {
        faces = faces & lone.partners(game.rules().ace_high);
    }
    let mut found = TileSet::EMPTY;
    if !faces.is_empty() {
        rest.any_demand(game.rules(), |slots, wanted| {
            found |=
                if wanted < 0 { faces } else { fit_raisers(game, rest.tiles, slots, wanted as u32, faces - found) };
            found == faces
        });
    }
    found
}

impl Goal for Outs {
    /// Many plans tie, and most are passed over, since they could draw only faces that are known to be outs.
    fn wants(&self, game: &Game, plan: &Plan, rest: &Rest) -> bool {
        let is_in_doubt = |outline: &Outline| !self.candidates(game, *outline, rest).is_empty();
        if plan.iter().any(|outline| outline.holes() > outline.room(game.rules()) && is_in_doubt(outline)) {
            return rest.may_fit(game);
        }
        // To the rest of the plan, a tile that is drawn into the room so far is as good as a joker.
        let Some(with_joker) = rest.after_drawing_joker() else { return false };
        let may_draw_now = game.joker_faces().meets(self.in_doubt) || plan.iter().any(is_in_doubt);
        (may_draw_now && with_joker.may_fit(game)) || !later_draws(game, rest, self.in_doubt).is_empty()
    }

    fn is_met_by(&mut self, game: &Game, plan: &Plan, rest: &Rest) -> bool {
        if self.after_joker_in_doubt(game, rest).is_some_and(|rest| can_fill(game, plan, rest.jokers_to_place())) {
            self.in_doubt = self.in_doubt - game.joker_faces();
        }
        for (index, &outline) in plan.iter().enumerate() {
            let mut after_draw = plan.clone();
            let is_out = |&tile: &Tile| {
                after_draw[index] = outline.keeping(tile);
                can_fill(game, &after_draw, rest.jokers_to_place())
            };
            self.in_doubt = self.in_doubt - self.candidates(game, outline, rest).into_iter().filter(is_out).collect();
        }
        self.in_doubt.is_empty()
    }
}
