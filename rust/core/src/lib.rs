//! The exact game of Indian rummy.
//!
//! A [`Game`] is the rules with this round's wild number, and answers every question about a [`Hand`]:
//!
//! ```
//! use rummy_core::{Game, Hand, Number, Rules, notation};
//!
//! let game = Game::new(Rules::TILES, Number::new(9));
//! let tiles = notation::tiles("3H 4H 5H 7S 8S JK 11C 11D 11H 2C 2D 6D 13S 12C")?;
//! let hand = Hand::new(tiles, game.rules())?;
//! assert_eq!(game.points(&hand), 35);
//! assert_eq!(game.distance(&hand), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod few;
mod game;
mod play;
mod processor;
mod rules;
pub mod sample;
mod solve;
mod tiles;

pub use few::SortFew;
pub use game::Game;
pub use play::board::{Board, MAX_TURNS, Midway};
pub use play::contest::{BadResult, Contest, Match};
pub use play::moves::{IllegalMove, Move, Piece};
pub use play::round::{Rack, Round, Show};
pub use play::seating::{BadSeats, PerSeat, Seating};
pub use play::settlement::{BadOutcomes, Bill, Charge, Ending, Outcome};
pub use play::shuffle::Shuffler;
pub use play::view::{Opponent, Table, View, ViewError};
pub use processor::check_processor;
pub use rules::{BadRule, Exemption, RuleFields, Rules, TileValues};
pub use solve::meld::{Flaw, Group, Kind, Place};
pub use solve::show::{Layout, MAX_GROUPS, Sequences, Verdict};
pub use solve::{Melding, Reach, ThreadCache, solver_steps};
pub use tiles::hand::{Hand, HandError, MAX_TILES};
pub use tiles::notation;
pub use tiles::tile::{Number, PerTile, Suit, Tile};
pub use tiles::tile_set::TileSet;
