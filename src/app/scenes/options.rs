//! The settings screen.

use super::next::Next;
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::Preset;
use crate::app::input::{Action, Chord, Command, KeyMap, Part};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, StatusLine, Tone};
use crate::app::ui::theme::{Style, ThemeName};
use crate::app::ui::widgets::{self, KeyHint, OPTION_HEIGHT, OptionChange, OptionRow, Scroll, choose_option, stepped};
use crate::coach::WarningTime;
use crate::sound::Cue;
use crate::wording::say;

const PAGES: usize = 3;
const WINDOW_SIZES: [[u16; 2]; 6] = [[640, 480], [1024, 640], [1280, 800], [1600, 1000], [1920, 1080], [2560, 1440]];

#[derive(Clone, Copy, PartialEq)]
enum SettingRow {
    Language,
    Coach,
    Sound,
    Volume,
    Music,
    Animation,
    ReducedMotion,
    Dialogs,
    Routes,
    DragAim,
    ShowWalks,
    ShowPushes,
    ShowDeadTiles,
    Theme,
    TextSize,
    FullScreen,
    WindowSize,
    Preset,
    Repeat,
    Letter(Command),
}

/// The nearest of `choices` above or below `current`, which may be none of them. It stops at the ends.
fn nudged<T: Copy + PartialOrd>(choices: &[T], current: T, step: isize) -> T {
    let found = if step > 0 { choices.iter().find(|&&c| c > current) } else { choices.iter().rfind(|&&c| c < current) };
    found.copied().unwrap_or(current)
}

fn next_volume(percent: u8, step: isize) -> u8 {
    (percent as isize + 10 * step).clamp(0, 100) as u8
}

fn warning_label(time: WarningTime) -> String {
    match time {
        WarningTime::AtOnce => say!("setting-coach-at-once"),
        WarningTime::AfterAWhile => say!("setting-coach-after-a-while"),
        WarningTime::Never => say!("setting-coach-never"),
    }
}

fn theme_label(theme: ThemeName) -> String {
    match theme {
        ThemeName::Dark => say!("setting-theme-dark"),
        ThemeName::Light => say!("setting-theme-light"),
        ThemeName::HighContrast => say!("setting-theme-high-contrast"),
    }
}

impl SettingRow {
    /// Its label and its value.
    fn read(self, Context { settings, languages, .. }: &Context) -> (String, String) {
        let switch = |is_on: bool| say!("setting-switch", is_on);
        let percent = |percent: u16| say!("setting-percent", percent);
        let [width, height] = settings.window.size;
        match self {
            SettingRow::Language => (say!("setting-language"), languages.name(&settings.language)),
            SettingRow::Coach => (say!("setting-coach"), warning_label(settings.warning_time())),
            SettingRow::Sound => (say!("setting-sound"), switch(!settings.muted)),
            SettingRow::Volume => (say!("setting-volume"), percent(settings.volume_percent.into())),
            SettingRow::Music if settings.music_percent == 0 => (say!("setting-music"), switch(false)),
            SettingRow::Music => (say!("setting-music"), percent(settings.music_percent.into())),
            SettingRow::Animation => (say!("setting-animation"), percent(settings.animation_percent)),
            SettingRow::ReducedMotion => (say!("setting-reduced-motion"), switch(settings.reduced_motion)),
            SettingRow::Dialogs => (say!("setting-dialogs"), switch(settings.system_dialogs)),
            SettingRow::Routes => {
                (say!("setting-routes"), say!("setting-routes-value", is_full = settings.full_routes))
            }
            SettingRow::DragAim => {
                (say!("setting-drag-aim"), say!("setting-drag-aim-value", is_pushes = settings.drag_saves_pushes))
            }
            SettingRow::ShowWalks => (say!("setting-show-walks"), switch(settings.aids.walks)),
            SettingRow::ShowPushes => (say!("setting-show-pushes"), switch(settings.aids.pushes)),
            SettingRow::ShowDeadTiles => (say!("setting-show-dead-tiles"), switch(settings.aids.dead_tiles)),
            SettingRow::Theme => (say!("setting-theme"), theme_label(settings.theme)),
            SettingRow::TextSize => (say!("setting-text-size"), percent(settings.text_percent)),
            SettingRow::FullScreen => (Command::FullScreen.name(), switch(settings.window.full_screen)),
            SettingRow::WindowSize => (say!("setting-window-size"), format!("{width} × {height}")),
            SettingRow::Preset => (say!("setting-preset"), settings.keys.preset.letters()),
            SettingRow::Repeat => {
                (say!("setting-repeat"), say!("setting-repeat-value", times = settings.repeats_per_second))
            }
            SettingRow::Letter(command) => {
                (command.name(), command.fixed_key().map(|key| say!("binding-fixed", key)).unwrap_or_default())
            }
        }
    }

    fn explanation(self) -> Option<String> {
        Some(match self {
            SettingRow::Routes => say!("setting-routes-explained"),
            SettingRow::DragAim => say!("setting-drag-aim-explained"),
            SettingRow::ShowWalks => say!("setting-show-walks-explained"),
            SettingRow::ShowPushes => say!("setting-show-pushes-explained"),
            SettingRow::ShowDeadTiles => say!("setting-show-dead-tiles-explained"),
            _ => return None,
        })
    }

