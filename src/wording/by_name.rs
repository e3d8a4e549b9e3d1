//! Wording an enum that has one message for each variant.

use fluent_bundle::FluentValue;
use serde_json::Value;

use super::catalogue::{Argument, format};
use super::markup::Marked;

/// After `worded_by_name!(Lack, "lack")`, `Lack::Homes { count }` is the message `lack-homes`, with `$count`. The enum
/// derives `Serialize` with `#[serde(tag = "id", rename_all = "kebab-case")]`, and its fields have names. A field may
/// hold another variant.
macro_rules! worded_by_name {
    ($enum:ty, $prefix:literal) => {
        impl $crate::wording::Worded for $enum {
            fn words(&self) -> String {
                self.marked().text
            }

            fn marked(&self) -> $crate::wording::Marked {
                $crate::wording::by_name::variant($prefix, serde_json::to_value(self).unwrap_or_default())
            }
        }
    };
}

pub(super) use worded_by_name;

pub(super) fn variant(prefix: &str, mut variant: Value) -> Marked {
    for inner in variant.as_object_mut().into_iter().flat_map(|fields| fields.values_mut()).filter(|it| it.is_object())
    {
        *inner = self::variant(prefix, inner.take()).text.into();
    }
    let fields = variant.as_object().into_iter().flatten();
    let arguments: Vec<(&str, &dyn Argument)> = fields.map(|(name, value)| (name.as_str(), value as _)).collect();
    format(&format!("{prefix}-{}", variant["id"].as_str().unwrap_or_default()), &arguments)
}

impl Argument for Value {
    fn value(&self) -> FluentValue<'static> {
        match self {
            Value::Bool(truth) => truth.value(),
            Value::Number(number) => number.as_u64().map_or_else(|| number.to_string().into(), |count| count.value()),
            Value::String(text) => text.value(),
            Value::Null | Value::Array(_) | Value::Object(_) => FluentValue::None,
        }
    }
}
