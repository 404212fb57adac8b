//! The reasons for and against each way to start a turn.
//!
//! What speaks for the open tile speaks against the closed pile, so the two share their facts, with opposite stances.

use rummy_core::{Move, Tile, TileSet};

use super::measures::differences;
use super::{Coach, Fact, Kept, Measure, Reason, Stance};
use crate::Objective;

/// Playing on is not in doubt when it is this many net points better than a drop.
const CLEAR_PLAY: f32 = 15.0;

impl Coach<'_> {
    fn rank_of(&self, play: Move) -> Option<usize> {
        self.advice.choices.iter().position(|choice| choice.play == play)
    }

    pub(super) fn draw_reasons(&self, rank: usize, other: Option<usize>) -> Vec<Reason> {
        let is_drop = |rank: usize| self.advice.choices[rank].play == Move::Drop;
        let ruled_out = |rank: usize| self.advice.choices[rank].ruled_out;
        if let Some(why) = ruled_out(rank) {
            return vec![Reason::alone(Fact::DropRuledOut(why), Stance::Against)];
        }
        // Where a drop would have come first, the reason not to drop is the one that matters.
        let last = self.kept.len() - 1;
        let value = |rank: usize| self.objective.value(self.advice.choices[rank].outlook);
        if let Some(why) = ruled_out(last).filter(|_| rank == 0 && value(last) > value(0)) {
            return [vec![Reason::alone(Fact::DropRuledOut(why), Stance::For)], self.pile_reasons(0, false)].concat();
        }
        let other = other.filter(|&other| ruled_out(other).is_none());
        let Some(other) = other.filter(|&other| is_drop(rank) || is_drop(other)) else {
            return self.pile_reasons(rank, true);
        };
        // Nobody wants to be told why a good hand should not be dropped.
        if rank == 0 && !is_drop(0) && self.gap(rank, other) > CLEAR_PLAY * self.advice.point {
            return self.pile_reasons(rank, true);
        }
        let stance = if self.is_close(rank.max(other)) { Stance::Neutral } else { Stance::for_if(rank < other) };
        let mut reasons = vec![self.compared(self.drop_price(if is_drop(rank) { other } else { rank }), stance, other)];
        self.lead(&mut reasons, rank, other, true);
        if is_drop(rank) {
            let outs = Fact::LiveOuts { distance: self.now.reach.distance, live: self.now.live_outs };
            reasons.push(Reason::alone(outs, Stance::Neutral));
        } else {
            reasons.extend(self.pile_reasons(rank, false));
        }
        reasons
    }

    /// The reasons for one pile, compared with the other. `leads` says that none come before them.
    fn pile_reasons(&self, rank: usize, leads: bool) -> Vec<Reason> {
        let is_open = self.advice.choices[rank].play == Move::DrawOpen;
        let closed = self.rank_of(Move::DrawClosed).expect("the closed pile is always a choice");
        let Some((tile, open)) = self.view.open_tile().zip(self.rank_of(Move::DrawOpen)) else {
            return vec![Reason::alone(self.draw_odds(), if rank == 0 { Stance::For } else { Stance::Neutral })];
        };
        let other = if is_open { closed } else { open };
        if self.now.reach.distance == 0 && !is_open {
            return vec![Reason::alone(self.draw_odds(), Stance::For)];
        }
        if self.advice.choices[open].outlook.win == 1.0 {
            return vec![Reason::alone(Fact::Declares(tile), Stance::for_if(is_open))];
        }
        let (gains, costs) = (self.open_gains(tile, open), self.open_costs(tile, open, closed));
        // The facts that favour the better pile come first, and then the weightiest of the others.
        let (deciding, mut rest) = if open < closed { (gains, costs) } else { (costs, gains) };
        let is_noise = |fact: &Fact| match fact {
            Fact::Swap { .. } => !is_open || !self.is_close(rank),
            Fact::NoNearer(_) => !is_open,
            Fact::GetsNearer { .. } => matches!(deciding.first(), Some(Fact::Narrows { .. })),
            _ => false,
        };
        rest.retain(|fact| !is_noise(fact));
        let is_explained = !deciding.is_empty();
        let deciding = deciding.into_iter().take(3).map(|fact| (fact, Stance::for_if(rank < other)));
        let rest = rest.into_iter().take(1).map(|fact| (fact, Stance::for_if(rank > other)));
        let mut reasons: Vec<Reason> = deciding.chain(rest).map(|(fact, stance)| Reason::alone(fact, stance)).collect();
        if leads {
            self.lead(&mut reasons, rank, other, is_explained);
        }
        if !is_open {
            reasons.push(Reason::alone(
                self.draw_odds(),
                if rank == 0 && self.now.live_outs > 0 { Stance::For } else { Stance::Neutral },
            ));
        }
        reasons
    }

    /// What taking the open tile does for the hand, the weightiest first.
    fn open_gains(&self, tile: Tile, open: usize) -> Vec<Fact> {
        let (game, now, after) = (self.view.game(), &self.now, &self.kept[open]);
        // Any draw lets a high tile go, so only what the tile saves before the discard is its own doing.
        let saved = now.points.saturating_sub(game.points(&now.hand.with(tile)));
        let fact = |measure| match measure {
            Measure::Distance => Some(Fact::GetsNearer { tile, distance: after.reach.distance }),
            Measure::PureSequence => Some(Fact::MakesPureSequence(tile)),
            Measure::Points if saved > 0 => Some(Fact::SavesPoints { tile, points: saved }),
            _ => self.swap(measure, tile, open),
        };
        let found = differences(self.view, self.advice.style, after, now);
        let gains = found.iter().filter(|gain| gain.worth > 0.0).filter_map(|gain| fact(gain.measure));
        let mut facts: Vec<Fact> =
            game.is_joker(tile).then_some(Fact::TakesJoker(tile)).into_iter().chain(gains).collect();
        // The pure sequence is the cause of the points that it saves, and any draw can lower the points a little.
        facts.sort_by_key(|fact| match fact {
            Fact::TakesJoker(_) | Fact::MakesPureSequence(_) => 0,
            Fact::Swap { measure: Measure::Points, .. } => 2,
            _ => 1,
        });
        if facts.len() > 1 {
            facts.pop_if(|fact| matches!(fact, Fact::Swap { measure: Measure::Points, .. }));
        }
        if !game.is_joker(tile) && !facts.contains(&Fact::MakesPureSequence(tile)) {
            facts.extend(self.new_meld(tile, after));
        }
        facts
    }

    /// A meld that the open tile makes with tiles that were in none, and no joker.
    fn new_meld(&self, tile: Tile, after: &Kept) -> Option<Fact> {
        let game = self.view.game();
        let was_loose = |own: &Tile| *own == tile || (self.layout.ungrouped.contains(own) && !game.is_joker(*own));
        let layout = game.arrange(&after.hand);
        let meld = layout.groups.iter().find(|meld| meld.contains(&tile) && meld.iter().all(was_loose))?;
        (!self.layout.groups.contains(meld)).then(|| Fact::MakesMeld { tile, meld: self.in_order(meld) })
    }

    /// What the hand loses or misses by taking the open tile, the weightiest first.
    fn open_costs(&self, tile: Tile, open: usize, closed: usize) -> Vec<Fact> {
        let (now, after) = (&self.now, &self.kept[open]);
        if self.view.game().distance(&now.hand.with(tile)) == now.reach.distance {
            return vec![Fact::NoNearer(tile)];
        }
        // The rest are the usual price of getting nearer, so they are reasons only when they decide, or nearly.
        if open < closed && !self.is_close(closed) {
            return Vec::new();
        }
        let pure_live = self.view.in_closed_pile(self.view.game().pure_makers(&now.hand));
        let misses_pure = !now.has_pure && !after.has_pure && pure_live > 0 && after.pure_live <= now.pure_live;
        let is_narrower = after.reach.distance < now.reach.distance && after.live_outs < now.live_outs;
        let narrows = |discard| Fact::Narrows {
            tile,
            discard,
            distance: after.reach.distance,
            live: after.live_outs,
            now: now.live_outs,
        };
        let costs_points = after.points > now.points && self.objective != Objective::Win;
        let facts = [
            self.advice.choices[open].then_discards.filter(|_| is_narrower).map(narrows),
            misses_pure.then_some(Fact::NoPureHelp { tile, live: pure_live }),
            self.swap(Measure::Points, tile, open).filter(|_| costs_points),
        ];
        facts.into_iter().flatten().collect()
    }

    fn swap(&self, measure: Measure, tile: Tile, open: usize) -> Option<Fact> {
        let (discard, after) = (self.advice.choices[open].then_discards?, self.kept[open].measure(measure));
        Some(Fact::Swap { measure, tile, discard, after, now: self.now.measure(measure) })
    }

    fn draw_odds(&self) -> Fact {
        let everything: TileSet = Tile::all().collect();
        let outs = if self.now.reach.distance == 0 { everything } else { self.now.reach.outs };
        let [live, unseen] = [outs, everything].map(|faces| self.view.in_closed_pile(faces));
        Fact::DrawOdds {
            live,
            unseen,
            distance: self.now.reach.distance,
            is_reshuffled: !self.view.reshuffled().is_empty(),
        }
    }

    fn drop_price(&self, playing_on: usize) -> Fact {
        let (outlook, whole) = (self.advice.choices[playing_on].outlook, |number: f32| number.round() as u32);
        let points = self.view.drop_points().unwrap_or(0);
        if let (Objective::Match, Some(drop)) = (self.objective, self.rank_of(Move::Drop)) {
            let percent = 100.0 * self.advice.choices[drop].outlook.match_win;
            return Fact::DropInMatch { points, percent, playing_percent: 100.0 * outlook.match_win };
        }
        // Rounded so that the penalty less the winnings is the rounded net loss, which decides.
        let winnings = whole(outlook.penalty.round() - (outlook.penalty - outlook.winnings).round());
        Fact::DropPrice {
            points,
            penalty: whole(outlook.penalty),
            winnings,
            win_percent: whole(100.0 * outlook.win),
            objective: self.objective,
        }
    }
}
