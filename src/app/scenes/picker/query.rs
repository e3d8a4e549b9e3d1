//! The search and the filter over a collection or the library.

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::Command;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::widgets::{self, Field, KeyHint, stepped};
use crate::wording::say;
use crate::words::searchable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Unsolved,
    Solved,
}

impl Filter {
    /// `is_solved` is `None` for what cannot be played.
    pub fn admits(self, is_solved: Option<bool>) -> bool {
        match self {
            Filter::All => true,
            Filter::Unsolved => is_solved == Some(false),
            Filter::Solved => is_solved == Some(true),
        }
    }
}

#[derive(Default)]
pub struct Query {
    field: Field,
    pub is_typing: bool,
    pub filter: Filter,
}

/// The words of a search, all of which must be found.
pub struct SearchWords(Vec<String>);

impl SearchWords {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The number that is all of the search.
    pub fn number(&self) -> Option<usize> {
        if let [word] = &self.0[..] { word.parse().ok() } else { None }
    }

    /// `texts` are in lower case. A number finds the level of that number, and is never part of a longer one.
    pub fn are_in(&self, texts: &[&str], number: Option<usize>) -> bool {
        self.0.iter().all(|word| match word.parse::<usize>() {
            Ok(wanted) => {
                let mut runs = texts.iter().flat_map(|text| text.split(|letter: char| !letter.is_ascii_digit()));
                number == Some(wanted) || runs.any(|run| run.parse() == Ok(wanted))
            }
            Err(_) => texts.iter().any(|text| text.contains(word.as_str())),
        })
    }
}

impl Query {
    pub fn words(&self) -> SearchWords {
        SearchWords(self.field.text().split_whitespace().map(searchable).collect())
    }

    /// `None` if the command is not for the search or the filter, and else whether either has changed. A digit starts
    /// a search, as `/` does.
    pub fn apply(&mut self, command: Command, cx: &mut Context) -> Option<bool> {
        let before = (self.field.text().to_owned(), self.filter);
        match command {
            Command::Search => self.is_typing = true,
            Command::Filter => self.filter = stepped(&[Filter::All, Filter::Unsolved, Filter::Solved], self.filter, 1),
            Command::Digit(digit) => {
                self.is_typing = true;
                self.field.apply(Command::Type(char::from(b'0' + digit)), &mut cx.clipboard);
            }
            Command::Back if self.is_typing || !before.0.is_empty() => {
                *self = Query { filter: self.filter, ..Query::default() }
            }
            Command::Left | Command::Right | Command::First | Command::Last => return None,
            _ if self.is_typing && self.field.apply(command, &mut cx.clipboard) => {}
            _ => return None,
        }
        Some(self.field.text() != before.0 || self.filter != before.1)
    }

    /// What stands in place of an empty list.
    pub fn nothing_found(&self) -> String {
        match self.filter {
            Filter::All => say!("shelf-nothing-found"),
            Filter::Unsolved => say!("shelf-nothing-unsolved"),
            Filter::Solved => say!("shelf-nothing-solved"),
        }
    }

    /// Cuts its place off the right of `strip`.
    pub fn draw(&self, canvas: &mut Canvas, strip: &mut Rect) {
        let field = strip.cut_right(if canvas.is_narrow() { 220.0 } else { 320.0 });
        self.field.draw(canvas, field, &say!("picker-search"), &say!("shelf-search-placeholder"), self.is_typing, 0);
        strip.cut_right(8.0);
        let label = match self.filter {
            Filter::All => say!("filter-all"),
            Filter::Unsolved => say!("filter-unsolved"),
            Filter::Solved => say!("filter-solved"),
        };
        let hint = KeyHint::new(Command::Filter, label).urgent(self.filter != Filter::All);
        widgets::key_row(canvas, strip.cut_right(120.0), &hint, 0.0);
        strip.cut_right(12.0);
    }
}
