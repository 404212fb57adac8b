//! What would have come of another move.
//!
//! Two close moves differ by a fraction of a point, and the result of a round varies by tens of points. So both are
//! played on with the same tiles, and most of that luck cancels. The opponents do not play again: they do what they did
//! in the real round, and the network's estimate stands for what another discard would have given them.

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rummy_core::{Hand, Tile, TileSet};
use rustc_hash::FxHashMap;

use crate::Outlook;
use crate::advice::expectimax::{plausible_beside, unmelded};
use crate::model::features::Moment;
use crate::model::reading::Reading;
use crate::model::value::{SeenHand, Valuer};

/// What the player's estimate counts for after each later turn. A line that ends sooner counts for the rest.
const TURN_WEIGHTS: [f32; 4] = [0.25, 0.2, 0.15, 0.4];
/// Each move is played on so many times, with other tiles each time.
const LINES: usize = 6;

/// One of the player's turns in the real round.
pub(super) struct Turn<'a> {
    /// For the position before the draw.
    pub valuer: Valuer<'a>,
    /// `None` if the player declared or dropped.
    pub thrown: Option<Tile>,
}

/// The real round, as one player met it.
pub(super) struct WhatIf<'a> {
    turns: Vec<Turn<'a>>,
    /// Whether an opponent declared after the last of the turns.
    is_caught: bool,
    /// The lines often keep the same hand, so each is seen once. With it is the turn in which that was.
    seen: FxHashMap<Hand, (usize, SeenHand)>,
}

/// How a turn ends.
#[derive(Clone, Copy)]
enum Reply {
    Discard {
        kept: Hand,
        estimate: Outlook,
    },
    /// A show or a drop.
    Leave(Outlook),
}

impl Reply {
    fn outlook(self) -> Outlook {
        let (Reply::Discard { estimate: outlook, .. } | Reply::Leave(outlook)) = self;
        outlook
    }

    fn kept(self) -> Option<Hand> {
        if let Reply::Discard { kept, .. } = self { Some(kept) } else { None }
    }
}

/// How each turn ended after one move, as far as it has been played.
type Line = Vec<Reply>;

/// The tiles that one turn brings.
#[derive(Clone, Copy)]
struct Luck {
    offered: Option<Tile>,
    closed: Option<Tile>,
}

impl<'a> WhatIf<'a> {
    pub fn new(turns: Vec<Turn<'a>>, is_caught: bool) -> Self {
        WhatIf { turns, is_caught, seen: FxHashMap::default() }
    }

    /// How much better each of the other `moves` of the turn `first` does than the first of them, when the opponents
    /// were read as `reading`.
    pub fn gains(&mut self, first: usize, reading: Reading, moves: &[(Hand, Moment)], rng: &mut Rng) -> Vec<Outlook> {
        // A later reading knows whether the real discard was wanted, which would favour the moves that keep that tile.
        self.turns[first..].iter_mut().for_each(|turn| turn.valuer.reading = reading);
        self.seen.clear();
        let (supply, mut gains) = (&reading.supply, vec![Outlook::default(); moves.len() - 1]);
        for _ in 0..LINES {
            let sample = |_| Luck { offered: supply.offered.sample(rng), closed: supply.closed.sample(rng) };
            let luck: Vec<Luck> = (first..self.turns.len()).take(1 + TURN_WEIGHTS.len()).map(sample).collect();
            let mut line = |&(hand, moment): &(Hand, Moment)| match moment {
                Moment::AfterThrowing(thrown) => vec![self.discard(first, hand, thrown)],
                Moment::BeforeClosedDraw => vec![self.after_closed_draw(first, &hand, luck[0])],
            };
            let (mut best, others) = (line(&moves[0]), moves[1..].iter().map(line).collect::<Vec<Line>>());
            for (gain, mut other) in gains.iter_mut().zip(others) {
                *gain = *gain + self.gain(first, &mut best, &mut other, &luck[1..]) * (1.0 / LINES as f32);
            }
        }
        gains
    }

    fn gain(&mut self, first: usize, best: &mut Line, other: &mut Line, luck: &[Luck]) -> Outlook {
        let (mut gain, mut fed, mut rest) = (Outlook::default(), Outlook::default(), 1.0);
        let mut ends = [best[0], other[0]];
        for (step, weight) in TURN_WEIGHTS.into_iter().enumerate() {
            let turn = first + step;
            let goes_on = step < luck.len() || (step == luck.len() && self.is_caught);
            let Some(really_thrown) = self.turns.get(turn).and_then(|turn| turn.thrown).filter(|_| goes_on) else {
                break;
            };
            // Once both lines keep the same hand, all that follows cancels.
            if ends[0].kept() == ends[1].kept() {
                break;
            }
            for ((line, end), sign) in [&mut *best, &mut *other].into_iter().zip(&mut ends).zip([-1.0, 1.0]) {
                let Reply::Discard { kept, estimate } = *end else { continue };
                fed = fed + (estimate - self.estimate(turn, kept, Moment::AfterThrowing(really_thrown))) * sign;
                if line.len() == step + 1 {
                    line.push(match luck.get(step) {
                        Some(&luck) => self.play_turn(turn + 1, &kept, luck),
                        None => Reply::Leave(Outlook::lost(self.turns[turn].valuer.game().least_loss(&kept, false))),
                    });
                }
                *end = line[step + 1];
            }
            (gain, rest) = (gain + (ends[1].outlook() - ends[0].outlook() + fed) * weight, rest - weight);
        }
        gain + (ends[1].outlook() - ends[0].outlook() + fed) * rest
    }

