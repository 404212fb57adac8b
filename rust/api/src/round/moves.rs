//! Making the moves that a request sends.

use std::fmt::{self, Display};

use rummy_core::{IllegalMove, Move, Piece, Show, Tile};

use super::{LiveRound, Played, register};
use crate::input::declared::Declared;
use crate::input::seats::checked_seat;
use crate::input::spelled::Spelled;
use crate::input::{moves, tiles};
use crate::pb::{self, MoveKind};
use crate::refusal::{Cause, Refusal, Result, known};
use crate::text::{Language, faults};

/// Where a move is in its request: the path of its list, and its index. A move that is sent alone has neither.
#[derive(Clone, Copy)]
pub(crate) struct MovePath(pub Option<(&'static str, usize)>);

/// One of a move's fields, spelled out only if a refusal needs it.
struct MoveField(MovePath, &'static str);

impl Display for MovePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some((list, index)) => write!(f, "{list}[{index}]"),
            None => f.write_str("move"),
        }
    }
}

impl Display for MoveField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.0.is_some() { write!(f, "{}.{}", self.0, self.1) } else { f.write_str(self.1) }
    }
}

impl MovePath {
    fn refuse(self, cause: Cause, why: impl Display) -> Refusal {
        if self.0.is_some() { cause.at(self, format!("{self} is illegal: {why}")) } else { cause.at(self, why) }
    }
}

/// A refused move. If it broke a rule of the game, that can be told to a player in their language.
pub(crate) struct Misfit {
    refusal: Refusal,
    broken: Option<(IllegalMove, String)>,
}

impl Misfit {
    pub fn for_player(self, language: Language) -> pb::Error {
        let told = self.broken.map(|(error, tile)| faults::of_move(language, error, &language.tile(&tile)));
        Refusal { message: told.unwrap_or(self.refusal.message), ..self.refusal }.into()
    }
}

impl From<Refusal> for Misfit {
    fn from(refusal: Refusal) -> Misfit {
        Misfit { refusal, broken: None }
    }
}

impl From<Misfit> for Refusal {
    fn from(misfit: Misfit) -> Refusal {
        misfit.refusal
    }
}

/// A move that has been read, but not checked.
struct Sent<'s> {
    seat: usize,
    kind: MoveKind,
    named: Option<Spelled<'s>>,
    path: MovePath,
}

type Made = std::result::Result<(), Misfit>;

impl<'a> LiveRound<'a> {
    /// Makes a move in a round that was dealt here, and returns it as it was made.
    pub fn play_alone(&mut self, sent: &pb::Play) -> Result<pb::Move> {
        self.play(sent, MovePath(None))?;
        Ok(self.moves(None).next_back().expect("a move was made"))
    }

    /// Makes a move in a round that was dealt here.
    pub(crate) fn play(&mut self, sent: &pb::Play, path: MovePath) -> Made {
        let read = self.read(sent.seat, sent.kind, &sent.tile, path)?;
        let piece = read.named.map(|named| self.own_piece(read.seat, named));
        self.judge(read, piece, sent.layout.as_ref())
    }

    /// Makes a move in a round that someone else deals.
    pub(crate) fn follow_play(&mut self, sent: &'a pb::Play, path: MovePath) -> Made {
        let read = self.read(sent.seat, sent.kind, &sent.tile, path)?;
        let piece = self.piece_seen(&read);
        self.judge(read, piece, sent.layout.as_ref())
    }

    /// Makes a move of a record or a history, in which a show has been judged already.
    pub(crate) fn replay(&mut self, sent: &'a pb::Move, path: MovePath) -> Result<(Move, Option<Spelled<'a>>)> {
        let read = self.read(Some(sent.seat), sent.kind, &sent.tile, path)?;
        let (piece, made) = (self.piece_seen(&read), self.kind_of(&read, read.named.map(|named| named.tile))?);
        self.apply(&read, made, piece)?;
        Ok((made, self.played.last().and_then(|played| played.piece).map(|piece| self.spelled(piece))))
    }

    /// A loser lays down their hand, as grouped or else at its best.
    pub(crate) fn lay_down(&mut self, sent: &pb::Play, path: MovePath) -> Made {
        let read = self.read(sent.seat, sent.kind, &sent.tile, path)?;
        if !self.round.yet_to_lay_down().any(|seat| seat == read.seat) {
            return Err(self.misfit(&read, IllegalMove::NothingToLayDown));
        }
        let (show, _) = self.show(&read, sent.layout.as_ref())?;
        self.round.keep_show(read.seat, show);
        Ok(())
    }

