//! The `options` of advice and reviews.

use rummy_core::{Contest, Rules, View};
use rummy_search::{Adviser, Level, Model, Objective};

use super::tiles::Field;
use crate::pb;
use crate::refusal::{Cause, Result, known};

/// Far beyond any match, and far from overflow.
const MAX_TOTAL: u32 = 1_000_000_000;

pub fn contest(pool_limit: u32, deals: u32, deals_field: Field) -> Result<Option<Contest>> {
    match (pool_limit, deals) {
        (0, 0) => Ok(None),
        (limit, 0) => Ok(Some(Contest::Pool { limit })),
        (0, left) => Ok(Some(Contest::Deals { left })),
        _ => Err(Cause::BadOption.at(deals_field, "a match is a pool or a deals match: set only one of the two")),
    }
}

pub(crate) fn checked_total(total: i32, field: impl std::fmt::Display) -> Result<i32> {
    if total.unsigned_abs() > MAX_TOTAL {
        return Err(Cause::BadOption.at(field, format!("the total is {total}, but must be within {MAX_TOTAL} of 0")));
    }
    Ok(total)
}

pub(crate) fn check_still_in(adviser: &Adviser, view: &View) -> Result<()> {
    let others = view.opponents().iter().chain(&view.table().left).map(|player| player.total);
    others
        .chain([view.table().total])
        .try_for_each(|total| check_total_is_in(adviser.contest, total, &"options.pool_limit"))
}

/// A total at the limit is most likely in chips, or from after the round.
pub(crate) fn check_total_is_in(contest: Option<Contest>, total: i32, field: Field) -> Result<()> {
    if contest.is_some_and(|contest| contest.eliminates(total)) {
        let message = format!("a player's total before this round is {total}, so they are already out of the pool");
        return Err(Cause::BadOption.at(field, message));
    }
    Ok(())
}

pub(crate) fn adviser(rules: &Rules, options: Option<&pb::Options>) -> Result<Adviser<'static>> {
    let options = options.copied().unwrap_or_default();
    let contest = contest(options.pool_limit, options.deals_left, &"options.deals_left")?;
    let objective = match known(options.objective, "options.objective")? {
        pb::Objective::Unspecified | pb::Objective::Match if contest.is_some() => Objective::Match,
        pb::Objective::Match => {
            return Err(Cause::BadOption.at("options.objective", "OBJECTIVE_MATCH needs pool_limit or deals_left"));
        }
        pb::Objective::Unspecified | pb::Objective::NetPoints => Objective::NetPoints,
        pb::Objective::FewestPoints => Objective::FewestPoints,
        pb::Objective::Win => Objective::Win,
    };
    let drop_margin = options.drop_margin as f32;
    if !(0.0..f32::INFINITY).contains(&drop_margin) {
        let message = format!("drop_margin is {:?}, but must be a number of points, 0 or more", options.drop_margin);
        return Err(Cause::BadOption.at("options.drop_margin", message));
    }
    let level = match known(options.level, "options.level")? {
        pb::Level::Beginner => Level::Beginner,
        pb::Level::Casual => Level::Casual,
        pb::Level::Club => Level::Club,
        pb::Level::Unspecified | pb::Level::Expert => Level::Expert,
        pb::Level::Master => Level::Master,
    };
    Ok(Adviser { seed: options.seed, contest, drop_margin, ..Adviser::new(Model::shipped(rules), objective, level) })
}

pub(crate) fn objective_number(objective: Objective) -> i32 {
    i32::from(match objective {
        Objective::NetPoints => pb::Objective::NetPoints,
        Objective::FewestPoints => pb::Objective::FewestPoints,
        Objective::Win => pb::Objective::Win,
        Objective::Match => pb::Objective::Match,
    })
}