    fn play_turn(&mut self, turn: usize, hand: &Hand, luck: Luck) -> Reply {
        let (view, closed) = (self.turns[turn].valuer.view, self.estimate(turn, *hand, Moment::BeforeClosedDraw));
        let offered = luck.offered.filter(|&tile| view.game().may_pick(tile, false));
        let open = offered.and_then(|tile| self.after_drawing(turn, hand, tile, true));
        let drop = view.drop_points().map(|points| Reply::Leave(Outlook::lost(points)));
        match self.best(turn, open.into_iter().chain(drop)) {
            Some(reply) if self.value(turn, reply.outlook()) > self.value(turn, closed) => reply,
            _ => self.after_closed_draw(turn, hand, luck),
        }
    }

    fn after_closed_draw(&mut self, turn: usize, hand: &Hand, luck: Luck) -> Reply {
        let reply = luck.closed.and_then(|tile| self.after_drawing(turn, hand, tile, false));
        reply.unwrap_or_else(|| Reply::Leave(self.estimate(turn, *hand, Moment::BeforeClosedDraw)))
    }

    /// `None` if this line has every copy of the tile already, or nothing to discard for it.
    fn after_drawing(&mut self, turn: usize, hand: &Hand, drawn: Tile, is_open: bool) -> Option<Reply> {
        let valuer = &self.turns[turn].valuer;
        let game = valuer.game();
        let full = (hand.count(drawn) < game.rules().copies(drawn)).then(|| hand.with(drawn))?;
        if game.can_declare(&full) {
            return Some(Reply::Leave(Outlook::won(valuer.now(hand, Moment::AfterThrowing(drawn)).stake)));
        }
        let (loose, taken) = (unmelded(valuer, &full), TileSet::of_if(drawn, is_open));
        let faces = match (loose.contains(drawn), is_open) {
            (false, _) => plausible_beside(valuer, &full, loose) - taken,
            // A tile that melds nothing is seldom taken, and then for a high one.
            (true, true) => game.least_wanted(loose - taken).into_iter().collect(),
            (true, false) => loose,
        };
        let replies: Vec<Reply> = faces.into_iter().map(|tile| self.discard(turn, full.without(tile), tile)).collect();
        self.best(turn, replies)
    }

    fn discard(&mut self, turn: usize, kept: Hand, thrown: Tile) -> Reply {
        Reply::Discard { kept, estimate: self.estimate(turn, kept, Moment::AfterThrowing(thrown)) }
    }

    fn best(&self, turn: usize, replies: impl IntoIterator<Item = Reply>) -> Option<Reply> {
        replies.into_iter().max_by(|a, b| self.value(turn, a.outlook()).total_cmp(&self.value(turn, b.outlook())))
    }

    fn value(&self, turn: usize, outlook: Outlook) -> f32 {
        self.turns[turn].valuer.value(outlook)
    }

    fn estimate(&mut self, turn: usize, hand: Hand, moment: Moment) -> Outlook {
        let valuer = &self.turns[turn].valuer;
        let (then, seen) = self.seen.entry(hand).or_insert_with(|| (turn, valuer.see(&hand, 0)));
        valuer.at(&valuer.see_again(seen, &self.turns[*then].valuer), moment).outlook
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rummy_core::sample::{self, Shape};
    use rummy_core::{Game, Rules, Table, View};

    use super::*;
    use crate::{Model, Objective};

    #[test]
    fn the_same_move_gains_nothing_and_throwing_a_joker_loses() {
        let (rules, rng, mut losses) = (Rules::CARDS13, &mut Rng::seed_from_u64(0), Vec::new());
        while losses.len() < 30 {
            let game = Game::new(rules, sample::wild(rng));
            let full = Shape::Dealt.hand(&game, rules.hand_size + 1, rng);
            let Some(joker) = (full.faces() & game.joker_faces()).lowest() else { continue };
            let plain = game.least_wanted(full.faces() - game.joker_faces()).unwrap();
            let view = View::new(game, full.without(plain), Table::default()).unwrap();
            let valuer = || Valuer::in_full(Model::shipped(&rules), &view, Objective::NetPoints);
            let turns = (0..6).map(|_| Turn { valuer: valuer(), thrown: Some(plain) }).collect();
            let moves = [plain, plain, joker].map(|tile| (full.without(tile), Moment::AfterThrowing(tile)));
            let gains = WhatIf::new(turns, false).gains(0, valuer().reading, &moves, rng);
            assert_eq!(gains[0], Outlook::default());
            losses.push(-Objective::NetPoints.value(gains[1]));
        }
        assert!(losses.iter().sum::<f32>() / 30.0 > 5.0, "{losses:?}");
    }
}
