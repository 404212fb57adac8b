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

mod arrange;
mod board;
mod distance;
mod game;
mod hand;
mod meld;
pub mod notation;
mod points;
mod round;
mod rules;
pub mod sample;
mod settle;
mod show;
mod tile;
mod tile_set;
mod view;
mod window;

pub use board::{Board, IllegalMove, MAX_TURNS, Move};
pub use distance::Reach;
pub use game::Game;
pub use hand::{Hand, HandError, MAX_TILES};
pub use meld::{Flaw, Group, Kind, Place};
pub use points::Melding;
pub use round::Round;
pub use rules::{BadRule, BadSeating, Exemption, RuleFields, Rules, TileValues};
pub use settle::{Charge, Outcome};
pub use show::{Layout, MAX_GROUPS, Verdict};
pub use tile::{Number, PerTile, Suit, Tile};
pub use tile_set::TileSet;
pub use view::{Opponent, Table, View, ViewError};
