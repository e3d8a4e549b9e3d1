//! Fitting text into rectangles.

use std::ops::Range;

use unicode_linebreak::linebreaks;

use super::Canvas;
use super::fonts::OVERHANG;
use crate::app::geometry::Rect;
use crate::app::ui::theme::{Color, Style};
use crate::wording::{Emphasis, Marked};
use crate::words::one_line;

/// No rectangle shows more than this, and a title in a file can be of any length.
const MOST_LETTERS: usize = 600;
/// Text that does not fit shrinks, but not below this share of its size, nor below `LEAST_SIZE`.
const LEAST_SHARE: f32 = 0.66;
const LEAST_SIZE: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Some bytes of a text that have a colour of their own.
type Highlight = (Range<usize>, Color);

fn showable(text: &str) -> String {
    one_line(text.char_indices().nth(MOST_LETTERS).map_or(text, |(end, _)| &text[..end]))
}

/// A style, and then the smaller ones that it may shrink to.
fn sizes_of(style: Style) -> impl Iterator<Item = Style> {
    let least = (style.size * LEAST_SHARE).max(LEAST_SIZE);
    let smaller = move |style: &Style| Some(Style { size: style.size - 0.5, ..*style }).filter(|it| it.size >= least);
    std::iter::successors(Some(style), smaller)
}

