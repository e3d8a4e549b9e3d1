//! Drawing with no window: a scene paints a `Frame` of quads and controls, which the window shows.

mod atlas;
mod drawings;
mod fallback;
mod fonts;
mod han;
mod panorama;
mod passages;
mod shapes;
mod software;
mod text;

use std::hash::Hash;

use atlas::{Atlas, Upload};
pub use drawings::Pose;
use fonts::Fonts;
use panorama::{KeptTiles, TileWork};
pub use passages::Passage;
use resvg::tiny_skia::Pixmap;
pub use software::render;
pub use text::Align;
use unic_langid::LanguageIdentifier;

use crate::app::geometry::{Point, Rect};
use crate::app::input::{Chord, Command, Control, Keys, PadInUse, Target};
use crate::app::ui::theme::{Color, Theme};

/// The smallest area with room for side panels.
pub const WIDE_AREA: Point = Point::new(1000.0, 620.0);

/// A tinted piece of the atlas, with both rectangles in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Quad {
    pub screen: Rect,
    pub source: Rect,
    pub color: Color,
}

impl Quad {
    fn within(self, bounds: Rect) -> Option<Quad> {
        let (Quad { screen, source, color }, shown) = (self, self.screen.overlap(bounds));
        (!shown.is_empty()).then(|| {
            let (across, down) = (source.w / screen.w, source.h / screen.h);
            let (x, y) = (source.x + (shown.x - screen.x) * across, source.y + (shown.y - screen.y) * down);
            Quad { screen: shown, source: Rect::new(x, y, shown.w * across, shown.h * down), color }
        })
    }
}

#[derive(Default)]
pub struct Frame {
    pub quads: Vec<Quad>,
    /// In the order drawn, each with the part of it that shows.
    pub controls: Vec<(Rect, Control)>,
    /// The title of the dialog on top, if there is one.
    pub dialog: Option<String>,
    /// The foot of the caret in pixels, if a text field has the keys.
    pub caret: Option<Point>,
    /// Each line of text that shows, and the part of it that shows.
    pub lines: Vec<(Rect, String)>,
    /// The lines that are messages to the player, for the trace.
    pub messages: Vec<String>,
    /// Whether a screen reader is running. Only then are there `passages`.
    pub is_read: bool,
    pub passages: Vec<Passage>,
    /// Where each line outside a scrolling list or board was meant to go, even if that is off the window.
    #[cfg(test)]
    pub unclipped_lines: Vec<(Rect, String)>,
    /// The lines that were cut short with "…".
    #[cfg(test)]
    pub cut_lines: Vec<String>,
    /// The lines that end in the middle of a word.
    #[cfg(test)]
    pub broken_words: Vec<String>,
    /// Each text that had to shrink, and the share of its size that it kept.
    #[cfg(test)]
    pub shrunk: Vec<(String, f32)>,
}

impl Frame {
    /// The topmost target under a point.
    pub fn target_at(&self, point: Point) -> Option<(Rect, Target)> {
        self.controls.iter().rfind(|(rect, _)| rect.contains(point)).map(|(rect, control)| (*rect, control.target))
    }

    /// The index of a command's button.
    pub fn button(&self, command: Command) -> Option<usize> {
        self.controls.iter().position(|(_, control)| control.target == Target::Command(command))
    }

    #[cfg(test)]
    pub fn rect_of(&self, wanted: Target) -> Option<Rect> {
        self.controls.iter().find(|(_, control)| control.target == wanted).map(|(rect, _)| *rect)
    }
}

/// The window as a scene sees it.
#[derive(Clone, Copy)]
pub struct Screen<'a> {
    /// In layout units; never less than 640×480.
    pub area: Rect,
    /// Pixels to a layout unit.
    pub scale: f32,
    pub pointer: Option<Point>,
    pub theme: &'static Theme,
    pub keys: &'a Keys,
}

/// What lasts from frame to frame: fonts, and all that has been rasterised.
pub struct Art {
    atlas: Atlas,
    fonts: Fonts,
    tile_work: TileWork,
    kept_tiles: KeptTiles,
    /// The area and the scale of the last frame.
    last_size: (Rect, f32),
}

impl Art {
    pub fn new() -> Art {
        Art {
            atlas: Atlas::new(),
            fonts: Fonts::new(),
            tile_work: TileWork::default(),
            kept_tiles: KeptTiles::default(),
            last_size: Default::default(),
        }
    }

