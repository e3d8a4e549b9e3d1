//! Fitting text into rectangles.

use std::ops::Range;

use super::Canvas;
use super::fonts::OVERHANG;
use crate::app::geometry::Rect;
use crate::app::ui::theme::{Color, Style};
use crate::words::one_line;

/// No rectangle shows more than this, and a title in a file can be of any length.
const MOST_LETTERS: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Some bytes of a text that have a colour of their own.
pub type Highlight = (Range<usize>, Color);

fn showable(text: &str) -> String {
    one_line(text.char_indices().nth(MOST_LETTERS).map_or(text, |(end, _)| &text[..end]))
}

impl Canvas<'_> {
    pub fn width(&mut self, text: &str, style: Style) -> f32 {
        (self.art.fonts.width(&showable(text), style.weight) * style.size).ceil()
    }

    /// One line at the left of `rect` and in the middle of its height, cut with "…" if too long. Returns its width.
    pub fn text(&mut self, text: &str, style: Style, color: Color, rect: Rect) -> f32 {
        self.aligned(text, style, color, rect, Align::Left)
    }

    pub fn centred(&mut self, text: &str, style: Style, color: Color, rect: Rect) -> f32 {
        self.aligned(text, style, color, rect, Align::Centre)
    }

    pub fn aligned(&mut self, text: &str, style: Style, color: Color, rect: Rect, align: Align) -> f32 {
        self.highlighted(text, style, color, rect, align, &[])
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

    /// At most `most` lines. The last holds all that is left, to be cut when it is drawn.
    pub fn wrap(&mut self, text: &str, style: Style, width: f32, most: usize) -> Vec<String> {
        let text = showable(text);
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while lines.len() + 1 < most && self.width(rest, style) > width {
            let spaces: Vec<usize> = rest.match_indices(' ').map(|(at, _)| at).collect();
            let end = match spaces.partition_point(|&at| self.width(&rest[..at], style) <= width) {
                0 => self.fitting(rest, "", style, width),
                words => spaces[words - 1],
            };
            if end == 0 {
                break;
            }
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start();
        }
        lines.push(rest.to_owned());
        lines
    }

    /// Wrapped text in the middle of `rect`'s height, in as many lines as fit.
    pub fn paragraph(&mut self, text: &str, style: Style, color: Color, rect: Rect, align: Align) {
        self.highlighted_paragraph(text, style, color, rect, align, |_| Vec::new());
    }

    /// `find` gives the highlights of the text as it is shown, in order.
    pub fn highlighted_paragraph(
        &mut self,
        text: &str,
        style: Style,
        color: Color,
        rect: Rect,
        align: Align,
        find: impl Fn(&str) -> Vec<Highlight>,
    ) {
        let lines = self.wrap(text, style, rect.w, ((rect.h + 0.5) / style.line_height()) as usize);
        let mut block = Rect::around(rect.centre(), rect.w, lines.len() as f32 * style.line_height());
        let highlights = find(&lines.join(" "));
        let mut start: usize = 0;
        for line in lines {
            let end = start + line.len();
            let on_line = highlights.iter().filter(|(range, _)| range.start < end && range.end > start);
            let on_line: Vec<Highlight> = on_line
                .map(|(range, own)| (range.start.saturating_sub(start)..range.end.min(end) - start, *own))
                .collect();
            self.highlighted(&line, style, color, block.cut_top(style.line_height()), align, &on_line);
            start = end + 1;
        }
    }

    pub fn paragraph_height(&mut self, text: &str, style: Style, width: f32, most_lines: usize) -> f32 {
        self.wrap(text, style, width, most_lines).len() as f32 * style.line_height()
    }

    /// How many bytes of `text` fit in `width` with `ending` after them.
    fn fitting(&mut self, text: &str, ending: &str, style: Style, width: f32) -> usize {
        let ends: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
        let fit = ends.partition_point(|&end| self.width(&format!("{}{ending}", &text[..end]), style) <= width);
        fit.checked_sub(1).map_or(0, |last| ends[last])
    }
}
