//! The messages of the language in use, and filling in their arguments.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::markup::{Marked, hide_tags};
use crate::grid::Dir;
use crate::words::one_line;

/// Each language's tag, and the text of all its Fluent files.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const ENGLISH: &str = "en";

thread_local! {
    /// Workers give data and no words, so only the thread that draws or prints reads the files.
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(bundle(ENGLISH));
}

pub(super) fn source(tag: &str) -> &'static str {
    LOCALES.iter().find(|(known, _)| *known == tag).map_or("", |(_, source)| source)
}

fn bundle(tag: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![tag.parse::<LanguageIdentifier>().unwrap_or_default()]);
    // The font has no glyphs for the marks that Fluent would put round each argument.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(hide_tags));
    bundle.add_resource_overriding(FluentResource::try_new(source(tag).to_owned()).unwrap_or_else(|(sound, _)| sound));
    bundle
}

/// What can stand in a message, or choose among its variants.
pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

impl Argument for str {
    fn value(&self) -> FluentValue<'static> {
        one_line(self).into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'static> {
        self.as_str().value()
    }
}

impl<A: Argument + ?Sized> Argument for &A {
    fn value(&self) -> FluentValue<'static> {
        A::value(self)
    }
}

/// Selects `[yes]` or `[no]`.
impl Argument for bool {
    fn value(&self) -> FluentValue<'static> {
        if *self { "yes" } else { "no" }.into()
    }
}

/// Selects `[up]`, `[right]`, `[down]` or `[left]`.
impl Argument for Dir {
    fn value(&self) -> FluentValue<'static> {
        self.name().into()
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'static> {
                // Fluent keeps a number as a float, which would round one this large.
                if *self as f64 >= 9e15 { self.to_string().into() } else { (*self).into() }
            }
        }
    )*};
}

numbers_are_arguments!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

/// A message in the language in use. Call it through `say!` or `marked!`.
pub fn format(id: &str, arguments: &[(&str, &dyn Argument)]) -> Marked {
    BUNDLE.with_borrow(|bundle| {
        let arguments: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let message = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(message.is_some() && errors.is_empty(), "the message {id} is missing or faulty: {errors:?}");
        Marked::from_hidden_tags(message.as_deref().unwrap_or(id))
    })
}

/// From now on this thread speaks a made-up language: English with two letters in five doubled.
#[cfg(test)]
pub fn use_long_language() {
    fn lengthen(text: &str) -> std::borrow::Cow<'_, str> {
        let (mut long, mut owed) = (String::new(), 2);
        for letter in hide_tags(text).chars() {
            long.push(letter);
            owed += if letter.is_control() { 0 } else { 2 };
            if owed >= 5 && letter.is_alphabetic() {
                long.extend(letter.to_lowercase());
                owed -= 5;
            }
        }
        long.into()
    }
    BUNDLE.with_borrow_mut(|bundle| bundle.set_transform(Some(lengthen)));
}
