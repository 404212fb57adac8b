//! What one player can see. A view owns all that it holds, so nothing hidden can be reached through it.

use crate::{BadSeats, Game, Hand, PerTile, Tile, TileSet};

/// What a player has been seen to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opponent<T = Tile> {
    /// Taken from the open pile and not thrown since.
    pub holding: Vec<T>,
    pub discarded: Vec<T>,
    pub passed: Vec<T>,
    /// The running total before this round.
    pub total: i32,
    /// What a player who has left the round pays.
    pub penalty: u32,
}

impl<T> Default for Opponent<T> {
    fn default() -> Self {
        Opponent { holding: Vec::new(), discarded: Vec::new(), passed: Vec::new(), total: 0, penalty: 0 }
    }
}

impl<T: Copy> Opponent<T> {
    pub fn map<U>(&self, name: impl Fn(T) -> U) -> Opponent<U> {
        let [holding, discarded, passed] =
            [&self.holding, &self.discarded, &self.passed].map(|tiles| tiles.iter().copied().map(&name).collect());
        Opponent { holding, discarded, passed, total: self.total, penalty: self.penalty }
    }

    pub fn forget_moves(&mut self) {
        (self.holding, self.discarded, self.passed) = Default::default();
    }
}

/// The table as a caller describes it, not yet checked. `advice.proto` describes the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table<T = Tile> {
    pub indicator: Option<T>,
    pub open_pile: Vec<T>,
    pub opponents: Vec<Opponent<T>>,
    pub left: Vec<Opponent<T>>,
    pub total: i32,
    pub turns_taken: Option<u32>,
    pub closed_count: Option<u32>,
    pub open_is_starter: bool,
    pub just_picked: Option<T>,
}

