//! What a screen tells the player.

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
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Notice {
        Notice { tone, text: text.into() }
    }
}

/// A scene's answer to the last thing that the player did, if it has one.
#[derive(Clone, Debug, Default)]
pub struct StatusLine(Option<Notice>);

impl StatusLine {
    pub fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.0 = Some(Notice::new(tone, text));
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn notice(&self) -> Option<Notice> {
        self.0.clone()
    }
}