    fn read<'s>(&self, seat: Option<u32>, kind: i32, tile: &'s String, path: MovePath) -> Result<Sent<'s>> {
        let (board, kind) = (self.round.board(), known(kind, MoveField(path, "kind"))?);
        let tile_field = if path.0.is_none() && kind == MoveKind::Declare { "finish_tile" } else { "tile" };
        let named = tiles::single(tile, &MoveField(path, tile_field))?;
        if named.is_some() && matches!(kind, MoveKind::Drop | MoveKind::Skip | MoveKind::Forfeit | MoveKind::LayDown) {
            return Err(path.refuse(Cause::IllegalMove, "a drop, a skip, a forfeit or a lay-down has no tile"));
        }
        // A seat that does not exist can only be out of turn, unless the move may come at any time.
        let seat = match (seat, kind) {
            (Some(seat), MoveKind::Forfeit | MoveKind::LayDown) => {
                checked_seat(seat, board.players(), &MoveField(path, "seat"))?
            }
            (Some(seat), MoveKind::Drop) if self.game().rules().drop_out_of_turn => {
                checked_seat(seat, board.players(), &MoveField(path, "seat"))?
            }
            (Some(seat), _) => seat as usize,
            (None, _) => board.turn().unwrap_or(0),
        };
        Ok(Sent { seat, kind, named, path })
    }

    /// A tile that leaves a known hand keeps its spelling. Any other that the move names is new to the round.
    fn piece_seen(&mut self, read: &Sent<'a>) -> Option<Piece> {
        let is_own = read.kind != MoveKind::DrawClosed && self.round.rack(read.seat).is_some();
        read.named
            .map(|named| if is_own { self.own_piece(read.seat, named) } else { register(&mut self.spellings, named) })
    }

    fn kind_of(&self, read: &Sent, tile: Option<Tile>) -> std::result::Result<Move, Misfit> {
        let missing = |cause: Cause, name| {
            let field = MoveField(read.path, name);
            Misfit::from(cause.at(&field, format!("{field} is required")))
        };
        match read.kind {
            MoveKind::Unspecified => Err(missing(Cause::BadOption, "kind")),
            MoveKind::LayDown => Err(read.path.refuse(Cause::IllegalMove, "only RefereeRound takes a lay-down").into()),
            kind => moves::read(kind, tile).ok_or_else(|| missing(Cause::WrongTileCount, "tile")),
        }
    }

    /// A declaration of a known hand is judged as `CheckDeclaration` judges it, and may so become a wrong show.
    fn judge(&mut self, read: Sent, piece: Option<Piece>, layout: Option<&pb::Layout>) -> Made {
        // It stands for a finish tile that is not known yet, or never will be.
        const ANY: Tile = Tile::PRINTED_JOKER;
        let is_known = self.round.rack(read.seat).is_some();
        if layout.is_some() && read.kind != MoveKind::Declare {
            return Err(read.path.refuse(Cause::IllegalMove, "only a declaration or a lay-down has a layout").into());
        }
        if read.kind != MoveKind::Declare || !is_known {
            let tile = piece.map(|piece| piece.tile).or((read.kind == MoveKind::Declare).then_some(ANY));
            return self.apply(&read, self.kind_of(&read, tile)?, piece);
        }
        self.round.board().check_order(read.seat, Move::Declare(ANY)).map_err(|error| self.misfit(&read, error))?;
        let (show, finish) = self.show(&read, layout)?;
        let finish = finish.expect("a player who has drawn has a tile over");
        let made = if self.game().judge(&show.layout).complete { Move::Declare } else { Move::WrongShow };
        self.apply(&read, made(finish.tile), Some(finish))?;
        self.round.keep_show(read.seat, show);
        Ok(())
    }

    /// The seat's hand as it is laid down, and the finish tile if it has a tile over.
    fn show(&self, read: &Sent, layout: Option<&pb::Layout>) -> Result<(Show, Option<Piece>)> {
        let (game, rack) = (self.game(), self.round.rack(read.seat).expect("the hand is known"));
        let barred =
            game.barred_from_finish(self.round.board().just_picked().map(|piece| piece.tile), Some(rack.hand()));
        let finish_field = MoveField(read.path, if read.path.0.is_some() { "tile" } else { "finish_tile" });
        let fields: [tiles::Field; 2] = [&MoveField(read.path, "layout"), &finish_field];
        let Declared { shown, finish, .. } =
            Declared::of_held(game, self.held(Some(rack)), layout, read.named, barred, fields)?;
        // Copies that are named by their tags are placed first.
        let mut rest = rack.clone();
        let wanted: Vec<Piece> =
            finish.iter().chain(&shown.spelled).map(|&named| self.own_piece(read.seat, named)).collect();
        let tagged = wanted
            .iter()
            .map(|&piece| (piece.id != Piece::NO_ID && rest.pieces().contains(&piece)).then(|| rest.take(piece)));
        let tagged: Vec<Option<Piece>> = tagged.collect();
        let mut pieces =
            tagged.into_iter().zip(wanted).map(|(taken, piece)| taken.unwrap_or_else(|| rest.take(piece.tile.into())));
        let finish = finish.and_then(|_| pieces.next());
        Ok((Show { pieces: pieces.collect(), layout: shown.layout }, finish))
    }

    fn apply(&mut self, read: &Sent, made: Move, piece: Option<Piece>) -> Made {
        let piece = self.round.apply(read.seat, made, piece).map_err(|error| self.misfit(read, error))?;
        self.played.push(Played { seat: read.seat, kind: moves::kind(made), piece });
        Ok(())
    }

    #[cold]
    fn misfit(&self, read: &Sent, error: IllegalMove) -> Misfit {
        use IllegalMove::*;
        let tile = match error {
            DiscardedJoker(piece) | OtherTile(piece) => self.spelled(piece).text,
            NotHeld(piece)
            | OneTooMany(piece)
            | DiscardsJustPicked(piece)
            | FinishesJustPicked(piece)
            | NoShow(piece) => read.named.map_or(self.spelled(piece).text, |named| named.text),
            _ => "",
        };
        let why = match error {
            OutOfTurn { turn } => format!("it is seat {turn}'s turn, not seat {}'s", read.seat),
            _ => faults::of_move(Language::ENGLISH.under(self.game().rules()), error, &tile.escape_debug().to_string()),
        };
        let cause = if matches!(error, OneTooMany(_)) { Cause::TooManyCopies } else { Cause::IllegalMove };
        Misfit { refusal: read.path.refuse(cause, why), broken: Some((error, tile.into())) }
    }
}
