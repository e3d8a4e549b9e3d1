//! The rules and the few keys that matter here, or as the menu of actions every key. Each key is a button.

use std::collections::BTreeSet;

use crate::app::games::guide;
use crate::app::input::{Command, Target};
use crate::app::ui::canvas::{Canvas, Frame};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::widgets::{self, DialogFrame, KeyHint};
use crate::generate::Kind;
use crate::wording::say;

const COLUMNS: usize = 3;

/// What a scene says about itself. The shell lays it over that scene, whose keys go on working.
pub struct HelpPage {
    pub title: String,
    /// Whose floor lies behind the legend's pictures.
    pub kind: Option<Kind>,
    pub legend: Vec<(Sprite, String)>,
    pub keys: Vec<KeyHint>,
    /// Those that only the menu of actions lists.
    pub other_keys: Vec<KeyHint>,
}

impl HelpPage {
    /// Every button of a screen and every key of its help page, one command to a line.
    pub fn of_actions(screen: &Frame, help: &HelpPage) -> HelpPage {
        let buttons = screen.controls.iter().filter_map(|(_, control)| match control.target {
            Target::Command(command) => Some((command, control.label.clone(), control.is_on)),
            Target::Part(..) => None,
        });
        let listed = help
            .keys
            .iter()
            .chain(&help.other_keys)
            .flat_map(KeyHint::actions)
            .map(|(command, label)| (command, label, false));
        // Esc does the first itself, the second leads here, and the third is a button for what `Edit` does.
        let mut seen = BTreeSet::from([Command::Back, Command::Actions, Command::NewLevel]);
        seen.extend(screen.button(Command::Confirm).is_none().then_some(Command::Confirm));
        let keys = buttons.chain(listed).filter(|(command, ..)| seen.insert(*command));
        let keys = keys.map(|(command, label, is_on)| KeyHint::new(command, label).urgent(is_on)).collect();
        HelpPage { title: Command::Actions.name(), kind: None, legend: Vec::new(), keys, other_keys: Vec::new() }
    }

    pub fn is_of_actions(&self) -> bool {
        self.other_keys.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // A narrow window has room for two rows, or for three of a long legend, whose lines are brief. The last lines
        // are what is particular to the level.
        let rows = if self.legend.len() > 3 * COLUMNS { 3 } else { 2 };
        let skipped = if canvas.is_narrow() { self.legend.len().saturating_sub(rows * COLUMNS) } else { 0 };
        let legend = guide::suited_to(canvas.pad, self.legend[skipped..].to_vec());
        let way_on = if canvas.pad.is_some() { Command::Actions.name() } else { say!("help-all-keys") };
        let way_on = (!self.is_of_actions()).then(|| KeyHint::new(Command::Actions, way_on));
        let keys: Vec<&KeyHint> = self.keys.iter().chain(&way_on).filter(|hint| hint.is_shown(canvas)).collect();
        let key_rows = keys.len().div_ceil(COLUMNS).max(1);
        let (legend_height, row_height) = if canvas.is_narrow() { (114.0 / rows as f32, 28.0) } else { (64.0, 36.0) };
        let divider = if legend.is_empty() { 0.0 } else { 16.0 };
        let height = legend.len().div_ceil(COLUMNS) as f32 * legend_height + divider + key_rows as f32 * row_height;
        let mut body = DialogFrame::new(&self.title, 880.0, height).draw(canvas);
        for row in legend.chunks(COLUMNS) {
            let strip = body.cut_top(legend_height);
            for (n, (sprite, text)) in row.iter().enumerate() {
                let floor = self.kind.map_or(canvas.theme.panel, |kind| guide::floor(kind, canvas.theme));
                widgets::legend_row(canvas, strip.column(n, COLUMNS, 8.0), *sprite, floor, text);
            }
        }
        if !legend.is_empty() {
            canvas.fill(body.cut_top(divider).centred(body.w, 1.0), canvas.theme.raised);
        }
        let row_height = row_height.min(body.h / key_rows as f32);
        for (n, column) in keys.chunks(key_rows).enumerate() {
            let mut strip = body.column(n, COLUMNS, 8.0);
            for hint in column {
                widgets::key_row(canvas, strip.cut_top(row_height), hint, if canvas.is_narrow() { 0.0 } else { 72.0 });
            }
        }
    }
}
