//! The frame's text as a screen reader needs it: whole, however it was wrapped or cut. It is kept only while one runs.

use super::Canvas;
use crate::app::geometry::Rect;
use crate::words::one_line;

#[derive(Clone, Debug)]
pub struct Passage {
    pub rect: Rect,
    pub text: String,
    /// Whether it is read out whenever it appears.
    pub is_news: bool,
}

impl Canvas<'_> {
    /// Whether a screen reader is running.
    pub fn is_read(&self) -> bool {
        self.frame.is_read
    }

    /// Gives words to a picture that says something.
    pub fn caption(&mut self, rect: Rect, words: impl FnOnce() -> String) {
        if self.is_read() && !rect.overlap(self.clip).is_empty() {
            self.frame.passages.push(Passage { rect, text: words(), is_news: false });
        }
    }

    /// Whatever text `draw` gets on screen is read out when it appears.
    pub fn as_news<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) {
        let first = self.frame.passages.len();
        draw(self);
        self.frame.passages.iter_mut().skip(first).for_each(|passage| passage.is_news = true);
    }

    /// Notes that the frame's lines from `first` on show this text.
    pub(super) fn note_passage(&mut self, text: &str, first: usize) {
        if !self.is_read() || text.trim().is_empty() {
            return;
        }
        if let Some(rect) = self.frame.lines[first..].iter().map(|(rect, _)| *rect).reduce(Rect::union) {
            self.caption(rect, || one_line(text.trim()));
        }
    }
}
