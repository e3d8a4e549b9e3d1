//! Turning what all the pads hold into presses and repeats.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::state::{PadNews, PadState, Thumbs};
use crate::app::input::{Input, PadButton, PadChord, PadFamily};
use crate::app::window::repeat::FIRST_DELAY;

/// A direction that follows hard on another counts only if it is still held this long after that one ended. A stick
/// that springs back overshoots, and a thumb that leaves the D-pad rolls over the next arm.
const SETTLING: Duration = Duration::from_millis(60);

struct Pad {
    family: PadFamily,
    thumbs: Thumbs,
    /// When the last direction that counted ended, by the pad's clock.
    let_go_at: Option<Duration>,
    /// When its direction will count, if it does not yet.
    settles: Option<Instant>,
}

impl Pad {
    fn down(&self) -> Vec<PadButton> {
        let dir = self.thumbs.dir.filter(|_| self.settles.is_none());
        self.thumbs.buttons.iter().copied().chain(dir.map(PadButton::Toward)).collect()
    }

    /// How long a direction has yet to be held at this time.
    fn unsettled(&self, at: Duration) -> Option<Duration> {
        SETTLING.checked_sub(at.abs_diff(self.let_go_at?))
    }

    fn follow(&mut self, state: &PadState, at: Duration, now: Instant) {
        let before = self.thumbs.dir;
        self.thumbs.follow(state);
        if self.thumbs.dir != before {
            if before.is_some() && self.settles.is_none() {
                self.let_go_at = Some(at);
            }
            self.settles = self.thumbs.dir.and(self.unsettled(at)).map(|wait| now + wait);
        }
    }
}

#[derive(Default)]
pub struct Hands {
    pads: BTreeMap<usize, Pad>,
    /// What any pad holds. Two that hold the same button make one press, as a pad and Steam's copy of it do.
    down: Vec<PadButton>,
    /// The last button pressed, and when it next repeats.
    held: Option<(PadButton, Instant)>,
    inputs: Vec<Input>,
    /// The window lacks the focus, so the presses are another program's.
    is_deaf: bool,
}

impl Hands {
    /// True if the game has something to take.
    pub fn hear(&mut self, number: usize, news: PadNews, now: Instant) -> bool {
        match news {
            PadNews::Came(family, state) => {
                let mut pad = Pad { family, thumbs: Thumbs::default(), let_go_at: None, settles: None };
                pad.thumbs.follow(&state);
                self.down.extend(pad.down());
                self.pads.insert(number, pad);
            }
            PadNews::Changed(state, at) => {
                // A direction may have settled while nobody looked.
                self.change(number, now, |pad| pad.settles = pad.settles.filter(|_| pad.unsettled(at).is_some()));
                self.change(number, now, |pad| pad.follow(&state, at, now));
            }
            PadNews::Went => {
                self.change(number, now, |pad| pad.thumbs = Thumbs::default());
                if self.pads.remove(&number).is_some() && self.pads.is_empty() {
                    self.inputs.push(Input::NoPad);
                }
            }
        }
        !self.inputs.is_empty() || self.is_settling()
    }

    /// Changes a pad, and notes the presses and releases that this makes.
    fn change(&mut self, number: usize, now: Instant, change: impl FnOnce(&mut Pad)) {
        let Some(pad) = self.pads.get_mut(&number) else { return };
        change(pad);
        let family = pad.family;
        let before = std::mem::replace(&mut self.down, self.pads.values().flat_map(Pad::down).collect());
        self.held.take_if(|(button, _)| !self.down.contains(button));
        for &button in self.down.iter().filter(|button| !before.contains(button) && !self.is_deaf) {
            let shift = button != PadChord::SHIFT && self.down.contains(&PadChord::SHIFT);
            self.inputs.push(Input::Pad(PadChord { button, shift }, family));
            self.held = Some((button, now + FIRST_DELAY));
        }
    }

    pub fn take(&mut self, has_focus: bool, now: Instant) -> Vec<Input> {
        self.is_deaf = !has_focus;
        for number in self.pads.keys().copied().collect::<Vec<usize>>() {
            self.change(number, now, |pad| pad.settles = pad.settles.filter(|&settles| settles > now));
        }
        if self.is_deaf {
            self.held = None;
            self.inputs.retain(|&input| input == Input::NoPad);
        }
        std::mem::take(&mut self.inputs)
    }

    /// As for a key: missed repeats are dropped, and with no interval the button stops repeating.
    pub fn repeat(&mut self, now: Instant, interval: Option<Duration>) -> Option<Input> {
        // The interval is that of the last press taken, which a later one has overtaken.
        if !self.inputs.is_empty() {
            return None;
        }
        self.held.take_if(|_| interval.is_none());
        let (_, due) = self.held.as_mut().filter(|(_, due)| *due <= now)?;
        *due = (*due + interval?).max(now);
        Some(Input::PadRepeat)
    }

