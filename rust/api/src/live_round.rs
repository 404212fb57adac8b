//! A round in play, for `PlayRound` and for Python's `Round`.

use rummy_core::{IllegalMove, Opponent, Round, Tile};

use crate::calls::score;
use crate::input::declared::Declared;
use crate::input::moves::{self, checked_seat};
use crate::input::spelled::{spell_all, standard};
use crate::input::{rules, tiles};
use crate::pb;
use crate::refusal::{Cause, Refusal, Result, known};
use crate::wire::binary;

pub struct LiveRound {
    rules: pb::Rules,
    totals: Vec<i32>,
    dealt: Round,
    round: Round,
    /// With every closed draw's tile, which a record then hides from the other seats.
    moves: Vec<pb::Move>,
    /// How each seat grouped its show, if it made one and said how.
    shows: Vec<Option<pb::Layout>>,
}

impl LiveRound {
    /// `rules` is a serialized `Rules` message.
    pub fn new(rules: &[u8], players: usize, seed: u64, totals: Vec<i32>) -> Result<LiveRound> {
        LiveRound::deal(binary::rules(rules)?, players, seed, totals)
    }

    pub(crate) fn deal(rules: pb::Rules, players: usize, seed: u64, totals: Vec<i32>) -> Result<LiveRound> {
        let mut round =
            Round::new(rules::read(Some(&rules))?, players, seed).map_err(|e| Cause::BadRule.at("players", e))?;
        round.set_totals(moves::checked_totals(&totals, players, "totals")?);
        Ok(LiveRound { rules, totals, dealt: round.clone(), round, moves: Vec::new(), shows: vec![None; players] })
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Each seat's `Outcome` number.
    pub fn outcomes(&self) -> Vec<i32> {
        let board = self.round.board();
        (0..board.players()).map(|seat| score::outcome_number(board.outcome(seat))).collect()
    }

    /// What `seat` sees, whether or not the player has drawn.
    pub fn view(&self, seat: usize) -> Result<pb::SuggestDiscardRequest> {
        let view = self.round.view(self.checked(seat)?);
        let (table, spell) = (view.table(), |tiles: &[Tile]| spell_all(view.game(), tiles.iter().copied()));
        let player = |Opponent { holding, discarded, passed, total, penalty }: &Opponent| pb::Opponent {
            total: *total,
            penalty: *penalty,
            holding: spell(holding),
            discarded: spell(discarded),
            passed: spell(passed),
        };
        Ok(pb::SuggestDiscardRequest {
            rules: Some(self.rules.clone()),
            wild: spell(table.indicator.as_slice()).concat(),
            tiles: spell_all(view.game(), view.hand().tiles()),
            table: Some(pb::Table {
                open_pile: spell(&table.open_pile),
                opponents: table.opponents.iter().map(player).collect(),
                left: table.left.iter().map(player).collect(),
                total: table.total,
                turns_taken: table.turns_taken,
                closed_count: table.closed_count,
                open_is_starter: table.open_is_starter,
            }),
            just_picked: spell(table.just_picked.as_slice()).concat(),
            ..Default::default()
        })
    }

    /// The round so far as `seat` saw it.
    pub fn record(&self, seat: usize) -> Result<pb::ReviewRoundRequest> {
        let view = self.dealt.view(self.checked(seat)?);
        let seen = |played: &pb::Move| {
            let is_hidden = played.kind() == pb::MoveKind::DrawClosed && played.seat as usize != seat;
            pb::Move { tile: if is_hidden { String::new() } else { played.tile.clone() }, ..*played }
        };
        Ok(pb::ReviewRoundRequest {
            rules: Some(self.rules.clone()),
            wild: spell_all(view.game(), view.table().indicator).concat(),
            tiles: spell_all(view.game(), view.hand().tiles()),
            open_tile: spell_all(view.game(), view.table().open_pile.iter().copied()).concat(),
            players: self.round.board().players() as u32,
            seat: seat as u32,
            dealer: self.round.dealer() as u32,
            totals: self.totals.clone(),
            moves: self.moves.iter().map(seen).collect(),
            ..Default::default()
        })
    }

    /// Every seat as `ScoreRound` takes it, with its hand.
    pub(crate) fn seats(&self) -> Vec<pb::Seat> {
        let board = self.round.board();
        let seat = |(seat, outcome)| pb::Seat {
            outcome,
            tiles: spell_all(board.game(), self.round.hand(seat).tiles()),
            layout: self.shows[seat].clone(),
            had_no_turn: board.had_no_turn(seat),
            total: self.totals.get(seat).copied().unwrap_or(0),
        };
        self.outcomes().into_iter().enumerate().map(seat).collect()
    }

    /// Plays a move of a `MoveKind` for the seat whose turn it is, and returns the move made. A declaration is judged
    /// as `CheckDeclaration` judges it, and may so become a wrong show.
    pub fn play(&mut self, kind: i32, tile: String, layout: Option<&pb::Layout>) -> Result<pb::Move> {
        let game = *self.round.board().game();
        let seat = self.round.board().turn().ok_or_else(|| illegal(IllegalMove::Over))?;
        let (kind, tile) = match known(kind, "kind")? {
            pb::MoveKind::Declare if !self.round.board().has_drawn() => return Err(illegal(IllegalMove::NotDrawn)),
            pb::MoveKind::Declare => {
                let tiles = spell_all(&game, self.round.hand(seat).tiles());
                let declared = Declared::read(&game, &tiles, layout, &tile, "")?;
                let is_valid = game.judge(&declared.shown.layout).complete;
                let kind = if is_valid { pb::MoveKind::Declare } else { pb::MoveKind::WrongShow };
                (kind, declared.finish.map(|finish| finish.tile))
            }
            kind => (kind, tiles::single(&tile, &"tile")?.map(|spelled| spelled.tile)),
        };
        let Some(played) = moves::read(kind, tile, "")? else { return self.forfeit(seat) };
        let tile = self.round.play(played).map_err(illegal)?.or(played.thrown());
        self.shows[seat] = layout.cloned();
        Ok(self.note(seat, kind, tile.map_or("", |tile| standard(&game, tile))))
    }

    /// The player at `seat` leaves, in turn or not. Returns the move made.
    pub fn forfeit(&mut self, seat: usize) -> Result<pb::Move> {
        self.round.forfeit(self.checked(seat)?).map_err(illegal)?;
        Ok(self.note(seat, pb::MoveKind::Forfeit, ""))
    }

    fn note(&mut self, seat: usize, kind: pb::MoveKind, tile: &str) -> pb::Move {
        let made = pb::Move { seat: seat as u32, kind: kind.into(), tile: tile.into() };
        self.moves.push(made.clone());
        made
    }

    fn checked(&self, seat: usize) -> Result<usize> {
        checked_seat(seat, self.round.board().players(), "seat")
    }
}

fn illegal(error: IllegalMove) -> Refusal {
    Cause::IllegalMove.at("move", error)
}
