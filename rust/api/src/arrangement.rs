//! A judged layout, as a reply.

use std::cell::LazyCell;

use rummy_core::{Game, Group, Hand, Kind, PerTile, Tile};

use crate::input::layout::Shown;
use crate::input::spelled::{Spelled, SpelledHand, standard, texts};
use crate::pb;
use crate::text::{Language, faults};

/// `seen` is the tiles that the call can see outside the layout, such as the indicator.
pub(crate) fn judged(game: &Game, shown: &Shown, seen: &[Tile], language: Language) -> pb::Arrangement {
    judged_with(game, shown, |hand| game.unseen(hand, seen), language)
}

/// The same, for a hand whose `live` tiles are known from the table.
pub(crate) fn judged_at_table(game: &Game, shown: &Shown, live: &PerTile<u8>, language: Language) -> pb::Arrangement {
    judged_with(game, shown, |_| *live, language)
}

fn judged_with(
    game: &Game,
    shown: &Shown,
    live: impl FnOnce(&Hand) -> PerTile<u8>,
    language: Language,
) -> pb::Arrangement {
    // Only a group that is not a meld has needs, so a valid show never pays for the count.
    let counted = LazyCell::new(|| {
        let hand = Hand::new(shown.layout.tiles(), game.rules()).expect("a layout's copies are checked as it is read");
        (hand, live(&hand))
    });
    let needs = |group: &Group| {
        let (hand, live) = &*counted;
        let need = |tile| pb::Need { tile: standard(game, tile).into(), live: live[tile].into() };
        game.needs(group, hand).into_iter().map(need).collect()
    };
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
        let needs = if kind == Kind::Invalid { needs(group) } else { Vec::new() };
        groups.push(pb::CheckedGroup { points, needs, ..checked_group(game, group, spelled, kind, language) });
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