    fn step(self, Context { settings, languages, .. }: &mut Context, step: isize) {
        match self {
            SettingRow::Language => {
                let choices = languages.choices();
                settings.language = stepped(&Vec::from_iter(&choices), &settings.language, step).clone();
            }
            SettingRow::Coach => {
                let times = [WarningTime::AtOnce, WarningTime::AfterAWhile, WarningTime::Never];
                settings.set_warning_time(stepped(&times, settings.warning_time(), step));
            }
            SettingRow::Sound => settings.muted ^= true,
            SettingRow::Volume => settings.volume_percent = next_volume(settings.volume_percent, step),
            SettingRow::Music => settings.music_percent = next_volume(settings.music_percent, step),
            SettingRow::Animation => {
                settings.animation_percent = nudged(&[50, 75, 100, 150, 200, 300], settings.animation_percent, step)
            }
            SettingRow::ReducedMotion => settings.reduced_motion ^= true,
            SettingRow::Dialogs => settings.system_dialogs ^= true,
            SettingRow::Routes => settings.full_routes ^= true,
            SettingRow::DragAim => settings.drag_saves_pushes ^= true,
            SettingRow::ShowWalks => settings.aids.walks ^= true,
            SettingRow::ShowPushes => settings.aids.pushes ^= true,
            SettingRow::ShowDeadTiles => settings.aids.dead_tiles ^= true,
            SettingRow::Theme => settings.theme = stepped(&ThemeName::ALL, settings.theme, step),
            SettingRow::TextSize => {
                settings.text_percent = nudged(&[90, 100, 110, 125, 150], settings.text_percent, step)
            }
            SettingRow::FullScreen => settings.window.full_screen ^= true,
            SettingRow::WindowSize => settings.window.size = nudged(&WINDOW_SIZES, settings.window.size, step),
            SettingRow::Preset => {
                settings.keys.preset = stepped(&Preset::ALL, settings.keys.preset, step);
                settings.keys.chosen.retain(|command, _| command.dir().is_none());
            }
            SettingRow::Repeat => {
                settings.repeats_per_second = nudged(&[0, 5, 7, 10, 15, 20, 30], settings.repeats_per_second, step)
            }
            SettingRow::Letter(_) => {}
        }
    }
}

#[derive(Default)]
pub struct Options {
    page: usize,
    selected: usize,
    scroll: Scroll,
    /// The command whose new letter is awaited.
    listening: Option<Command>,
    status: StatusLine,
}

impl Options {
    fn rows(&self) -> Vec<SettingRow> {
        match self.page {
            0 => vec![
                SettingRow::Language,
                SettingRow::Coach,
                SettingRow::Sound,
                SettingRow::Volume,
                SettingRow::Music,
                SettingRow::Dialogs,
                SettingRow::Routes,
                SettingRow::DragAim,
                SettingRow::ShowWalks,
                SettingRow::ShowPushes,
                SettingRow::ShowDeadTiles,
            ],
            1 => vec![
                SettingRow::Theme,
                SettingRow::TextSize,
                SettingRow::FullScreen,
                SettingRow::WindowSize,
                SettingRow::Animation,
                SettingRow::ReducedMotion,
            ],
            _ => [SettingRow::Preset, SettingRow::Repeat]
                .into_iter()
                .chain(Command::rebindable().map(SettingRow::Letter))
                .collect(),
        }
    }

    fn browse(&mut self, action: Action, cx: &mut Context) -> Next {
        let rows = self.rows();
        match (action, rows[self.selected]) {
            _ if self.scroll.apply(action) => {}
            (Action::Command(Command::Back | Command::Settings), _) => return Next::Back,
            (Action::Command(Command::NextTab), _) => self.turn_to(self.page + 1),
            (Action::Command(Command::PreviousTab), _) => self.turn_to(self.page + PAGES - 1),
            (Action::Press(pointer), _) if pointer.part == Part::Tab => self.turn_to(pointer.index),
            (Action::Command(Command::Confirm), SettingRow::Letter(command)) => {
                self.status.clear();
                self.listening = Some(command);
            }
            (Action::Command(Command::Confirm), row) => row.step(cx, 1),
            (Action::Command(Command::Delete), SettingRow::Letter(command)) => {
                cx.settings.keys.chosen.remove(&command);
                self.status.clear();
            }
            _ => {
                let Some(change) = choose_option(action, &mut self.selected, rows.len()) else { return Next::Stay };
                self.status.clear();
                self.listening = None;
                self.scroll.follow_selection();
                match (change, rows[self.selected], action) {
                    (_, SettingRow::Letter(command), Action::Press(_)) => self.listening = Some(command),
                    (OptionChange::Stepped(step), row, _) => row.step(cx, step),
                    _ => {}
                }
            }
        }
        Next::Stay
    }

    fn turn_to(&mut self, page: usize) {
        *self = Options { page: page % PAGES, ..Options::default() };
    }

