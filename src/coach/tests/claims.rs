//! What a player takes each reason to claim, held against every play on the whole board. docs/coach.md has the table.

use std::collections::BTreeSet;

use super::listing::{Layout, Listing, Move};
use crate::coach::loss::Loss;
use crate::coach::pieces::{self, Placed};
use crate::coach::played::Played;
use crate::coach::reason::{Obstacle, PushedFrom, Reason};
use crate::coach::remark::Annotation;
use crate::grid::{Dir, Pos};
use crate::level::{Tile, WarpMap};
use crate::rules::push::PushState;
use crate::rules::{Position, Refusal, Step, passage, slide};

/// The most positions that are listed for one claim.
const MOST_POSITIONS: usize = 60_000;

/// The tiles of a picture's marks of one sort.
macro_rules! marked {
    ($loss:expr, $sort:pat) => {
        Annotation::marks(&$loss.picture)
            .filter(|it| matches!(it, $sort))
            .flat_map(Annotation::tiles)
            .collect::<BTreeSet<Pos>>()
    };
}

/// Whether the reason is true. `None` if there are too many positions to tell.
pub fn holds(game: impl Into<Played>, loss: &Loss) -> Option<bool> {
    let game: Played = game.into();
    match &game.position {
        Position::Push(board) => Claim::new(board, loss).and_then(|claim| {
            Some(claim.names_the_culprits()? && claim.has_unbroken_paths() && claim.holds(&game.pushes)?)
        }),
        Position::Warp(map, player) => Some(trap_holds(map, *player, loss)),
        Position::Maze(..) => panic!("a maze has no reasons"),
    }
}

fn trap_holds(map: &WarpMap, player: Pos, loss: &Loss) -> bool {
    let within = marked!(loss, Annotation::Within(_));
    let slides: Vec<_> = within.iter().flat_map(|&pos| Dir::ALL.map(|dir| slide::step(map, pos, dir))).collect();
    let is_endless = slides.contains(&Err(Refusal::EndlessLoop));
    let is_closed = within.contains(&player) && slides.iter().flatten().all(|step| within.contains(&step.to));
    let expected = match is_endless || slides.iter().any(Result::is_ok) {
        true => Reason::Trap { rests: within.len(), circles: is_endless },
        false => Reason::NoSlide,
    };
    is_closed && !within.contains(&map.finish()) && loss.reason == expected
}

pub fn can_win(state: &PushState) -> Option<bool> {
    Some(Listing::new(state, MOST_POSITIONS, false)?.layouts.iter().any(|layout| layout.state.loose_boxes() == 0))
}

struct Claim<'a> {
    board: &'a PushState,
    loss: &'a Loss,
    all: Listing,
    /// The pieces of the board, and those of them that the reason blames.
    pieces: Vec<Placed>,
    blamed: Vec<Placed>,
}

