//! What a screen tells the player.

use std::ops::Range;

use crate::grid::Dir;
use crate::rules::Refusal;
use crate::wording::{Emphasis, Marked, Worded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Hint,
    Good,
    Trouble,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    /// The bytes of the text that name a mark on the board.
    pub spans: Vec<(Range<usize>, Emphasis)>,
    /// Said by the one who is being moved, and not by an onlooker.
    pub is_own_voice: bool,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Notice {
        Notice::marked(tone, text.into().into())
    }

    pub fn marked(tone: Tone, Marked { text, spans }: Marked) -> Notice {
        Notice { tone, text, spans, is_own_voice: false }
    }

    pub fn refusal(tone: Tone, dir: Dir, refusal: Refusal) -> Notice {
        let is_own_voice = !matches!(refusal, Refusal::EndlessLoop | Refusal::AlreadyWon);
        Notice { is_own_voice, ..Notice::new(tone, (dir, refusal).words()) }
    }
}

/// A scene's answer to the last thing that the player did, if it has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StatusLine {
    notice: Option<Notice>,
    /// It tells a screen reader that the same words were said again.
    times_said: u64,
}

impl StatusLine {
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.show(Notice::new(tone, text));
    }

    pub fn show(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.times_said += 1;
    }

    pub fn clear(&mut self) {
        self.notice = None;
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice.clone()
    }
}