    fn rebind(&mut self, command: Command, chord: Chord, cx: &mut Context) -> Next {
        self.listening = None;
        self.status.clear();
        match (chord.plain().typed(), Command::fixed_to(chord)) {
            (_, Some(owner)) => {
                self.status.say(Tone::Trouble, say!("binding-reserved", key = chord, command = owner.name()))
            }
            (None, _) => self.status.say(Tone::Trouble, say!("binding-unusable", key = chord)),
            (Some(letter), _) => {
                let keys = &mut cx.settings.keys;
                let loser = keys.command(chord).filter(|&owner| owner != command);
                keys.chosen.retain(|_, chosen| *chosen != letter);
                keys.chosen.insert(command, letter);
                if let Some(loser) = loser {
                    let text =
                        say!("binding-moved", key = chord.plain(), command = loser.name(), other = cx.key(loser));
                    self.status.say(Tone::Trouble, text);
                }
            }
        }
        Next::Stay
    }

    pub fn key_map(&self) -> KeyMap {
        if self.listening.is_some() { KeyMap::Capture } else { KeyMap::Dialog }
    }

    pub fn status(&mut self) -> Option<&mut StatusLine> {
        Some(&mut self.status)
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) -> Next {
        let before = cx.settings.clone();
        let next = match (self.listening, action) {
            (Some(command), Action::Captured(chord)) => self.rebind(command, chord, cx),
            (Some(_), Action::Command(_)) => {
                self.listening = None;
                self.status.clear();
                Next::Stay
            }
            _ => self.browse(action, cx),
        };
        if cx.settings != before {
            cx.keep_settings();
            cx.sound(Cue::Step);
        }
        next
    }

    pub fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (rows, gap) = (self.rows(), widgets::gap(canvas));
        let mut page = widgets::page(canvas).centred(760.0, f32::MAX);
        let tabs = widgets::heading(canvas, &mut page, &say!("program-name"), &say!("settings-title"), 288.0);
        let pages: [String; PAGES] =
            [say!("settings-page-play"), say!("settings-page-look"), say!("settings-page-keys")];
        widgets::segments(canvas, tabs.centred(tabs.w, 44.0), &pages, self.page, Part::Tab, 0);
        let mut hints = vec![KeyHint::group("↑ ↓", say!("settings-key-choose")).on_pad([Command::Up, Command::Down])];
        match rows[self.selected] {
            SettingRow::Letter(_) => hints.extend([
                KeyHint::new(Command::Confirm, say!("settings-key-new")),
                KeyHint::new(Command::Delete, say!("settings-key-default")),
            ]),
            _ => hints.push(KeyHint::group("← →", say!("settings-key-change")).on_pad([Command::Left, Command::Right])),
        }
        hints.extend([
            KeyHint::new(Command::NextTab, say!("settings-key-next-page")),
            KeyHint::new(Command::Back, say!("settings-key-back")),
        ]);
        widgets::key_bar(canvas, &mut page, &hints);
        let prompt =
            self.listening.map(|command| Notice::new(Tone::Hint, say!("binding-prompt", command = command.name())));
        let slot = page.cut_bottom(widgets::MESSAGE_HEIGHT + gap).inset(0.0, gap / 2.0);
        let explanation = rows[self.selected].explanation().map(|text| Notice::new(Tone::Plain, text));
        let trouble = cx.languages.trouble().map(|text| Notice::new(Tone::Trouble, text));
        if let Some(notice) = self.status.notice().or(prompt).or(explanation).or(trouble) {
            widgets::message(canvas, slot, &notice);
        }
        page.cut_top(gap);
        let panel = page.cut_top(rows.len() as f32 * OPTION_HEIGHT + 32.0);
        widgets::panel(canvas, panel);
        self.scroll.list(
            canvas,
            panel.inset(16.0, 16.0),
            (rows.len(), OPTION_HEIGHT),
            self.selected,
            |canvas, index, rect| {
                let (label, value) = rows[index].read(cx);
                let row = OptionRow { index, label: &label, selected: index == self.selected };
                match rows[index] {
                    SettingRow::Letter(command) => {
                        let place = row.frame(canvas, rect);
                        draw_binding(canvas, place, command, &value, self.listening == Some(command), cx);
                    }
                    _ => row.stepper(canvas, rect, &value),
                }
            },
        );
    }
}

fn draw_binding(canvas: &mut Canvas, mut place: Rect, command: Command, fixed: &str, listening: bool, cx: &Context) {
    let keys = &cx.settings.keys;
    let letter = if listening { None } else { keys.letter(command) };
    let cap = Chord::letter(letter.unwrap_or('?')).to_string();
    widgets::key_cap(canvas, &mut place, &cap, listening);
    place.cut_left(8.0);
    match keys.conflict(command) {
        Some(winner) => canvas.text(
            &say!("binding-taken", command = winner.name(), key = keys.chord(command)),
            Style::CAPTION,
            canvas.theme.trouble,
            place,
        ),
        None => canvas.text(fixed, Style::SMALL, canvas.theme.quiet, place),
    };
}
