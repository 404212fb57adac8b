//! A judged layout as a reply, with its faults in English.

use rummy_core::{Flaw, Game, Group, Kind, TileSet, Verdict};

use crate::input::layout::Shown;
use crate::input::spelled::{Spelled, standard, texts};
use crate::pb::{self, FaultCode};
use crate::reasons::counted;

pub(crate) fn judged(game: &Game, shown: &Shown) -> pb::Arrangement {
    let verdict = game.judge(&shown.layout);
    let mut rest = shown.spelled.as_slice();
    let mut unmelded = Vec::new();
    let mut groups = Vec::with_capacity(verdict.kinds.len());
    for ((group, &kind), &points) in shown.layout.groups.iter().zip(&verdict.kinds).zip(&verdict.group_points) {
        let spelled;
        (spelled, rest) = rest.split_at(group.len());
        if kind == Kind::Invalid && group.iter().any(|&tile| game.must_be_melded(tile)) {
            unmelded.extend(texts(spelled));
        }
        groups.push(pb::CheckedGroup { points, ..checked_group(game, group, spelled, kind) });
    }
    pb::Arrangement {
        groups,
        ungrouped: texts(rest).collect(),
        points: verdict.points,
        complete: verdict.complete,
        faults: if verdict.complete { Vec::new() } else { show_faults(game, &verdict, unmelded, rest) },
    }
}

fn fault(code: FaultCode, tiles: Vec<String>, message: impl Into<String>) -> pb::Fault {
    pb::Fault { code: code.into(), tiles, message: message.into() }
}

fn checked_group(game: &Game, group: &Group, spelled: &[Spelled], kind: Kind) -> pb::CheckedGroup {
    let label = match kind {
        Kind::PureSequence => pb::MeldKind::PureSequence,
        Kind::ImpureSequence => pb::MeldKind::ImpureSequence,
        Kind::Set => pb::MeldKind::Set,
        Kind::Invalid => pb::MeldKind::Invalid,
    };
    let mut checked = pb::CheckedGroup { kind: label.into(), ..Default::default() };
    if kind != Kind::Invalid {
        let places = game.places(group, kind);
        let stands_for = |tile: Option<_>| tile.map_or("", |tile| standard(game, tile)).to_owned();
        checked.tiles = places.iter().map(|place| spelled[place.index].text.to_owned()).collect();
        checked.stands_for = places.iter().map(|place| stands_for(place.stands_for)).collect();
    } else if !group.is_empty() {
        checked.tiles = texts(spelled).collect();
        checked.faults = game.flaws(group).into_iter().map(|flaw| group_fault(game, flaw, spelled)).collect();
    }
    checked
}

fn group_fault(game: &Game, flaw: Flaw, spelled: &[Spelled]) -> pb::Fault {
    let among = |faces: TileSet| spelled.iter().filter(|s| faces.contains(s.tile)).map(|s| s.text.to_owned()).collect();
    let (all, plain) = (|| texts(spelled).collect(), || among(TileSet::SUITED - game.joker_faces()));
    match flaw {
        Flaw::TooShort => fault(FaultCode::TooShort, all(), "A meld needs at least three tiles."),
        Flaw::SetTooLong => fault(FaultCode::TooLong, all(), "A set has at most four tiles."),
        Flaw::SequenceTooLong => fault(FaultCode::TooLong, all(), "A sequence has at most thirteen tiles."),
        Flaw::RepeatedSuit(faces) => fault(FaultCode::RepeatedSuit, among(faces), "A set cannot have a suit twice."),
        Flaw::RepeatedNumber(faces) => {
            fault(FaultCode::RepeatedNumber, among(faces), "A sequence cannot have a number twice.")
        }
        Flaw::Gap { missing, jokers } => {
            let (missing, jokers) = (counted(missing, "tile"), counted(jokers, "joker"));
            fault(FaultCode::Gap, plain(), format!("The sequence lacks {missing} and has {jokers}."))
        }
        Flaw::WrapsAround if game.rules().ace_high => {
            fault(FaultCode::WrapsAround, plain(), "An ace may start or end a sequence, but not join its two ends.")
        }
        Flaw::WrapsAround => fault(FaultCode::WrapsAround, plain(), "1 is low only, so it cannot follow 13."),
        Flaw::JokersAlone => fault(FaultCode::JokersAlone, all(), "A meld needs a tile that is not a joker."),
        Flaw::TooManyJokers { jokers, limit } => {
            let message = format!("A meld may have at most {}, not {jokers}.", counted(limit, "joker"));
            fault(FaultCode::TooManyJokers, among(game.joker_faces()), message)
        }
        Flaw::JokerInTriple => fault(FaultCode::JokerInTriple, all(), "A triple cannot have a joker."),
        Flaw::Mixed => fault(FaultCode::MixedTiles, plain(), "The tiles share neither a suit nor a number."),
    }
}

fn show_faults(game: &Game, verdict: &Verdict, unmelded: Vec<String>, ungrouped: &[Spelled]) -> Vec<pb::Fault> {
    let mut faults = Vec::new();
    if !verdict.sequences.has_pure {
        faults.push(fault(FaultCode::NoPureSequence, Vec::new(), "A show needs a pure sequence."));
    }
    if verdict.sequences.count < 2 {
        faults.push(fault(FaultCode::NoSecondSequence, Vec::new(), "A show needs two sequences."));
    }
    if game.rules().long_sequence > verdict.sequences.longest.max(3) {
        faults.push(fault(FaultCode::NoLongSequence, Vec::new(), "A show needs a sequence of 4 tiles or more."));
    }
    if !unmelded.is_empty() {
        faults.push(fault(FaultCode::InvalidGroup, unmelded, "Every group must be a sequence or a set."));
    }
    let mut loose = Vec::with_capacity(ungrouped.len());
    loose.extend(ungrouped.iter().filter(|s| game.must_be_melded(s.tile)).map(|s| s.text.to_owned()));
    if !loose.is_empty() {
        faults.push(fault(FaultCode::UngroupedTiles, loose, "Every tile must be in a meld."));
    }
    let size = game.rules().hand_size;
    if verdict.tile_count != size {
        let message = format!("A show has {size} tiles, not {}.", verdict.tile_count);
        faults.push(fault(FaultCode::NotHandSize, Vec::new(), message));
    }
    faults
}
