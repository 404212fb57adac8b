//! What is exactly true of a hand that is kept, and how much each difference between two of them matters.

use arrayvec::ArrayVec;
use rummy_core::{Hand, Reach, Tile, TileSet, View};

use crate::Objective;

/// A draw nearer to a show is worth as much as multiplying the live outs by e to this power, which is about 7.
const DRAW: f32 = 1.9;
/// A finished pure sequence is worth as much as this many live tiles that would make one.
const FINISHED_PURE: u32 = 40;
/// Feed risks are estimates, so a smaller difference in percent is not worth a mention.
const CLEAR_RISK: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Kept {
    pub hand: Hand,
    pub reach: Reach,
    pub live_outs: u32,
    pub points: u32,
    pub(super) has_pure: bool,
    /// The live tiles that would make the first pure sequence.
    pub(super) pure_live: u32,
    pub(super) gave_up_joker: bool,
    pub(super) feed_percent: u32,
}

impl Kept {
    pub(super) fn new(view: &View, hand: Hand, discard: Option<Tile>, feed_risk: f32) -> Kept {
        let (game, reach) = (view.game(), view.game().reach(&hand));
        let has_pure = game.has_pure_sequence(&hand);
        Kept {
            hand,
            reach,
            live_outs: view.live(reach.outs),
            points: game.points(&hand),
            has_pure,
            pure_live: if has_pure { 0 } else { view.live(game.pure_makers(&hand)) },
            gave_up_joker: discard.is_some_and(|tile| game.is_joker(tile)),
            feed_percent: (100.0 * feed_risk).round() as u32,
        }
    }

    /// A hand with one tile too many has no outs.
    pub(super) fn before_discard(view: &View) -> Kept {
        let (game, hand) = (view.game(), *view.hand());
        Kept {
            hand,
            reach: Reach { distance: game.distance(&hand), outs: TileSet::EMPTY },
            live_outs: 0,
            points: game.points(&hand),
            has_pure: game.has_pure_sequence(&hand),
            pure_live: 0,
            gave_up_joker: false,
            feed_percent: 0,
        }
    }

    pub(super) fn measure(&self, measure: Measure) -> u32 {
        match measure {
            Measure::Joker => self.gave_up_joker.into(),
            Measure::Distance => self.reach.distance,
            Measure::Outs => self.live_outs,
            Measure::PureSequence => self.has_pure.into(),
            Measure::PureDraw => self.pure_live,
            Measure::Points => self.points,
            Measure::FeedRisk => self.feed_percent,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Joker,
    Distance,
    Outs,
    PureSequence,
    PureDraw,
    Points,
    FeedRisk,
}

/// One measure in which two hands differ, and about how many net points it is worth to the better hand. It is negative
/// where the better hand gives something up.
#[derive(Clone, Copy)]
pub(super) struct Difference {
    pub measure: Measure,
    pub worth: f32,
}

/// The differences that matter, the most favourable to `better` first.
///
/// The weights only order the reasons, and never change the advice. They are rounded from a least-squares fit of the
/// gaps in value between discards, over rounds played under both presets.
pub(super) fn differences(view: &View, objective: Objective, better: &Kept, worse: &Kept) -> ArrayVec<Difference, 5> {
    let (speed, pure, point, feed) = match objective {
        Objective::NetPoints | Objective::Match => (5.0, 8.0, 0.4, 0.03),
        Objective::FewestPoints => (1.5, 8.0, 0.5, 0.05),
        Objective::Win => (4.0, 2.5, 0.0, 0.03),
    };
    let pure = if view.game().rules().every_meld_counts() { 0.8 } else { pure };
    let more = |measure| better.measure(measure) as f32 - worse.measure(measure) as f32;
    let log_ratio = |own: u32, other: u32| libm::logf((own + 2) as f32 / (other + 2) as f32);
    let pure_live = |kept: &Kept| if kept.has_pure { FINISHED_PURE } else { kept.pure_live };

    // Outs at different distances are different things. They count only as what a hand gets for being further away.
    let (outs, nearer) = (log_ratio(better.live_outs, worse.live_outs), -DRAW * more(Measure::Distance));
    let pace = match nearer {
        0.0 => (Measure::Outs, outs),
        ..0.0 if outs > 0.0 && outs + nearer > -1.0 => (Measure::Outs, (outs + nearer).max(outs / 2.0)),
        ..0.0 => (Measure::Distance, nearer),
        _ => (Measure::Distance, (outs + nearer).max(nearer / 2.0)),
    };
    let is_clear_risk = better.feed_percent.abs_diff(worse.feed_percent) >= CLEAR_RISK;
    let all = [
        // Whatever else a joker changes, the joker is what a player thinks of.
        (Measure::Joker, -1000.0 * more(Measure::Joker)),
        (pace.0, speed * pace.1),
        (
            if better.has_pure == worse.has_pure { Measure::PureDraw } else { Measure::PureSequence },
            pure * log_ratio(pure_live(better), pure_live(worse)),
        ),
        (Measure::Points, -point * more(Measure::Points)),
        (Measure::FeedRisk, if is_clear_risk { -feed * more(Measure::FeedRisk) } else { 0.0 }),
    ];
    let matters = |&(_, worth): &(Measure, f32)| worth.abs() >= 0.2;
    let mut found: ArrayVec<_, 5> =
        all.into_iter().filter(matters).map(|(measure, worth)| Difference { measure, worth }).collect();
    found.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    found
}

/// Whether the differences are enough to be called the cause of a gap of so many net points.
pub(super) fn explain(differences: &[Difference], gap: f32) -> bool {
    differences.iter().map(|difference| difference.worth.max(0.0)).sum::<f32>() >= (gap / 6.0).clamp(0.2, 2.0)
}
