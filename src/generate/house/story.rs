//! A shortest solution played through the game's own rules, with a note of what makes it worth playing.

use super::backward_search::HouseDistances;
use super::plan::{HousePieces, HousePlan};
use crate::generate::tiles::{TileSet, position, shift, tile_at};
use crate::grid::{Dir, Grid};
use crate::level::{Piece, Tile};
use crate::rules::push::PushState;
use crate::rules::{Landing, Push, Step};

#[derive(Default)]
pub struct SolutionStory {
    pub moves: Vec<Dir>,
    /// Runs of pushes of one piece in one direction. Each is a decision.
    pub lines: usize,
    pub changes_of_piece: usize,
    pub sofa_lines: usize,
    /// Every tile that the avatar or a piece enters or starts on.
    pub touched: TileSet,
    /// The tiles that a box slides over without stopping.
    pub slid_over: TileSet,
    /// The arrows that turn the avatar or a box, and those of them that turn a box.
    pub turned_on: TileSet,
    pub box_turned_on: TileSet,
    /// The holes that are entered after they were filled, and those of them that a piece enters.
    pub bridges: TileSet,
    pub piece_bridges: TileSet,
    /// Whether a locked piece stops a sliding box, or the sliding avatar.
    pub lock_stops_box: bool,
    pub lock_stops_avatar: bool,
    /// The direction of the last push, and the tiles where it left its piece.
    last_push: Option<(Dir, TileSet)>,
}

impl SolutionStory {
    /// The start must be `par` moves from a win.
    pub fn of(
        plan: &HousePlan,
        distances: &HouseDistances,
        mut pieces: HousePieces,
        avatar: TileSet,
        par: usize,
    ) -> SolutionStory {
        let mut state = PushState::start(&plan.furnish(Grid::filled(8, 8, Tile::WALL), position, pieces, avatar));
        let mut story = SolutionStory { touched: avatar | pieces.boxes | pieces.sofa, ..SolutionStory::default() };
        for left in (0..par).rev() {
            let mut steps = Dir::ALL.into_iter().filter_map(|dir| state.step(dir).ok());
            let step = steps.find(|step| distances.is_at(left, after(pieces, step), tile_at(step.to)));
            let step = step.expect("the backward search follows the rules");
            pieces = after(pieces, &step);
            state.apply(&step);
            story.note(&step, &state, plan, pieces);
        }
        story
    }

    /// `state` and `pieces` are those after the step.
    fn note(&mut self, step: &Step, state: &PushState, plan: &HousePlan, pieces: HousePieces) {
        let is_sofa = matches!(step.push, Some(Push { piece: Piece::Sofa(_), .. }));
        let mut heading = Some(step.dir);
        let mut entered: TileSet = if is_sofa { pieces.sofa } else { 0 };
        let mut turned_on: TileSet = 0;
        let mut end = step.to;
        for pos in state.path(step).into_iter().filter(|_| !is_sofa) {
            let onward = heading.and_then(|dir| state.tiles()[pos].ground().onward(dir));
            turned_on |= if onward.is_some() && onward != heading { tile_at(pos) } else { 0 };
            entered |= tile_at(pos);
            heading = onward;
            end = pos;
        }
        let lock_stops = !is_sofa && heading.is_some_and(|dir| state.is_locked(end.step(dir)));
        self.moves.push(step.dir);
        self.touched |= entered;
        self.turned_on |= turned_on & !tile_at(end);
        let Some(push) = step.push else {
            self.bridges |= entered & plan.holes;
            self.lock_stops_avatar |= lock_stops;
            return;
        };
        if push.landing != Landing::Hole {
            self.bridges |= entered & plan.holes;
            self.piece_bridges |= entered & plan.holes;
        }
        if !is_sofa {
            self.slid_over |= entered & !tile_at(end);
            self.box_turned_on |= turned_on & !tile_at(end);
        }
        self.lock_stops_box |= lock_stops;
        let same_piece = self.last_push.filter(|&(_, left_on)| left_on & tile_at(step.to) != 0);
        let is_new_line = same_piece.is_none_or(|(dir, _)| dir != step.dir);
        self.lines += usize::from(is_new_line);
        self.sofa_lines += usize::from(is_new_line && is_sofa);
        self.changes_of_piece += usize::from(self.last_push.is_some() && same_piece.is_none());
        self.last_push = Some((step.dir, if is_sofa { pieces.sofa } else { tile_at(push.to) }));
    }
}

fn after(pieces: HousePieces, step: &Step) -> HousePieces {
    let others = pieces.boxes & !tile_at(step.to);
    match step.push {
        None => pieces,
        Some(Push { piece: Piece::Sofa(_), .. }) => HousePieces { sofa: shift(pieces.sofa, step.dir), ..pieces },
        Some(Push { landing: Landing::Hole, to, .. }) => {
            HousePieces { boxes: others, open_holes: pieces.open_holes ^ tile_at(to), ..pieces }
        }
        Some(Push { to, .. }) => HousePieces { boxes: others | tile_at(to), ..pieces },
    }
}