    fn is_settling(&self) -> bool {
        !self.is_deaf && self.pads.values().any(|pad| pad.settles.is_some())
    }

    pub fn is_anything_due(&self) -> bool {
        self.held.is_some() || self.is_settling()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::PadButton::{A, RightTrigger, Toward};
    use crate::grid::Dir;

    const UP: PadButton = Toward(Dir::Up);
    const RIGHT: PadButton = Toward(Dir::Right);

    /// Two pads, and a clock that counts milliseconds.
    struct Table(Hands, Instant);

    impl Table {
        fn new() -> Table {
            let mut table = Table(Hands::default(), Instant::now());
            for number in 0..2 {
                table.0.hear(number, PadNews::Came(PadFamily::Xbox, PadState::default()), table.1);
            }
            table
        }

        fn at(&self, millis: u64) -> Instant {
            self.1 + Duration::from_millis(millis)
        }

        fn hold(&mut self, number: usize, millis: u64, buttons: &[PadButton]) -> bool {
            let state = PadState { buttons: buttons.to_vec(), ..PadState::default() };
            self.0.hear(number, PadNews::Changed(state, Duration::from_millis(millis)), self.at(millis))
        }

        fn presses(&mut self, millis: u64) -> Vec<PadButton> {
            let button = |input| if let Input::Pad(chord, _) = input { Some(chord.button) } else { None };
            self.0.take(true, self.at(millis)).into_iter().filter_map(button).collect()
        }

        fn repeats(&mut self, from: u64, to: u64) -> Vec<u64> {
            let interval = Some(Duration::from_millis(100));
            (from..to).step_by(10).filter(|&millis| self.0.repeat(self.at(millis), interval).is_some()).collect()
        }
    }

    #[test]
    fn a_held_direction_repeats_as_a_key_does_until_its_pad_goes() {
        let mut table = Table::new();
        assert!(table.hold(0, 0, &[UP]));
        assert_eq!(table.presses(0), [UP]);
        assert_eq!(table.repeats(0, 500), [260, 360, 460]);
        table.0.hear(0, PadNews::Went, table.at(500));
        assert!(!table.0.is_anything_due());
        assert_eq!(table.0.take(true, table.at(500)), []);
        assert!(table.0.hear(1, PadNews::Went, table.at(500)));
        assert_eq!(table.0.take(true, table.at(500)), [Input::NoPad]);
    }

    #[test]
    fn a_thumb_that_rolls_off_makes_no_second_step_but_one_that_turns_does() {
        for (lifted, expected) in [(130, &[RIGHT][..]), (200, &[RIGHT, UP])] {
            let mut table = Table::new();
            for (millis, buttons) in [(0, &[RIGHT][..]), (80, &[RIGHT, UP]), (100, &[UP]), (lifted, &[])] {
                table.hold(0, millis, buttons);
            }
            assert_eq!(table.presses(900), expected);
        }
    }

    #[test]
    fn a_turn_that_is_held_counts_with_no_more_word_from_the_pad() {
        let mut table = Table::new();
        table.hold(0, 0, &[RIGHT]);
        table.presses(0);
        assert!(table.hold(0, 100, &[UP]) && table.0.is_anything_due());
        assert_eq!((table.presses(150), table.presses(160)), (vec![], vec![UP]));
    }

    #[test]
    fn two_pads_act_as_one_and_a_release_wakes_nobody() {
        let mut table = Table::new();
        table.hold(0, 0, &[A]);
        table.hold(1, 2, &[A]);
        table.hold(1, 50, &[RightTrigger]);
        assert_eq!(table.presses(50), [A, RightTrigger]);
        assert!(!table.hold(0, 60, &[]));
        table.hold(0, 70, &[UP]);
        assert_eq!(table.0.take(true, table.at(70)), [Input::Pad(PadChord::shifted(UP), PadFamily::Xbox)]);
    }

    #[test]
    fn nothing_counts_that_went_down_in_another_window_or_before_the_pad_came() {
        let mut table = Table::new();
        table.hold(0, 0, &[UP]);
        assert_eq!(table.0.take(false, table.at(0)), []);
        assert!(!table.hold(0, 100, &[UP, A]) && !table.0.is_anything_due());
        let pressed = PadState { buttons: vec![RightTrigger], ..PadState::default() };
        table.0.hear(2, PadNews::Came(PadFamily::Xbox, pressed), table.at(150));
        assert_eq!(table.presses(200), []);
        table.hold(0, 300, &[]);
        table.hold(0, 400, &[A]);
        assert_eq!(table.presses(400), [A]);
    }
}
