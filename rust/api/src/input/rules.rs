//! The `rules` and `wild` fields that every request has.

use rummy_core::notation::{self, NotationError, Wild};
use rummy_core::{Exemption, Game, RuleFields, Rules, Tile, TileValues};

use super::tiles;
use crate::pb;
use crate::refusal::{Cause, Result, known, quote};

const WILD_FORMS: &str = "send the indicator (9H, JK), the wild number (9), or \"none\"";

/// Expands `$then!` with the rule fields whose type is the same on the wire and in the core.
macro_rules! with_plain_fields {
    ($then:ident) => {
        $then!(
            hand_size decks printed_jokers max_players letter_ranks ace_high wild_keeps_pure long_sets loose_jokers
            joker_points no_pure_points max_points wrong_show_points first_drop_points middle_drop_points
            valid_loser_points deal_show_half pick_discarded_joker discard_just_picked joker_melds max_meld_jokers
            long_sequence triples wrong_show_ends_round forfeit_points skip_ends_first_drop drop_out_of_turn
            starter_joker_stays finish_just_picked discard_twin
        )
    };
}

fn preset(name: &str) -> Result<(&'static str, Rules)> {
    let name = name.trim();
    let found = Rules::PRESETS.into_iter().find(|(preset, _)| name.is_empty() || preset.eq_ignore_ascii_case(name));
    found.ok_or_else(|| {
        let presets = Rules::PRESETS.map(|(preset, _)| preset).join(" and ");
        Cause::UnknownPreset.at("rules.preset", format!("{} is not a preset: the presets are {presets}", quote(name)))
    })
}

pub(crate) fn read(sent: Option<&pb::Rules>) -> Result<Rules> {
    let Some(sent) = sent else { return Ok(Rules::PRESETS[0].1) };
    let (_, preset) = preset(&sent.preset)?;
    let tile_values = match known(sent.tile_values.unwrap_or(0), "rules.tile_values")? {
        pb::TileValues::Unspecified => preset.tile_values,
        pb::TileValues::Face => TileValues::Face,
        pb::TileValues::Tens => TileValues::Tens,
        pb::TileValues::AceOne => TileValues::AceOne,
    };
    let exemption = match known(sent.exemption.unwrap_or(0), "rules.exemption")? {
        pb::Exemption::Unspecified => preset.exemption,
        pb::Exemption::AnyMeld => Exemption::AnyMeld,
        pb::Exemption::PureFirst => Exemption::PureFirst,
        pb::Exemption::TwoSequences => Exemption::TwoSequences,
    };
    macro_rules! overridden {
        ($($field:ident)+) => { RuleFields { tile_values, exemption, $($field: sent.$field.unwrap_or(preset.$field)),+ } };
    }
    Rules::new(with_plain_fields!(overridden)).map_err(|bad| Cause::BadRule.at(format!("rules.{}", bad.field), bad))
}

/// The rules with every field set.
pub(crate) fn filled(sent: Option<&pb::Rules>) -> Result<pb::Rules> {
    let (preset, _) = preset(sent.map_or("", |sent| &sent.preset))?;
    Ok(written(preset, &read(sent)?))
}

pub fn written(preset: &str, rules: &Rules) -> pb::Rules {
    let tile_values = Some(match rules.tile_values {
        TileValues::Face => pb::TileValues::Face,
        TileValues::Tens => pb::TileValues::Tens,
        TileValues::AceOne => pb::TileValues::AceOne,
    } as i32);
    let exemption = Some(match rules.exemption {
        Exemption::AnyMeld => pb::Exemption::AnyMeld,
        Exemption::PureFirst => pb::Exemption::PureFirst,
        Exemption::TwoSequences => pb::Exemption::TwoSequences,
    } as i32);
    macro_rules! filled {
        ($($field:ident)+) => { pb::Rules { preset: preset.into(), tile_values, exemption, $($field: Some(rules.$field)),+ } };
    }
    with_plain_fields!(filled)
}

pub(crate) fn wild(sent: &str) -> Result<Wild> {
    let word = sent.trim();
    if word.is_empty() {
        return Err(Cause::MissingWild.at("wild", format!("wild is required: {WILD_FORMS}")));
    }
    tiles::check_length(word, &"wild")?;
    notation::wild(word).map_err(|error| match error {
        NotationError::Unknown => {
            Cause::UnknownTile.at("wild", format!("{} is not a valid wild: {WILD_FORMS}", quote(word)))
        }
        _ => tiles::misspelled(word, error, &"wild"),
    })
}

/// The game, and the indicator if `wild_sent` names it.
pub(crate) fn game(rules: Option<&pb::Rules>, wild_sent: &str) -> Result<(Game, Option<Tile>)> {
    let (rules, wild) = (read(rules)?, wild(wild_sent)?);
    Ok((Game::new(rules, wild.number()), wild.indicator()))
}
