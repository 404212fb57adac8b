//! How two discards differ, how much each difference matters, and how to say it from either side.

use arrayvec::ArrayVec;
use rummy_core::{Kind, SortFew, Tile, TileSet};

use super::kept::{Kept, alive, faces, likeliest, partners, unless_empty, without};
use super::regrouping::new_groups;
use super::{Coach, Reason, Stance, Topic};
use crate::Objective;

/// A draw nearer to a show is worth as much as multiplying the live outs by e to this power, which is about 7.
const DRAW: f32 = 1.9;
/// A finished pure sequence is worth as much as this many live tiles that would make one.
const FINISHED_PURE: u32 = 40;
/// Feed risks are estimates, so a smaller difference in percent is not worth a mention.
const CLEAR_RISK: u32 = 8;
/// Nor is a smaller difference in the live tiles that pair with a tile.
const CLEAR_PARTNERS: u32 = 3;
/// A difference that is worth fewer net points than this is never a cause.
const TRIFLE: f32 = 0.2;
const MOST_EXAMPLES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Measure {
    Joker,
    Pure,
    Distance,
    Outs,
    /// The live tiles that the plan's pairs wait for.
    Waits,
    Partners,
    Points,
    FeedRisk,
}

/// A discard, with the hand that it keeps.
#[derive(Clone, Copy)]
struct Side<'a> {
    tile: Tile,
    kept: &'a Kept,
    feed_percent: u32,
}

