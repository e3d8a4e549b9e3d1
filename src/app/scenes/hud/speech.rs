//! The client's portrait, and the bubble in which they speak the tip, the coach's words and their thanks.

use crate::app::board::Setting;
use crate::app::geometry::Rect;
use crate::app::input::{Command, Control};
use crate::app::ui::canvas::{Align, Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{Style, ink};
use crate::app::ui::widgets;
use crate::wording::{Marked, say};

const MOST_LINES: usize = 6;
const NAME_HEIGHT: f32 = 18.0;

pub enum Speech {
    /// What the scene has to tell.
    Notice(Notice),
    /// The same in the voice of the one who is being moved, with their name and portrait.
    OwnVoice(Notice, String, Drawing),
    /// What the client says when there is nothing to tell. It has no tick or smile, since the last push may be a mistake.
    SmallTalk(String),
}

/// The measures of the bubble in a window of some size.
struct Bubble {
    portrait: f32,
    least_height: f32,
    /// Above and below the name and the words, in all.
    padding: f32,
    /// The first is used if the words fit one line.
    styles: [Style; 2],
}

impl Bubble {
    fn of(canvas: &Canvas) -> Bubble {
        if canvas.is_narrow() {
            Bubble { portrait: 68.0, least_height: 62.0, padding: 8.0, styles: [Style::STRONG, Style::LABEL] }
        } else {
            Bubble { portrait: 96.0, least_height: 74.0, padding: 12.0, styles: [Style::SPEECH, Style::STRONG] }
        }
    }

    /// The part of the whole that holds the name and the words.
    fn text_area(&self, mut whole: Rect) -> Rect {
        whole.cut_left(self.portrait + 12.0);
        whole.cut_right(14.0);
        whole.inset(0.0, 4.0)
    }

    fn style(&self, canvas: &mut Canvas, text: &str, width: f32) -> Style {
        self.styles[usize::from(canvas.width(text, self.styles[0]) > width)]
    }
}

impl Speech {
    fn words(&self) -> (&str, Tone) {
        match self {
            Speech::Notice(notice) | Speech::OwnVoice(notice, ..) => (&notice.text, notice.tone),
            Speech::SmallTalk(text) => (text, Tone::Plain),
        }
    }

    pub fn into_notice(self) -> Notice {
        match self {
            Speech::Notice(notice) | Speech::OwnVoice(notice, ..) => notice,
            Speech::SmallTalk(text) => Notice::new(Tone::Plain, text),
        }
    }

    pub fn least_height(canvas: &Canvas) -> f32 {
        Bubble::of(canvas).least_height
    }

    /// The same for one line or two, so that the board seldom has to give way.
    pub fn height(&self, canvas: &mut Canvas, width: f32) -> f32 {
        let bubble = Bubble::of(canvas);
        let width = bubble.text_area(Rect::new(0.0, 0.0, width, 0.0)).w;
        let style = bubble.style(canvas, self.words().0, width);
        let text_height = canvas.paragraph_height(self.words().0, style, width, MOST_LINES);
        bubble.least_height.max(text_height + NAME_HEIGHT + bubble.padding)
    }

    pub fn draw(&self, canvas: &mut Canvas, whole: Rect, setting: &Setting) {
        let theme = canvas.theme;
        let bubble = Bubble::of(canvas);
        let (text, tone) = self.words();
        let mut paper = whole;
        paper.cut_left(bubble.portrait / 2.0);
        widgets::panel(canvas, paper);
        let portrait = Rect::new(whole.x, whole.bottom() + 5.0 - bubble.portrait, bubble.portrait, bubble.portrait);
        canvas.round(portrait.offset(2.0, 3.0), portrait.w, ink::SHADOW);
        let (speaker, face) = match *self {
            Speech::OwnVoice(_, ref speaker, face) => (speaker.clone(), face),
            _ if tone == Tone::Good => (setting.client_name(), setting.client_happy),
            _ => (setting.client_name(), setting.client),
        };
        canvas.drawing(face, portrait, Pose::PLAIN);

        let mut words = bubble.text_area(whole);
        let mut name = words.cut_top(NAME_HEIGHT).offset(0.0, 3.0);
        draw_help_link(canvas, name.cut_right(110.0));
        let (mark, color) = match tone {
            Tone::Plain => (None, theme.accent),
            Tone::Hint => (Some(Sprite::Bulb), theme.coach),
            Tone::Good => (Some(Sprite::Tick), theme.good),
            Tone::Trouble => (Some(Sprite::Warning), theme.trouble),
        };
        if let Some(mark) = mark {
            widgets::icon(canvas, mark, name.cut_left(19.0).cut_left(14.0), color);
        }
        canvas.text(&speaker.to_uppercase(), Style::TAG, color, name);
        let style = bubble.style(canvas, text, words.w);
        let spans = match self {
            Speech::Notice(notice) | Speech::OwnVoice(notice, ..) => notice.spans.clone(),
            Speech::SmallTalk(_) => Vec::new(),
        };
        let marked = Marked { text: text.to_owned(), spans };
        let say = |canvas: &mut Canvas| canvas.marked_paragraph(&marked, style, theme.text, words, Align::Left);
        match self {
            Speech::Notice(_) | Speech::OwnVoice(..) => canvas.as_message(say),
            Speech::SmallTalk(..) => say(canvas),
        }
    }
}

/// The client's portrait, name and one line, with no bubble, for a page that is paper already.
pub fn draw_quote(canvas: &mut Canvas, mut rect: Rect, setting: &Setting, line: &str, is_happy: bool) {
    let face = if is_happy { setting.client_happy } else { setting.client };
    canvas.drawing(face, rect.cut_left(rect.h), Pose::PLAIN);
    rect.cut_left(10.0);
    let style = if canvas.is_narrow() { Style::LABEL } else { Style::STRONG };
    let height = NAME_HEIGHT + canvas.paragraph_height(line, style, rect.w, 2);
    let mut words = rect.centred(rect.w, height);
    canvas.text(&setting.client_name().to_uppercase(), Style::TAG, canvas.theme.accent, words.cut_top(NAME_HEIGHT));
    canvas.paragraph(line, style, canvas.theme.text, words, Align::Left);
}

fn draw_help_link(canvas: &mut Canvas, rect: Rect) {
    let label = say!("play-all-keys");
    let hovered = canvas.control(rect, Control::button(&label, Command::Help));
    let color = if hovered { canvas.theme.accent } else { canvas.theme.quiet };
    let width = canvas.aligned(&label, Style::CAPTION, color, rect, Align::Right);
    let before = Rect { w: rect.w - width - 5.0, ..rect };
    if let Some(cap) = widgets::PadCap::of(canvas, &[Command::Help]) {
        const HEIGHT: f32 = 20.0;
        let width = cap.width(canvas, HEIGHT);
        cap.draw(canvas, Rect::new(before.right() - width, before.centre().y - HEIGHT / 2.0, width, HEIGHT), false);
    } else {
        canvas.aligned(&canvas.key(Command::Help).to_string(), Style::TAG, color, before, Align::Right);
    }
}
