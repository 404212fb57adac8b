//! What one seat sees of a round.

use rummy_core::{Bill, Contest, Move, Opponent, PerSeat, Piece, Rack, SortFew, Table, TileSet, ViewError};

use super::LiveRound;
use crate::calls::score;
use crate::input::layout::Shown;
use crate::input::moves::outcome_number;
use crate::input::position::Position;
use crate::input::seats::checked_seat;
use crate::input::spelled::SpelledHand;
use crate::input::tiles::{self, Field};
use crate::pb::{self, play_round_response::View};
use crate::refusal::{Cause, Result};
use crate::text::Language;

impl<'a> LiveRound<'a> {
    /// `PlayRound`'s answer for `seat`. With none, it is for the seat whose turn it is, or 0 once the round is over.
    pub fn state(&self, seat: Option<u32>, language: &str) -> Result<pb::PlayRoundResponse> {
        let board = self.round.board();
        let seat = seat.map(|seat| checked_seat(seat, board.players(), &"seat")).transpose()?;
        let (scores, result) = self.settlement(language).unzip();
        Ok(pb::PlayRoundResponse {
            scores: scores.unwrap_or_default(),
            result,
            ..self.unsettled(seat.or(board.turn()).unwrap_or(0), language)
        })
    }

    /// The same without the scores, which show every hand.
    pub(crate) fn unsettled(&self, seat: usize, language: &str) -> pb::PlayRoundResponse {
        let (board, game, rack) = (self.round.board(), self.game(), self.round.rack(seat));
        let to_discard = rack.filter(|_| board.turn() == Some(seat) && board.has_drawn()).map(Rack::hand);
        let picked = board.just_picked().map(|piece| piece.tile);
        let legal = |faces: Option<TileSet>| {
            let mut texts = self.sorted(rack, faces.unwrap_or_default());
            texts.dedup();
            texts
        };
        pb::PlayRoundResponse {
            turn: board.turn().map(|seat| seat as u32),
            has_drawn: board.has_drawn(),
            view: Some(self.view(seat, language)),
            may_draw_open: board.check(seat, Move::DrawOpen, None, None).is_ok(),
            drop_points: board.drop_points(seat),
            legal_discards: legal(to_discard.map(|hand| game.legal_discards(hand, picked))),
            legal_finishes: legal(to_discard.map(|hand| game.legal_finishes(hand, picked))),
            record: self.record(seat, language),
            outcomes: (0..board.players()).map(|seat| outcome_number(board.outcome(seat))).collect(),
            winner: board.winner().map(|seat| seat as u32),
            scores: Vec::new(),
            result: None,
        }
    }

    /// Each seat's score and hand, once they are known.
    pub(crate) fn settlement(&self, language: &str) -> Option<(Vec<pb::SeatScore>, pb::RoundResult)> {
        let (bills, board, game): (PerSeat<Bill>, _, _) = (self.round.settle()?, self.round.board(), self.game());
        let (language, indicator) =
            (Language::of(language).under(game.rules()), board.indicator().map(|piece| piece.tile));
        let shown = |rack: &Rack| match rack.show() {
            Some(show) => Shown {
                layout: show.layout.clone(),
                spelled: show.pieces.iter().map(|&piece| self.spelled(piece)).collect(),
            },
            None => Shown::of(game.arrange(rack.hand()), &self.held(Some(rack))),
        };
        let score =
            |(seat, bill)| score::written(game, indicator, bill, self.round.rack(seat).map(shown).as_ref(), language);
        let result = pb::RoundResult {
            points: bills.iter().map(|bill| bill.points).collect(),
            winner: board.winner().map(|seat| seat as u32),
            rejoins: Vec::new(),
        };
        Some((bills.iter().enumerate().map(score).collect(), result))
    }

    /// The moves made. Another seat's closed draw is hidden from `seat`.
    pub(crate) fn moves(&self, seat: Option<usize>) -> impl DoubleEndedIterator<Item = pb::Move> {
        self.played.iter().map(move |played| {
            let is_hidden = played.kind == pb::MoveKind::DrawClosed && seat.is_some_and(|seat| seat != played.seat);
            let tile = played.piece.filter(|_| !is_hidden).map_or(String::new(), |piece| self.text(piece));
            pb::Move { seat: played.seat as u32, kind: played.kind.into(), tile }
        })
    }

