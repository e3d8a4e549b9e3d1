//! Breadth-first search from a plan's start. It keeps, for each layout, the set of tiles that the avatar has come to.

use rustc_hash::FxHashMap;

use super::ground::ParcelGround;
use super::plan::{MOST_PIECES, ParcelPlan};
use crate::generate::tiles::{TileSet, each};
use crate::grid::Dir;
use crate::level::Label;

/// A loose box: the number of its tile, and its label.
type LooseBox = Option<(u8, Option<Label>)>;
/// The number of the ground, and the boxes in sorted order.
type LayoutKey = (u32, [LooseBox; MOST_PIECES]);

pub enum ParcelOutcome {
    Won(Vec<Dir>),
    Impossible,
    /// It would take more moves or more work than was allowed to tell.
    Unsettled,
}

struct ParcelLayout {
    key: LayoutKey,
    boxes: TileSet,
    reached: TileSet,
    /// Its latest place in `found`.
    latest: usize,
}

/// A push from one layout to another, with the tile that the avatar enters.
#[derive(Clone, Copy)]
struct ParcelPush {
    from: usize,
    to: usize,
    tile: TileSet,
    dir: Dir,
}

/// Working space, kept between searches.
#[derive(Default)]
pub struct ParcelSearch {
    has_belts: bool,
    /// Each with its live tiles.
    grounds: Vec<(ParcelGround, TileSet)>,
    ground_numbers: FxHashMap<ParcelGround, u32>,
    layouts: Vec<ParcelLayout>,
    layout_numbers: FxHashMap<(u32, u64), usize>,
    /// Layouts, each with the avatar's tiles, in the order of the moves that they take.
    found: Vec<(usize, TileSet)>,
    pushes: Vec<ParcelPush>,
    /// For each number of moves, where its part of `found` and of `pushes` begins.
    layers: Vec<(usize, usize)>,
}

impl ParcelSearch {
    /// The work of the last search.
    pub fn work(&self) -> usize {
        self.found.len() + 2 * self.pushes.len() + 4 * self.grounds.len()
    }

    pub fn run(&mut self, plan: &ParcelPlan, most_moves: usize, most_work: usize) -> ParcelOutcome {
        self.begin(plan);
        while self.layers.len() <= most_moves && self.work() <= most_work {
            let layer = self.layers[self.layers.len() - 1].0..self.found.len();
            if layer.is_empty() {
                return ParcelOutcome::Impossible;
            }
            self.layers.push((self.found.len(), self.pushes.len()));
            if let Some(win) = layer.into_iter().find_map(|at| self.expand(self.found[at])) {
                return ParcelOutcome::Won(self.moves_to(win));
            }
        }
        ParcelOutcome::Unsettled
    }

    fn begin(&mut self, plan: &ParcelPlan) {
        self.grounds.clear();
        self.ground_numbers.clear();
        self.layouts.clear();
        self.layout_numbers.clear();
        self.found.clear();
        self.pushes.clear();
        self.layers = vec![(0, 0)];
        self.has_belts = plan.boxes().any(|(_, label)| label == Some(Label::Treadmill));
        let mut boxes = plan.boxes().map(|(tile, label)| (tile.trailing_zeros() as u8, label));
        let key = (self.ground_number(plan.ground()), std::array::from_fn(|_| boxes.next()));
        if let Some(first) = self.layout_number(key) {
            self.reach(first, plan.avatar);
        }
    }

    fn ground_number(&mut self, ground: ParcelGround) -> u32 {
        *self.ground_numbers.entry(ground).or_insert_with(|| {
            self.grounds.push((ground, ground.live_tiles(self.has_belts)));
            self.grounds.len() as u32 - 1
        })
    }

    /// `None` if a box is on a dead tile.
    fn layout_number(&mut self, (ground, loose): LayoutKey) -> Option<usize> {
        let boxes = loose.iter().flatten().fold(0, |boxes, (tile, _)| boxes | 1 << tile);
        if boxes & !self.grounds[ground as usize].1 != 0 {
            return None;
        }
        let code =
            |(tile, label): (u8, Option<Label>)| u16::from(tile) << 3 | label.map_or(1, |label| 2 + label as u16);
        let mut codes = loose.map(|loose| loose.map_or(0, code));
        codes.sort_unstable();
        let packed = codes.into_iter().fold(0, |packed, code| packed << 16 | u64::from(code));
        Some(*self.layout_numbers.entry((ground, packed)).or_insert_with(|| {
            self.layouts.push(ParcelLayout { key: (ground, loose), boxes, reached: 0, latest: 0 });
            self.layouts.len() - 1
        }))
    }

