//! GetRules.

use rummy_core::Rules;

use crate::input::rules;
use crate::pb;
use crate::refusal::Result;

pub(crate) fn get(request: &pb::GetRulesRequest) -> Result<pb::GetRulesResponse> {
    Ok(pb::GetRulesResponse {
        rules: Some(rules::filled(request.rules.as_ref())?),
        presets: Rules::PRESETS.map(|(name, _)| name.into()).into(),
        version: env!("CARGO_PKG_VERSION").into(),
    })
}
