//! GetRules.

use std::ops::RangeInclusive;

use rummy_core::Rules;

use crate::input::rules;
use crate::pb;
use crate::refusal::Result;

pub(crate) fn get(request: &pb::GetRulesRequest) -> Result<pb::GetRulesResponse> {
    let read = rules::read(request.rules.as_ref())?;
    let range = |(name, _, allowed): (&str, _, RangeInclusive<u32>)| {
        (name.into(), pb::Range { min: *allowed.start(), max: *allowed.end() })
    };
    Ok(pb::GetRulesResponse {
        rules: Some(rules::filled(request.rules.as_ref())?),
        presets: Rules::PRESETS.map(|(name, _)| name.into()).into(),
        version: env!("CARGO_PKG_VERSION").into(),
        ranges: read.numbers().map(range).into(),
        seats: read.seats() as u32,
    })
}
