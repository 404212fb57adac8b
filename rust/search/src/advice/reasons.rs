//! The exact facts about each move, and the reasons that a player would give for or against it.

use rummy_core::{Game, Hand, Kind, Layout, Move, Reach, Tile, TileSet, View};

use crate::Choice;

/// A feed risk worth a warning, and one low enough to call safe.
const RISKY: f32 = 0.3;
const SAFE: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Declares(Tile),
    ThrowsJoker(Tile),
    BreaksMeld(Vec<Tile>),
    SetsBack(Tile),
    KeepsPureDraw { start: TileSet, live: u32 },
    Isolated(Tile),
    SpareCopy(Tile),
    ShedsPoints { tile: Tile, points: u32 },
    LiveOuts { distance: u32, live: u32 },
    FeedsOpponent { risk: f32, picked_up: TileSet },
    SafeDiscard(Tile),
    TakesJoker(Tile),
    MakesPureSequence(Tile),
    GetsNearer { tile: Tile, distance: u32 },
    SavesPoints { tile: Tile, points: u32 },
    NoNearer(Tile),
    DrawOdds { live: u32, unseen: u32 },
    DropPrice { points: u32, playing_on: f32 },
    MissesShow(Tile),
    WrongShow { tile: Tile, points: u32 },
}

/// What is exactly true of the hand that a discard leaves.
pub struct DiscardFacts {
    pub reach: Reach,
    pub points: u32,
    pub reasons: Vec<Reason>,
}

/// Returns a function that explains any discard of this view.
pub fn explain_discards(view: &View) -> impl Fn(Tile, f32) -> DiscardFacts {
    let (game, full) = (view.game(), view.hand());
    let (layout, nearest, points_before) = (game.arrange(full), game.distance(full), game.points(full));
    move |tile, feed_risk| {
        let kept = full.without(tile);
        let (reach, points) = (game.reach(&kept), game.points(&kept));
        if reach.distance == 0 {
            return DiscardFacts { reach, points, reasons: vec![Reason::Declares(tile)] };
        }
        let has_partner = TileSet::of(tile).partners(game.rules().ace_high).meets(kept.faces() - game.joker_faces());
        let nature = match broken_meld(game, &layout, tile) {
            _ if game.is_joker(tile) => Some(Reason::ThrowsJoker(tile)),
            Some(meld) => Some(Reason::BreaksMeld(meld)),
            None if kept.count(tile) > 0 => Some(Reason::SpareCopy(tile)),
            None => (!has_partner).then_some(Reason::Isolated(tile)),
        };
        let reasons = [
            nature,
            (reach.distance > nearest).then_some(Reason::SetsBack(tile)),
            best_pure_draw(view, &kept),
            (points < points_before).then(|| Reason::ShedsPoints { tile, points: points_before - points }),
            feeding(view, tile, feed_risk),
            Some(Reason::LiveOuts { distance: reach.distance, live: view.live(reach.outs) }),
        ];
        DiscardFacts { reach, points, reasons: reasons.into_iter().flatten().collect() }
    }
}

/// The meld that cannot spare `tile`, unless another copy can be spared.
fn broken_meld(game: &Game, layout: &Layout, tile: Tile) -> Option<Vec<Tile>> {
    let holders = || layout.groups.iter().filter(|group| group.contains(&tile));
    let can_spare = |group: &rummy_core::Group| {
        game.kind(&group.iter().copied().filter(|&other| other != tile).collect::<Vec<_>>()) != Kind::Invalid
    };
    let meld = holders().next().filter(|_| !layout.ungrouped.contains(&tile) && !holders().any(can_spare))?;
    Some(game.places(meld, game.kind(meld)).iter().map(|place| meld[place.index]).collect())
}

/// For a hand with no pure sequence, the pair that has the most live tiles to make one.
fn best_pure_draw(view: &View, kept: &Hand) -> Option<Reason> {
    let (game, ace_high) = (view.game(), view.game().rules().ace_high);
    let faces = kept.faces() & game.pure_faces();
    let pairs = faces.into_iter().map(TileSet::of).flat_map(|face| {
        let near = (face.neighbours(1, ace_high) | face.neighbours(2, ace_high)) & faces;
        near.into_iter().map(move |other| face | TileSet::of(other))
    });
    let draws = pairs.map(|start| (start, view.live(start.run_makers(ace_high) & game.pure_faces())));
    let (start, live) = draws.max_by_key(|&(_, live)| live)?;
    (live > 0 && !game.has_pure_sequence(kept)).then_some(Reason::KeepsPureDraw { start, live })
}

fn feeding(view: &View, tile: Tile, risk: f32) -> Option<Reason> {
    let next = &view.opponents()[0];
    if risk >= RISKY {
        let holding: TileSet = next.holding.iter().copied().collect();
        let picked_up = holding & TileSet::of(tile).partners(view.game().rules().ace_high);
        return Some(Reason::FeedsOpponent { risk, picked_up });
    }
    (risk <= SAFE && (next.discarded.contains(&tile) || next.passed.contains(&tile)))
        .then_some(Reason::SafeDiscard(tile))
}

/// The reasons for one way to start the turn. `choices` are all of them, best first.
pub fn explain_draw(view: &View, choice: &Choice, choices: &[Choice]) -> Vec<Reason> {
    match (choice.play, view.open_tile()) {
        (Move::DrawOpen, Some(tile)) => open_tile_reasons(view, tile),
        (Move::Drop, _) => {
            let playing_on = choices.iter().find(|other| other.play != Move::Drop).map_or(0.0, |c| c.outlook.penalty);
            vec![Reason::DropPrice { points: choice.outlook.penalty as u32, playing_on }]
        }
        _ => {
            let (reach, unseen) = (view.game().reach(view.hand()), view.live(Tile::all().collect()));
            let live = if reach.distance == 0 { unseen } else { view.live(reach.outs) };
            vec![Reason::DrawOdds { live, unseen }]
        }
    }
}

fn open_tile_reasons(view: &View, tile: Tile) -> Vec<Reason> {
    let (game, hand, full) = (view.game(), view.hand(), view.hand().with(tile));
    let distance = game.distance(&full);
    if distance == 0 {
        return vec![Reason::Declares(tile)];
    }
    // Any draw lets a dear tile go, so only what the tile saves before the discard is its own doing.
    let saved = game.points(hand).saturating_sub(game.points(&full));
    let reasons = [
        game.is_joker(tile).then_some(Reason::TakesJoker(tile)),
        (game.has_pure_sequence(&full) && !game.has_pure_sequence(hand)).then_some(Reason::MakesPureSequence(tile)),
        Some(if distance < game.distance(hand) {
            Reason::GetsNearer { tile, distance }
        } else {
            Reason::NoNearer(tile)
        }),
        (saved > 0).then_some(Reason::SavesPoints { tile, points: saved }),
    ];
    reasons.into_iter().flatten().collect()
}
