//! A player's view, to and from the fields of an advice request.

use rummy_core::{Game, Opponent, Table, Tile, View, ViewError};

use crate::refusal::{Cause, Result};
use crate::spelled::{self, Rack, Spelled, standard};
use crate::{pb, rules};

pub(crate) struct Position<'a> {
    pub view: View,
    pub rack: Rack<'a>,
    /// The open pile and the holdings, with the field that each came in.
    on_table: Vec<(String, Vec<Spelled<'a>>)>,
}

impl<'a> Position<'a> {
    /// `just_picked` is `None` for a player who has not yet drawn.
    pub fn read(
        rules: Option<&pb::Rules>,
        wild: &str,
        tiles: &'a [String],
        table: Option<&'a pb::Table>,
        just_picked: Option<&String>,
    ) -> Result<Position<'a>> {
        let (rules, wild) = (rules::read(rules)?, rules::wild(wild)?);
        let size = rules.hand_size + u32::from(just_picked.is_some());
        let rack = spelled::rack(tiles, &"tiles", size..=size)?;
        let hand = spelled::hand(&rack, &rules, &"tiles")?;
        let picked = just_picked.map(|text| spelled::single(text, &"just_picked")).transpose()?.flatten();
        if let Some(picked) = picked.filter(|picked| hand.count(picked.tile) == 0) {
            return Err(spelled::not_held(picked, &"just_picked"));
        }

        let faces = |tiles: &[Spelled]| tiles.iter().map(|spelled| spelled.tile).collect::<Vec<Tile>>();
        let mut on_table = Vec::new();
        let mut in_sight = |strings, field: String| {
            let tiles = spelled::list(strings, &field)?;
            let seen = faces(&tiles);
            on_table.push((field, tiles));
            Result::Ok(seen)
        };
        let mut seen = Table { indicator: wild.indicator(), just_picked: picked.map(|p| p.tile), ..Table::default() };
        if let Some(table) = table {
            let players = table.opponents.len().max(1) + 1;
            rules.check_players(players).map_err(|error| Cause::BadRule.at("table.opponents", error))?;
            seen.open_pile = in_sight(&table.open_pile, "table.open_pile".into())?;
            for (index, sent) in table.opponents.iter().enumerate() {
                let field = |name| format!("table.opponents[{index}].{name}");
                seen.opponents.push(Opponent {
                    holding: in_sight(&sent.holding, field("holding"))?,
                    discarded: faces(&spelled::list(&sent.discarded, &field("discarded"))?),
                    passed: faces(&spelled::list(&sent.passed, &field("passed"))?),
                });
                spelled::check_count(seen.opponents[index].holding.len(), &field("holding"), 0..=rules.hand_size)?;
            }
            (seen.turns_taken, seen.closed_count) = (table.turns_taken, table.closed_count);
            seen.open_is_starter = table.open_is_starter;
        }
        match View::new(Game::new(rules, wild.number()), hand, seen) {
            Ok(view) => Ok(Position { view, rack, on_table }),
            Err(error @ ViewError::Seating(_)) => Err(Cause::BadRule.at("table.opponents", error)),
            Err(ViewError::TooManyCopies(tile)) => {
                let (field, extra) = last_on_table(&on_table, tile).expect("the hand alone was checked");
                Err(spelled::too_many_copies(extra, &rules, &field))
            }
        }
    }

    /// How the caller spelled a tile of the hand; of twins, the one sent last.
    pub fn held(&self, tile: Tile) -> &'a str {
        self.rack.iter().rfind(|spelled| spelled.tile == tile).map_or(standard(self.view.game(), tile), |s| s.text)
    }

    /// How the caller spelled the top of the open pile.
    pub fn open_tile(&self) -> &'a str {
        self.on_table.first().and_then(|(_, pile)| pile.last()).map_or("", |spelled| spelled.text)
    }

    /// How the caller spelled a tile that the next player holds.
    pub fn picked_up(&self, tile: Tile) -> &'a str {
        last_on_table(self.on_table.get(1..2).unwrap_or_default(), tile).map_or("", |(_, spelled)| spelled.text)
    }
}

fn last_on_table<'a, 'b>(lists: &'b [(String, Vec<Spelled<'a>>)], tile: Tile) -> Option<(&'b str, Spelled<'a>)> {
    lists.iter().rev().find_map(|(field, tiles)| Some((field.as_str(), *tiles.iter().rfind(|s| s.tile == tile)?)))
}

pub(crate) fn spell_all(game: &Game, tiles: impl IntoIterator<Item = Tile>) -> Vec<String> {
    tiles.into_iter().map(|tile| standard(game, tile).into()).collect()
}

/// The view as the fields of an advice request, with `tiles` spelling the hand.
pub(crate) fn request(
    view: &View,
    rules: Option<pb::Rules>,
    wild: &str,
    tiles: Vec<String>,
) -> pb::SuggestDiscardRequest {
    let (table, spell) = (view.table(), |tiles: &[Tile]| spell_all(view.game(), tiles.iter().copied()));
    let opponent = |Opponent { holding, discarded, passed }: &Opponent| pb::Opponent {
        holding: spell(holding),
        discarded: spell(discarded),
        passed: spell(passed),
    };
    pb::SuggestDiscardRequest {
        rules,
        wild: wild.into(),
        tiles,
        table: Some(pb::Table {
            open_pile: spell(&table.open_pile),
            opponents: table.opponents.iter().map(opponent).collect(),
            turns_taken: table.turns_taken,
            closed_count: table.closed_count,
            open_is_starter: table.open_is_starter,
        }),
        just_picked: spell(table.just_picked.as_slice()).concat(),
        options: None,
    }
}
