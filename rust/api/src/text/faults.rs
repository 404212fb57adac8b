//! What is wrong with a group, a show or a move.

use rummy_core::{Flaw, Game, IllegalMove, TileSet, Verdict};

use super::{Language, Values, on_the_wire};
use crate::input::spelled::{Spelled, texts};
use crate::pb::{self, FaultCode as Code};

fn fault(language: Language, code: Code, tiles: Vec<String>, values: Values) -> pb::Fault {
    let message = language.say(code.as_str_name(), values, &[]);
    pb::Fault { code: code.into(), tiles, message, values: on_the_wire(values) }
}

pub(crate) fn of_group(language: Language, game: &Game, flaw: Flaw, spelled: &[Spelled]) -> pb::Fault {
    let language = language.under(game.rules());
    let (jokers, plain) = (game.joker_faces(), TileSet::SUITED - game.joker_faces());
    let all = jokers | plain;
    let (code, faces, values): (_, _, Values) = match flaw {
        Flaw::TooShort => (Code::TooShort, all, &[]),
        Flaw::SetTooLong => (Code::TooLong, all, &[("limit", 4.0)]),
        Flaw::SequenceTooLong => (Code::TooLong, all, &[("limit", 13.0)]),
        Flaw::RepeatedSuit(faces) => (Code::RepeatedSuit, faces, &[]),
        Flaw::RepeatedNumber(faces) => (Code::RepeatedNumber, faces, &[]),
        Flaw::Gap { missing, jokers } => (Code::Gap, plain, &[("missing", missing.into()), ("jokers", jokers.into())]),
        Flaw::WrapsAround => (Code::WrapsAround, plain, &[("ace_high", game.rules().ace_high.into())]),
        Flaw::Mixed => (Code::MixedTiles, plain, &[]),
        Flaw::JokersAlone => (Code::JokersAlone, all, &[]),
        Flaw::TooManyJokers { jokers: count, limit } => {
            (Code::TooManyJokers, jokers, &[("jokers", count.into()), ("limit", limit.into())])
        }
        Flaw::JokerInTriple => (Code::JokerInTriple, all, &[]),
    };
    let tiles = spelled.iter().filter(|spelled| faces.contains(spelled.tile));
    fault(language, code, tiles.map(|spelled| spelled.text.to_owned()).collect(), values)
}

/// `unmelded` is the tiles of the groups that are not melds.
pub(crate) fn of_show(
    language: Language,
    game: &Game,
    verdict: &Verdict,
    unmelded: &[Spelled],
    ungrouped: &[Spelled],
) -> Vec<pb::Fault> {
    let language = language.under(game.rules());
    let (rules, sequences, mut faults) = (game.rules(), verdict.sequences, Vec::new());
    let mut note = |is_found: bool, code, tiles, values: Values| {
        faults.extend(is_found.then(|| fault(language, code, tiles, values)));
    };
    let mut loose = Vec::with_capacity(ungrouped.len());
    loose.extend(ungrouped.iter().filter(|s| game.must_be_melded(s.tile)).map(|s| s.text.to_owned()));
    let (length, counts) =
        (rules.long_sequence, [("hand_size", rules.hand_size.into()), ("count", verdict.tile_count.into())]);
    note(!sequences.has_pure, Code::NoPureSequence, Vec::new(), &[]);
    note(sequences.count < 2, Code::NoSecondSequence, Vec::new(), &[]);
    note(length > sequences.longest.max(3), Code::NoLongSequence, Vec::new(), &[("length", length.into())]);
    note(!unmelded.is_empty(), Code::InvalidGroup, texts(unmelded).collect(), &[]);
    note(!loose.is_empty(), Code::UngroupedTiles, loose, &[]);
    note(verdict.tile_count != rules.hand_size, Code::NotHandSize, Vec::new(), &counts);
    faults
}

/// `tile` is the one that the error is about, if any.
pub(crate) fn of_move(language: Language, error: IllegalMove, tile: &str) -> String {
    let name = match error {
        IllegalMove::Over => "ILLEGAL_OVER",
        IllegalMove::OutOfTurn { .. } => "ILLEGAL_OUT_OF_TURN",
        IllegalMove::HasLeft => "ILLEGAL_HAS_LEFT",
        IllegalMove::EmptySeat => "ILLEGAL_EMPTY_SEAT",
        IllegalMove::AlreadyDrawn => "ILLEGAL_ALREADY_DRAWN",
        IllegalMove::NotDrawn => "ILLEGAL_NOT_DRAWN",
        IllegalMove::DiscardedJoker(_) => "ILLEGAL_DISCARDED_JOKER",
        IllegalMove::EmptyPile => "ILLEGAL_EMPTY_PILE",
        IllegalMove::OtherTile(_) => "ILLEGAL_OTHER_TILE",
        IllegalMove::UnnamedDraw => "ILLEGAL_UNNAMED_DRAW",
        IllegalMove::NoDrop => "ILLEGAL_NO_DROP",
        IllegalMove::NotHeld(_) => "ILLEGAL_NOT_HELD",
        IllegalMove::OneTooMany(_) => "ILLEGAL_ONE_TOO_MANY",
        IllegalMove::DiscardsJustPicked(_) => "ILLEGAL_DISCARDS_JUST_PICKED",
        IllegalMove::FinishesJustPicked(_) => "ILLEGAL_FINISHES_JUST_PICKED",
        IllegalMove::NoShow(_) => "ILLEGAL_NO_SHOW",
        IllegalMove::NothingToLayDown => "ILLEGAL_NOTHING_TO_LAY_DOWN",
    };
    language.say(name, &[], &[("tile", tile)])
}