impl<'a> Claim<'a> {
    fn new(board: &'a PushState, loss: &'a Loss) -> Option<Claim<'a>> {
        let pieces = pieces::movable(board);
        let blamed = pieces.iter().copied().filter(|it| loss.boxes.contains(&it.at)).collect();
        Some(Claim { board, loss, all: Listing::new(board, MOST_POSITIONS, true)?, pieces, blamed })
    }

    /// A plain room with no other boxes that can move. Any other room stays whole.
    fn with_only(&self, is_kept: impl Fn(&Placed) -> bool) -> PushState {
        let mut room = self.board.clone();
        for placed in self.pieces.iter().filter(|it| self.board.is_plain() && !is_kept(it)) {
            room.set_tile(placed.at, room.tiles()[placed.at].without_box());
        }
        room
    }

    /// The game is lost. In a plain room the blamed boxes are a proof by themselves, and none can be spared.
    fn names_the_culprits(&self) -> Option<bool> {
        let Claim { board, loss, .. } = self;
        let mut holds = loss.boxes.iter().all(|&pos| board.tiles()[pos].piece().is_some() && !board.is_locked(pos));
        holds &= !self.all.winnable()[0];
        if board.is_plain() && board.loose_boxes() > 0 && self.blamed.len() == loss.boxes.len() {
            holds &= !can_win(&self.with_only(|it| self.blamed.contains(it)))?;
            for spared in &self.blamed {
                holds &= can_win(&self.with_only(|it| it != spared && self.blamed.contains(it)))?;
            }
        }
        Some(holds)
    }

    /// Every path of the picture and the ghost goes from tile to tile, and jumps only between wardrobes that can be open.
    fn has_unbroken_paths(&self) -> bool {
        let drawn = Annotation::marks(&self.loss.picture).filter_map(|mark| match mark {
            Annotation::Route(path) | Annotation::Walk(path) => Some(path),
            _ => None,
        });
        let moves = self.loss.attempts.iter().flat_map(|attempt| &attempt.moves);
        let played = moves.flat_map(|made| made.push.iter().map(|(_, path)| path).chain([&made.path]));
        let is_step =
            |pair: &[Pos]| pair[0].distance(pair[1]) == 1 || pair.iter().all(|&it| self.board.tiles()[it].is_home());
        drawn.chain(played).all(|path| path.len() > 1 && path.windows(2).all(is_step))
    }

    /// The numbers of the pieces that stand on these tiles.
    fn pieces_on(&self, tiles: &BTreeSet<Pos>) -> Vec<usize> {
        (0..self.pieces.len()).filter(|&it| tiles.contains(&self.pieces[it].at)).collect()
    }

    /// Every place that these pieces ever have, with whether it is a delivery.
    fn places(&self, pieces: &[usize]) -> impl Iterator<Item = (Placed, bool)> {
        self.all.layouts.iter().flat_map(move |layout| pieces.iter().map(|&it| layout.pieces[it]))
    }

    /// It never happens, or if the sentence says so only with a piece stuck.
    fn never(&self, would_strand: bool, happens: impl Fn(&Layout, Pos) -> bool) -> bool {
        let stuck = if would_strand { self.all.stuck() } else { vec![false; self.all.positions.len()] };
        let mut positions = self.all.positions.iter().zip(stuck);
        positions.all(|(&(layout, mover), is_stuck)| is_stuck || !happens(&self.all.layouts[layout], mover))
    }

    /// Whenever it happens, a blamed box is stuck, or they are lost even with one of them gone.
    fn only_with_a_jam(&self, happens: impl Fn(&Layout, Pos) -> bool) -> Option<bool> {
        let (all, blamed) = (&self.all, self.pieces_on(&self.loss.boxes.iter().copied().collect()));
        let happens = |position: usize| happens(all.layout(position), all.positions[position].1);
        let hopes: Vec<Vec<bool>> = blamed.iter().map(|&it| all.leads_to(|layout| layout.pieces[it].1)).collect();
        let without = |position: usize, spared: usize| {
            let mut room = all.state(position);
            let gone =
                all.layout(position).pieces.iter().enumerate().filter(|(it, _)| *it == spared || !blamed.contains(it));
            gone.for_each(|(_, (placed, _))| room.set_tile(placed.at, room.tiles()[placed.at].without_box()));
            room
        };
        // A jam lasts, so the first time in each play is enough.
        let firsts = all.reached_by(|made| !happens(made.from));
        for position in (0..firsts.len()).filter(|&it| firsts[it] && happens(it) && hopes.iter().all(|hope| hope[it])) {
            let mut wins = blamed.iter().map(|&spared| can_win(&without(position, spared)));
            if wins.find(|&wins| wins != Some(true)).unwrap_or(Some(true))? {
                return Some(false);
            }
        }
        Some(self.board.is_plain())
    }

    /// The blamed pieces can fill each of these homes, and could then be won if the piece on it were not there.
    fn are_in_the_way(&self, homes: &BTreeSet<Pos>) -> Option<bool> {
        let room = Listing::new(&self.with_only(|it| self.blamed.contains(it)), MOST_POSITIONS, false)?;
        Some(homes.iter().all(|&home| {
            room.moves.iter().any(|made| {
                let filler = Placed::pushed_by(&made.step).map(|(_, after)| after).filter(|it| it.covers(home));
                filler.is_some_and(|it| can_win(&pieces::opened(&room.state(made.to), it)) == Some(true))
            })
        }))
    }

    fn holds(&self, pushes: &[Step]) -> Option<bool> {
        let Claim { board, loss, all, .. } = self;
        let (faults, subjects) = (marked!(loss, Annotation::Fault(_)), marked!(loss, Annotation::Subject(_)));
        let (within, beyond) = (marked!(loss, Annotation::Within(_)), marked!(loss, Annotation::Beyond(_)));
        let spot = marked!(loss, Annotation::Stand(_) | Annotation::Stop(_));
        let (crossed, ringed) = (self.pieces_on(&faults), self.pieces_on(&subjects));
        let never_move =
            |pieces: &[usize]| all.moves.iter().all(|made| made.piece.is_none_or(|it| !pieces.contains(&it)));
        let stay_within =
            |pieces: &[usize]| self.places(pieces).flat_map(|(it, _)| it.tiles()).all(|pos| within.contains(&pos));
        let never_get_home = |pieces: &[usize]| !pieces.is_empty() && self.places(pieces).all(|(_, is_home)| !is_home);
        let mover_stays_within = all.positions.iter().all(|(_, mover)| within.contains(mover));
        let is_free_home =
            |&pos: &Pos| board.tiles()[pos].is_home() && !board.is_locked(pos) || board.tiles()[pos].is_open_hole();
        let are_filled = |layout: &Layout, homes: &BTreeSet<Pos>| {
            homes.iter().all(|&pos| layout.state.tiles()[pos].piece().is_some())
        };
        let is_stopped = |layout: &Layout, _| ringed.iter().any(|&it| spot.contains(&layout.pieces[it].0.at));
        let locks =
            faults.iter().filter(|&&pos| board.is_locked(pos) && Placed::on(board, pos).unwrap().at == pos).count();
        Some(match loss.reason {
            Reason::Corner { .. } => crossed.len() == 1 && never_move(&crossed),
            Reason::CorneredByLocks { locks: said, .. } => crossed.len() == 1 && never_move(&crossed) && locks == said,
            Reason::CorneredByWardrobe { .. } => {
                let is_barred = loss.picture.iter().any(|it| matches!(it, Annotation::Blocked(..)));
                crossed.len() == 1 && never_move(&crossed) && board.open_wardrobes().is_some() && is_barred
            }
            Reason::TooFewLeft { count, left, .. } => {
                let needed = self.pieces.iter().flat_map(|it| it.tiles()).count();
                let free: BTreeSet<Pos> = board.tiles().positions().filter(is_free_home).collect();
                (crossed.len(), free.len()) == (count, left) && free == subjects && left < needed
            }
            Reason::Frozen { count, .. } => crossed.len() == count && never_move(&crossed),
            Reason::Wall { count, homes, .. } => {
                crossed.len() == count
                    && stay_within(&crossed)
                    && within.iter().copied().filter(is_free_home).count() == homes
                    && homes < count
            }
            Reason::WalledOff { .. } => mover_stays_within && faults.is_disjoint(&within),
            Reason::PieceCutOff { locks: said, .. } => {
                mover_stays_within && subjects.is_disjoint(&within) && locks == said
            }
            Reason::HomesCutOff { locks: said, count, .. } => {
                let homes = if said == 0 { &faults } else { &subjects };
                let needed = self.pieces.iter().flat_map(|it| it.tiles()).filter(|pos| within.contains(pos)).count();
                let is_short = within.iter().copied().filter(is_free_home).count() < needed;
                mover_stays_within && homes.is_disjoint(&within) && (homes.len(), locks) == (count, said) && is_short
            }
            Reason::OutOfReach { count, rests, .. } => {
                mover_stays_within && never_move(&crossed) && (crossed.len(), within.len()) == (count, rests)
            }
            Reason::ShutIn { count, would_strand, .. } | Reason::Corral { count, would_strand, .. } => {
                crossed.len() == count
                    && !beyond.is_empty()
                    && self.never(would_strand, |_, mover| beyond.contains(&mover))
            }
            Reason::CorralJams { count } => {
                crossed.len() == count
                    && !beyond.is_empty()
                    && self.only_with_a_jam(|_, mover| beyond.contains(&mover))?
            }
            Reason::NoStandJams { count, dir } => {
                let (piece, place, stand) = self.missing_push();
                (crossed.len() + 1, place, stand.step(dir)) == (count, self.pieces[piece], place.at)
                    && self.only_with_a_jam(|layout, mover| layout.pieces[piece].0 == place && mover == stand)?
            }
            Reason::NoStand { dir, from, obstacle, is_on_tile, would_strand, .. } => {
                self.cannot_push(dir, from, would_strand) && self.is_the_obstacle(obstacle, is_on_tile)?
            }
            Reason::MoverCannotStop { dir, from, would_strand, .. } => {
                let slides = all.moves.iter().filter(|made| made.piece.is_none());
                let mut crossed = slides.flat_map(|made| all.path(made));
                self.cannot_push(dir, from, would_strand) && crossed.any(|pos| spot.contains(&pos))
            }
            Reason::SlidesAcrossHome { dir, would_strand } => {
                let crosses = |made: &Move| {
                    let path = passage::of_piece(&all.layout(made.from).state, &made.step);
                    made.piece == Some(ringed[0])
                        && path.windows(2).any(|it| spot.contains(&it[0]) && it[0].step(dir) == it[1])
                };
                spot.iter().all(is_free_home) && all.moves.iter().any(crosses) && self.never(would_strand, is_stopped)
            }
            Reason::BoxCannotStop { would_strand } => spot.len() == 1 && self.never(would_strand, is_stopped),
            Reason::OnlySlidesAcross => stay_within(&ringed) && never_get_home(&ringed),
            Reason::SplitPair { .. } => {
                never_get_home(&ringed) && locks == 1 && !faults.is_disjoint(&marked!(loss, Annotation::Destination(_)))
            }
            Reason::NoRoute { .. } | Reason::NoRoutePastLock { .. } => {
                let piece = [crossed, ringed].concat();
                let is_sofa = !self.pieces[piece[0]].piece.is_box();
                let lock = faults.iter().find(|&&pos| board.is_locked(pos)).and_then(|&pos| Placed::on(board, pos));
                let room = self.with_only(|it| self.blamed.contains(it));
                let is_the_lock = lock.map_or(Some(true), |lock| can_win(&pieces::opened(&room, lock)))?;
                stay_within(&piece)
                    && never_get_home(&piece)
                    && (is_sofa || !within.iter().any(is_free_home))
                    && is_the_lock
            }
            Reason::TooFewHomes { count, homes, holes, needed, missed, .. } => {
                let mut filled = self.places(&crossed).filter(|(_, is_home)| *is_home).flat_map(|(it, _)| it.tiles());
                let is_counted = (crossed.len(), subjects.len(), beyond.len()) == (count, homes + holes, missed);
                is_counted
                    && subjects.len() < count.max(needed)
                    && filled.all(|pos| subjects.contains(&pos) && !beyond.contains(&pos))
            }
            Reason::FacingHomes => {
                let mut fillings =
                    all.moves.iter().filter(|made| made.step.push.is_some_and(|it| subjects.contains(&it.to)));
                fillings.all(|made| subjects.contains(&made.step.from))
                    && self.never(false, |it, _| are_filled(it, &subjects))
            }
            Reason::HomesBlockEachOther { .. } => {
                self.never(false, |it, _| are_filled(it, &faults)) && self.are_in_the_way(&faults)?
            }
            Reason::FirstHomeIsInTheWay { homes, .. } => {
                let places = loss
                    .picture
                    .iter()
                    .filter_map(|it| if let Annotation::Fault(span) = it { Some(span.0) } else { None });
                places.clone().count() == homes && self.are_in_the_way(&places.collect())?
            }
            Reason::TooSoon { count, would_strand, .. } => {
                let home = marked!(loss, Annotation::Ghost(_));
                let delivers =
                    |made: &Move| made.piece.is_some_and(|it| ringed.contains(&it) && all.layout(made.to).pieces[it].1);
                let (before, stuck) = (all.reached_by(|made| !delivers(made)), all.stuck());
                let mut firsts = all.moves.iter().filter(|made| before[made.from] && delivers(made));
                let is_only =
                    firsts.all(|made| home.contains(&made.step.push.unwrap().to) || would_strand && stuck[made.to]);
                ringed.len() == count && is_only && self.are_in_the_way(&home)?
            }
            Reason::NoSafePush { count, .. } => crossed.len() == count && self.arrows_strand(&crossed, true),
            Reason::Gridlock { count, delivered, .. } => {
                let at_home = |layout: &Layout| crossed.iter().filter(|&&it| layout.pieces[it].1).count();
                let is_counted = (crossed.len(), at_home(&all.layouts[0])) == (count, delivered);
                is_counted
                    && self.never(true, |layout, _| at_home(layout) > delivered)
                    && self.arrows_strand(&crossed, false)
            }
            Reason::CoveredHole
            | Reason::LineInTheWay { .. }
            | Reason::WrongSide { .. }
            | Reason::WrongHome { .. }
            | Reason::RugTookHome { .. }
            | Reason::SpentInHole { .. }
            | Reason::HomeTaken { .. }
            | Reason::CannotUnpack { .. }
            | Reason::UnpackedTooSoon { .. } => super::parcels::holds(board, pushes, all, loss)?,
            Reason::NeedsAPush => board.loose_boxes() == 0,
            Reason::NoWayHome { .. } => never_get_home(&crossed),
            // That they cannot all get home, and that the rest could without any one, is in `names_the_culprits`.
            Reason::OnlyAlone { count } | Reason::OneTooMany { count } => board.is_plain() && crossed.len() == count,
            Reason::NoOrder { count, .. } => crossed.len() == count,
            Reason::CheeseWalledOff | Reason::Trap { .. } | Reason::NoSlide => false,
        })
    }

    /// Each arrow's push leaves a piece stuck. If they `are_all`, no other can be the first push of these pieces.
    fn arrows_strand(&self, pieces: &[usize], are_all: bool) -> bool {
        let pushes_one = |made: &Move| made.piece.is_some_and(|it| pieces.contains(&it));
        let (before, stuck) = (self.all.reached_by(|made| !pushes_one(made)), self.all.stuck());
        self.all.moves.iter().filter(|made| before[made.from] && pushes_one(made)).all(|made| {
            if self.loss.picture.contains(&Annotation::WrongMove(made.step.to, made.step.dir)) {
                stuck[made.to]
            } else {
                !are_all
            }
        })
    }

    /// The ringed piece, the place from which it is to be pushed, and the tile that the mover needs.
    fn missing_push(&self) -> (usize, Placed, Pos) {
        let piece = self.pieces_on(&marked!(self.loss, Annotation::Subject(_)))[0];
        let routes = Annotation::marks(&self.loss.picture)
            .filter_map(|it| if let Annotation::Route(way) = it { Some(way[0]) } else { None });
        let stand = marked!(self.loss, Annotation::Stand(_) | Annotation::Stop(_)).pop_first().unwrap();
        (piece, Placed { at: routes.last().unwrap(), ..self.pieces[piece] }, stand)
    }

    /// The marked tile is behind the piece, and the mover is never on it while the piece is there.
    fn cannot_push(&self, dir: Dir, from: PushedFrom, would_strand: bool) -> bool {
        let (piece, place, stand) = self.missing_push();
        let behind = place.beside(dir.opposite()).map(|pos| self.board.ahead(pos.step(dir), dir.opposite()));
        let behind: Vec<Pos> = behind.filter(|&pos| !pieces::is_solid(self.board, pos)).collect();
        let is_named = match from {
            PushedFrom::Here => place == self.pieces[piece] && behind.iter().all(|&pos| pos == stand),
            PushedFrom::Ghost | PushedFrom::Later => {
                marked!(self.loss, Annotation::Ghost(_)).contains(&place.at) && behind.iter().all(|&pos| pos == stand)
            }
            PushedFrom::EitherHalf => behind.contains(&stand),
        };
        // No wardrobe that opens later lets him make the push from elsewhere.
        let is_made =
            |made: &&Move| made.step.dir == dir && Placed::pushed_by(&made.step).is_some_and(|it| it.0 == place);
        let is_behind = place.covers(self.board.ahead(stand, dir))
            && (from == PushedFrom::EitherHalf
                || self.all.moves.iter().filter(is_made).all(|made| made.step.from == stand));
        is_named
            && is_behind
            && self.never(would_strand, |layout, mover| layout.pieces[piece].0 == place && mover == stand)
    }

    /// The thing is what the sentence calls it, and is on the tile, or without it the mover could get there.
    fn is_the_obstacle(&self, obstacle: Obstacle, is_on_tile: bool) -> Option<bool> {
        let ((_, place, stand), board) = (self.missing_push(), self.board);
        let faults = marked!(self.loss, Annotation::Fault(_));
        let at = faults.first().copied().unwrap_or(place.at);
        let is_named = match obstacle {
            Obstacle::Many => {
                return Some(faults.is_empty() && !marked!(self.loss, Annotation::Within(_)).contains(&stand));
            }
            Obstacle::Itself => faults.is_empty(),
            Obstacle::Locked => board.is_locked(at),
            Obstacle::Alike | Obstacle::Unlike => self.pieces.iter().any(|it| it.covers(at)),
            Obstacle::Moved => marked!(self.loss, Annotation::Ghost(_)).contains(&at),
            Obstacle::Hole => board.tiles()[at].is_open_hole(),
        };
        if is_on_tile {
            return Some(is_named && faults.contains(&stand));
        }
        let room = Listing::new(&self.with_only(|it| self.blamed.contains(it)), MOST_POSITIONS, false)?;
        let arrivals = room.moves.iter().filter(|made| made.step.push.is_some()).map(|made| made.to);
        let mut states = [0].into_iter().chain(arrivals).map(|it| room.state(it));
        let is_the_cause = states.any(|mut state| {
            let was_in_place = Placed::on(&state, place.at) == Some(place);
            match Placed::on(&state, at) {
                Some(placed) => state = pieces::opened(&state, placed),
                None if state.tiles()[at].is_open_hole() => state.set_tile(at, Tile::FLOOR),
                None => return false,
            }
            was_in_place && crate::coach::reach::MoverReach::new(&state).reaches(stand)
        });
        Some(is_named && is_the_cause)
    }
}
