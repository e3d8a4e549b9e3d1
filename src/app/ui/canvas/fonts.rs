//! Shaping and rasterising a line of text.

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::{Buffer, Direction, Feature, Font, GlyphId, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use resvg::tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};
use rustc_hash::FxHashMap;
use unic_langid::LanguageIdentifier;
use unicode_bidi::ParagraphBidiInfo;

use super::atlas::hash_of;
use super::fallback::Fallback;
use super::han::HanForms;
use crate::app::ui::theme::Weight;

/// A rasterised line is this many ems tall, with its baseline `ASCENT` from the top.
const HEIGHT: f32 = 1.4;
const ASCENT: f32 = 1.06;
/// Pixels left free at each end, for glyphs that overhang.
pub const OVERHANG: f32 = 2.0;
/// Left on, the font would turn a file named "8x8" into "8×8", and "->" into an arrow.
const AS_WRITTEN: [Feature; 1] = [Feature { tag: Tag::new(b"calt"), value: 0, start: 0, end: u32::MAX }];
/// A system font is loaded in one weight. Its strokes grow by this many ems for each of ours.
const THICKENING: [f32; 3] = [0.0, 0.016, 0.03];
const MOST_WIDTHS_KEPT: usize = 8192;

/// A glyph and its place in ems. `fallback` is the system face that it comes from, if any.
struct Glyph {
    fallback: Option<usize>,
    id: GlyphId,
    x: f32,
    y: f32,
}

pub struct Fonts {
    /// By weight, each with its plan for plain ASCII, which is most text and slow to plan.
    own: Vec<(Font, ShapePlan)>,
    fallback: Fallback,
    /// For text that does not give its language away.
    han_forms: HanForms,
    widths: FxHashMap<u64, f32>,
}

impl Fonts {
    pub fn new() -> Fonts {
        let inter = Font::new(ttf_inter::REGULAR, 0).expect("the built-in font is valid");
        let face_of = |weight: f32| {
            let face = inter.instance_builder().variations([("wght", weight)]).build();
            let plan = ShapePlan::new(&face, Direction::LeftToRight, Some(Script::LATIN), None, &AS_WRITTEN);
            (face, plan)
        };
        Fonts {
            own: [430.0, 600.0, 720.0].map(face_of).into(),
            fallback: Fallback::default(),
            han_forms: HanForms::of_system(),
            widths: FxHashMap::default(),
        }
    }

    pub fn prepare_for(&mut self, language: &LanguageIdentifier, letters: &[char]) -> bool {
        self.han_forms = HanForms::of_locale(&language.to_string()).unwrap_or_else(HanForms::of_system);
        self.widths.clear();
        let foreign = letters.iter().filter(|&&letter| self.own[0].0.charmap().map_unicode(letter).is_none());
        self.fallback.load(foreign.copied().collect(), self.han_forms)
    }

    /// True when a system font has just been found, so that text drawn without it is out of date.
    pub fn poll(&mut self) -> bool {
        let found = self.fallback.poll();
        if found {
            self.widths.clear();
        }
        found
    }

    pub fn is_searching(&self) -> bool {
        self.fallback.is_searching()
    }

    /// A line's width in ems.
    pub fn width(&mut self, text: &str, weight: Weight) -> f32 {
        let key = hash_of((text, weight));
        if let Some(&width) = self.widths.get(&key) {
            return width;
        }
        if self.widths.len() >= MOST_WIDTHS_KEPT {
            self.widths.clear();
        }
        let (_, width) = self.shape(text, weight);
        self.widths.insert(key, width);
        width
    }