impl Coach<'_> {
    fn side(&self, rank: usize) -> Side<'_> {
        let feed_percent = (100.0 * self.advice.choices[rank].feed_risk).round() as u32;
        Side { tile: self.discarded(rank), kept: self.kept(rank), feed_percent }
    }

    pub(super) fn live_neighbours(&self, tile: Tile) -> u32 {
        let near = |steps| TileSet::of(tile).neighbours(steps, self.game().rules().ace_high);
        self.view.live((near(1) | near(2)) - self.game().joker_faces())
    }

    fn live_partners(&self, tile: Tile) -> u32 {
        self.view.live(partners(self.game(), tile) - self.game().joker_faces())
    }

    /// What `better` gains over `worse`, the weightiest first: said for the first, or against the second.
    pub(super) fn contrasts(&self, better: usize, worse: usize, stance: Stance) -> impl Iterator<Item = Reason> {
        self.advantages(better, worse).into_iter().filter_map(move |gain| self.contrast(gain, better, worse, stance))
    }

    /// The start on the first pure sequence that `other` would give up, if there is one.
    pub(super) fn pure_draw(&self, other: usize) -> Option<Reason> {
        let [own, rival] = [0, other].map(|rank| self.view.live(self.kept(rank).pure_makers));
        (own > rival && !self.kept(other).has_pure()).then(|| self.contrast(Measure::Pure, 0, other, Stance::For))?
    }

    /// The measures in which `rank` is better than `other`, the weightiest first. Beside a large one, a small one
    /// only distracts, and none is named that is too small to account for the gap between the moves.
    ///
    /// The weights only order the reasons, and never change the advice. They are rounded from a least-squares fit of
    /// the gaps in value between discards, over rounds played under both presets.
    fn advantages(&self, rank: usize, other: usize) -> ArrayVec<Measure, 8> {
        let (game, view, own, rival) = (self.game(), self.view, self.side(rank), self.side(other));
        let (speed, pure, point, feed) = match self.advice.style {
            Objective::NetPoints | Objective::Match => (5.0, 8.0, 0.4, 0.03),
            Objective::FewestPoints => (1.5, 8.0, 0.5, 0.05),
            Objective::Win => (4.0, 2.5, 0.0, 0.03),
        };
        let pure = if game.rules().every_meld_counts() { 0.8 } else { pure };
        let more = |count: &dyn Fn(Side) -> u32| count(own) as f32 - count(rival) as f32;
        let times = |count: &dyn Fn(Side) -> u32| libm::logf((count(own) + 2) as f32 / (count(rival) + 2) as f32);
        let at_least = |clear: u32, difference: f32| if difference.abs() >= clear as f32 { difference } else { 0.0 };
        let pure_live =
            |side: Side| if side.kept.has_pure() { FINISHED_PURE } else { view.live(side.kept.pure_makers) };

        // Outs at different distances are different things, so they are never compared.
        let nearer = -more(&|side| side.kept.reach.distance);
        let outs = if nearer == 0.0 { times(&|side| view.live(side.kept.reach.outs)) } else { 0.0 };
        let waits = if nearer > 0.0 || outs > 0.0 { 0.0 } else { times(&|side| view.live(side.kept.waits(view))) };
        let is_loose = own.kept.loose(game).contains(rival.tile) && own.kept.hand.count(rival.tile) == 1;
        let partners = -at_least(CLEAR_PARTNERS, more(&|side| self.live_partners(side.tile)));
        let is_last_draw = own.kept.reach.distance == 1;
        let worths = [
            // Whatever else a joker changes, the joker is what a player thinks of.
            (Measure::Joker, -1000.0 * more(&|side| game.is_joker(side.tile).into())),
            (Measure::Pure, pure * times(&pure_live) + 100.0 * more(&|side| side.kept.has_pure().into())),
            (Measure::Distance, speed * DRAW * nearer / 2.0),
            (Measure::Outs, speed * outs * if is_last_draw { 3.0 } else { 1.0 }),
            (Measure::Waits, speed * waits / 2.0),
            (Measure::Points, -point * more(&|side| side.kept.points)),
            (Measure::Partners, if is_loose && outs <= 0.0 && !is_last_draw { 0.08 * partners } else { 0.0 }),
            (Measure::FeedRisk, -feed * at_least(CLEAR_RISK, more(&|side| side.feed_percent))),
        ];
        let mut found: ArrayVec<_, 8> = worths.into_iter().filter(|&(_, worth)| worth >= TRIFLE).collect();
        found.sort_few_by(|a, b| b.1.total_cmp(&a.1));
        let gap = self.lead_in_points(rank, other).max(0.0);
        let is_enough = found.iter().map(|found| found.1).sum::<f32>() >= (gap / 6.0).min(2.0);
        let least = found.first().map_or(0.0, |first| first.1.min(4.0 * gap) / 3.0);
        found.into_iter().filter(|&(_, worth)| is_enough && worth >= least).map(|(measure, _)| measure).collect()
    }

    /// One advantage of `better` over `worse`: said for the first, or against the second. There is none to say if it is
    /// only that the sort paired other tiles.
    fn contrast(&self, measure: Measure, better: usize, worse: usize, stance: Stance) -> Option<Reason> {
        let (game, view, good, bad) = (self.game(), self.view, self.side(better), self.side(worse));
        let is_for = stance == Stance::For;
        let (own, other, versus) = if is_for { (good, bad, worse) } else { (bad, good, better) };
        let either = |pro: Topic, con: Topic| if is_for { pro } else { con }.with(stance);
        let counted = |reason: Reason, [name, versus_name]: [&'static str; 2], count: &dyn Fn(Side) -> u32| {
            reason.value(name, count(own)).value(versus_name, count(other))
        };
        let about_discard = |pro, con| either(pro, con).tiles([own.tile]);
        let live = ["live", "versus_live"];

        // What the better move does with the tile that the worse one discards.
        let meld = good
            .kept
            .meld_with(bad.tile)
            .filter(|_| good.kept.melded() > bad.kept.melded())
            .map(|meld| either(Topic::KeepsMeld, Topic::BreaksMeld).tiles(meld.clone()).groups([meld.clone()]));
        let start = |wanted| {
            let start = good.kept.best_start(view, bad.tile, wanted);
            // No coach would have a player spoil a meld for a start.
            let start = start
                .filter(|start| !good.kept.breaks_meld(game, &start.tiles) && !good.kept.is_too_soon(&start.tiles))?;
            let reason = about_discard(Topic::KeepsStart, Topic::LosesStart).value("live", view.live(start.needs));
            let regroups = good.kept.borrows(&start.tiles) || faces(&start.tiles).meets(game.joker_faces());
            let run =
                Some(without(&start.tiles, bad.tile)).filter(|rest| !regroups && game.kind(rest) != Kind::Invalid);
            let is_held = start.needs.len() == 1 && start.needs.meets(good.kept.hand.faces());
            Some(
                reason
                    .value("regroup", regroups)
                    .value("another", is_held)
                    .needs(start.needs)
                    .groups([start.tiles])
                    .groups(run),
            )
        };
        let extra_waits = || good.kept.waits(view) - bad.kept.waits(view);
        let reason = match measure {
            Measure::Joker => about_discard(Topic::KeepsJoker, Topic::ThrowsJoker),
            Measure::Pure if good.kept.has_pure() => about_discard(Topic::KeepsPureSequence, Topic::LosesPureSequence)
                .groups(good.kept.pure_sequence().cloned()),
            Measure::Pure => {
                let start = good.kept.best_pure_start(view, bad.tile, good.kept.pure_makers - bad.kept.pure_makers)?;
                let tiles = if is_for { start.tiles.clone() } else { [own.tile].into_iter().collect() };
                let reason = either(Topic::KeepsPureDraw, Topic::LosesPureDraw).tiles(tiles).needs(start.needs);
                let reason = reason.value("regroup", good.kept.borrows(&start.tiles));
                counted(reason.groups([start.tiles]), live, &|side| view.live(side.kept.pure_makers))
            }
            Measure::Distance => meld.or_else(|| start(extra_waits() | good.kept.reach.outs)).unwrap_or_else(|| {
                let reason = about_discard(Topic::StaysNearer, Topic::SetsBack);
                counted(reason, ["distance", "versus_distance"], &|side| side.kept.reach.distance)
            }),
            Measure::Outs => {
                let extra = alive(view, good.kept.reach.outs - bad.kept.reach.outs);
                meld.or_else(|| start(extra)).unwrap_or_else(|| {
                    let reason = about_discard(Topic::MoreOuts, Topic::FewerOuts);
                    let near = unless_empty(extra & partners(game, bad.tile));
                    let reason = reason.needs(likeliest(view, near.unwrap_or(extra), MOST_EXAMPLES));
                    let reason = reason.value("distance", own.kept.reach.distance);
                    counted(reason, live, &|side| view.live(side.kept.reach.outs))
                })
            }
            Measure::Waits => start(extra_waits())?,
            Measure::Partners => counted(about_discard(Topic::MorePartners, Topic::FewerPartners), live, &|side| {
                self.live_partners(if side.tile == good.tile { bad.tile } else { good.tile })
            }),
            Measure::Points if meld.is_some() => meld?,
            Measure::Points if good.kept.verdict.points < bad.kept.points => {
                let is_high = bad.kept.loose(game).contains(good.tile) && game.value(good.tile) > game.value(bad.tile);
                let reason =
                    about_discard(Topic::FewerPoints, if is_high { Topic::KeepsHighTile } else { Topic::MorePoints });
                // The better move's points are those of the rack that is shown. The worse one's are its best.
                let points =
                    |side: Side| if side.tile == good.tile { side.kept.verdict.points } else { side.kept.points };
                let total = |side: Side| points(side) + game.value(side.tile);
                let is_plain = total(good) == total(bad) && bad.kept.unmelded().contains(good.tile);
                let cost = |side: Side| if is_plain { game.value(side.tile) } else { 0 };
                let reason = counted(reason, ["points", "versus_points"], &points);
                counted(reason, ["cost", "versus_cost"], &cost)
            }
            // The plan is made to win. A loser may lay down other melds.
            Measure::Points => {
                let melds = new_groups(game, good.kept, None, &game.arrange(&good.kept.hand));
                let meld = melds.iter().find(|meld| meld.contains(&bad.tile))?.clone();
                match stance {
                    Stance::For if melds.len() > 2 => return None,
                    Stance::For => Topic::KeepsPointsMeld.favours().groups(melds).value("points", good.kept.points),
                    _ => Topic::BreaksMeld.against().tiles(meld.clone()).groups([meld]),
                }
            }
            Measure::FeedRisk => {
                let next = &view.opponents()[0];
                let picked_up = faces(&next.holding) & partners(game, bad.tile);
                let reason = if !picked_up.is_empty() {
                    either(Topic::HoldsBack, Topic::FeedsOpponent).tiles(picked_up).value("picked_up", picked_up.len())
                } else if next.discarded.contains(&good.tile) || next.passed.contains(&good.tile) {
                    about_discard(Topic::SafeDiscard, Topic::Riskier)
                } else {
                    about_discard(Topic::Safer, Topic::Riskier)
                };
                counted(reason, ["percent", "versus_percent"], &|side| side.feed_percent)
            }
        };
        Some(reason.versus(self.advice.choices[versus].play))
    }
}
