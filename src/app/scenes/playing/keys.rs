//! The keys that play names: on the buttons under the board, and in its help.

use super::Playing;
use super::game::LiveGame;
use super::looking;
use crate::app::context::Context;
use crate::app::games::{can_wear_skin, guide};
use crate::app::input::Command;
use crate::app::scenes::help::HelpPage;
use crate::app::ui::widgets::KeyHint;
use crate::generate::Kind;
use crate::grid::Dir;
use crate::wording::{Worded, say};

pub fn way_back(game: &LiveGame) -> KeyHint {
    KeyHint::new(Command::Back, if game.level.is_trial() { say!("play-key-editor") } else { say!("play-key-menu") })
}

pub fn arrows() -> KeyHint {
    KeyHint::group(say!("play-cap-arrows"), say!("play-key-move")).on_pad(Command::STEPS)
}

pub fn shifted_arrows(game: &LiveGame) -> Option<KeyHint> {
    let label = guide::shift_label(game.session().position(), game.level.kind())?;
    Some(KeyHint::group(say!("play-cap-shift-arrow"), label).standing_for(Dir::ALL.map(Command::Shifted)))
}

fn walls(game: &LiveGame) -> Option<KeyHint> {
    let label = if game.view.reveals { say!("play-key-hide-walls") } else { say!("play-key-peek") };
    game.level.guide().hides_walls.then(|| KeyHint::new(Command::Walls, label))
}

/// Four buttons that are always there, and before them those that matter just now.
pub fn buttons(Playing { game, coaching, steering, meeting, .. }: &Playing) -> Vec<KeyHint> {
    let (guide, session, coach) = (game.level.guide(), game.session(), &coaching.coach);
    let is_marking = steering.gestures.marker.room.is_some();
    let for_now = [
        game.view.camera.is_cropped().then(|| KeyHint::new(Command::ZoomOut, say!("play-key-zoom-out"))),
        walls(game),
        guide.has_marks.then(|| KeyHint::new(Command::Mark, say!("play-key-mark")).urgent(is_marking)),
        (guide.can_be_lost && coach.loss().is_some())
            .then(|| KeyHint::new(Command::Rewind, say!("play-key-rewind")).urgent(true)),
        (session.history().len() < session.run().moves.len()).then(|| KeyHint::of(Command::Redo)),
        meeting.button(),
        game.looking.button(),
    ];
    let hint = if coach.can_show() {
        KeyHint::new(Command::Hint, say!("play-key-show-me"))
    } else {
        KeyHint::of(Command::Hint)
    };
    let always = [KeyHint::of(Command::Undo), KeyHint::of(Command::Restart), hint, way_back(game)];
    for_now.into_iter().flatten().chain(always).collect()
}

pub fn help_page(playing: &Playing, cx: &Context) -> HelpPage {
    let (game, level) = (&playing.game, &playing.game.level);
    let [up, left, down, right] = [Command::Up, Command::Left, Command::Down, Command::Right].map(|dir| cx.key(dir));
    let pair = |commands: [Command; 2], label: String| {
        KeyHint::group(format!("{} {}", cx.key(commands[0]), cx.key(commands[1])), label).standing_for(commands)
    };
    let guide = level.guide();
    let keys = [
        Some(match cx.pad {
            Some(_) => arrows(),
            None => KeyHint::group(say!("play-cap-arrows"), say!("play-key-move-or", up, left, down, right)),
        }),
        shifted_arrows(game),
        level.upright.board.rules().map(|_| KeyHint::group(say!("play-cap-drag"), say!("play-key-push"))),
        Some(KeyHint::of(Command::Undo)),
        Some(KeyHint::of(Command::Restart)),
        Some(KeyHint::group(say!("play-cap-wheel"), say!("play-key-scrub"))),
        Some(KeyHint::of(Command::Hint)),
        walls(game),
        guide.can_be_lost.then(|| KeyHint::of(Command::Rewind).urgent(playing.coaching.coach.loss().is_some())),
        guide.has_marks.then(|| KeyHint::of(Command::Mark).urgent(playing.steering.gestures.marker.room.is_some())),
    ];
    let pairs = [
        (level.level_ref.pack.entries.len() > 1)
            .then(|| pair([Command::PreviousLevel, Command::NextLevel], say!("play-key-levels"))),
        (!guide.hides_walls).then(|| pair([Command::TurnView, Command::MirrorView], say!("play-key-turn"))),
    ];
    let legend = guide::legend_of(&level.upright.board);
    let reverse = level.upright.board.reversed().is_ok().then(|| KeyHint::of(Command::Reverse));
    // Messages name these, and a pad has no other way to them.
    let has_file = level.level_ref.file().is_some();
    let for_pad = [Some(Command::Last), has_file.then_some(Command::Import)].into_iter().flatten();
    let for_pad = for_pad.filter(|_| cx.pad.is_some()).map(KeyHint::of);
    HelpPage {
        title: say!("play-help-title", game = level.kind().game().words()),
        kind: Some(level.kind()),
        legend,
        keys: keys.into_iter().flatten().collect(),
        other_keys: pairs
            .into_iter()
            .flatten()
            .chain(reverse)
            .chain(looking::keys())
            .chain(for_pad)
            .chain(other_commands(game))
            .collect(),
    }
}

/// Those that this level adds come first.
fn other_commands(game: &LiveGame) -> Vec<KeyHint> {
    use Command::*;

    use crate::level::Rules;
    let guide = game.level.guide();
    let other_rules = game.level.upright.board.rules().map(|rules| match rules {
        Rules::Mover => guide::of(Kind::Classic).caption,
        Rules::Classic => guide::of(Kind::Mover).caption,
    });
    let level_ref = &game.level.level_ref;
    let special = [
        Some(KeyHint::of(Redo)),
        (level_ref.has_notes() && level_ref.pack.entries.len() > 1).then(|| KeyHint::of(NextUnsolved)),
        level_ref.has_notes().then(|| KeyHint::of(Notes)),
        (game.level.upright.board.rules().is_some() && !game.level.is_trial())
            .then(|| KeyHint::new(EditPosition, say!("editor-from-position"))),
        can_wear_skin(level_ref).then(|| KeyHint::of(Skin)),
        other_rules.map(|label| KeyHint::new(Command::Rules, label)),
        guide.has_marks.then(|| KeyHint::new(Delete, say!("play-key-clear-marks"))),
    ];
    let mut rest = vec![
        Solution,
        Best,
        Improve,
        Solutions,
        Snapshot,
        CopySolution,
        CopyForForum,
        CopyBoard,
        Save,
        Open,
        Copy,
        Paste,
        Edit,
        New,
    ];
    let zoom_at = if game.view.camera.is_partial() { 0 } else { rest.len() };
    rest.splice(zoom_at..zoom_at, [ZoomIn, ZoomOut]);
    rest.extend([Picture, Settings, FullScreen, Quit]);
    special.into_iter().flatten().chain(rest.into_iter().map(KeyHint::of)).collect()
}
