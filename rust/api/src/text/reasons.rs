//! A reason's code, tiles and numbers, and its text.

use std::borrow::Cow;

use arrayvec::ArrayVec;
use rummy_core::{Move, Tile, notation};
use rummy_search::{Fact, Measure, Reason, RuledOut, Stance, rounded};

use super::{Language, on_the_wire};
use crate::input::position::Position;
use crate::input::{moves, options, spelled};
use crate::pb::{self, ReasonCode as Code};

pub(crate) fn written(language: Language, position: &Position, reasons: Vec<Reason>) -> Vec<pb::Reason> {
    let write = |reason: Reason| {
        let Parts { code, tiles, values } = parts(&reason, position);
        let versus = reason.versus.and_then(Move::thrown).map_or("", |tile| position.spelling(tile));
        // Tags are for the caller's code, not for a player to read.
        let faces: ArrayVec<&str, 16> = tiles.iter().map(|text| notation::face_and_tag(text).0).collect();
        let list = if matches!(code, Code::MakesMeld) { &faces[1..] } else { &faces[..] };
        let list: Cow<str> = match *list {
            [face] => face.into(),
            _ => list.join(if list.iter().any(|face| face.contains(' ')) { ", " } else { " " }).into(),
        };
        let names = [
            ("discard", faces.get(1).copied().unwrap_or("")),
            ("tile", faces.first().copied().unwrap_or("")),
            ("tiles", &list),
            ("versus", notation::face_and_tag(versus).0),
        ];
        let names: ArrayVec<_, 4> = names.into_iter().filter(|(_, text)| !text.is_empty()).collect();
        pb::Reason {
            code: code.into(),
            message: language.say(code.as_str_name(), &values, &names),
            tiles: tiles.into_iter().map(String::from).collect(),
            stance: match reason.stance {
                Stance::For => pb::Stance::For,
                Stance::Against => pb::Stance::Against,
                Stance::Neutral => pb::Stance::Neutral,
            } as i32,
            values: on_the_wire(&values),
            versus: versus.into(),
        }
    };
    reasons.into_iter().map(write).collect()
}

struct Parts<'a> {
    code: Code,
    tiles: ArrayVec<&'a str, 16>,
    values: ArrayVec<(&'static str, f64), 5>,
}

