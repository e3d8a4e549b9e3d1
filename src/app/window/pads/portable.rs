//! Windows and macOS: reading pads through gilrs, which knows each model's layout.

use std::time::UNIX_EPOCH;

use gilrs::{Axis, Button, EventType, Gamepad, GilrsBuilder};

use super::state::{PadNews, PadState};
use crate::app::input::{PadButton, PadFamily};
use crate::grid::Dir;

/// Tells of every pad for ever. It ends at once if the system has no way to read them.
pub fn listen(mut tell: impl FnMut(usize, PadNews) -> bool) {
    // Force feedback has a thread that never rests.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    for (id, pad) in gilrs.gamepads() {
        tell(id.into(), PadNews::Came(family(&pad), state(&pad)));
    }
    while let Some(event) = gilrs.next_event_blocking(None) {
        let pad = gilrs.gamepad(event.id);
        let news = match event.event {
            EventType::Connected => PadNews::Came(family(&pad), state(&pad)),
            EventType::Disconnected => PadNews::Went,
            _ => PadNews::Changed(state(&pad), event.time.duration_since(UNIX_EPOCH).unwrap_or_default()),
        };
        tell(event.id.into(), news);
    }
}

fn family(pad: &Gamepad) -> PadFamily {
    PadFamily::of_vendor(pad.vendor_id().unwrap_or_default())
}

fn state(pad: &Gamepad) -> PadState {
    // gilrs names the face buttons by their places, and Nintendo's letters lie the other way round.
    let [a, b, x, y] = match family(pad) {
        PadFamily::Nintendo => [Button::East, Button::South, Button::North, Button::West],
        PadFamily::Xbox | PadFamily::PlayStation => [Button::South, Button::East, Button::West, Button::North],
    };
    let buttons = [
        (a, PadButton::A),
        (b, PadButton::B),
        (x, PadButton::X),
        (y, PadButton::Y),
        (Button::LeftTrigger, PadButton::LeftBumper),
        (Button::RightTrigger, PadButton::RightBumper),
        (Button::LeftTrigger2, PadButton::LeftTrigger),
        (Button::RightTrigger2, PadButton::RightTrigger),
        (Button::Select, PadButton::Select),
        (Button::Start, PadButton::Start),
        (Button::DPadUp, PadButton::Toward(Dir::Up)),
        (Button::DPadRight, PadButton::Toward(Dir::Right)),
        (Button::DPadDown, PadButton::Toward(Dir::Down)),
        (Button::DPadLeft, PadButton::Toward(Dir::Left)),
    ];
    PadState {
        buttons: buttons.into_iter().filter(|&(theirs, _)| pad.is_pressed(theirs)).map(|(_, ours)| ours).collect(),
        stick: [pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)],
        triggers: [0.0; 2],
    }
}
