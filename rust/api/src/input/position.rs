//! A player's view, from the fields of an advice request.

use rummy_core::{Game, Opponent, Rules, Table, Tile, View, ViewError};

use super::options::checked_total;
use super::spelled::{Spelled, SpelledHand, standard};
use super::{history, rules, tiles};
use crate::pb;
use crate::refusal::{Cause, Result};

/// A view, with the caller's spellings of the tiles that a reply may name.
pub(crate) struct Position<'a> {
    pub view: View,
    pub held: SpelledHand<'a>,
    pub open_tile: Option<Spelled<'a>>,
    /// What the next player has taken from the open pile.
    pub picked_up: Vec<Spelled<'a>>,
}

impl<'a> Position<'a> {
    /// `just_picked` is `None` for a player who has not yet drawn.
    pub fn read(
        sent_rules: Option<&'a pb::Rules>,
        sent_wild: &'a str,
        tiles: &'a [String],
        table: Option<&'a pb::Table>,
        history: Option<&'a pb::History>,
        just_picked: Option<&String>,
    ) -> Result<Position<'a>> {
        let (rules, wild) = (rules::read(sent_rules)?, rules::wild(sent_wild)?);
        let drawn = u32::from(just_picked.is_some());
        let held = tiles::held(tiles, &"tiles", drawn..=drawn, &rules)?;
        let hand = tiles::hand(&held, &rules, &"tiles")?;
        let picked = just_picked.map(|text| tiles::single(text, &"just_picked")).transpose()?.flatten();
        if let Some(picked) = picked.filter(|picked| hand.count(picked.tile) == 0) {
            return Err(tiles::not_held(picked, &"just_picked"));
        }
        if let Some(history) = history {
            if table.is_some() || picked.is_some() {
                let message = "history replaces table and just_picked: send either it or them";
                return Err(Cause::BadOption.at("history", message));
            }
            return history::position_after(history, sent_rules, sent_wild, held);
        }
        let mut reader = TableReader { rules, in_sight: Vec::new() };
        let seen = table.map(|table| reader.table(table)).transpose()?.unwrap_or_default();
        let has_next = !seen.opponents.is_empty();
        let seen = Table { indicator: wild.indicator(), just_picked: picked.map(|picked| picked.tile), ..seen };
        let view = View::new(Game::new(rules, wild.number()), hand, seen).map_err(|error| match error {
            ViewError::Seating(_) => Cause::BadRule.at("table.opponents", error),
            ViewError::TooManyCopies(tile) => {
                let mut lists = reader.in_sight.iter().rev();
                let last = lists.find_map(|(field, tiles)| Some((field, *tiles.iter().rfind(|s| s.tile == tile)?)));
                let (field, extra) = last.expect("the hand alone was checked");
                tiles::too_many_copies(extra, &rules, field)
            }
        })?;
        let mut lists = reader.in_sight.into_iter().map(|(_, tiles)| tiles);
        let open_tile = lists.next().and_then(|mut pile| pile.pop());
        Ok(Position { view, held, open_tile, picked_up: lists.next().filter(|_| has_next).unwrap_or_default() })
    }

    /// How the caller spelled a tile of the hand. Of several copies, it is the one sent last.
    pub fn spelling(&self, tile: Tile) -> &'a str {
        self.spelling_among(&self.held, tile)
    }

    pub fn spelling_among(&self, tiles: &[Spelled<'a>], tile: Tile) -> &'a str {
        tiles.iter().rfind(|spelled| spelled.tile == tile).map_or(standard(self.view.game(), tile), |s| s.text)
    }
}

struct TableReader<'a> {
    rules: Rules,
    /// The open pile and then each holding, with the field that it came in.
    in_sight: Vec<(String, Vec<Spelled<'a>>)>,
}

fn faces(tiles: &[Spelled]) -> Vec<Tile> {
    tiles.iter().map(|spelled| spelled.tile).collect()
}

impl<'a> TableReader<'a> {
    fn table(&mut self, sent: &'a pb::Table) -> Result<Table> {
        let seats = |players, field| self.rules.check_players(players).map_err(|error| Cause::BadRule.at(field, error));
        seats(sent.opponents.len().max(1) + 1, "table.opponents")?;
        seats(sent.opponents.len().max(1) + 1 + sent.left.len(), "table.left")?;
        Ok(Table {
            open_pile: self.seen(&sent.open_pile, "table.open_pile".into())?,
            opponents: self.players(&sent.opponents, "table.opponents")?,
            left: self.players(&sent.left, "table.left")?,
            total: checked_total(sent.total, "table.total")?,
            turns_taken: sent.turns_taken,
            closed_count: sent.closed_count,
            open_is_starter: sent.open_is_starter,
            ..Table::default()
        })
    }

    fn players(&mut self, sent: &'a [pb::Opponent], within: &str) -> Result<Vec<Opponent>> {
        let player = |(index, sent): (usize, &'a pb::Opponent)| {
            let field = |name| format!("{within}[{index}].{name}");
            let holding = self.seen(&sent.holding, field("holding"))?;
            // A player who forfeits after a draw leaves with one tile more.
            let most = self.rules.hand_size + u32::from(within == "table.left");
            tiles::check_count(holding.len(), &field("holding"), 0..=most)?;
            if sent.penalty > Rules::MAX_POINTS {
                let message = format!("the penalty is {}, but must be from 0 to {}", sent.penalty, Rules::MAX_POINTS);
                return Err(Cause::BadOption.at(field("penalty"), message));
            }
            Ok(Opponent {
                total: checked_total(sent.total, field("total"))?,
                penalty: sent.penalty,
                holding,
                discarded: faces(&tiles::list(&sent.discarded, &field("discarded"))?),
                passed: faces(&tiles::list(&sent.passed, &field("passed"))?),
            })
        };
        sent.iter().enumerate().map(player).collect()
    }

    fn seen(&mut self, strings: &'a [String], field: String) -> Result<Vec<Tile>> {
        let tiles = tiles::list(strings, &field)?;
        let seen = faces(&tiles);
        self.in_sight.push((field, tiles));
        Ok(seen)
    }
}
