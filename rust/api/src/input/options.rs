//! The `options` of advice and reviews.

use rummy_core::Rules;
use rummy_search::{Adviser, Level, Model, Objective};

use crate::pb;
use crate::refusal::{Result, known};

pub(crate) fn adviser(rules: &Rules, options: Option<&pb::Options>) -> Result<Adviser<'static>> {
    let options = options.copied().unwrap_or_default();
    let objective = match known(options.objective, "options.objective")? {
        pb::Objective::Unspecified | pb::Objective::NetPoints => Objective::NetPoints,
        pb::Objective::FewestPoints => Objective::FewestPoints,
        pb::Objective::Win => Objective::Win,
    };
    let level = match known(options.level, "options.level")? {
        pb::Level::Beginner => Level::Beginner,
        pb::Level::Casual => Level::Casual,
        pb::Level::Club => Level::Club,
        pb::Level::Unspecified | pb::Level::Expert => Level::Expert,
        pb::Level::Master => Level::Master,
    };
    Ok(Adviser { model: Model::shipped(rules), objective, level, seed: options.seed })
}

pub(crate) fn objective_number(objective: Objective) -> i32 {
    i32::from(match objective {
        Objective::NetPoints => pb::Objective::NetPoints,
        Objective::FewestPoints => pb::Objective::FewestPoints,
        Objective::Win => pb::Objective::Win,
    })
}
