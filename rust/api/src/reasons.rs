//! Reasons in English.

use rummy_search::Reason;

use crate::input::position::Position;
use crate::pb::{self, ReasonCode as Code};

pub(crate) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn in_english(reason: Reason, position: &Position) -> pb::Reason {
    // Before the draw, the tile that a reason is about is the open one.
    let one = |tile| {
        vec![if position.view.has_drawn() {
            position.spelling(tile)
        } else {
            position.open_tile.map_or("", |open| open.text)
        }]
    };
    let percent = |chance: f32| format!("{:.0}%", 100.0 * chance);
    let (code, tiles, template): (Code, Vec<&str>, String) = match reason {
        Reason::Declares(tile) if position.view.has_drawn() => {
            (Code::Declares, one(tile), "declares, with {} as the finish tile".into())
        }
        Reason::Declares(tile) => (Code::Declares, one(tile), "{} lets you declare".into()),
        Reason::ThrowsJoker(tile) => (Code::ThrowsJoker, one(tile), "gives up a joker".into()),
        Reason::BreaksMeld(meld) => {
            // A meld's only twins are jokers, and each has its own spelling.
            let mut rack = position.held.clone();
            let spelled = meld.into_iter().filter_map(|tile| crate::input::spelled::take_last(&mut rack, tile));
            (Code::BreaksMeld, spelled.map(|spelled| spelled.text).collect(), "breaks up {}".into())
        }
        Reason::SetsBack(tile) => (Code::SetsBack, one(tile), "leaves you a draw further from declaring".into()),
        Reason::KeepsPureDraw { start, live } => (
            Code::KeepsPureDraw,
            start.into_iter().map(|tile| position.spelling(tile)).collect(),
            format!("keeps {{}} open for your pure sequence: {}", counted(live, "live tile")),
        ),
        Reason::Isolated(tile) => (Code::Isolated, one(tile), "{} goes with nothing else in your hand".into()),
        Reason::SpareCopy(tile) => (Code::SpareCopy, one(tile), "you keep the other {}".into()),
        Reason::ShedsPoints { tile, points } => {
            (Code::ShedsPoints, one(tile), format!("sheds {}", counted(points, "point")))
        }
        Reason::LiveOuts { distance, live } => (
            Code::LiveOuts,
            vec![],
            format!("{} from declaring, with {}", counted(distance, "draw"), counted(live, "live out")),
        ),
        Reason::FeedsOpponent { risk, picked_up } => {
            let who = if picked_up.is_empty() { "the next player" } else { "the next player picked up {}, and" };
            let tiles = picked_up.into_iter().map(|tile| position.spelling_among(&position.picked_up, tile)).collect();
            (Code::FeedsOpponent, tiles, format!("{who} may well take it ({})", percent(risk)))
        }
        Reason::SafeDiscard(tile) => (Code::SafeDiscard, one(tile), "the next player has already let {} go".into()),
        Reason::TakesJoker(tile) => (Code::TakesJoker, one(tile), "{} is a joker".into()),
        Reason::MakesPureSequence(tile) => (Code::MakesPureSequence, one(tile), "{} makes your pure sequence".into()),
        Reason::GetsNearer { tile, distance } => {
            (Code::GetsNearer, one(tile), format!("{{}} brings you to {} from declaring", counted(distance, "draw")))
        }
        Reason::SavesPoints { tile, points } => {
            (Code::SavesPoints, one(tile), format!("saves {}", counted(points, "point")))
        }
        Reason::NoNearer(tile) => (Code::NoNearer, one(tile), "{} brings you no nearer to declaring".into()),
        Reason::DrawOdds { live, unseen } => (
            Code::DrawOdds,
            vec![],
            format!("{live} of the {} would take you toward declaring", counted(unseen, "unseen tile")),
        ),
        Reason::MissesShow(tile) => (Code::MissesShow, one(tile), "passes up a valid show".into()),
        Reason::WrongShow { tile, points } => {
            (Code::WrongShow, one(tile), format!("a wrong show costs {} and the round", counted(points, "point")))
        }
        Reason::DropPrice { points, playing_on } => (
            Code::DropPrice,
            vec![],
            format!(
                "costs {}, against an expected penalty of {playing_on:.0} for playing on",
                counted(points, "point")
            ),
        ),
    };
    // Tags are for the caller's code, not for a player to read.
    let faces: Vec<&str> = tiles.iter().map(|text| rummy_core::notation::face_and_tag(text).0).collect();
    pb::Reason {
        code: code.into(),
        message: template.replace("{}", &faces.join(" ")),
        tiles: tiles.into_iter().map(String::from).collect(),
    }
}
