//! The reasons for and against a discard.

use std::cmp::Reverse;

use rummy_core::{Group, Kind, Move, Tile, TileSet};

use super::measures::{Difference, differences, explain};
use super::{Coach, Fact, Kept, Measure, Reason, Stance};

/// A feed risk in percent that is worth a warning, and one that is low enough to call safe.
const RISKY: u32 = 30;
const SAFE: u32 = 10;
/// A difference that is worth fewer net points than this is named only if it decides.
const TRIFLE: f32 = 0.5;
const LARGE: f32 = 2.5;

impl Coach<'_> {
    fn discarded(&self, rank: usize) -> Tile {
        self.advice.choices[rank].play.thrown().expect("a player who has drawn discards")
    }

    /// A player keeps jokers and stays as near to a show as possible. Then the highest tile with no partner goes
    /// first. Of discards that look alike to a player, this is the best one.
    pub(super) fn likeliest_other_discard(&self) -> Option<usize> {
        let game = self.view.game();
        (1..self.kept.len()).min_by_key(|&rank| {
            let (tile, kept) = (self.discarded(rank), &self.kept[rank]);
            let is_melded = !self.layout.ungrouped.contains(&tile);
            let lone_value = if self.has_partner(tile, kept) { 0 } else { game.value(tile) };
            (game.is_joker(tile), kept.reach.distance, is_melded, Reverse(lone_value))
        })
    }

    fn has_partner(&self, tile: Tile, kept: &Kept) -> bool {
        TileSet::of(tile).partners(self.view.game().rules().ace_high).meets(kept.hand.faces())
    }

    pub(super) fn discard_reasons(&self, rank: usize, other: Option<usize>) -> Vec<Reason> {
        let (tile, kept) = (self.discarded(rank), &self.kept[rank]);
        match (self.advice.choices[0].play, kept.reach.distance) {
            (_, 0) => return vec![Reason::alone(Fact::Declares(tile), Stance::For)],
            (Move::Declare(_), _) => return vec![self.compared(Fact::MissesShow(tile), Stance::Against, 0)],
            _ => {}
        }
        let mut reasons = Vec::with_capacity(4);
        if let Some(other) = other {
            self.compare_discards(&mut reasons, rank, other);
        }
        if self.is_close(rank) {
            self.describe_discard(&mut reasons, tile, kept);
        }
        if rank == 0 && other > Some(1) && self.is_close(1) && !reasons.iter().any(|reason| reason.fact == Fact::Close)
        {
            reasons.push(self.compared(Fact::Close, Stance::For, 1));
        }
        let names_outs =
            |reason: &Reason| matches!(reason.fact, Fact::Trade { .. } | Fact::Differs { measure: Measure::Outs, .. });
        if rank == 0 && !reasons.iter().any(names_outs) {
            let outs = Fact::LiveOuts { distance: kept.reach.distance, live: kept.live_outs };
            reasons.push(Reason::alone(outs, Stance::Neutral));
        }
        reasons
    }

    /// The two weightiest differences that favour the better move, and the weightiest that it gives up.
    fn compare_discards(&self, reasons: &mut Vec<Reason>, rank: usize, other: usize) {
        let (better, worse) = (&self.kept[rank.min(other)], &self.kept[rank.max(other)]);
        let found = differences(self.view, self.advice.style, better, worse);
        let is_explained = explain(&found, self.gap(rank, other) / self.advice.point);
        let is_close = self.is_close(rank.max(other));
        // Beside a large difference, a small one only distracts.
        let top = found.first().map_or(0.0, |gain| gain.worth.min(4.0 * self.gap(rank, other) / self.advice.point));
        let gains =
            found.iter().take(2).filter(|gain| gain.worth > (top / 3.0).max(if is_close { TRIFLE } else { 0.0 }));
        let cost = found.last().filter(|cost| -cost.worth > (top / 6.0).max(TRIFLE));
        for &Difference { measure, worth } in gains.chain(cost) {
            let stance = Stance::for_if((worth > 0.0) == (rank < other));
            reasons.push(self.compared(self.difference(measure, stance, rank, other), stance, other));
        }
        self.lead(reasons, rank, other, is_explained);
        // Even in a close choice, a player wants to hear first of a large difference that the best move has.
        let is_large = found.first().is_some_and(|gain| gain.worth > LARGE);
        if rank == 0 && is_close && is_large {
            reasons.swap(0, 1);
        }
        let (own, other_kept) = (&self.kept[rank], &self.kept[other]);
        if rank > other && (own.points > other_kept.points || own.reach.distance > other_kept.reach.distance) {
            let broken = self.broken_meld(self.discarded(rank));
            reasons.extend(broken.map(|meld| Reason::alone(Fact::BreaksMeld(meld), Stance::Against)));
        }
    }

    fn difference(&self, measure: Measure, stance: Stance, rank: usize, other: usize) -> Fact {
        let (tile, kept, other_kept) = (self.discarded(rank), &self.kept[rank], &self.kept[other]);
        let (own, other) = (kept.measure(measure), other_kept.measure(measure));
        let draws = kept.reach.distance.abs_diff(other_kept.reach.distance);
        match (measure, stance) {
            (Measure::Outs, _) if draws > 0 => Fact::Trade { draws, live: own, other_live: other },
            (Measure::PureDraw, Stance::For) => {
                Fact::KeepsPureDraw { start: self.pure_start(kept, other_kept), live: own, other_live: other }
            }
            (Measure::FeedRisk, Stance::Against) if own >= RISKY => {
                let holding: TileSet = self.view.opponents()[0].holding.iter().copied().collect();
                let picked_up = holding & TileSet::of(tile).partners(self.view.game().rules().ace_high);
                Fact::FeedsOpponent { percent: own, other_percent: other, picked_up }
            }
            _ => Fact::Differs { measure, tile, own, other },
        }
    }

    /// The best start on a pure sequence that `kept` has and `other` lacks.
    fn pure_start(&self, kept: &Kept, other: &Kept) -> TileSet {
        let (game, ace_high) = (self.view.game(), self.view.game().rules().ace_high);
        let (faces, only_kept) = (kept.hand.faces() & game.pure_faces(), kept.hand.faces() - other.hand.faces());
        let near = (only_kept.neighbours(1, ace_high) | only_kept.neighbours(2, ace_high)) & faces;
        let starts = near.into_iter().map(|partner| only_kept | TileSet::of(partner));
        let best = starts.max_by_key(|start| self.view.live(start.run_makers(ace_high) & game.pure_faces()));
        // With no run to start, it is two copies that could become a triple.
        best.unwrap_or(kept.hand.twins() - other.hand.twins())
    }

    /// The meld that cannot spare `tile`, unless another copy can be spared. Jokers with one tile are no loss.
    fn broken_meld(&self, tile: Tile) -> Option<Group> {
        let (game, layout) = (self.view.game(), &self.layout);
        let holders = || layout.groups.iter().filter(|group| group.contains(&tile));
        let can_spare = |group: &Group| {
            game.kind(&group.iter().copied().filter(|&own| own != tile).collect::<Group>()) != Kind::Invalid
        };
        let meld = holders().next().filter(|_| !layout.ungrouped.contains(&tile) && !holders().any(can_spare))?;
        let is_real = !game.is_joker(tile) && meld.iter().filter(|&&tile| !game.is_joker(tile)).count() >= 2;
        is_real.then(|| self.in_order(meld))
    }

    pub(super) fn in_order(&self, meld: &Group) -> Group {
        let game = self.view.game();
        game.places(meld, game.kind(meld)).iter().map(|place| meld[place.index]).collect()
    }

    /// What makes a good discard easy to part with, unless the comparison has said otherwise.
    fn describe_discard(&self, reasons: &mut Vec<Reason>, tile: Tile, kept: &Kept) {
        let says = |wanted: Measure| {
            reasons.iter().any(|reason| matches!(reason.fact, Fact::Differs { measure, .. } if measure == wanted))
        };
        let has_drawback = reasons.iter().any(|reason| {
            let is_risk =
                matches!(reason.fact, Fact::FeedsOpponent { .. } | Fact::Differs { measure: Measure::FeedRisk, .. });
            let is_points = matches!(reason.fact, Fact::Differs { measure: Measure::Points, .. });
            reason.stance == Stance::Against && !is_risk && !is_points
        });
        let is_loose = self.layout.ungrouped.contains(&tile) && !self.view.game().is_joker(tile);
        let is_spare = is_loose && !has_drawback && kept.reach.distance == self.now.reach.distance;
        let (next, shed) = (&self.view.opponents()[0], self.now.points.saturating_sub(kept.points));
        let was_let_go = next.discarded.contains(&tile) || next.passed.contains(&tile);
        let facts = [
            (is_spare && kept.hand.count(tile) > 0, Fact::SpareCopy(tile)),
            (is_spare && kept.hand.count(tile) == 0 && !self.has_partner(tile, kept), Fact::Isolated(tile)),
            (was_let_go && kept.feed_percent <= SAFE && !says(Measure::FeedRisk), Fact::SafeDiscard(tile)),
            (
                is_loose && shed == self.view.game().value(tile) && !says(Measure::Points),
                Fact::ShedsPoints { tile, points: shed },
            ),
        ];
        let true_facts = facts.into_iter().filter(|(is_true, _)| *is_true);
        reasons.extend(true_facts.map(|(_, fact)| Reason::alone(fact, Stance::For)));
    }
}
