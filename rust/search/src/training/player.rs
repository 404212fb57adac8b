//! Anyone who can take a seat in a match: a baseline or a level.

use std::str::FromStr;

use rummy_core::{Move, Opponent, View};

use crate::training::baseline::Baseline;
use crate::{Adviser, Choice, Level, Model, Objective, Stop};

const LEVELS: [(&str, Level); 5] = [
    ("beginner", Level::Beginner),
    ("casual", Level::Casual),
    ("club", Level::Club),
    ("expert", Level::Expert),
    ("master", Level::Master),
];

#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} is not a player: name a baseline (min-distance, most-outs, min-points) or a level (beginner, casual, club, \
     expert, master), to which :win, :fewest-points, :drops and :no-inference may be added"
)]
pub struct UnknownPlayer(String);

#[derive(Clone, Copy, Debug)]
pub struct Player(Style);

#[derive(Clone, Copy, Debug)]
enum Style {
    Baseline(Baseline),
    Advised { level: Level, objective: Objective, drops: bool, infers: bool },
}

impl FromStr for Player {
    type Err = UnknownPlayer;

    fn from_str(text: &str) -> Result<Player, UnknownPlayer> {
        let lower = text.to_ascii_lowercase();
        if let Some(&(_, baseline)) = Baseline::ALL.iter().find(|(name, _)| *name == lower) {
            return Ok(Player(Style::Baseline(baseline)));
        }
        let unknown = || UnknownPlayer(text.into());
        let mut words = lower.split(':');
        let level_name = words.next();
        let &(_, level) = LEVELS.iter().find(|(name, _)| Some(*name) == level_name).ok_or_else(unknown)?;
        let (mut objective, mut drops, mut infers) = (Objective::NetPoints, false, true);
        for word in words {
            match word {
                "win" => objective = Objective::Win,
                "fewest-points" => objective = Objective::FewestPoints,
                "drops" => drops = true,
                "no-inference" => infers = false,
                _ => return Err(unknown()),
            }
        }
        Ok(Player(Style::Advised { level, objective, drops, infers }))
    }
}

impl Player {
    /// The move, and what an adviser expects of it.
    pub fn play(self, model: &Model, view: View, seed: u64) -> (Move, Option<Choice>) {
        match self.0 {
            Style::Baseline(baseline) => (baseline.play(&view), None),
            Style::Advised { level, objective, drops, infers } => {
                let view = if infers { view } else { view.forgetting(|opponent| *opponent = Opponent::default()) };
                let advice = Adviser { model, objective, level, seed }.advise(&view, &Stop::default());
                let mut preferred = std::iter::once(advice.picked).chain(advice.choices);
                let choice = preferred.find(|choice| drops || choice.play != Move::Drop).unwrap_or(advice.picked);
                (choice.play, Some(choice))
            }
        }
    }
}
