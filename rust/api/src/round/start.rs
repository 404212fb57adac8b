//! Setting a round up: dealt here, or followed from someone else's deal.

use rummy_core::{
    Board, Game, Midway, Opponent, Outcome, PerTile, Piece, Rack, Round, Rules, Seating, Shuffler, ViewError,
};

use super::{LiveRound, register};
use crate::input::seats::{self, Seats, checked_seat};
use crate::input::spelled::{Spelled, SpelledHand};
use crate::input::{moves, rules, tiles};
use crate::pb;
use crate::refusal::{Cause, Result};

/// A round that someone else deals, as a history, a record or `FollowRound` describes it.
pub(crate) struct Followed<'a> {
    pub rules: Option<&'a pb::Rules>,
    pub wild: &'a str,
    pub seats: Seats<'a>,
    pub seat: u32,
    /// A history does not say what the player was dealt.
    pub tiles: Option<&'a [String]>,
    pub opening: Opening<'a>,
}

pub(crate) enum Opening<'a> {
    OpenTile(&'a String),
    Midway(&'a pb::Midway),
}

impl<'a> LiveRound<'a> {
    /// The round before its moves, dealt from its seed.
    pub fn seeded(request: &pb::PlayRoundRequest) -> Result<LiveRound<'static>> {
        LiveRound::deal(request, "", Shuffler::seeded(request.seed), &[])
    }

    /// `within` is the path of `request`. With no `deck`, the shuffler makes one.
    pub(crate) fn deal(
        request: &pb::PlayRoundRequest,
        within: &str,
        shuffler: Shuffler,
        deck: &'a [String],
    ) -> Result<Self> {
        let rules = rules::read(request.rules.as_ref()).map_err(|refusal| refusal.inside(within))?;
        let pb::PlayRoundRequest { players, dealer, ref empty_seats, ref totals, pool_limit, deals_left, .. } =
            *request;
        let seating = Seats { players, dealer, empty_seats, totals, pool_limit, deals_left, within }.read(&rules)?;
        let mut spellings = Vec::new();
        let deck = (!deck.is_empty()).then(|| read_deck(deck, &rules)).transpose()?;
        let deck = deck.map(|deck| deck.into_iter().map(|spelled| register(&mut spellings, spelled)).collect());
        let round = Round::deal(rules, &seating, shuffler, deck);
        let mut live = LiveRound::at(round, spellings, request.rules.as_ref(), !totals.is_empty());
        live.wild = live.spelled(live.round.board().indicator().expect("a deal turns one up")).text;
        Ok(live)
    }

    pub(crate) fn follow(sent: &Followed<'a>) -> Result<Self> {
        let (rules, wild, within) = (rules::read(sent.rules)?, rules::wild(sent.wild)?, sent.seats.within);
        let (game, indicator) = (Game::new(rules, wild.number()), wild.indicator().map(Piece::from));
        let extra = u32::from(matches!(sent.opening, Opening::Midway(_)));
        let held = sent.tiles.map(|tiles| tiles::held(tiles, &"tiles", 0..=extra, &rules)).transpose()?;
        let hand = held.as_ref().map(|held| tiles::hand(held, &rules, &"tiles")).transpose()?;
        let (seating, mut spellings) = (sent.seats.read(&rules)?, Vec::new());
        let seat = seats::occupied(&seating, sent.seat, &format_args!("{within}seat"))?;
        let pieces: Vec<Piece> = held.iter().flatten().map(|&spelled| register(&mut spellings, spelled)).collect();
        let (board, field) = match sent.opening {
            Opening::OpenTile(text) => {
                let field = format!("{within}open_tile");
                let open = tiles::list(std::slice::from_ref(text), &field)?;
                tiles::check_count(open.len(), &field, 1..=1)?;
                let dealer = seating
                    .dealer()
                    .ok_or_else(|| Cause::BadOption.at("dealer", "dealer is required with open_tile"))?;
                (Board::new(game, &seating, dealer, indicator, register(&mut spellings, open[0])), field)
            }
            Opening::Midway(midway) => {
                let mut reader = MidwayReader { game, seating: &seating, seat, spellings: &mut spellings };
                let midway = reader.read(midway, &held.unwrap_or_default())?;
                let too_many = || Cause::WrongTileCount.at("midway.open_pile", "the open pile leaves no tile to draw");
                (Board::midway(game, &seating, indicator, midway).ok_or_else(too_many)?, "midway".into())
            }
        };
        let round = Round::following(board, hand.map(|_| (seat, Rack::new(&pieces))));
        let mut live =
            LiveRound { wild: sent.wild, ..LiveRound::at(round, spellings, sent.rules, !sent.seats.totals.is_empty()) };
        live.dealt.take_if(|_| extra > 0);
        if let Some(Err(ViewError::TooManyCopies(tile))) = hand.map(|hand| live.round.view_holding(seat, hand)) {
            let text = live.spellings.iter().rfind(|text| rummy_core::notation::tile(text) == Ok(tile));
            return Err(tiles::too_many_copies(
                text.map_or(live.spelled(tile.into()), |text| Spelled { tile, text }),
                &rules,
                &field,
            ));
        }
        Ok(live)
    }

    fn at(round: Round, spellings: Vec<&'a str>, rules: Option<&pb::Rules>, has_totals: bool) -> Self {
        let rules = Some(rules.cloned().unwrap_or_default());
        LiveRound { dealt: Some(round.clone()), round, spellings, played: Vec::new(), rules, wild: "", has_totals }
    }
}

