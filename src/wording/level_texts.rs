//! The titles, tips and nudges of the built-in levels. Their English is in the level files, and the rest is messages.

use std::sync::LazyLock;

use fluent_bundle::FluentArgs;
use rustc_hash::FxHashMap;

use super::catalogue::translation;
use crate::campaign::chapters;
use crate::level::Level;

/// Each text's id, such as `town-front-door-tip`, and its English.
pub fn level_texts() -> impl Iterator<Item = (String, &'static str)> {
    chapters().iter().flat_map(|chapter| chapter.levels.iter().flat_map(|level| texts_of(chapter.group, level)))
}

fn texts_of<'a>(group: &str, Level { notes, .. }: &'a Level) -> impl Iterator<Item = (String, &'a str)> {
    let title = notes.title.to_lowercase().replace(['\'', '’'], "");
    let key = title.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let key = key.collect::<Vec<&str>>().join("-");
    let texts = [("title", Some(&notes.title)), ("tip", notes.tip.as_ref()), ("nudge", notes.nudge.as_ref())];
    texts.into_iter().filter_map(move |(part, text)| Some((format!("{group}-{key}-{part}"), text?.as_str())))
}

/// One of those texts in the language in use. Any other text is a player's, and stays as it is.
pub fn translated(text: &str) -> String {
    static IDS: LazyLock<FxHashMap<&str, String>> =
        LazyLock::new(|| level_texts().map(|(id, english)| (english, id)).collect());
    let message = IDS.get(text).and_then(|id| translation(id, &FluentArgs::new()));
    message.map_or_else(|| text.to_owned(), |message| message.text)
}
