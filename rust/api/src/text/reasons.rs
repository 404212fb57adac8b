//! A reason as a message: its code, its tiles in the caller's spelling, its numbers and its text.

use std::borrow::Cow;
use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use rummy_core::{Group, Hand, Kind, Move, Number, SortFew, Tile, TileSet};
use rummy_search::{Reason, Stance, Topic};

use super::Language;
use crate::input::position::Position;
use crate::input::spelled::{self, standard};
use crate::input::{moves, options};
use crate::pb::{self, ReasonCode};

macro_rules! code {
    ($($name:ident)+) => {
        fn code(topic: Topic) -> ReasonCode {
            match topic { $(Topic::$name => ReasonCode::$name),+ }
        }
    };
}
rummy_search::with_topics!(code);

/// Writes about one position.
#[derive(Clone, Copy)]
pub(crate) struct Writer<'a> {
    pub language: Language,
    pub position: &'a Position<'a>,
}

impl<'a> Writer<'a> {
    pub fn new(language: &str, position: &'a Position<'a>) -> Self {
        Writer { language: Language::of(language).under(position.view.game().rules()), position }
    }

    pub fn reasons(self, reasons: &[Reason]) -> Vec<pb::Reason> {
        reasons.iter().map(|reason| self.reason(reason)).collect()
    }

    pub fn reason(self, reason: &Reason) -> pb::Reason {
        let (position, game) = (self.position, self.position.view.game());
        let tiles: Vec<String> = match reason.topic {
            Topic::HoldsBack | Topic::FeedsOpponent => {
                reason.tiles.iter().map(|&tile| position.spelling_among(&position.picked_up, tile).into()).collect()
            }
            Topic::BreaksMeld | Topic::KeepsMeld => self.group(&reason.groups[0]),
            Topic::BetterPlaced => self.group(&reason.tiles.iter().copied().collect()),
            Topic::MakesMeld => [vec![self.spelling(reason.tiles[0]).into()], self.group(&reason.groups[0])].concat(),
            Topic::ThenDiscard => vec![position.spelling(reason.tiles[0]).into()],
            _ => reason.tiles.iter().map(|&tile| self.spelling(tile).into()).collect(),
        };
        let groups: Vec<pb::Group> = reason.groups.iter().map(|group| pb::Group { tiles: self.group(group) }).collect();
        let need = |tile| pb::Need { tile: standard(game, tile).into(), live: position.view.live(TileSet::of(tile)) };
        let needs: Vec<pb::Need> = by_suit(reason.needs).map(need).collect();
        let versus = reason.versus.and_then(Move::thrown).map_or("", |tile| position.spelling(tile));

        let mut values: ArrayVec<(&str, f64), 14> = reason.values.iter().copied().collect();
        if let Some(objective) = reason.objective {
            values.push(("objective", options::objective_number(objective).into()));
            values.extend(reason.versus.map(|other| ("versus_action", f64::from(moves::action(other) as i32))));
        }
        let on_the_wire: BTreeMap<String, f64> = values.iter().map(|&(name, value)| (name.into(), value)).collect();
        let stand_ins = self.stand_ins(&reason.groups);
        let counts = [tiles.len(), groups.len(), needs.len(), stand_ins.len() as usize].map(|count| count as f64);
        values.extend(["tile_count", "group_count", "need_count", "wild_count"].into_iter().zip(counts));

        let is_or_joker = reason.has("or_joker");
        let any_joker = is_or_joker.then(|| self.language.say("ANY_JOKER", &[], &[]));
        let face = |spelling| self.language.tile(spelling);
        let needed = self.either(needs.iter().map(|need| face(&need.tile)).chain(any_joker.map(Cow::from)));
        let [group_needs, second_needs] = [0, 1].map(|index| {
            let own = reason.groups.get(index).filter(|_| reason.groups.len() > 1 && !needs.is_empty());
            let own = own.map_or(TileSet::EMPTY, |group| game.needs(group, &Hand::default()));
            self.either(by_suit(own & reason.needs).map(|tile| face(standard(game, tile))))
        });
        let choice = self.either(tiles.iter().map(|tile| face(tile)));
        let [group, second] =
            [0, 1].map(|index| groups.get(index).map_or(String::new(), |group| self.in_a_row(&group.tiles)));
        let [tile, other] = [0, 1].map(|index| face(tiles.get(index).map_or("", String::as_str)));
        let (row, others) = (self.in_a_row(&tiles), self.in_a_row(tiles.get(1..).unwrap_or_default()));
        let listed = |from| self.list("ALL", groups.iter().skip(from).map(|group| self.in_a_row(&group.tiles).into()));
        let names = [
            ("any_tile", choice.as_str()),
            ("group", &group),
            ("groups", &listed(0)),
            ("group_needs", &group_needs),
            ("last", &face(tiles.last().map_or("", String::as_str))),
            ("needs", &needed),
            ("other", &other),
            ("other_groups", &listed(1)),
            ("others", &others),
            ("second_group", &second),
            ("second_needs", &second_needs),
            ("tile", &tile),
            ("tiles", &row),
            ("versus", &face(versus)),
            ("wilds", &self.list("ALL", stand_ins.into_iter().map(|tile| face(self.spelling(tile))))),
        ];
        let code = code(reason.topic);
        pb::Reason {
            code: code.into(),
            message: self.language.say(code.as_str_name(), &values, &names),
            stance: match reason.stance {
                Stance::For => pb::Stance::For,
                Stance::Against => pb::Stance::Against,
                Stance::Neutral => pb::Stance::Neutral,
            } as i32,
            values: on_the_wire,
            versus: versus.into(),
            tiles,
            groups,
            needs,
        }
    }

