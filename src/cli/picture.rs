//! Boards drawn as text, for people.

use crate::format::{board_rows, cell_rows, trail_rows};
use crate::grid::{Dir, Pos};
use crate::level::{Maze, Side, room_name};
use crate::rules::Position;
use crate::session::Session;

/// The game as it stands. A maze shows only the walls that were bumped, unless `whole` is asked for or it is won.
pub fn draw(session: &Session, whole: bool) -> Vec<String> {
    let rows = match session.position() {
        position @ Position::Push(_) => {
            let rows = board_rows(position).unwrap_or_else(|| cells(position));
            rows.into_iter().chain(letter(session)).collect()
        }
        Position::Warp(_, player) => warp(session, *player),
        Position::Maze(board, mouse) => {
            let is_known = |side: Side| whole || session.is_won() || session.discoveries().walls.contains(&side);
            maze(board, *mouse, |side| board.has_wall(side) && is_known(side))
        }
    };
    rows.iter().map(|row| format!("  {}", row.trim_end())).collect()
}

/// A room that Sokoban's characters cannot show, as the cells of its file in columns.
fn cells(position: &Position) -> Vec<String> {
    let rows = cell_rows(position).unwrap_or_default();
    let width = rows.iter().flatten().map(|cell| cell.len()).max().unwrap_or(1);
    rows.iter().map(|row| row.iter().map(|cell| format!("{:width$} ", cell.replace(' ', "."))).collect()).collect()
}

/// Where the room's lost letter is, counted from 0 as its note counts.
fn letter(session: &Session) -> Option<String> {
    let Pos { row, col } = session.level().notes.letter?;
    Some(if session.holds_letter() { "Letter: held".to_owned() } else { format!("Letter: {row} {col}") })
}

/// The map with `@` for the player, and beside it the trail once there is one.
fn warp(session: &Session, player: Pos) -> Vec<String> {
    let trail = trail_rows(session).filter(|rows| rows.iter().any(|row| row.contains('o')));
    let spaced = |row: &str| row.chars().flat_map(|tile| [tile, ' ']).collect::<String>();
    let mut rows = board_rows(session.position()).unwrap_or_default();
    if trail.is_some() || session.moves() > 0 {
        let col = usize::from(player.col);
        rows[usize::from(player.row)].replace_range(col..=col, "@");
    }
    let beside = |index: usize| trail.as_ref().map(|trail| spaced(&trail[index])).unwrap_or_default();
    rows.iter().enumerate().map(|(index, row)| format!("{}    {}", spaced(row), beside(index))).collect()
}

/// `@` is the mouse and `C` the cheese.
fn maze(maze: &Maze, mouse: Pos, shows_wall: impl Fn(Side) -> bool) -> Vec<String> {
    let size = maze.size();
    let is_closed = |room: Pos, dir: Dir| maze.side(room, dir).is_none_or(&shows_wall);
    let mut rows = vec![(1..=size).map(|col| format!("{col:>4}")).fold(" ".to_owned(), |row, label| row + &label)];
    rows.push(format!("  +{}", "---+".repeat(size)));
    for row in 0..size {
        let mut inside = format!("{} |", &room_name(Pos::new(row, 0))[..1]);
        let mut below = "  +".to_owned();
        for room in (0..size).map(|col| Pos::new(row, col)) {
            let piece = [(mouse, '@'), (maze.cheese(), 'C')].into_iter().find(|&(at, _)| at == room);
            let clue = if maze.has_clues() { maze.clue(room).to_string() } else { " ".to_owned() };
            let side = if is_closed(room, Dir::Right) { '|' } else { ' ' };
            inside += &format!(" {}{clue}{side}", piece.map_or(' ', |(_, symbol)| symbol));
            below += if is_closed(room, Dir::Down) { "---+" } else { "   +" };
        }
        rows.extend([inside, below]);
    }
    rows
}
