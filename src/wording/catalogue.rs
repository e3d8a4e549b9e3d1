//! The messages of the language in use, and filling in their arguments.

use std::cell::RefCell;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::markup::{Marked, hide_tags};
use crate::grid::Dir;
use crate::words::{inflated, one_line};

/// Each built-in language's tag, and the deflated text of all its Fluent files.
pub(super) static LOCALES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
pub(super) const ENGLISH: &str = "en";

thread_local! {
    /// Workers give data and no words, so only the thread that draws or prints reads the files.
    static BUILT_IN_ENGLISH: Rc<Catalogue> = Rc::new(Catalogue::built_in(ENGLISH));
    /// `None` for the built-in English.
    static SPOKEN: RefCell<Option<Rc<Catalogue>>> = const { RefCell::new(None) };
}

/// The messages of one language.
pub struct Catalogue {
    tag: String,
    bundle: FluentBundle<FluentResource>,
    letters: Vec<char>,
}

impl Catalogue {
    /// It is empty if the language is not built in.
    pub(super) fn built_in(tag: &str) -> Catalogue {
        let mut bundle = FluentBundle::new(vec![tag.parse::<LanguageIdentifier>().unwrap_or_default()]);
        // The font has no glyphs for the marks that Fluent would put round each argument.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(hide_tags));
        let mut catalogue = Catalogue { tag: tag.to_owned(), bundle, letters: Vec::new() };
        if let Some((_, source)) = LOCALES.iter().find(|(known, _)| *known == tag) {
            catalogue.add(inflated(source));
        }
        catalogue
    }

    /// A file's messages replace those of the same ids. Returns the first line that is not Fluent, if there is one.
    pub(super) fn add(&mut self, source: String) -> Option<usize> {
        let lines = source.lines().filter(|line| !line.is_ascii() && !line.starts_with('#'));
        self.letters.extend(lines.flat_map(str::chars).filter(|letter| !letter.is_ascii() && letter.is_alphabetic()));
        self.letters.sort_unstable();
        self.letters.dedup();
        let (resource, errors) = FluentResource::try_new(source).map_or_else(|partly| partly, |all| (all, Vec::new()));
        let start = errors.first().map(|error| error.slice.as_ref().unwrap_or(&error.pos).start);
        let line = start.map(|at| resource.source().bytes().take(at).filter(|&byte| byte == b'\n').count() + 1);
        self.bundle.add_resource_overriding(resource);
        line
    }

    /// The letters beyond ASCII that its messages have, for which there must be a font. A sign or an emoji may lack one.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// `None` if the message is missing, or names an argument or a message that is.
    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<Marked> {
        let mut errors = Vec::new();
        let message = self.bundle.format_pattern(self.bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| Marked::from_hidden_tags(&message))
    }
}

/// From now on this thread speaks a language, or with `None` the built-in English.
pub fn speak(catalogue: Option<Rc<Catalogue>>) {
    SPOKEN.set(catalogue);
}

/// The same, for as long as `words` runs.
pub fn speaking<T>(catalogue: Option<Rc<Catalogue>>, words: impl FnOnce() -> T) -> T {
    let before = SPOKEN.replace(catalogue);
    let said = words();
    SPOKEN.set(before);
    said
}

/// The tag of the language in use, such as `de` or `zh-CN`.
pub fn language() -> String {
    SPOKEN.with_borrow(|spoken| spoken.as_ref().map_or(ENGLISH, |catalogue| &catalogue.tag).to_owned())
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

/// A message in the language in use, or in English where that has none. Call it through `say!` or `marked!`.
pub fn format(id: &str, arguments: &[(&str, &dyn Argument)]) -> Marked {
    let arguments: FluentArgs = arguments.iter().map(|(name, argument)| (*name, argument.value())).collect();
    let message = translation(id, &arguments).or_else(|| BUILT_IN_ENGLISH.with(|it| it.format(id, &arguments)));
    debug_assert!(message.is_some(), "the message {id} is missing or faulty");
    message.unwrap_or_else(|| id.to_owned().into())
}

pub(super) fn translation(id: &str, arguments: &FluentArgs) -> Option<Marked> {
    SPOKEN.with_borrow(|spoken| spoken.as_ref()?.format(id, arguments))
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
    let mut catalogue = Catalogue::built_in(ENGLISH);
    catalogue.bundle.set_transform(Some(lengthen));
    speak(Some(Rc::new(catalogue)));
}
