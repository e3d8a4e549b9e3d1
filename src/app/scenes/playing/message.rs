//! What the message under the board says.

use super::Playing;
use super::game::LiveGame;
use super::story;
use crate::app::board::Setting;
use crate::app::context::Context;
use crate::app::games::Gestures;
use crate::app::input::Command;
use crate::app::scenes::hud::Speech;
use crate::app::ui::notice::{Notice, Tone};
use crate::coach::{Offer, Remark};
use crate::rules::Position;
use crate::wording::campaign::JobLine;
use crate::wording::{Marked, Worded, marked, paragraph, say, sentence, translated};

/// The most characters of a notice that are shown in front of a loss, so that the loss always has room.
const LONGEST_LEAD: usize = 200;

/// The scene's message. The tip gives way to a word on what was just unpacked.
pub fn speech(playing: &Playing, cx: &Context) -> Speech {
    speech_after(playing.game.status.notice(), playing, cx)
}

/// The same, as it is with no answer to the last key.
pub fn standing_speech(playing: &Playing, cx: &Context) -> Speech {
    speech_after(None, playing, cx)
}

fn speech_after(answer: Option<Notice>, playing: &Playing, cx: &Context) -> Speech {
    let game = &playing.game;
    let tip = game.session().level().notes.tip.as_deref().map(translated);
    match (message(answer, playing, cx), &game.view.unpacked) {
        // In a maze, the one who is being moved is the client.
        (Some(notice), _) if notice.is_own_voice && !matches!(game.session().position(), Position::Maze(..)) => {
            Speech::OwnVoice(notice, Setting::plain().client_name(), Setting::plain().client)
        }
        (Some(notice), None) => Speech::Notice(notice),
        (Some(notice), Some(_)) if tip.as_ref() != Some(&notice.text) => Speech::Notice(notice),
        (_, Some(remark)) => Speech::SmallTalk(remark.clone()),
        (None, None) => Speech::SmallTalk(
            story::of_job(game, JobLine::Request).map_or_else(|| game.level.guide().goal, |line| line.words()),
        ),
    }
}

/// A loss is always told. The answer to the last key goes in front of it, never in its place.
fn message(
    answer: Option<Notice>,
    Playing { game, coaching, steering, meeting, .. }: &Playing,
    cx: &Context,
) -> Option<Notice> {
    let is_hinted = game.session().aids().hinted;
    let thinking = || coaching.is_thinking().then(|| Notice::new(Tone::Hint, say!("play-thinking")));
    let answer = answer.or_else(|| meeting.offer(cx)).or_else(thinking);
    if let Some(loss) = coaching.coach.loss() {
        let is_own_voice = answer.as_ref().is_some_and(|answer| answer.is_own_voice);
        let loss = with_key(loss, is_hinted, cx);
        let words = match answer {
            Some(answer) => Marked::from(lead_in(&answer.text)).followed_by(loss),
            None => loss,
        };
        return Some(Notice { is_own_voice, ..Notice::marked(Tone::Trouble, words) });
    }
    answer
        .or_else(|| coaching.coach.advice().map(|advice| Notice::marked(Tone::Hint, with_key(advice, is_hinted, cx))))
        .or_else(|| prompt(game, &steering.gestures, cx).map(|text| Notice::new(Tone::Plain, text)))
}

/// What to do next in the gesture under way, or else the level's tip.
fn prompt(game: &LiveGame, gestures: &Gestures, cx: &Context) -> Option<String> {
    if let Some(prompt) = gestures.drag.prompt() {
        Some(prompt)
    } else if gestures.marker.room.is_some() {
        Some(match cx.pad {
            Some(pad) => say!("pad-play-marking", shift = pad.shift(), key = cx.key(Command::Back)),
            None => say!("play-marking", key = cx.key(Command::Mark)),
        })
    } else if let Some(tip) = &game.session().level().notes.tip {
        Some(paragraph(story::opening(game).into_iter().chain([translated(tip)])))
    } else if game.view.camera.is_partial() && game.session().moves() == 0 {
        Some(say!("play-view-follows", smaller = cx.key(Command::ZoomOut), larger = cx.key(Command::ZoomIn)))
    } else {
        None
    }
}

/// A notice as the opening of a longer message.
fn lead_in(text: &str) -> String {
    match text.char_indices().nth(LONGEST_LEAD) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None if text.ends_with('…') => text.to_owned(),
        None => sentence(text),
    }
}

/// The coach's words, and the key that takes up its offer.
fn with_key(Remark { saying, offer }: Remark, is_hinted: bool, cx: &Context) -> Marked {
    let Some(offer) = offer else { return saying.marked() };
    let key = cx.key(Command::Hint);
    saying.marked().followed_by(match offer {
        Offer::GiveIdea | Offer::GiveHint if is_hinted => marked!("offer-hint", key),
        Offer::GiveIdea => marked!("offer-idea", key),
        Offer::GiveHint => marked!("offer-hint-at-a-cost", key),
        Offer::TellMore => marked!("offer-more", key),
        Offer::PlayIt => marked!("offer-play-it", key),
        Offer::Rewind => marked!("offer-rewind", key = cx.key(Command::Rewind)),
        Offer::Redo => marked!("offer-redo", key = cx.key(Command::Redo)),
    })
}
