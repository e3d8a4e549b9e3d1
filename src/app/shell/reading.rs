//! Serving a screen reader: giving it each frame, and doing what it asks.

use accesskit::{ActionRequest, TreeUpdate};

use super::app::App;
use crate::app::geometry::Rect;
use crate::app::input::{Action, Button, Part, Pointer, Target};
use crate::app::pace::Pace;
use crate::app::reader::{Observation, Outline, Reader};
use crate::app::scenes::Scene;
use crate::app::ui::focus::Focus;

impl App {
    /// `None` when the screen reader has gone.
    pub fn set_reader(&mut self, reader: Option<Reader>) {
        self.frame.is_read = reader.is_some();
        self.reader = reader;
        self.stale = true;
    }

    fn outline(&self) -> Option<Outline<'_>> {
        let scene = self.scenes.last()?;
        let (scale, size) = (self.scale(), self.window.0);
        let area = Rect::new(0.0, 0.0, size.x / scale, size.y / scale);
        Some(Outline::of(&self.frame, area, scene.name(), scene.spoken_name(), self.focus.place(&self.frame)))
    }

    /// The tree of the frame that was last painted, if a reader is running.
    pub fn read_out(&mut self) -> Option<TreeUpdate> {
        let mut reader = self.reader.take()?;
        let status = self.top().0.status().cloned().unwrap_or_default();
        let tree = self.scenes.last().zip(self.outline()).map(|(scene, outline)| {
            let board = scene.board_report(&self.cx).filter(|_| !outline.is_dialog);
            let is_counting = matches!(scene, Scene::Watching(_) | Scene::Improving(_)) && self.pace() != Pace::Still;
            let seen = Observation { board, status, alerts: self.alerts.words(), is_counting };
            reader.read(&outline, &seen, self.scale(), &self.cx)
        });
        self.reader = Some(reader);
        tree
    }

    /// Presses a control, or takes the focus to it. A request for one that has gone does nothing.
    pub fn serve(&mut self, request: &ActionRequest) {
        self.paint();
        self.stale = true;
        let wanted =
            self.outline().and_then(|outline| outline.items.into_iter().find(|it| it.id == request.target_node));
        let Some((index, rect, target)) = wanted.map(|item| (item.index, item.rect, item.control.target)) else {
            return;
        };
        match (request.action, target) {
            (accesskit::Action::Focus, _) => self.focus = Focus::on(&self.frame, index),
            // While something loads, the only control is the one that cancels it.
            (accesskit::Action::Click, _) if self.loading.is_some() => drop(self.loading.take_if(|it| it.is_shown())),
            (accesskit::Action::Click, Target::Command(command)) => self.command(command),
            (accesskit::Action::Click, Target::Part(Part::Warning, _)) => self.alerts.close_banner(),
            (accesskit::Action::Click, Target::Part(part, index)) => {
                self.act(Action::Press(Pointer { at: rect.centre(), button: Button::Left, part, index, rect }));
            }
            _ => {}
        }
        self.update_pace();
    }
}