impl Canvas<'_> {
    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        (self.art.fonts.width(&showable(text), style.weight) * style.size).ceil()
    }

    /// One line at the left of `rect` and in the middle of its height. Returns its width.
    /// If it is too long it shrinks, and where that is not enough it is cut with "…" instead.
    pub fn text(&mut self, text: &str, style: Style, color: Color, rect: Rect) -> f32 {
        self.aligned(text, style, color, rect, Align::Left)
    }

    pub fn centred(&mut self, text: &str, style: Style, color: Color, rect: Rect) -> f32 {
        self.aligned(text, style, color, rect, Align::Centre)
    }

    pub fn aligned(&mut self, text: &str, style: Style, color: Color, rect: Rect, align: Align) -> f32 {
        let fitted = sizes_of(style).find(|&style| self.width(text, style) <= rect.w + 0.5).unwrap_or(style);
        #[cfg(test)]
        self.note_shrinking(text, style, fitted);
        let first = self.frame.lines.len();
        let width = self.highlighted(text, fitted, color, rect, align, &[]);
        self.note_passage(text, first);
        width
    }

    /// The highlights must be in order.
    fn highlighted(
        &mut self,
        text: &str,
        style: Style,
        color: Color,
        rect: Rect,
        align: Align,
        highlights: &[Highlight],
    ) -> f32 {
        let mut text = showable(text);
        if self.width(&text, style) > rect.w + 0.5 {
            let end = self.fitting(&text, "…", style, rect.w);
            text = format!("{}…", text[..end].trim_end());
            #[cfg(test)]
            self.frame.cut_lines.push(text.clone());
        }
        let width = self.width(&text, style);
        let x = rect.x + (rect.w - width) * align as u8 as f32 / 2.0;
        let line = Rect::new(x, rect.centre().y - style.size / 2.0, width, style.size);
        #[cfg(test)]
        if self.clip == self.area() {
            self.frame.unclipped_lines.push((line, text.clone()));
        }
        if line.inset(0.0, -4.0).overlap(self.clip).is_empty() {
            return width;
        }
        let pixels = style.size * self.scale();
        let paint = || self.art.fonts.rasterise(&text, style.weight, pixels);
        if let Some(source) = self.art.atlas.place((&text, style.weight, pixels.to_bits()), paint) {
            let (left, top) = (x * self.scale() - OVERHANG, rect.centre().y * self.scale() - source.h / 2.0);
            let (mut screen, mut source) = (Rect::new(left.round(), top.round(), source.w, source.h), source);
            // The line is one picture, which is put down in strips of different colours.
            for (end, color) in highlights.iter().flat_map(|(range, own)| [(range.start, color), (range.end, *own)]) {
                let Some(before) = text.get(..end) else { break };
                // A cut falls in the middle of a space, since a letter may reach beyond its own width.
                let [short, long] = [before.trim_end(), before].map(|part| self.art.fonts.width(part, style.weight));
                let strip = ((left.round() + OVERHANG + (short + long) / 2.0 * pixels).round() - screen.x).max(0.0);
                self.put(screen.cut_left(strip), source.cut_left(strip), color);
            }
            self.put(screen, source, color);
        }
        self.frame.lines.push((line.overlap(self.clip), text));
        width
    }

    /// The end of a text that is too long, such as a path, with "…" before it.
    pub fn tail(&mut self, text: &str, style: Style, width: f32) -> String {
        let starts: Vec<usize> = text.char_indices().map(|(at, _)| at).rev().take(MOST_LETTERS - 1).collect();
        if self.width(text, style) <= width {
            return text.to_owned();
        }
        let kept = starts.partition_point(|&at| self.width(&format!("…{}", &text[at..]), style) <= width);
        format!("…{}", kept.checked_sub(1).map_or("", |last| &text[starts[last]..]))
    }

    /// At most `most` lines. The last holds all that is left, to be shrunk or cut when it is drawn.
    pub fn wrap(&mut self, text: &str, style: Style, width: f32, most: usize) -> Vec<String> {
        let text = showable(text);
        self.lines(&text, style, width, most, false).into_iter().map(|line| text[line].to_owned()).collect()
    }

    /// Lines end where Unicode's rules allow. A word that is too wide, such as a file's name, sticks out unless it
    /// `may_split`.
    fn lines(&mut self, text: &str, style: Style, width: f32, most: usize, may_split: bool) -> Vec<Range<usize>> {
        let (mut lines, mut start) = (Vec::new(), text.len() - text.trim_start().len());
        let line = |start: usize, end: usize| start..start + text[start..end].trim_end().len();
        while lines.len() + 1 < most && self.width(text[start..].trim_end(), style) > width {
            let ends: Vec<usize> = linebreaks(&text[start..]).map(|(at, _)| start + at).collect();
            let end = match ends.partition_point(|&end| self.width(&text[line(start, end)], style) <= width) {
                0 if may_split => start + self.fitting(&text[start..], "", style, width),
                // One Chinese or Japanese character is not left alone on the last line.
                words @ 2.. if matches!(text[ends[words - 1]..].chars().count(), 1..=2) => ends[words - 2],
                words => ends[words.saturating_sub(1)],
            };
            if end == start || end == text.len() {
                break;
            }
            #[cfg(test)]
            if !ends.contains(&end) {
                self.frame.broken_words.push(text[start..end].to_owned());
            }
            lines.push(line(start, end));
            start = end;
        }
        lines.push(line(start, text.len()));
        lines
    }

    /// Wrapped text in the middle of `rect`'s height. It shrinks until it fits with every word whole.
    pub fn paragraph(&mut self, text: &str, style: Style, color: Color, rect: Rect, align: Align) {
        self.highlighted_paragraph(text, style, color, rect, align, &[]);
    }

    /// The same, with its emphasised words in their colours.
    pub fn marked_paragraph(&mut self, marked: &Marked, style: Style, color: Color, rect: Rect, align: Align) {
        let color_of = |emphasis: Emphasis| match emphasis {
            Emphasis::Subject => self.theme.coach,
            Emphasis::Fault => self.theme.trouble,
        };
        let highlights: Vec<Highlight> =
            marked.spans.iter().map(|(range, emphasis)| (range.clone(), color_of(*emphasis))).collect();
        self.highlighted_paragraph(&marked.text, style, color, rect, align, &highlights);
    }

    fn highlighted_paragraph(
        &mut self,
        text: &str,
        wanted: Style,
        color: Color,
        rect: Rect,
        align: Align,
        highlights: &[Highlight],
    ) {
        let text = showable(text);
        let most = |style: Style| ((rect.h + 0.5) / style.line_height()) as usize;
        let fits = |&style: &Style| {
            let lines = self.lines(&text, style, rect.w, most(style), false);
            lines.into_iter().all(|line| self.width(&text[line], style) <= rect.w + 0.5)
        };
        let fitted = sizes_of(wanted).find(fits);
        let style = fitted.unwrap_or(wanted);
        #[cfg(test)]
        self.note_shrinking(&text, wanted, style);
        let lines = self.lines(&text, style, rect.w, most(style), fitted.is_none());
        let mut block = Rect::around(rect.centre(), rect.w, lines.len() as f32 * style.line_height());
        let first = self.frame.lines.len();
        for Range { start, end } in lines {
            let on_line = highlights.iter().filter(|(range, _)| range.start < end && range.end > start);
            let on_line: Vec<Highlight> = on_line
                .map(|(range, own)| (range.start.saturating_sub(start)..range.end.min(end) - start, *own))
                .collect();
            self.highlighted(&text[start..end], style, color, block.cut_top(style.line_height()), align, &on_line);
        }
        self.note_passage(&text, first);
    }

    #[cfg(test)]
    fn note_shrinking(&mut self, text: &str, wanted: Style, fitted: Style) {
        if fitted != wanted {
            self.frame.shrunk.push((text.to_owned(), fitted.size / wanted.size));
        }
    }

    pub fn paragraph_height(&mut self, text: &str, style: Style, width: f32, most_lines: usize) -> f32 {
        self.lines(&showable(text), style, width, most_lines, false).len() as f32 * style.line_height()
    }

    /// How many bytes of `text` fit in `width` with `ending` after them.
    fn fitting(&mut self, text: &str, ending: &str, style: Style, width: f32) -> usize {
        let ends: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
        let fit = ends.partition_point(|&end| self.width(&format!("{}{ending}", &text[..end]), style) <= width);
        fit.checked_sub(1).map_or(0, |last| ends[last])
    }
}
