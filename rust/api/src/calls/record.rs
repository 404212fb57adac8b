//! ReadRecord and WriteRecord: the file that holds one player's record of a round.
//!
//! Every later release must read each version. Version 2 added skips, forfeits, totals and rule fields, and version 3
//! the turn rules, empty seats, the match and `meta`. The presets give a missing rule the meaning that it had before.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::input::{options, rules};
use crate::pb;
use crate::refusal::{Cause, Refusal, Result, quote};
use crate::wire::fields::{snake_case, whole};
use crate::wire::json;

const FORMAT: &str = "rummy-solver-record";
const VERSION: u64 = 3;
/// The longest round needs about 2,000. A parsed value takes far more time and memory than its text does.
const MAX_VALUES: usize = 10_000;
const MAX_META_BYTES: usize = 16 * 1024;

/// In the order in which they are written, and whether each is required. A default in place of a required one would
/// review a different round.
const FIELDS: [(&str, bool); 12] = [
    ("rules", true),
    ("wild", true),
    ("players", true),
    ("seat", true),
    ("dealer", true),
    ("empty_seats", false),
    ("tiles", true),
    ("open_tile", true),
    ("totals", false),
    ("pool_limit", false),
    ("deals_left", false),
    ("moves", true),
];
/// These are in the request's `options`.
const MATCH_FIELDS: [&str; 2] = ["pool_limit", "deals_left"];

fn malformed(field: &str, message: impl std::fmt::Display) -> Refusal {
    Cause::MalformedRequest.at(field, message)
}

pub(crate) fn read(request: &pb::ReadRecordRequest) -> Result<pb::ReadRecordResponse> {
    let text = request.text.strip_prefix('\u{feff}').unwrap_or(&request.text);
    if text.trim().is_empty() {
        return Err(malformed("", "the file is empty"));
    }
    json::check_size(text.as_bytes(), MAX_VALUES)?;
    let document = json::parse(text.as_bytes()).map_err(|error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or("");
        malformed("", format!("the record is not JSON: {}, in {}", json::complaint(&error), quote(line.trim())))
    })?;
    let mut fields = without_header(document)?;
    let meta =
        fields.remove("meta").filter(|meta| !meta.is_null()).map(|_| raw_meta(text)).transpose()?.unwrap_or_default();
    let mut known = Map::new();
    for (sent, value) in fields {
        let Some(&(name, _)) = FIELDS.iter().find(|(name, _)| *name == sent || *name == snake_case(&sent)) else {
            let names = FIELDS.map(|(name, _)| name).join(", ");
            return Err(malformed(
                "",
                format!("the record has an unknown field {}: use only {names} and meta", quote(&sent)),
            ));
        };
        if known.insert(name.into(), value).is_some() {
            return Err(malformed(name, format!("the record gives {name} twice: keep one")));
        }
    }
    known.retain(|_, value| !value.is_null());
    let missing: Vec<&str> = FIELDS
        .iter()
        .filter(|(name, is_required)| *is_required && !known.contains_key(*name))
        .map(|field| field.0)
        .collect();
    if let Some(first) = missing.first() {
        return Err(malformed(first, format!("the record is missing {}", missing.join(", "))));
    }
    let contest: Map<String, Value> = MATCH_FIELDS.iter().filter_map(|name| known.remove_entry(*name)).collect();
    if !contest.is_empty() {
        known.insert("options".into(), contest.into());
    }
    let record: pb::ReviewRoundRequest = json::message(&in_full(known).into()).map_err(|mut refusal| {
        refusal.field = refusal.field.trim_start_matches("options.").into();
        refusal
    })?;
    Ok(pb::ReadRecordResponse { record: Some(record), meta })
}

/// A file may use Python's short forms: a preset's name for the rules, a string for the tiles, and `drop` for
/// `MOVE_KIND_DROP`.
fn in_full(mut fields: Map<String, Value>) -> Map<String, Value> {
    let lengthen = |value: &mut Value, kind: &str| {
        if let Value::String(name) = value
            && name.starts_with(char::is_alphabetic)
        {
            *name = format!("{kind}_{}", name.to_ascii_uppercase().replace('-', "_").replace(&format!("{kind}_"), ""));
        }
    };
    for (name, value) in &mut fields {
        match (name.as_str(), value) {
            ("tiles", tiles @ Value::String(_)) => *tiles = vec![tiles.take()].into(),
            ("rules", rules @ Value::String(_)) => *rules = Map::from_iter([("preset".into(), rules.take())]).into(),
            ("rules", Value::Object(rules)) => rules
                .iter_mut()
                .filter(|(name, _)| *name != "preset")
                .for_each(|(name, value)| lengthen(value, &snake_case(name).to_ascii_uppercase())),
            ("moves", Value::Array(moves)) => {
                moves.iter_mut().filter_map(|made| made.get_mut("kind")).for_each(|kind| lengthen(kind, "MOVE_KIND"))
            }
            _ => {}
        }
    }
    fields
}