    /// The position of the player at `seat`, for advice. With no `held`, the round knows the hand.
    pub(crate) fn position(&self, seat: usize, held: Option<SpelledHand<'a>>, field: Field) -> Result<Position<'a>> {
        let (board, rules) = (self.round.board(), self.game().rules());
        let held = held.unwrap_or_else(|| self.held(self.round.rack(seat)));
        let view = self.round.view_holding(seat, tiles::hand(&held, rules, field)?).map_err(|error| match error {
            ViewError::TooManyCopies(tile) => {
                let own = held.iter().rfind(|own| own.tile == tile).copied();
                tiles::too_many_copies(own.unwrap_or(self.spelled(tile.into())), rules, field)
            }
            ViewError::Seating(_) => Cause::BadRule.at(field, error),
        })?;
        let picked_up = board.rivals(seat).take(1).flat_map(|next| &board.seen(next).holding);
        let picked_up = picked_up.map(|&piece| self.spelled(piece)).collect();
        Ok(Position { view, held, open_tile: board.top().map(|piece| self.spelled(piece)), picked_up })
    }

    /// By face, so that the order tells nothing of the deck.
    fn sorted(&self, rack: Option<&Rack>, faces: TileSet) -> Vec<String> {
        let mut held = self.held(rack);
        held.sort_few_by_key(|spelled| spelled.tile);
        held.iter().filter(|spelled| faces.contains(spelled.tile)).map(|spelled| spelled.text.into()).collect()
    }

    fn tiles(&self, rack: Option<&Rack>) -> Vec<String> {
        self.sorted(rack, rack.map(|rack| rack.hand().faces()).unwrap_or_default())
    }

    fn options(&self) -> Option<pb::Options> {
        self.round.board().contest().map(|contest| match contest {
            Contest::Pool { limit } => pb::Options { pool_limit: limit, ..Default::default() },
            Contest::Deals { left } => pb::Options { deals_left: left, ..Default::default() },
        })
    }

    fn view(&self, seat: usize, language: &str) -> View {
        let Table {
            open_pile, opponents, left, total, turns_taken, closed_count, open_is_starter, just_picked, ..
        } = self.round.board().table(seat, |piece| self.text(piece));
        let players = |all: Vec<Opponent<String>>| {
            let player = |Opponent { holding, discarded, passed, total, penalty }| pb::Opponent {
                holding,
                discarded,
                passed,
                total,
                penalty,
            };
            all.into_iter().map(player).collect()
        };
        let (opponents, left) = (players(opponents), players(left));
        let table = Some(pb::Table { open_pile, opponents, left, total, turns_taken, closed_count, open_is_starter });
        let (rules, wild, options, language) = (self.rules.clone(), self.wild.into(), self.options(), language.into());
        let tiles = self.tiles(self.round.rack(seat));
        if tiles.len() > self.game().rules().hand_size as usize {
            let just_picked = just_picked.unwrap_or_default();
            View::AfterDraw(pb::SuggestDiscardRequest {
                rules,
                wild,
                tiles,
                table,
                just_picked,
                options,
                language,
                history: None,
            })
        } else {
            View::BeforeDraw(pb::SuggestDrawRequest { rules, wild, tiles, table, options, language, history: None })
        }
    }

    fn record(&self, seat: usize, language: &str) -> Option<pb::ReviewRoundRequest> {
        let (dealt, board) = (self.dealt.as_ref()?, self.round.board());
        let seats = || 0..board.players();
        Some(pb::ReviewRoundRequest {
            rules: self.rules.clone(),
            wild: self.wild.into(),
            tiles: self.tiles(dealt.rack(seat)),
            open_tile: dealt.board().top().map(|piece: Piece| self.text(piece)).unwrap_or_default(),
            players: board.players() as u32,
            seat: seat as u32,
            dealer: board.dealer() as u32,
            totals: seats().filter(|_| self.has_totals).map(|seat| board.seen(seat).total).collect(),
            empty_seats: seats().filter(|&seat| board.is_empty(seat)).map(|seat| seat as u32).collect(),
            moves: self.moves(Some(seat)).collect(),
            options: self.options(),
            language: language.into(),
        })
    }
}
