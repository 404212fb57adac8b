//! A judged layout, as a reply.

use rummy_core::{Game, Group, Kind, PerTile};

use crate::input::layout::Shown;
use crate::input::spelled::{Spelled, SpelledHand, standard, texts};
use crate::pb;
use crate::text::{Language, faults};

/// The same, for a hand whose `live` tiles are known from the table.
pub(crate) fn judged_at_table(game: &Game, shown: &Shown, _live: &PerTile<u8>, language: Language) -> pb::Arrangement {
    judged(game, shown, language)
}

pub(crate) fn judged(game: &Game, shown: &Shown, language: Language) -> pb::Arrangement {
    let verdict = game.judge(&shown.layout);
    let mut rest = shown.spelled.as_slice();
    let mut unmelded = SpelledHand::new();
    let mut groups = Vec::with_capacity(verdict.kinds.len());
    for ((group, &kind), &points) in shown.layout.groups.iter().zip(&verdict.kinds).zip(&verdict.group_points) {
        let spelled;
        (spelled, rest) = rest.split_at(group.len());
        if kind == Kind::Invalid && group.iter().any(|&tile| game.must_be_melded(tile)) {
            unmelded.extend(spelled.iter().copied());
        }
        groups.push(pb::CheckedGroup { points, ..checked_group(game, group, spelled, kind, language) });
    }
    pb::Arrangement {
        groups,
        ungrouped: texts(rest).collect(),
        points: verdict.points,
        complete: verdict.complete,
        faults: if verdict.complete { Vec::new() } else { faults::of_show(language, game, &verdict, &unmelded, rest) },
    }
}

fn checked_group(game: &Game, group: &Group, spelled: &[Spelled], kind: Kind, language: Language) -> pb::CheckedGroup {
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
        checked.faults =
            game.flaws(group).into_iter().map(|flaw| faults::of_group(language, game, flaw, spelled)).collect();
    }
    checked
}