    /// Fills `frame` by calling `draw`, and again if the atlas ran out of room part way.
    pub fn paint(&mut self, frame: &mut Frame, screen: Screen, mut draw: impl FnMut(&mut Canvas)) {
        let is_resized = self.make_room_for(screen);
        self.tile_work = TileWork::default();
        let mut attempt = |art: &mut Art| {
            let white = art.atlas.white();
            let mut canvas = Canvas {
                art,
                frame,
                screen,
                theme: screen.theme,
                is_enter_elsewhere: false,
                pad: None,
                clip: screen.area,
                clip_pixels: to_pixels(screen.area, screen.scale),
                white,
            };
            canvas.frame.quads.clear();
            canvas.cover(None);
            draw(&mut canvas);
        };
        attempt(self);
        if self.atlas.overflowed() {
            self.atlas.clear();
            if !is_resized {
                // A picture at rest must not turn soft, and only a whole frame shows whether the atlas is large enough.
                self.tile_work = TileWork::all_at_once();
            }
            attempt(self);
            while self.atlas.grow_if_crowded() {
                attempt(self);
            }
        }
    }

    /// True if the window has a new size. The atlas is then emptied early, so that no frame is rasterised twice.
    fn make_room_for(&mut self, Screen { area, scale, .. }: Screen) -> bool {
        let before = std::mem::replace(&mut self.last_size, (area, scale));
        if before == (area, scale) {
            return false;
        }
        self.kept_tiles.clear();
        self.atlas.reserve(2.0 * area.w * area.h * scale * scale);
        if before.1 != scale || self.atlas.is_crowded() {
            self.atlas.clear();
        }
        true
    }

    /// Loads the fonts for a language's letters, and waits for that. False if the system has none for some of them.
    pub fn prepare_for(&mut self, language: &LanguageIdentifier, letters: &[char]) -> bool {
        self.atlas.clear();
        self.fonts.prepare_for(language, letters)
    }

    /// True if the frame must be painted again because a font has arrived, or a panorama has tiles to come.
    pub fn poll(&mut self) -> bool {
        let found = self.fonts.poll();
        if found {
            self.atlas.clear();
        }
        found || self.tile_work.is_unfinished
    }

    pub fn is_busy(&self) -> bool {
        self.fonts.is_searching() || self.tile_work.is_unfinished
    }

    pub fn limit_atlas_side(&mut self, allowed: u32) {
        self.atlas.limit_side(allowed);
    }

    pub fn atlas_side(&self) -> u32 {
        self.atlas.side()
    }

    pub fn take_uploads(&mut self) -> Vec<Upload> {
        self.atlas.take_uploads()
    }
}

