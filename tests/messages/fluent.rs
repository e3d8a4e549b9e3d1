//! Reading Fluent files, for what each message needs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use crate::source::files_under;

pub type Names = BTreeSet<String>;
pub type Messages = BTreeMap<String, Needs>;

const TAGS: [&str; 2] = ["subject", "fault"];
pub const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message's own text names.
#[derive(Clone, Default)]
pub struct Needs {
    pub printed: Names,
    /// Each argument that chooses a variant, and the keys of the variants that are not the default.
    pub choices: BTreeMap<String, Names>,
    /// Each such argument with the key of its default.
    pub defaults: BTreeSet<(String, String)>,
    pub messages: Names,
    /// How many spans of each tag it can come to have.
    pub spans: [usize; 2],
    /// What is wrong with it in any language.
    pub faults: Vec<String>,
    /// The counts for which a plural form does not print the number, though the default does.
    pub unprinted_counts: Names,
}

impl Needs {
    fn of(pattern: &Pattern<&str>) -> Needs {
        let (mut needs, mut text) = (Needs::default(), String::new());
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression } => needs.add_expression(expression),
            }
        }
        let tags = text.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
        let tags = tags.filter(|tag| tag.contains(char::is_alphabetic));
        for pair in tags.collect::<Vec<_>>().chunks(2) {
            match TAGS.iter().position(|tag| *pair == [tag, &*format!("/{tag}")]) {
                Some(tag) => needs.spans[tag] += 1,
                None => needs.faults.push(format!("the tags {pair:?} are no pair")),
            }
        }
        needs
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.add_inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let InlineExpression::VariableReference { id } = selector else { panic!("{selector:?} is no argument") };
        let argument = id.name.to_owned();
        let prints_it = |pattern: &Pattern<&str>| Needs::of(pattern).printed.contains(&argument);
        let default_prints_it = variants.iter().any(|variant| variant.default && prints_it(&variant.value));
        let (before, mut most) = (self.spans, [0; 2]);
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
            let keys = self.choices.entry(argument.clone()).or_default();
            keys.extend((!variant.default).then(|| key.to_owned()));
            self.defaults.extend(variant.default.then(|| (argument.clone(), key.to_owned())));
            if PLURAL_FORMS.contains(&key) && default_prints_it && !prints_it(&variant.value) {
                self.unprinted_counts.insert(argument.clone());
            }
            let inner = Needs::of(&variant.value);
            most = [0, 1].map(|tag| most[tag].max(inner.spans[tag]));
            self.add(inner);
        }
        self.spans = [0, 1].map(|tag| before[tag] + most[tag]);
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.printed.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, attribute: None } => self.messages.extend([id.name.to_owned()]),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            _ => self.faults.push("it uses a term, an attribute or a function".to_owned()),
        }
    }

    fn add(&mut self, other: Needs) {
        self.printed.extend(other.printed);
        for (argument, keys) in other.choices {
            self.choices.entry(argument).or_default().extend(keys);
        }
        self.defaults.extend(other.defaults);
        self.messages.extend(other.messages);
        self.spans = [0, 1].map(|tag| self.spans[tag] + other.spans[tag]);
        self.faults.extend(other.faults);
        self.unprinted_counts.extend(other.unprinted_counts);
    }

    /// Those of a message together with those of the messages that it includes.
    pub fn in_all(id: &str, messages: &Messages) -> Needs {
        let Some(own) = messages.get(id) else {
            return Needs { faults: vec![format!("the message {id} is missing")], ..Needs::default() };
        };
        let mut needs = own.clone();
        own.messages.iter().for_each(|id| needs.add(Needs::in_all(id, messages)));
        needs
    }

    pub fn arguments(&self) -> Names {
        self.printed.iter().chain(self.choices.keys()).cloned().collect()
    }
}

/// Panics, with the file's name, on what is not Fluent and on a message that is there twice.
pub fn add_messages(name: &str, text: &str, messages: &mut Messages) {
    let resource = fluent_syntax::parser::parse(text)
        .unwrap_or_else(|(_, errors)| panic!("{name}: {errors:?} at {:?}", text[errors[0].pos.start..].lines().next()));
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let (id, needs) = (message.id.name, Needs::of(message.value.as_ref().unwrap()));
            assert!(messages.insert(id.to_owned(), needs).is_none(), "{name}: {id} is there twice");
        }
    }
}

/// Those of every Fluent file at or below a path.
pub fn messages_under(path: impl AsRef<Path>) -> Messages {
    let mut messages = Messages::new();
    let is_fluent = |file: &PathBuf| file.extension().is_some_and(|ending| ending == "ftl");
    for file in files_under(path.as_ref()).into_iter().filter(is_fluent) {
        add_messages(&file.display().to_string(), &std::fs::read_to_string(&file).unwrap(), &mut messages);
    }
    messages
}