    /// Says whether any of the tiles is new.
    fn reach(&mut self, number: usize, tiles: TileSet) -> bool {
        let layout = &mut self.layouts[number];
        let new = tiles & !layout.reached;
        if new != 0 && layout.reached != 0 && layout.latest >= self.layers[self.layers.len() - 1].0 {
            self.found[layout.latest].1 |= new;
        } else if new != 0 {
            layout.latest = self.found.len();
            self.found.push((number, new));
        }
        layout.reached |= new;
        new != 0
    }

    fn ground_of(&self, layout: usize) -> &ParcelGround {
        &self.grounds[self.layouts[layout].key.0 as usize].0
    }

    /// Where the moves end that enter these tiles and push nothing.
    #[inline]
    fn walks(&self, layout: usize, ahead: TileSet, dir: Dir) -> TileSet {
        let ground = self.ground_of(layout);
        let free = !ground.holes & !self.layouts[layout].boxes;
        match ahead & free {
            entered if entered & ground.slippery() == 0 => entered,
            entered => ground.rests(entered, dir, free).into_iter().fold(0, |all, rests| all | rests),
        }
    }

    /// Makes every move from these tiles, up to a push that wins.
    fn expand(&mut self, (from, tiles): (usize, TileSet)) -> Option<ParcelPush> {
        let mut walked = 0;
        for dir in Dir::ALL {
            let ahead = self.ground_of(from).ahead(tiles, dir);
            walked |= self.walks(from, ahead, dir);
            for tile in each(ahead & self.layouts[from].boxes) {
                let Some(key) = self.after_push(from, tile, dir) else { continue };
                if key.1.iter().all(Option::is_none) {
                    return Some(ParcelPush { from, to: from, tile, dir });
                }
                if let Some(to) = self.layout_number(key).filter(|&to| self.reach(to, tile)) {
                    self.pushes.push(ParcelPush { from, to, tile, dir });
                }
            }
        }
        self.reach(from, walked);
        None
    }

    fn after_push(&mut self, from: usize, tile: TileSet, dir: Dir) -> Option<LayoutKey> {
        let ParcelLayout { key: (mut number, mut loose), boxes, .. } = self.layouts[from];
        let ground = self.ground_of(from);
        let (end, heading) = match ground.ahead(tile, dir) & !boxes {
            0 => return None,
            entered if entered & ground.slippery() == 0 => (entered, dir),
            entered => ground.rests(entered, dir, !boxes).into_iter().zip(Dir::ALL).find(|(end, _)| *end != 0)?,
        };
        let pushed = loose.iter_mut().find(|loose| loose.is_some_and(|(at, _)| 1 << at == tile))?;
        let (_, label) = pushed.take()?;
        if end & (ground.homes | ground.holes) == 0 {
            *pushed = Some((end.trailing_zeros() as u8, label));
        } else {
            number = self.ground_number(ground.after_delivery(label, end, heading));
        }
        Some((number, loose))
    }

    fn moves_to(&self, win: ParcelPush) -> Vec<Dir> {
        let before = |push: &ParcelPush| (push.from, self.ground_of(push.from).ahead(push.tile, push.dir.opposite()));
        let (mut layout, mut tile) = before(&win);
        let mut moves = vec![win.dir];
        for layers in self.layers.windows(3).rev() {
            let earlier = self.found[layers[0].0..layers[1].0].iter().filter(|found| found.0 == layout);
            let mut starts = earlier.flat_map(|found| each(found.1)).flat_map(|from| Dir::ALL.map(|dir| (from, dir)));
            let walk =
                starts.find(|&(from, dir)| self.walks(layout, self.ground_of(layout).ahead(from, dir), dir) == tile);
            if let Some((from, dir)) = walk {
                moves.push(dir);
                tile = from;
            } else {
                let push = self.pushes[layers[1].1..layers[2].1].iter().find(|it| (it.to, it.tile) == (layout, tile));
                let push = push.expect("a position is reached by a walk or a push");
                moves.push(push.dir);
                (layout, tile) = before(push);
            }
        }
        moves.reverse();
        moves
    }
}