pub struct Canvas<'a> {
    art: &'a mut Art,
    frame: &'a mut Frame,
    screen: Screen<'a>,
    pub theme: &'static Theme,
    /// Whether the focus has been taken to another button, which Enter would press.
    pub is_enter_elsewhere: bool,
    /// With one, its buttons are drawn in place of keys.
    pub pad: Option<PadInUse>,
    clip: Rect,
    /// The same in pixels, which every quad is cut to.
    clip_pixels: Rect,
    white: Rect,
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        self.screen.area
    }

    /// Pixels to a layout unit.
    pub fn scale(&self) -> f32 {
        self.screen.scale
    }

    /// Whether side panels have to fold away.
    pub fn is_narrow(&self) -> bool {
        self.area().w < WIDE_AREA.x || self.area().h < WIDE_AREA.y
    }

    /// The nearest length that is a whole number of pixels.
    pub fn snap(&self, length: f32) -> f32 {
        (length * self.scale()).round() / self.scale()
    }

    /// What has been drawn so far.
    pub fn frame(&self) -> &Frame {
        self.frame
    }

    pub fn pointer(&self) -> Option<Point> {
        self.screen.pointer
    }

    /// Lists a control for the pointer and the keys, and says whether the pointer is over it.
    pub fn control(&mut self, rect: Rect, control: Control) -> bool {
        self.frame.controls.push((rect.overlap(self.clip), control));
        self.is_under_pointer(rect)
    }

    pub fn is_under_pointer(&self, rect: Rect) -> bool {
        self.pointer().is_some_and(|pointer| rect.overlap(self.clip).contains(pointer))
    }

    /// What has been drawn so far can no longer be clicked or read: a dialog goes over it.
    pub fn cover(&mut self, dialog: Option<&str>) {
        self.frame.dialog = dialog.map(str::to_owned);
        self.frame.controls.clear();
        self.frame.caret = None;
        self.frame.lines.clear();
        self.frame.messages.clear();
        self.frame.passages.clear();
        #[cfg(test)]
        {
            self.frame.unclipped_lines.clear();
            self.frame.cut_lines.clear();
            self.frame.broken_words.clear();
            self.frame.shrunk.clear();
        }
    }

    /// Drops all that has been drawn, for a scene that is about to paint over every pixel of it.
    pub fn erase(&mut self) {
        self.frame.quads.clear();
    }

    /// Text drawn so far in this part of the screen can no longer be read: a card goes over it.
    pub fn cover_part(&mut self, part: Rect) {
        self.frame.lines.retain(|(line, _)| line.overlap(part).is_empty());
        self.frame.passages.retain(|passage| passage.rect.overlap(part).is_empty());
        #[cfg(test)]
        self.frame.unclipped_lines.retain(|(line, _)| line.overlap(part).is_empty());
    }

    /// The key to name on a command's button.
    pub fn key(&self, command: Command) -> Chord {
        self.screen.keys.chord(command)
    }

    /// Whatever text `draw` gets on screen counts as one message.
    pub fn as_message<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) {
        let first = self.frame.lines.len();
        self.as_news(draw);
        let lines: Vec<&str> = self.frame.lines[first..].iter().map(|(_, text)| text.as_str()).collect();
        if !lines.is_empty() {
            self.frame.messages.push(lines.join(" "));
        }
    }

    /// Lays out and clips to a part of the window.
    pub fn as_if_window_were(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let window = std::mem::replace(&mut self.screen.area, area);
        self.clipped(area, draw);
        self.screen.area = window;
    }

    /// Draws with nothing lighting up under the pointer.
    pub fn inert(&mut self, draw: impl FnOnce(&mut Self)) {
        let pointer = self.screen.pointer.take();
        draw(self);
        self.screen.pointer = pointer;
    }

    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.set_clip(outer.overlap(rect));
        draw(self);
        self.set_clip(outer);
    }

    fn set_clip(&mut self, clip: Rect) {
        self.clip = clip;
        self.clip_pixels = self.pixels(clip);
    }

    /// Like `clipped`, but what is drawn fades out toward the top and the bottom where `soft` says so.
    pub fn faded_at(&mut self, rect: Rect, soft: [bool; 2], draw: impl FnOnce(&mut Self)) {
        const DEPTH: f32 = 14.0;
        let first = self.frame.quads.len();
        self.clipped(rect, draw);
        let (edges, band) = (self.pixels(rect), (2.0 * self.scale()).round().max(1.0));
        let depth = (DEPTH * self.scale() / band).round() * band;
        let [top, bottom] = soft.map(|soft| if soft { depth } else { 0.0 });
        let clear = Rect { y: edges.y + top, h: edges.h - top - bottom, ..edges };
        let mut bands = vec![(clear, 1.0)];
        for inward in (0..(depth / band) as usize).map(|n| n as f32 * band) {
            let rows =
                [edges.y + inward, edges.bottom() - inward - band].into_iter().zip(soft).filter(|(_, soft)| *soft);
            bands.extend(rows.map(|(y, _)| (Rect { y, h: band, ..edges }, (inward + band / 2.0) / depth)));
        }
        for quad in self.frame.quads.split_off(first) {
            // Nearly every quad lies clear of the edges, and is not worth trying against each band.
            if quad.screen.y >= clear.y && quad.screen.bottom() <= clear.bottom() {
                self.frame.quads.push(quad);
                continue;
            }
            let parts = bands
                .iter()
                .filter_map(|&(band, opacity)| Quad { color: quad.color.faded(opacity), ..quad }.within(band));
            self.frame.quads.extend(parts);
        }
    }

    /// Draws the caret of the text field that has the keys.
    pub fn caret(&mut self, rect: Rect) {
        self.fill(rect, self.theme.accent);
        self.frame.caret = Some(Point::new(rect.x * self.scale(), rect.bottom() * self.scale()));
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.put(self.pixels(rect), self.white, color);
    }

    /// A picture stretched over `rect`. `paint` is called only when `key` is new.
    pub fn picture(&mut self, rect: Rect, key: impl Hash, color: Color, paint: impl FnOnce() -> Option<Pixmap>) {
        if let Some(source) = self.art.atlas.place(key, paint) {
            self.put(self.pixels(rect), source, color);
        }
    }

    fn pixels(&self, rect: Rect) -> Rect {
        to_pixels(rect, self.scale())
    }

    fn put(&mut self, screen: Rect, source: Rect, color: Color) {
        self.frame.quads.extend(Quad { screen, source, color }.within(self.clip_pixels));
    }
}

/// Edges are rounded rather than sizes, so that rectangles that touch still touch.
fn to_pixels(rect: Rect, scale: f32) -> Rect {
    let [x, y, right, bottom] = [rect.x, rect.y, rect.right(), rect.bottom()].map(|n| (n * scale + 0.501).floor());
    Rect::new(x, y, right - x, bottom - y)
}
