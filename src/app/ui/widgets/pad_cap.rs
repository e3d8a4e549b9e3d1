//! A gamepad's buttons, drawn where key caps stand while a pad is in use.

use crate::app::geometry::Rect;
use crate::app::input::{Command, PadButton, PadChord, PadFamily};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::theme::{Color, Style, Weight, ink};
use crate::grid::Dir;

const GAP: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
enum PadSign {
    Button(PadButton),
    /// The D-pad, with the arms that are meant, by `Dir`.
    Cross([bool; 4]),
}

/// The buttons of some commands, side by side. It is empty if they have none.
pub struct PadCap {
    family: PadFamily,
    signs: Vec<PadSign>,
}

impl PadCap {
    /// `None` unless a pad is in use.
    pub fn of(canvas: &Canvas, commands: &[Command]) -> Option<PadCap> {
        let pad = canvas.pad?;
        let chords: Vec<PadChord> = commands.iter().filter_map(|&command| pad.chord(command)).collect();
        let arms = Dir::ALL.map(|dir| chords.iter().any(|chord| chord.button == PadButton::Toward(dir)));
        let shift = chords.iter().any(|chord| chord.shift).then_some(PadChord::SHIFT);
        let sign =
            |button| if let PadButton::Toward(_) = button { PadSign::Cross(arms) } else { PadSign::Button(button) };
        let mut signs: Vec<PadSign> = shift.into_iter().chain(chords.iter().map(|it| it.button)).map(sign).collect();
        signs.dedup();
        Some(PadCap { family: pad.family, signs })
    }

    pub fn is_empty(&self) -> bool {
        self.signs.is_empty()
    }

    pub fn width(&self, canvas: &mut Canvas, height: f32) -> f32 {
        (self.signs.iter().map(|&sign| self.width_of(sign, canvas, height) + GAP).sum::<f32>() - GAP).max(0.0)
    }

    fn width_of(&self, sign: PadSign, canvas: &mut Canvas, height: f32) -> f32 {
        match sign {
            PadSign::Button(button) if self.face_color(button).is_none() => {
                (canvas.width(self.family.marking(button), self.style(button, height)) + 11.0).max(height)
            }
            PadSign::Button(_) | PadSign::Cross(_) => height,
        }
    }

    /// From the left of `rect`, and as tall as that.
    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect, is_on_gold: bool) {
        let theme = canvas.theme;
        let (body, print) = if is_on_gold { (theme.on_gold, theme.gold) } else { (theme.text, theme.panel) };
        for &sign in &self.signs {
            let place = rect.cut_left(self.width_of(sign, canvas, rect.h));
            rect.cut_left(GAP);
            match sign {
                PadSign::Button(button) => self.draw_button(canvas, place, button, body, print),
                PadSign::Cross(arms) => draw_cross(canvas, place, arms, body, print),
            }
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, place: Rect, button: PadButton, body: Color, print: Color) {
        let (marking, style, height) = (self.family.marking(button), self.style(button, place.h), place.h);
        if let Some(color) = self.face_color(button) {
            let (centre, radius) = (place.centre(), height / 2.0);
            canvas.disc(centre, radius, ink::OUTLINE);
            canvas.disc(centre, radius - 1.5, color);
            // The font sets this sign lower than its capitals.
            let lift = if marking == "×" { 0.07 * style.size } else { 0.0 };
            canvas.centred(marking, style, ink::OUTLINE, place.offset(0.0, -lift));
            return;
        }
        // A trigger is a tall arch, a bumper a low one, and the two in the middle are pills.
        let (share, foot) = match button {
            PadButton::LeftTrigger | PadButton::RightTrigger => (0.96, 3.0),
            PadButton::LeftBumper | PadButton::RightBumper => (0.76, 3.0),
            _ => (0.72, height),
        };
        let shape = place.centred(place.w, (height * share).round());
        canvas.round(shape, height * 0.44, body);
        if foot < height {
            canvas.round({ shape }.cut_bottom(shape.h / 2.0), foot, body);
        }
        canvas.centred(marking, style, print, shape);
    }

    fn style(&self, button: PadButton, height: f32) -> Style {
        let marking = self.family.marking(button);
        let share = match marking.chars().count() {
            // The font has these signs small.
            _ if ["×", "+", "−"].contains(&marking) => 0.84,
            1 => 0.56,
            2 => 0.46,
            _ => 0.4,
        };
        Style { size: (height * share).round().max(9.0), weight: Weight::Bold }
    }

    /// `None` for a button that is not one of the four on the face.
    fn face_color(&self, button: PadButton) -> Option<Color> {
        let [green, red, blue, yellow, pink, grey] = ink::PAD_FACES;
        let by_family = match button {
            PadButton::A => [green, blue, grey],
            PadButton::B => [red, red, grey],
            PadButton::X => [blue, pink, grey],
            PadButton::Y => [yellow, green, grey],
            _ => return None,
        };
        Some(by_family[self.family as usize])
    }
}

/// The arms that are not meant are pale.
fn draw_cross(canvas: &mut Canvas, place: Rect, arms: [bool; 4], body: Color, print: Color) {
    let (centre, thickness) = (place.centre(), 2.0 * (place.h * 0.18).round());
    let reach = (place.h - thickness) / 2.0;
    for (is_meant, color) in [(false, body.mixed(print, 0.68)), (true, body)] {
        for dir in Dir::ALL.into_iter().filter(|&dir| arms[dir as usize] == is_meant) {
            let (down, across) = dir.delta();
            let tip = centre.offset(reach * f32::from(across), reach * f32::from(down));
            canvas.round(Rect::spanning(centre, tip).inset(-thickness / 2.0, -thickness / 2.0), 2.5, color);
        }
    }
    canvas.disc(centre, thickness / 4.0, print);
}
