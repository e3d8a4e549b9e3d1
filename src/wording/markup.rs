//! Coloured words, written in a message as `<fault>these</fault>` or `<subject>these</subject>`.

use std::borrow::Cow;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// What the player needs, or what a piece can reach.
    Subject,
    /// What is in the way.
    Fault,
}

/// A text, and the bytes of it that are emphasised, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marked {
    pub text: String,
    pub spans: Vec<(Range<usize>, Emphasis)>,
}

/// Tags become control characters before a message's arguments go in. Arguments hold none, so a player's title
/// cannot pass for markup.
const TAGS: [(&str, &str); 4] =
    [("<subject>", "\u{1}"), ("<fault>", "\u{2}"), ("</subject>", "\u{3}"), ("</fault>", "\u{3}")];

pub(super) fn hide_tags(text: &str) -> Cow<'_, str> {
    if !text.contains('<') {
        return text.into();
    }
    TAGS.iter().fold(text.to_owned(), |text, (tag, sign)| text.replace(tag, sign)).into()
}

impl Marked {
    /// These sentences, and then those.
    pub fn followed_by(mut self, next: Marked) -> Marked {
        // Chinese and Japanese stops have their space built in.
        if !self.text.ends_with(['。', '！', '？', '」', '）']) {
            self.text.push(' ');
        }
        let start = self.text.len();
        self.spans
            .extend(next.spans.into_iter().map(|(span, emphasis)| (start + span.start..start + span.end, emphasis)));
        self.text += &next.text;
        self
    }

    pub(super) fn from_hidden_tags(message: &str) -> Marked {
        let mut marked = Marked { text: String::with_capacity(message.len()), spans: Vec::new() };
        let mut open: Option<(usize, Emphasis)> = None;
        for letter in message.chars() {
            let here = marked.text.len();
            match letter {
                '\u{1}' => open = Some((here, Emphasis::Subject)),
                '\u{2}' => open = Some((here, Emphasis::Fault)),
                '\u{3}' => marked.spans.extend(open.take().map(|(start, emphasis)| (start..here, emphasis))),
                // A long message is wrapped in its file.
                '\n' => marked.text.push(' '),
                _ => marked.text.push(letter),
            }
        }
        marked
    }
}

impl From<String> for Marked {
    fn from(text: String) -> Marked {
        Marked { text, spans: Vec::new() }
    }
}
