//! Files of many independent values, such as the settings. Each value is read and written by itself, so that one
//! which this release does not know costs nothing else, and two copies of the game keep each other's changes.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// Every struct in a document needs `#[serde(default)]`, but for the items of a list, which count as one value each.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// The file is `<NAME>.json`.
    const NAME: &'static str;
    /// The keys of arrays that are one value, such as a width and a height. Other arrays are lists of items.
    const TUPLES: &'static [&'static str] = &[];
    /// The member by which an item of a list is known, so that two copies' changes to it are merged.
    const ITEM_KEY: Option<&'static str> = None;

    /// With each value that is out of range brought back into it.
    fn within_range(self) -> Self {
        self
    }
}

/// A document that holds something earned, which another data folder or a conflict copy adds to.
pub trait Mergeable: Document {
    /// Name every field of `other` in a pattern, so that a new one has to be decided on.
    fn take_in(&mut self, other: Self);
}

/// What a merge needs to know of a document's type.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    tuples: &'static [&'static str],
    item_key: Option<&'static str>,
}

impl Shape {
    pub fn of<T: Document>() -> Shape {
        Shape { tuples: T::TUPLES, item_key: T::ITEM_KEY }
    }
}

/// The document, with defaults in place of the values that it cannot hold.
pub(super) fn read<T: Document>(stored: &Value) -> T {
    let usable = usable_part(stored, &|value| T::deserialize(value).is_ok());
    usable.and_then(|value| T::deserialize(value).ok()).unwrap_or_default().within_range()
}

/// `value` without the members and items that `accepts` refuses when it is shown them one at a time.
fn usable_part(value: &Value, accepts: &dyn Fn(&Value) -> bool) -> Option<Value> {
    if accepts(value) {
        return Some(value.clone());
    }
    let part: Value = match value {
        Value::Object(members) => {
            let usable_member = |(key, member): (&String, &Value)| {
                let alone = |member: &Value| Value::from_iter([(key.clone(), member.clone())]);
                Some((key.clone(), usable_part(member, &|member| accepts(&alone(member)))?))
            };
            members.iter().filter_map(usable_member).collect()
        }
        Value::Array(items) => {
            items.iter().filter(|&item| accepts(&Value::from_iter([item.clone()]))).cloned().collect()
        }
        _ => return None,
    };
    accepts(&part).then_some(part)
}

/// A three-way merge: what is `stored` now, with the changes that this copy made from `base` to `ours`.
pub(super) fn merge(base: &Value, ours: &Value, stored: &Value, shape: Shape) -> Value {
    match (base, ours, stored) {
        _ if ours == base => stored.clone(),
        (_, Value::Object(ours), Value::Object(stored)) => Value::Object(merge_members(base, ours, stored, shape)),
        (_, Value::Array(ours), Value::Array(stored)) => {
            Value::Array(merge_items(base.as_array().map_or(&[], Vec::as_slice), ours, stored, shape))
        }
        _ => ours.clone(),
    }
}

fn merge_members(
    base: &Value,
    ours: &Map<String, Value>,
    stored: &Map<String, Value>,
    shape: Shape,
) -> Map<String, Value> {
    let mut merged = stored.clone();
    merged.retain(|key, _| ours.contains_key(key) || base.get(key).is_none());
    for (key, value) in ours.iter().filter(|&(key, value)| base.get(key) != Some(value)) {
        let value = match stored.get(key) {
            Some(stored) if !shape.tuples.contains(&key.as_str()) => merge(&base[key], value, stored, shape),
            _ => value.clone(),
        };
        merged.insert(key.clone(), value);
    }
    merged
}

/// Our items in our order, without those that another copy removed, and then those that only it has.
fn merge_items(base: &[Value], ours: &[Value], stored: &[Value], shape: Shape) -> Vec<Value> {
    let are_namesakes = |a: &Value, b: &Value| shape.item_key.is_some_and(|key| !a[key].is_null() && a[key] == b[key]);
    let merged = |item: &Value| {
        if let Some(same) = stored.iter().find(|stored| extends(stored, item)) {
            return Some(same.clone());
        }
        match stored.iter().find(|stored| are_namesakes(stored, item)) {
            Some(changed) => {
                let before = base.iter().find(|before| are_namesakes(before, item));
                Some(merge(before.unwrap_or(&Value::Null), item, changed, shape))
            }
            None => (!base.contains(item)).then(|| item.clone()),
        }
    };
    let is_added = |stored: &&Value| {
        !base.iter().chain(ours).any(|item| extends(stored, item))
            && !ours.iter().any(|item| are_namesakes(stored, item))
    };
    ours.iter().filter_map(merged).chain(stored.iter().filter(is_added).cloned()).collect()
}

/// Whether `stored` is `item`, perhaps with further members that a later release gave it.
fn extends(stored: &Value, item: &Value) -> bool {
    match item {
        Value::Object(members) => members.iter().all(|(key, member)| extends(&stored[key], member)),
        _ => stored == item,
    }
}
