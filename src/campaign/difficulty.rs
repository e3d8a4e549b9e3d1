//! The measure by which the campaign is ordered. docs/levels.md states it.

use crate::grid::Pos;
use crate::level::{Board, Level, Maze, Piece, Side, WarpMap};
use crate::rules::clues::Settled;
use crate::rules::{Position, Step, explorer, slide};

/// The work that a level's solution takes, and how easily it goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Difficulty {
    pub work: Vec<Term>,
    /// From 0 to 1: the share of positions that are lost, or of a clue maze's route that counting does not decide.
    pub risk: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub name: &'static str,
    pub count: usize,
    weight: f64,
}

impl Difficulty {
    /// `lost_share` is that of the level's `StateGraph`. `None` unless the level has a stored solution that plays.
    pub fn of(level: &Level, lost_share: f64) -> Option<Difficulty> {
        let mut position = Position::start(&level.board);
        let solution = level.notes.solution.as_ref()?;
        let steps: Vec<Step> = solution.iter().map(|&dir| position.play(dir).ok()).collect::<Option<_>>()?;
        let (work, risk) = match &level.board {
            Board::Push(_) => (push_work(&steps), lost_share),
            Board::Warp(map) => (slide_work(map, &steps), lost_share),
            Board::Maze(maze) => {
                let (walked, bumps) = explorer::mark(maze)?;
                (vec![term("steps", walked, 1.0), term("bumps", bumps, 1.0)], share_beyond_counting(maze, &steps))
            }
        };
        Some(Difficulty { work, risk })
    }

    pub fn score(&self) -> f64 {
        self.work.iter().map(|term| term.count as f64 * term.weight).sum::<f64>() * (1.0 + self.risk)
    }
}

fn term(name: &'static str, count: usize, weight: f64) -> Term {
    Term { name, count, weight }
}

fn push_work(steps: &[Step]) -> Vec<Term> {
    let pushes: Vec<(Pos, Pos)> = steps.iter().filter_map(piece_moved).collect();
    let mut lines = 0;
    let mut changes = 0;
    let mut away = 0;
    for (index, &(from, to)) in pushes.iter().enumerate() {
        let before = pushes[..index].last();
        changes += usize::from(before.is_some_and(|&(_, left_at)| left_at != from));
        lines += usize::from(!before.is_some_and(|&(a, b)| b == from && a.dir_to(b) == from.dir_to(to)));
        let home = pushes[index..].iter().fold(from, |at, &(from, to)| if at == from { to } else { at });
        away += usize::from(to.distance(home) > from.distance(home));
    }
    vec![
        term("moves", steps.len(), 0.1),
        term("lines", lines, 1.0),
        term("changes", changes, 1.0),
        term("away", away, 1.0),
    ]
}

/// Where the pushed piece stood and where it went. A sofa is followed by its top or left half, whichever was pushed.
fn piece_moved(step: &Step) -> Option<(Pos, Pos)> {
    let push = step.push?;
    Some(match push.piece {
        Piece::Box(_) => (step.to, push.to),
        Piece::Sofa(other) => (step.to.min(step.to.step(other)), push.to.min(push.to.step(other))),
    })
}

fn slide_work(map: &WarpMap, steps: &[Step]) -> Vec<Term> {
    let away = steps.iter().filter(|step| step.to.distance(map.finish()) > step.from.distance(map.finish())).count();
    let turns = steps.iter().map(|step| {
        let tiles = [vec![step.from], slide::path(map, step.from, step.dir)].concat();
        tiles.windows(3).filter(|three| three[0].dir_to(three[1]) != three[1].dir_to(three[2])).count()
    });
    vec![term("moves", steps.len(), 1.0), term("away", away, 1.0), term("turns", turns.sum(), 0.25)]
}

fn share_beyond_counting(maze: &Maze, steps: &[Step]) -> f64 {
    if !maze.has_clues() {
        return 0.0;
    }
    let counted = Settled::by_counting(maze);
    let sides = steps.iter().filter_map(|step| Side::between(step.from, step.to));
    sides.filter(|&side| !counted.contains(side)).count() as f64 / steps.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::StateGraph;
    use crate::level::Rules;
    use crate::testing::{dirs, house, maze, room, warp};

    fn measure(board: Board, solution: &str) -> Difficulty {
        let mut level = Level::new(board, "Test");
        level.notes.solution = Some(dirs(solution));
        Difficulty::of(&level, StateGraph::of(&level.board).unwrap().lost_share()).unwrap()
    }

    fn counts(difficulty: &Difficulty) -> Vec<usize> {
        difficulty.work.iter().map(|term| term.count).collect()
    }

    #[test]
    fn pushes_count_by_line_change_and_direction() {
        assert_eq!(counts(&measure(room(".$@$ .", Rules::Mover), "LrRR")), [4, 2, 1, 0]);
        assert_eq!(counts(&measure(room(".@$  |##   ", Rules::Mover), "RdrruLLL")), [8, 2, 0, 1]);
    }

    #[test]
    fn a_sofa_is_one_piece_whichever_half_is_pushed() {
        assert_eq!(counts(&measure(house("X, , , |A,L1,L1, |X,X,H,H"), "RurrD")), [5, 2, 0, 0]);
    }

    #[test]
    fn slides_count_their_turns_and_lost_positions_raise_the_score() {
        assert_eq!(counts(&measure(warp("F.<|XS.|XXX"), "ru")), [2, 1, 1]);
        assert_eq!(measure(warp("FXX|S>."), "u").score(), 1.0 + 1.0 / 3.0);
    }

    #[test]
    fn a_maze_counts_the_explorer_and_what_counting_leaves_open() {
        assert_eq!(measure(maze(2, false, "a2|b2"), "dr").score(), 5.0);
        assert_eq!(measure(maze(3, true, "b2|b3 c2|c3"), "rrdd").risk, 0.25);
    }
}
