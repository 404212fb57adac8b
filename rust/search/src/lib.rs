//! Advice for Indian rummy.
//!
//! An [`Adviser`] is handed a [`View`](rummy_core::View) and ranks the moves. It reads the opponents (`reading`), values
//! each hand that could be kept with a small network (`features`, `value`), and searches the close ones over the
//! player's own next draws (`expectimax`). A [`Coach`] then says why.

mod advice;
mod coach;
mod model;
mod training;

pub use advice::adviser::{Advice, Adviser, Choice, RuledOut};
pub use advice::expectimax::Breadth;
pub use advice::level::Level;
pub use advice::outlook::{Objective, Outlook, rounded};
pub use advice::review::{Decision, Grade, Review};
pub use advice::stop::Stop;
pub use coach::{Coach, Kept, Lesson, Part, Reason, Stance, Topic};
pub use model::standings::match_chances;
pub use model::weights::{BadWeights, Model};
pub use training::arena::{Forecast, MatchLog, Pairing};
pub use training::lessons::Lessons;
pub use training::player::{BadPlayer, Player};
pub use training::self_play::self_play;