impl Default for Table {
    fn default() -> Self {
        let (indicator, open_pile, opponents, left, turns_taken, closed_count, just_picked) = Default::default();
        Table {
            indicator,
            open_pile,
            opponents,
            left,
            total: 0,
            turns_taken,
            closed_count,
            open_is_starter: false,
            just_picked,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ViewError {
    #[error("more copies of a tile are in sight than the full set has")]
    TooManyCopies(Tile),
    #[error(transparent)]
    Seating(#[from] BadSeats),
}

#[derive(Clone, Debug)]
pub struct View {
    game: Game,
    hand: Hand,
    table: Table,
    unseen: PerTile<u8>,
}

impl View {
    pub fn new(game: Game, hand: Hand, mut table: Table) -> Result<View, ViewError> {
        game.rules().check_players((table.opponents.len() + table.left.len()).max(1) + 1)?;
        table.open_is_starter &= game.rules().starter_joker_stays || table.turns_taken.unwrap_or(0) == 0;
        if table.opponents.is_empty() {
            table.opponents.push(Opponent::default());
        }
        let mut unseen = PerTile::from_fn(|tile| (game.rules().copies(tile) - hand.count(tile)) as u8);
        let holdings = table.opponents.iter().chain(&table.left).flat_map(|player| &player.holding);
        for &tile in table.open_pile.iter().chain(holdings) {
            unseen[tile] = unseen[tile].checked_sub(1).ok_or(ViewError::TooManyCopies(tile))?;
        }
        // Some servers put the indicator back in play, so it is never one copy too many.
        if let Some(indicator) = table.indicator {
            unseen[indicator] = unseen[indicator].saturating_sub(1);
        }
        Ok(View { game, hand, table, unseen })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// At least one, the next to play first.
    pub fn opponents(&self) -> &[Opponent] {
        &self.table.opponents
    }

    /// What those who have left will pay to the winner.
    pub fn forfeited(&self) -> u32 {
        self.table.left.iter().map(|player| player.penalty).sum()
    }

    /// How many copies of each face the player has not seen.
    pub fn unseen(&self) -> &PerTile<u8> {
        &self.unseen
    }

    /// The open tiles that will be the next closed pile, if the closed pile is empty.
    pub fn reshuffled(&self) -> &[Tile] {
        match (self.table.closed_count, self.table.open_pile.as_slice()) {
            (Some(0), all) if self.has_drawn() => all,
            (Some(0), [under_the_top @ .., _]) => under_the_top,
            _ => &[],
        }
    }

    /// The copies of `faces` that may still be drawn: those that are unseen, or about to be reshuffled.
    pub fn live(&self, faces: TileSet) -> u32 {
        let reshuffled = self.reshuffled().iter().filter(|&&tile| faces.contains(tile)).count();
        faces.into_iter().map(|tile| u32::from(self.unseen[tile])).sum::<u32>() + reshuffled as u32
    }

    /// `live`, for each face.
    pub fn live_copies(&self) -> PerTile<u8> {
        let mut copies = self.unseen;
        self.reshuffled().iter().for_each(|&tile| copies[tile] += 1);
        copies
    }

    /// The copies of `faces` among the tiles that the next closed draw may bring.
    pub fn in_closed_pile(&self, faces: TileSet) -> u32 {
        match self.reshuffled() {
            [] => self.live(faces),
            tiles => tiles.iter().filter(|&&tile| faces.contains(tile)).count() as u32,
        }
    }

    pub fn has_drawn(&self) -> bool {
        self.hand.len() > self.game.rules().hand_size
    }

    /// The player's finished turns, as stated, or else as many as the table shows.
    pub fn turns_taken(&self) -> u32 {
        self.table.turns_taken.unwrap_or_else(|| {
            let (table, rules, opponents) = (&self.table, self.game.rules(), self.opponents());
            // Each turn adds a tile to the open pile or to a holding.
            let held: usize = opponents.iter().map(|opponent| opponent.holding.len()).sum();
            let by_tiles = (table.open_pile.len() + held + usize::from(table.just_picked.is_some())).saturating_sub(1);
            // The deal also takes the first open tile and the indicator.
            let dealt = (opponents.len() + table.left.len() + 1) as u32 * rules.hand_size + 2;
            let closed_at_least =
                rules.set_size().saturating_sub(dealt + opponents.len() as u32 + u32::from(self.has_drawn()));
            let is_past_first = table.closed_count.is_some_and(|count| count < closed_at_least);
            // No opponent is more than one turn ahead.
            let turns = |seen: &Opponent| seen.discarded.len().max(seen.holding.len() + seen.passed.len());
            let by_opponent = opponents.iter().map(turns).max().unwrap_or(0).saturating_sub(1);
            (by_tiles / (opponents.len() + 1)).max(by_opponent).max(is_past_first.into()) as u32
        })
    }

    /// The top of the open pile, if it may be taken.
    pub fn open_tile(&self) -> Option<Tile> {
        self.table.open_pile.last().copied().filter(|&tile| self.game.may_pick(tile, self.table.open_is_starter))
    }

    /// What it costs to drop now, if that is allowed.
    pub fn drop_points(&self) -> Option<u32> {
        self.game.rules().drop_points(self.turns_taken() == 0)
    }

    /// The most that a drop may cost. A table that shows no earlier turn may only have left it out.
    pub fn dearest_drop_points(&self) -> Option<u32> {
        let is_known = self.table.turns_taken.is_some() || self.table.open_is_starter;
        self.drop_points().max(self.game.rules().drop_points(false).filter(|_| !is_known))
    }

    /// The view once the player has taken the open tile, if that may be taken.
    pub fn after_taking(&self) -> Option<View> {
        let (tile, mut taken) = (self.open_tile()?, self.clone());
        taken.hand = self.hand.with(tile);
        (taken.table.just_picked, taken.table.open_is_starter) = (taken.table.open_pile.pop(), false);
        Some(taken)
    }

    pub fn legal_discards(&self) -> TileSet {
        self.game.legal_discards(&self.hand, self.table.just_picked)
    }

    pub fn legal_finishes(&self) -> TileSet {
        self.game.legal_finishes(&self.hand, self.table.just_picked)
    }

    /// The same view, with the same tiles seen, after `forget` has removed evidence about each opponent.
    #[must_use]
    pub fn forgetting(mut self, forget: impl FnMut(&mut Opponent)) -> View {
        self.table.opponents.iter_mut().for_each(forget);
        self
    }
}