    /// The wild tiles that are jokers in these groups. They look like any other tile, so a new group is hard to read.
    fn stand_ins(self, groups: &[Group]) -> TileSet {
        let game = self.position.view.game();
        let impure = groups.iter().filter(|group| game.kind(group) != Kind::PureSequence);
        impure.flatten().copied().collect::<TileSet>() & game.joker_faces() & TileSet::SUITED
    }

    /// Before the draw, a tile with the open tile's face is that one.
    pub(super) fn spelling(self, tile: Tile) -> &'a str {
        let open = self.position.open_tile.filter(|open| open.tile == tile && !self.position.view.has_drawn());
        open.map_or_else(|| self.position.spelling(tile), |open| open.text)
    }

    /// In playing order. Each copy of a tile has its own spelling.
    fn group(self, group: &Group) -> Vec<String> {
        let (game, mut held) = (self.position.view.game(), self.position.held.clone());
        held.extend(self.position.open_tile.filter(|_| !self.position.view.has_drawn()));
        let mut tiles = group.clone();
        match game.kind(group) {
            Kind::Invalid => {
                let is_high = |tile: Tile| tile.number().is_some_and(|number| number.get() > 11);
                let aces_last = game.rules().ace_high && group.iter().any(|&tile| is_high(tile));
                // A wild tile that starts a run as itself keeps its place.
                let is_run = |need| game.kind(&[&group[..], &[need]].concat()) == Kind::PureSequence;
                let is_stand_in = |tile| {
                    game.is_joker(tile)
                        && group.len() == 2
                        && !game.needs(group, &Hand::default()).into_iter().any(is_run)
                };
                tiles.sort_few_by_key(|&tile| {
                    (is_stand_in(tile), aces_last && tile.number() == Some(Number::ACE), tile)
                });
            }
            Kind::Set => tiles.sort_few_by_key(|&tile| (game.is_joker(tile), tile)),
            kind => tiles = game.places(group, kind).iter().map(|place| group[place.index]).collect(),
        }
        let spell =
            |&tile| spelled::take_last(&mut held, tile).map_or(standard(game, tile), |spelled| spelled.text).into();
        tiles.iter().map(spell).collect()
    }

    /// Tiles side by side, as on a rack. Commas part those that are spelled in words.
    fn in_a_row(self, spellings: &[String]) -> String {
        let faces: Vec<_> = spellings.iter().map(|spelling| self.language.tile(spelling)).collect();
        faces.join(if faces.iter().any(|face| face.contains(' ')) { ", " } else { " " })
    }

    /// `5H, 8H or 9S`.
    pub(super) fn either<'b>(self, names: impl Iterator<Item = Cow<'b, str>>) -> String {
        self.list("EITHER", names)
    }

    /// `joint` is the message that joins the last name to the others.
    fn list<'b>(self, joint: &str, names: impl Iterator<Item = Cow<'b, str>>) -> String {
        match names.collect::<Vec<_>>().as_slice() {
            [] => String::new(),
            [only] => only.to_string(),
            [first @ .., last] => self.language.say(joint, &[], &[("first", &first.join(", ")), ("last", last)]),
        }
    }
}

/// The order of a sorted rack, which keeps the two ends of a run together.
pub(super) fn by_suit(faces: TileSet) -> impl Iterator<Item = Tile> {
    let suits = rummy_core::Suit::ALL.map(TileSet::of_suit).into_iter().chain([TileSet::of(Tile::PRINTED_JOKER)]);
    suits.flat_map(move |suit| faces & suit)
}
