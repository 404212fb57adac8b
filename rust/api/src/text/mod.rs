//! All text for players. It comes from the catalogues in `languages/`, where each message is named after its code.

mod catalogue;
pub(crate) mod faults;
mod reasons;
pub(crate) mod summary;

pub(crate) use catalogue::Language;
pub(crate) use reasons::Writer;

use std::collections::BTreeMap;

/// The numbers in a message, by name.
type Values<'a> = &'a [(&'static str, f64)];

fn on_the_wire(values: Values) -> BTreeMap<String, f64> {
    let mut map = BTreeMap::new();
    map.extend(values.iter().map(|&(name, value)| (name.to_owned(), value)));
    map
}