fn without_header(document: Value) -> Result<Map<String, Value>> {
    let mut fields = if let Value::Object(fields) = document { fields } else { Map::new() };
    if fields.remove("format").is_none_or(|format| format != FORMAT) {
        return Err(malformed(
            "format",
            format!("the file is not a record of a round: it does not have \"format\": \"{FORMAT}\""),
        ));
    }
    let sent = fields.remove("version").unwrap_or_default();
    match sent.as_number().cloned().or_else(|| sent.as_str()?.trim().parse().ok()).map(whole).and_then(|n| n.as_u64()) {
        Some(1..=VERSION) => Ok(fields),
        Some(newer @ 1..) => {
            let message = format!(
                "the record is of version {newer}, but this release reads up to version {VERSION}: upgrade rummy-solver"
            );
            Err(Cause::BadOption.at("version", message))
        }
        _ => {
            let sent = quote(&sent.as_str().map_or_else(|| sent.to_string(), String::from));
            Err(malformed("version", format!("the record's version is {sent}, but must be a whole number, 1 or more")))
        }
    }
}

/// `meta` exactly as it is written, since parsing could round its numbers and reorder its fields.
fn raw_meta(text: &str) -> Result<String> {
    let fields =
        std::collections::BTreeMap::<String, &RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text));
    checked_meta(fields.ok().and_then(|fields| fields.get("meta").copied()).map_or("", RawValue::get)).map(String::from)
}

fn checked_meta(meta: &str) -> Result<&str> {
    if meta.len() > MAX_META_BYTES {
        return Err(
            Cause::TooLarge.at("meta", format!("meta has {} bytes, but the limit is {MAX_META_BYTES}", meta.len()))
        );
    }
    match json::parse(meta.as_bytes()) {
        Ok(Value::Object(_)) => Ok(meta.trim()),
        _ => Err(malformed("meta", "meta must be a JSON object, in braces")),
    }
}

pub(crate) fn write(request: &pb::WriteRecordRequest) -> Result<pb::WriteRecordResponse> {
    let sent = request.record.as_ref().ok_or_else(|| Cause::BadOption.at("record", "record is required"))?;
    let options = sent.options.unwrap_or_default();
    options::contest(options.pool_limit, options.deals_left, &"record.options.deals_left")?;
    crate::input::history::decisions(sent).map_err(|refusal| refusal.inside("record."))?;
    // Every rule is written out, so that the file means the same even if its preset changes.
    let record = pb::ReviewRoundRequest { rules: Some(rules::filled(sent.rules.as_ref())?), ..sent.clone() };
    let mut fields = fields_of(&record);
    fields.extend(fields_of(&options).into_iter().filter(|(name, _)| MATCH_FIELDS.contains(&name.as_str())));

    let mut lines = vec![format!("\"format\": \"{FORMAT}\""), format!("\"version\": {VERSION}")];
    if !request.meta.trim().is_empty() {
        lines.push(format!("\"meta\": {}", checked_meta(&request.meta)?));
    }
    for (name, is_required) in FIELDS {
        let text = match (name, &fields[name]) {
            (_, value) if !is_required && (*value == 0 || value.as_array().is_some_and(Vec::is_empty)) => continue,
            ("rules", _) => block("{}", record.rules.iter().flat_map(entries).collect(), 2),
            ("moves", _) => {
                block("[]", record.moves.iter().map(|made| format!("{{{}}}", entries(made).join(", "))).collect(), 2)
            }
            (_, Value::Array(items)) => {
                format!("[{}]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
            }
            (_, value) => value.to_string(),
        };
        lines.push(format!("\"{name}\": {text}"));
    }
    Ok(pb::WriteRecordResponse { text: block("{}", lines, 1) + "\n" })
}

/// A message's fields under the protos' own names, in their order.
fn fields_of(message: &impl serde::Serialize) -> Map<String, Value> {
    let Ok(Value::Object(fields)) = serde_json::to_value(message) else { unreachable!("the record was checked") };
    fields.into_iter().map(|(name, value)| (snake_case(&name), value)).collect()
}

fn entries(message: &impl serde::Serialize) -> Vec<String> {
    fields_of(message).iter().map(|(name, value)| format!("\"{name}\": {value}")).collect()
}

/// One item on each line.
fn block(brackets: &str, items: Vec<String>, depth: usize) -> String {
    let items: Vec<String> = items.iter().map(|item| format!("\n{}{item}", "  ".repeat(depth))).collect();
    format!("{}{}\n{}{}", &brackets[..1], items.join(","), "  ".repeat(depth - 1), &brackets[1..])
}
