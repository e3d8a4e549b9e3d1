//! Handing each input to the scene that has the keys.

use crate::app::geometry::Point;
use crate::app::input::action::{Action, Button, Input, Part, Pointer, Target};
use crate::app::input::keys::{Chord, Command, Key};
use crate::app::scenes::{Browser, Help, NewPuzzle, Next, Options, Scene};
use crate::app::shell::App;

impl App {
    pub fn input(&mut self, input: Input) {
        if input == Input::Close {
            self.has_quit = true;
        }
        if self.has_quit || self.defer(input) {
            return;
        }
        if self.unseen || matches!(input, Input::Press(..)) {
            self.paint();
        }
        self.cx.notice_is_new = false;
        match input {
            Input::Key(chord) => {
                (self.cx.may_repeat, self.cx.typing) = (true, false);
                self.key(chord);
                self.cx.may_repeat &= self.repeats(chord);
            }
            Input::Repeat(chord) if self.cx.may_repeat => self.key(chord),
            Input::Repeat(_) | Input::Close => return,
            Input::Point(pixel) => {
                let at = self.point_at(pixel);
                self.act(self.grip.map_or(Action::Hover(at), |grip| Action::Drag(Pointer { at, ..grip })));
            }
            Input::Press(pixel, button) => self.press(pixel, button),
            Input::Release(pixel) => {
                let at = self.point_at(pixel);
                if let Some(grip) = self.grip.take() {
                    self.act(Action::Release(Pointer { at, ..grip }));
                }
            }
            Input::Wheel(notches) => self.act(Action::Wheel(notches)),
        }
        self.stale = true;
        self.take_pace();
    }

    fn point_at(&mut self, pixel: Point) -> Point {
        *self.cx.pointer.insert(Point::new(pixel.x / self.scale(), pixel.y / self.scale()))
    }

    /// Only keys whose effect is small and can be taken back repeat.
    fn repeats(&self, chord: Chord) -> bool {
        let small = |command: Command| {
            command.dir().is_some()
                || matches!(command, Command::Undo | Command::Redo | Command::ZoomIn | Command::ZoomOut)
        };
        self.cx.typing || matches!(chord.key, Key::PageUp | Key::PageDown) || self.cx.command(chord).is_some_and(small)
    }

    fn press(&mut self, pixel: Point, button: Button) {
        let at = self.point_at(pixel);
        match (self.frame.target_at(at), button) {
            (Some((_, Target::Key(chord))), Button::Left) => self.key(chord),
            (Some((_, Target::Part(Part::Backdrop, _))), Button::Left) => self.key(Chord::ESCAPE),
            (Some((_, Target::Part(Part::Warning, _))), _) => self.warning = None,
            (Some((rect, Target::Part(part, index))), _) => {
                let pointer = *self.grip.insert(Pointer { at, button, part, index, rect });
                self.act(Action::Press(pointer));
            }
            _ => {}
        }
    }

    fn key(&mut self, chord: Chord) {
        match Command::fixed_to(chord) {
            Some(Command::Quit) => self.follow(Next::Quit),
            Some(Command::FullScreen) => {
                self.cx.settings.window.full_screen ^= true;
                self.cx.keep_settings();
            }
            _ => self.act(Action::Key(chord)),
        }
    }

    fn act(&mut self, action: Action) {
        let (scene, cx) = self.top();
        let next = match (scene.apply(action, cx), action) {
            (Next::Pass, Action::Key(chord)) => self.common_command(chord),
            (next, _) => next,
        };
        self.follow(next);
    }

    /// What a key does in every scene that has no use of its own for it.
    fn common_command(&mut self, chord: Chord) -> Next {
        let (scene, cx) = self.top();
        match cx.command(chord) {
            Some(Command::Quit) => Next::Quit,
            Some(Command::Help) => scene.help(cx).map_or(Next::Stay, |sheet| Next::push(Scene::Help(Help::new(sheet)))),
            Some(Command::Settings) => Next::push(Scene::Options(Options::default())),
            Some(Command::New) => Next::push(Scene::NewPuzzle(NewPuzzle::new(scene.kind()))),
            Some(Command::Open) => Next::push(Scene::Browser(Browser::to_open(cx).with_system_dialog(cx))),
            Some(Command::Paste) => Next::paste(cx),
            _ => Next::Stay,
        }
    }
}