    /// The line in white, `pixels` to the em, with its capitals in the middle of the picture's height.
    pub fn rasterise(&mut self, text: &str, weight: Weight, pixels: f32) -> Option<Pixmap> {
        let (glyphs, width) = self.shape(text, weight);
        let mut picture =
            Pixmap::new((width * pixels + 2.0 * OVERHANG).ceil() as u32, (pixels * HEIGHT).ceil() as u32)?;
        let mut paint = Paint::default();
        paint.set_color_rgba8(255, 255, 255, 255);
        for glyph in glyphs {
            let face = self.face(glyph.fallback, weight);
            let Some(path) = outline(face, glyph.id) else { continue };
            let unit = pixels / face.units_per_em() as f32;
            let (x, y) = (OVERHANG + glyph.x * pixels, (ASCENT * pixels).round() - glyph.y * pixels);
            let place = Transform::from_row(unit, 0.0, 0.0, -unit, x, y);
            picture.fill_path(&path, &paint, FillRule::Winding, place, None);
            if glyph.fallback.is_some() && weight != Weight::Regular {
                let width = THICKENING[weight as usize] * face.units_per_em() as f32;
                picture.stroke_path(&path, &paint, &Stroke { width, ..Stroke::default() }, place, None);
            }
        }
        Some(picture)
    }

    fn face(&self, fallback: Option<usize>, weight: Weight) -> &Font {
        fallback.map_or(&self.own[weight as usize].0, |index| self.fallback.face(index))
    }

    fn shape(&mut self, text: &str, weight: Weight) -> (Vec<Glyph>, f32) {
        let mut glyphs = Vec::new();
        let mut pen = 0.0;
        for (run, fallback, direction) in self.runs(text) {
            let face = self.face(fallback, weight);
            let mut buffer = Buffer::new();
            buffer.push_str(&run);
            buffer.set_direction(direction);
            let mut options = ShapeOptions::new().features(if fallback.is_none() { &AS_WRITTEN } else { &[] });
            if fallback.is_none() && direction == Direction::LeftToRight && run.is_ascii() {
                buffer.set_script(Some(Script::LATIN));
                options = options.plan(Some(&self.own[weight as usize].1));
            } else {
                buffer.guess_segment_properties();
            }
            if harfrust::shape(&ShaperFont::new(face), &mut buffer, options).is_err() {
                continue;
            }
            let ems = |units: i32| units as f32 / face.units_per_em() as f32;
            for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                // The font's own sign for a letter that no font has is a heavy striped block.
                let stand_in = (info.glyph_id == 0).then(|| face.charmap().map_unicode('□')).flatten();
                let id = stand_in.unwrap_or(GlyphId::new(info.glyph_id));
                glyphs.push(Glyph { fallback, id, x: pen + ems(place.x_offset), y: ems(place.y_offset) });
                pen += ems(place.x_advance);
            }
        }
        (glyphs, pen)
    }

    /// The line cut into runs of one face and one direction, from left to right.
    fn runs(&mut self, text: &str) -> Vec<(String, Option<usize>, Direction)> {
        if text.is_ascii() {
            return vec![(text.to_owned(), None, Direction::LeftToRight)];
        }
        let forms = HanForms::of_text(text).unwrap_or(self.han_forms);
        let bidi = ParagraphBidiInfo::new(text, None);
        let (levels, spans) = bidi.visual_runs(0..text.len());
        let mut runs = Vec::new();
        for span in spans {
            let direction = if levels[span.start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
            let mut pieces: Vec<(String, Option<usize>, Direction)> = Vec::new();
            for letter in text[span].chars() {
                let fallback = self.own[0]
                    .0
                    .charmap()
                    .map_unicode(letter)
                    .is_none()
                    .then(|| self.fallback.find(letter, forms))
                    .flatten();
                match pieces.last_mut() {
                    Some((piece, face, _)) if *face == fallback => piece.push(letter),
                    _ => pieces.push((letter.to_string(), fallback, direction)),
                }
            }
            if direction == Direction::RightToLeft {
                pieces.reverse();
            }
            runs.extend(pieces);
        }
        runs
    }
}

/// A glyph's shape in the font's own units. `None` for one that draws nothing, such as a space.
fn outline(face: &Font, id: GlyphId) -> Option<Path> {
    let mut pen = GlyphPen(PathBuilder::new());
    face.outline_glyphs().get(id)?.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut pen).ok()?;
    pen.0.finish()
}

struct GlyphPen(PathBuilder);

impl PathSink for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
