//! Anyone who can take a seat in a match: a baseline or a level.

use rummy_core::{Contest, Move, Opponent, View};

use crate::training::baseline::Baseline;
use crate::{Adviser, Breadth, Choice, Level, Model, Objective, Stop};

const LEVELS: [(&str, Level); 5] = [
    ("beginner", Level::Beginner),
    ("casual", Level::Casual),
    ("club", Level::Club),
    ("expert", Level::Expert),
    ("master", Level::Master),
];

#[derive(Debug, thiserror::Error)]
pub enum BadPlayer {
    #[error(
        "{0:?} is not a player: name a baseline (min-distance, most-outs, min-points) or a level (beginner, casual, \
         club, expert, master), to which :win, :fewest-points, :match, :drops, :no-inference and :unpruned may be added"
    )]
    Unknown(String),
    #[error("{0:?} plays for the match, so it needs a pool or a deals match")]
    NoContest(String),
}

#[derive(Clone, Copy)]
pub struct Player<'a>(pub(super) Style<'a>);

#[derive(Clone, Copy)]
pub(super) enum Style<'a> {
    Baseline(Baseline),
    Advised { adviser: Adviser<'a>, drops: bool, infers: bool },
}

impl<'a> Player<'a> {
    pub fn named(name: &str, model: &'a Model, contest: Option<Contest>) -> Result<Self, BadPlayer> {
        let lower = name.to_ascii_lowercase();
        if let Some(&(_, baseline)) = Baseline::ALL.iter().find(|(name, _)| *name == lower) {
            return Ok(Player(Style::Baseline(baseline)));
        }
        let unknown = || BadPlayer::Unknown(name.into());
        let mut words = lower.split(':');
        let level_name = words.next();
        let &(_, level) = LEVELS.iter().find(|(name, _)| Some(*name) == level_name).ok_or_else(unknown)?;
        let (mut adviser, mut drops, mut infers) = (Adviser::new(model, Objective::NetPoints, level), false, true);
        for word in words {
            match word {
                "win" => adviser.objective = Objective::Win,
                "fewest-points" => adviser.objective = Objective::FewestPoints,
                "match" if contest.is_none() => return Err(BadPlayer::NoContest(name.into())),
                "match" => adviser.objective = Objective::Match,
                "drops" => drops = true,
                "no-inference" => infers = false,
                "unpruned" => adviser.breadth = Breadth::All,
                _ => return Err(unknown()),
            }
        }
        Ok(Player(Style::Advised { adviser, drops, infers }))
    }

    pub(super) fn drops(self) -> bool {
        matches!(self.0, Style::Advised { drops: true, .. })
    }

    /// The move, and what an adviser expects of it.
    pub fn play(self, view: View, contest: Option<Contest>, seed: u64) -> (Move, Option<Choice>) {
        match self.0 {
            Style::Baseline(baseline) => (baseline.play(&view), None),
            Style::Advised { adviser, drops, infers } => {
                let view = if infers { view } else { view.forgetting(Opponent::forget_moves) };
                let advice = Adviser { seed, contest, ..adviser }.advise(&view, &Stop::default());
                let mut preferred = std::iter::once(advice.picked).chain(advice.choices);
                let choice = preferred.find(|choice| drops || choice.play != Move::Drop).unwrap_or(advice.picked);
                (choice.play, Some(choice))
            }
        }
    }
}
