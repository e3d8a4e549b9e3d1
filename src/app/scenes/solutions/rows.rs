//! One saved game in the list: its row, and the card beside the list that says more.

use std::cell::OnceCell;

use crate::app::games::thumbnail;
use crate::app::geometry::Rect;
use crate::app::scenes::hud::LevelFacts;
use crate::app::ui::canvas::{Align, Canvas};
use crate::app::ui::sprites::Sprite;
use crate::app::ui::theme::{CONTROL_RADIUS, Style};
use crate::app::ui::widgets;
use crate::level::{Board, Level, LevelId, Room};
use crate::rules::Position;
use crate::session::{GameCounts, RecordKind, SavedGame, SavedGames};
use crate::wording::{Worded, say};
use crate::words::one_line;

pub const HEIGHT: f32 = 52.0;

pub struct GameRow {
    pub game: SavedGame,
    pub title: String,
    detail: String,
    is_record: bool,
    /// The board to show, made when the row is first selected.
    picture: OnceCell<Option<(Board, LevelId)>>,
}

impl GameRow {
    pub fn all_of(games: &SavedGames) -> Vec<GameRow> {
        let holders = RecordKind::ALL.map(|kind| games.best(kind));
        let row = |game: &SavedGame| {
            let name = one_line(&game.name);
            let record = match holders.map(|holder| holder.is_some_and(|holder| holder.is_same_game(game))) {
                [true, true] => Some(say!("solutions-best-both")),
                [true, false] => Some(say!("solutions-best-moves")),
                [false, true] => Some(say!("solutions-best-pushes")),
                [false, false] => None,
            };
            let kind = match game.is_snapshot() {
                true if game.was_cut_off => say!("solutions-cut-off"),
                true => say!("solutions-snapshot"),
                false => say!("solutions-solution"),
            };
            let mut details = vec![game.provenance.words()];
            details.extend(game.is_snapshot().then(|| match game.position {
                at if at < game.lurd.len() => say!("solutions-at-move-of", at, all = game.lurd.len()),
                at => say!("solutions-at-move", at),
            }));
            details.extend((record.is_some() && !name.is_empty()).then(|| name.clone()));
            GameRow {
                game: game.clone(),
                is_record: record.is_some(),
                title: record.unwrap_or(if name.is_empty() { kind } else { name }),
                detail: details.join(" · "),
                picture: OnceCell::new(),
            }
        };
        games.in_order().into_iter().map(row).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let theme = canvas.theme;
        let mut inside = rect.inset(10.0, 6.0);
        let (sprite, color) = match self.game.is_snapshot() {
            _ if self.is_record => (Sprite::Trophy, theme.accent),
            true => (Sprite::Bookmark, theme.coach),
            false => (Sprite::Tick, theme.good),
        };
        widgets::icon(canvas, sprite, inside.cut_left(36.0).cut_left(26.0).centred(22.0, 22.0), color);
        let GameCounts { moves, pushes, .. } = self.game.counts;
        let figures = [(pushes, say!("solutions-pushes-unit", pushes)), (moves, say!("solutions-moves-unit", moves))];
        for (number, unit) in figures.into_iter().filter(|&(number, _)| number > 0 && self.game.wins) {
            let mut cell = inside.cut_right(68.0);
            canvas.aligned(&number.to_string(), Style::STRONG, theme.text, cell.cut_top(22.0), Align::Right);
            canvas.aligned(&unit, Style::CAPTION, theme.quiet, cell, Align::Right);
        }
        canvas.text(&self.title, Style::STRONG, theme.text, inside.cut_top(22.0));
        canvas.text(&self.detail, Style::CAPTION, theme.quiet, inside);
    }

    /// `board` is the level's start.
    pub fn draw_details(&self, canvas: &mut Canvas, rect: Rect, board: &Board, facts: &LevelFacts) {
        let theme = canvas.theme;
        canvas.round(rect, CONTROL_RADIUS, theme.lit);
        let mut inside = rect.inset(14.0, 12.0);
        let picture = self.picture.get_or_init(|| {
            let level = Level::new(self.standing_board(board)?, "");
            let board = facts.orientation.level(&level).unwrap_or(level).board;
            let id = board.id();
            Some((board, id))
        });
        if let Some((board, id)) = picture {
            thumbnail(canvas, inside.cut_top(160.0), board, *id, facts.setting);
            inside.cut_top(10.0);
        }
        let GameCounts { moves, pushes, box_lines, box_changes } = self.game.counts;
        let figures = [
            (say!("solutions-moves"), moves),
            (say!("solutions-pushes"), pushes),
            (say!("solutions-box-lines"), box_lines),
            (say!("solutions-box-changes"), box_changes),
        ];
        for (label, number) in figures.into_iter().filter(|&(_, number)| number > 0) {
            let mut line = inside.cut_top(21.0);
            canvas.aligned(&number.to_string(), Style::LABEL, theme.text, line.cut_right(80.0), Align::Right);
            canvas.text(&label, Style::SMALL, theme.quiet, line);
        }
        inside.cut_top(8.0);
        for note in self.game.notes.lines().filter(|line| !line.is_empty()).take((inside.h / 18.0) as usize) {
            canvas.text(&one_line(note), Style::CAPTION, theme.quiet, inside.cut_top(18.0));
        }
    }

    /// A room as the saved game leaves it. The other games' pictures show only the start.
    fn standing_board(&self, board: &Board) -> Option<Board> {
        match (board, self.game.standing_position(board)?) {
            (Board::Push(room), Position::Push(state)) => {
                Room::new(state.tiles().clone(), state.avatar(), room.rules(), room.dialect()).ok().map(Board::Push)
            }
            (Board::Push(_) | Board::Warp(_) | Board::Maze(_), _) => Some(board.clone()),
        }
    }
}
