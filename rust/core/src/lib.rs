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
mod distance;
mod game;
mod hand;
mod meld;
pub mod notation;
mod points;
mod rules;
pub mod sample;
mod show;
mod tile;
mod tile_set;
mod window;

pub use distance::Reach;
pub use game::Game;
pub use hand::{Hand, HandError, MAX_TILES};
pub use meld::{Flaw, Group, Kind, Place};
pub use points::Melding;
pub use rules::{BadRule, Exemption, RuleFields, Rules, TileValues};
pub use show::{Layout, MAX_GROUPS, Verdict};
pub use tile::{Number, PerTile, Suit, Tile};
pub use tile_set::TileSet;
