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

    /// With each value that is out of range brought back into it.
    fn within_range(self) -> Self {
        self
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
pub(super) fn merge(base: &Value, ours: &Value, stored: &Value, tuples: &[&str]) -> Value {
    match (base, ours, stored) {
        _ if ours == base => stored.clone(),
        (_, Value::Object(ours), Value::Object(stored)) => Value::Object(merge_members(base, ours, stored, tuples)),
        (_, Value::Array(ours), Value::Array(stored)) => {
            Value::Array(merge_items(base.as_array().map_or(&[], Vec::as_slice), ours, stored))
        }
        _ => ours.clone(),
    }
}

fn merge_members(
    base: &Value,
    ours: &Map<String, Value>,
    stored: &Map<String, Value>,
    tuples: &[&str],
) -> Map<String, Value> {
    let mut merged = stored.clone();
    merged.retain(|key, _| ours.contains_key(key) || base.get(key).is_none());
    for (key, value) in ours.iter().filter(|&(key, value)| base.get(key) != Some(value)) {
        let mergeable = stored.get(key).filter(|_| !tuples.contains(&key.as_str()));
        let value = mergeable.map_or_else(|| value.clone(), |stored| merge(&base[key], value, stored, tuples));
        merged.insert(key.clone(), value);
    }
    merged
}

/// Our items in our order, without those that another copy removed, and then those that only it has.
fn merge_items(base: &[Value], ours: &[Value], stored: &[Value]) -> Vec<Value> {
    let as_stored = |item: &Value| stored.iter().find(|stored| extends(stored, item)).cloned();
    let kept = ours.iter().filter_map(|item| as_stored(item).or_else(|| (!base.contains(item)).then(|| item.clone())));
    let added = stored.iter().filter(|stored| !base.iter().chain(ours).any(|item| extends(stored, item)));
    kept.chain(added.cloned()).collect()
}

/// Whether `stored` is `item`, perhaps with further members that a later release gave it.
fn extends(stored: &Value, item: &Value) -> bool {
    match item {
        Value::Object(members) => members.iter().all(|(key, member)| extends(&stored[key], member)),
        _ => stored == item,
    }
}