fn read_deck<'a>(deck: &'a [String], rules: &Rules) -> Result<Vec<Spelled<'a>>> {
    let (deck, mut copies) = (tiles::list(deck, &"deck")?, PerTile::<u32>::default());
    tiles::check_count(deck.len(), &"deck", rules.set_size()..=rules.set_size())?;
    for &spelled in &deck {
        copies[spelled.tile] += 1;
        if copies[spelled.tile] > rules.copies(spelled.tile) {
            return Err(tiles::too_many_copies(spelled, rules, &"deck"));
        }
    }
    Ok(deck)
}

struct MidwayReader<'a, 'b> {
    game: Game,
    seating: &'b Seating,
    seat: usize,
    spellings: &'b mut Vec<&'a str>,
}

impl<'a> MidwayReader<'a, '_> {
    fn read(&mut self, sent: &'a pb::Midway, held: &SpelledHand) -> Result<Midway> {
        let (players, seat) = (self.seating.players(), self.seat);
        let turn = checked_seat(sent.turn, players, &"midway.turn")?;
        seats::check_one_each(sent.seats.len(), players, "midway.seats")?;
        seats::check_one_each(sent.outcomes.len(), players, "midway.outcomes")?;
        let seats = (0..players).map(|index| Ok((self.seen(sent, index)?, self.outcome(sent, index)?)));
        let seats = seats.collect::<Result<Vec<_>>>()?;
        let is_in = |seat: usize| !self.seating.is_empty(seat) && seats[seat].1.is_none();
        let has_drawn = held.len() > self.game.rules().hand_size as usize;
        let picked = tiles::single(&sent.just_picked, &"midway.just_picked")?;
        let illegal = |name: &str, why: &str| Err(Cause::IllegalMove.at(format!("midway.{name}"), why));
        match picked {
            _ if (0..players).filter(|&seat| is_in(seat)).count() < 2 => {
                return illegal("outcomes", "fewer than two players are still in");
            }
            _ if !is_in(turn) => return illegal("turn", "the seat that is to move is not in the round"),
            _ if has_drawn && turn != seat => return illegal("turn", "the player has drawn, so it must be their turn"),
            _ if sent.turns_taken >= rummy_core::MAX_TURNS / players as u32 => {
                return illegal("turns_taken", "the round would be void after so many turns");
            }
            Some(_) if !has_drawn => {
                return illegal("just_picked", "the hand must hold one tile more than the hand size");
            }
            Some(picked) if !held.iter().any(|own| own.tile == picked.tile) => {
                return Err(tiles::not_held(picked, &"midway.just_picked"));
            }
            _ => {}
        }
        Ok(Midway {
            seat,
            turns_taken: sent.turns_taken,
            turn,
            has_drawn,
            just_picked: picked.map(|picked| register(self.spellings, picked)),
            open_pile: self.pieces(&sent.open_pile, "midway.open_pile")?,
            open_is_starter: sent.open_is_starter,
            seats,
        })
    }

    fn seen(&mut self, sent: &'a pb::Midway, index: usize) -> Result<Opponent<Piece>> {
        let Some(seen) = sent.seats.get(index) else { return Ok(Opponent::default()) };
        let field = |name| format!("midway.seats[{index}].{name}");
        let holding = self.pieces(&seen.holding, &field("holding"))?;
        tiles::check_count(holding.len(), &field("holding"), 0..=self.game.rules().hand_size)?;
        let discarded = self.pieces(&seen.discarded, &field("discarded"))?;
        Ok(Opponent { holding, discarded, passed: self.pieces(&seen.passed, &field("passed"))?, ..Opponent::default() })
    }

    fn outcome(&self, sent: &pb::Midway, index: usize) -> Result<Option<Outcome>> {
        let field = format!("midway.outcomes[{index}]");
        let outcome = moves::outcome(sent.outcomes.get(index).copied().unwrap_or(0), &field)?;
        let ends_round = self.game.rules().wrong_show_ends_round && outcome == Some(Outcome::WrongShow);
        match outcome {
            Some(Outcome::EmptySeat) if self.seating.is_empty(index) => Ok(None),
            Some(left)
                if ends_round
                    || matches!(left, Outcome::Won | Outcome::EmptySeat)
                    || self.game.fixed_points(left).is_none() =>
            {
                Err(Cause::IllegalMove
                    .at(&field, format!("under these rules, {field} is not a way to leave a round that goes on")))
            }
            _ => Ok(outcome),
        }
    }

    fn pieces(&mut self, strings: &'a [String], field: &str) -> Result<Vec<Piece>> {
        Ok(tiles::list(strings, &field)?.into_iter().map(|spelled| register(self.spellings, spelled)).collect())
    }
}