fn parts<'a>(reason: &Reason, position: &Position<'a>) -> Parts<'a> {
    // Before the draw, the tile that a reason is about is the open one.
    let open = position.open_tile.filter(|_| !position.view.has_drawn());
    let named = |tile| open.map_or_else(|| position.spelling(tile), |open| open.text);
    let meld = |tiles: &[Tile]| {
        // Each copy of a tile has its own spelling.
        let mut held = position.held.clone();
        held.extend(open);
        tiles
            .iter()
            .filter_map(|&tile| spelled::take_last(&mut held, tile))
            .map(|spelled| spelled.text)
            .collect::<Vec<_>>()
    };
    let is_for = reason.stance == Stance::For;
    let either = |good, bad| if is_for { good } else { bad };
    let versus_action = reason.versus.map_or(pb::Action::Unspecified, moves::action) as i32;
    macro_rules! parts {
        ($code:expr, $tiles:expr $(, $name:ident = $value:expr)*) => {
            Parts {
                code: $code,
                tiles: $tiles.into_iter().collect(),
                values: [$((stringify!($name), f64::from($value))),*].into_iter().collect(),
            }
        };
    }
    match reason.fact {
        Fact::Declares(tile) => parts!(Code::Declares, [named(tile)], draw = open.is_some()),
        Fact::MissesShow(tile) => parts!(Code::MissesShow, [named(tile)]),
        Fact::WrongShow { tile, points } => parts!(Code::WrongShow, [named(tile)], points = points),
        Fact::Close => parts!(Code::Close, [], versus_action = versus_action),
        Fact::Estimate { gap, objective } => parts!(
            either(Code::BetterEstimate, Code::WorseEstimate),
            [],
            gap = tenths(gap),
            objective = options::objective_number(objective),
            versus_action = versus_action
        ),
        Fact::Differs { measure, tile, own, other } => {
            let (good, bad) = match measure {
                Measure::Joker => (Code::KeepsJoker, Code::ThrowsJoker),
                Measure::Distance => (Code::StaysNearer, Code::SetsBack),
                Measure::Outs => (Code::MoreOuts, Code::FewerOuts),
                Measure::PureSequence => (Code::KeepsPureSequence, Code::LosesPureSequence),
                Measure::PureDraw => (Code::KeepsPureDraw, Code::LosesPureDraw),
                Measure::Points => (Code::FewerPoints, Code::MorePoints),
                Measure::FeedRisk => (Code::Safer, Code::Riskier),
            };
            Parts { values: measured(measure, own, other), ..parts!(either(good, bad), [named(tile)]) }
        }
        Fact::Trade { draws, live, other_live } => {
            let code = either(Code::FurtherWithMoreOuts, Code::NearerWithFewerOuts);
            parts!(code, [], draws = draws, live = live, versus_live = other_live)
        }
        Fact::KeepsPureDraw { start, live, other_live } => {
            parts!(Code::KeepsPureDraw, start.into_iter().map(named), live = live, versus_live = other_live)
        }
        Fact::FeedsOpponent { percent, other_percent, picked_up } => parts!(
            Code::FeedsOpponent,
            picked_up.into_iter().map(|tile| position.spelling_among(&position.picked_up, tile)),
            percent = percent,
            versus_percent = other_percent,
            picked_up = picked_up.len()
        ),
        Fact::BreaksMeld(ref tiles) => parts!(Code::BreaksMeld, meld(tiles)),
        Fact::Isolated(tile) => parts!(Code::Isolated, [named(tile)]),
        Fact::SpareCopy(tile) => parts!(Code::SpareCopy, [named(tile)]),
        Fact::ShedsPoints { tile, points } => parts!(Code::ShedsPoints, [named(tile)], points = points),
        Fact::SafeDiscard(tile) => parts!(Code::SafeDiscard, [named(tile)]),
        Fact::LiveOuts { distance, live } => parts!(Code::LiveOuts, [], distance = distance, live = live),
        Fact::TakesJoker(tile) => parts!(Code::TakesJoker, [named(tile)]),
        Fact::MakesPureSequence(tile) => parts!(Code::MakesPureSequence, [named(tile)]),
        Fact::MakesMeld { tile, meld: ref tiles } => {
            parts!(Code::MakesMeld, [named(tile)].into_iter().chain(meld(tiles)))
        }
        Fact::GetsNearer { tile, distance } => parts!(Code::GetsNearer, [named(tile)], distance = distance),
        Fact::SavesPoints { tile, points } => parts!(Code::SavesPoints, [named(tile)], points = points),
        Fact::Swap { measure, tile, discard, after, now } => {
            let code = match measure {
                Measure::Points => Code::ChangesPoints,
                Measure::PureDraw => Code::ChangesPureDraw,
                _ => Code::ChangesOuts,
            };
            Parts { values: measured(measure, after, now), ..parts!(code, [named(tile), position.spelling(discard)]) }
        }
        Fact::Narrows { tile, discard, distance, live, now } => {
            let tiles = [named(tile), position.spelling(discard)];
            parts!(Code::NarrowsOuts, tiles, distance = distance, live = live, versus_live = now)
        }
        Fact::NoNearer(tile) => parts!(Code::NoNearer, [named(tile)]),
        Fact::NoPureHelp { tile, live } => parts!(Code::NoPureHelp, [named(tile)], live = live),
        Fact::DrawOdds { live, unseen, distance, is_reshuffled } => {
            parts!(Code::DrawOdds, [], live = live, unseen = unseen, distance = distance, reshuffled = is_reshuffled)
        }
        Fact::DropPrice { points, penalty, winnings, win_percent, objective } => parts!(
            Code::DropPrice,
            [],
            points = points,
            penalty = penalty,
            winnings = winnings,
            win_percent = win_percent,
            objective = options::objective_number(objective)
        ),
        Fact::DropInMatch { points, percent, playing_percent } => {
            parts!(
                Code::DropInMatch,
                [],
                points = points,
                drop_percent = tenths(percent),
                play_percent = tenths(playing_percent)
            )
        }
        Fact::DropRuledOut(RuledOut::Eliminates { total, limit }) => {
            parts!(Code::DropEliminates, [], total = total, limit = limit)
        }
        Fact::DropRuledOut(RuledOut::WithinMargin(margin)) => {
            parts!(Code::DropWithinMargin, [], margin = rounded(margin))
        }
        Fact::ForbiddenJoker(tile) => parts!(Code::ForbiddenJoker, [named(tile)]),
    }
}

fn tenths(number: f32) -> f64 {
    (f64::from(number) * 10.0).round() / 10.0
}

fn measured(measure: Measure, own: u32, other: u32) -> ArrayVec<(&'static str, f64), 5> {
    let names: &[&str] = match measure {
        Measure::Joker | Measure::PureSequence => &[],
        Measure::Distance => &["distance", "versus_distance"],
        Measure::Outs | Measure::PureDraw => &["live", "versus_live"],
        Measure::Points => &["points", "versus_points"],
        Measure::FeedRisk => &["percent", "versus_percent"],
    };
    names.iter().copied().zip([own, other].map(f64::from)).collect()
}
