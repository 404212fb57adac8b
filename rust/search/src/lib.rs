//! Advice for Indian rummy.
//!
//! An [`Adviser`] is handed a [`View`](rummy_core::View) and ranks the moves. It reads the opponents (`reading`), values
//! each hand that could be kept with a small network (`features`, `value`), and searches the close ones over the
//! player's own next draws (`expectimax`).

mod adviser;
mod arena;
mod baseline;
mod expectimax;
mod features;
mod level;
mod model;
mod network;
mod odds;
mod outlook;
mod player;
mod reading;
mod reasons;
mod self_play;
mod stop;
mod value;

pub use adviser::{Advice, Adviser, Choice};
pub use arena::{Forecast, MatchLog, play_deals};
pub use level::Level;
pub use model::{BadWeights, Model};
pub use outlook::{Objective, Outlook};
pub use player::{Player, UnknownPlayer};
pub use reasons::{DiscardFacts, Reason, explain_discards, explain_draw};
pub use self_play::{Lessons, self_play};
pub use stop::Stop;
