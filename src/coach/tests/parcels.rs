//! What the reasons of parcels claim. Each changed room is built again from the picture and the pushes, and listed.

use super::claims::can_win;
use super::listing::{Listing, Move};
use crate::coach::reason::Carried;
use crate::coach::{Annotation, Loss, Reason};
use crate::grid::{Dir, Pos};
use crate::level::{Ground, Label, Mark, Piece, Tile};
use crate::rules::Step;
use crate::rules::push::PushState;

/// Puts a parcel on a free home, and lays its line.
fn unpack(room: &mut PushState, label: Label, home: Pos, dir: Dir) {
    assert!(room.tiles()[home].is_home() && room.tiles()[home].is_free() && room.avatar() != home);
    let mut pos = room.ahead(home, dir);
    while pos != home && room.tiles().get(pos).is_some_and(|&it| it != Tile::WALL) && !room.is_locked(pos) {
        room.set_tile(pos, label.laid_on(room.tiles()[pos], dir));
        pos = room.ahead(pos, dir);
    }
    let locked = room.tiles()[home].with_piece(Some(Piece::Box(Some(label))));
    room.set_tile(home, if label == Label::Rug { Tile::FLOOR.with_ground(Ground::Carpet) } else { locked });
}

/// Gives these tiles the ground and the holes that they had `before`.
fn uncover(room: &mut PushState, before: &PushState, tiles: &[Pos]) {
    for &pos in tiles {
        let (old, now) = (before.tiles()[pos], room.tiles()[pos]);
        let is_covered = old.is_open_hole() && now.mark().is_none();
        room.set_tile(pos, if is_covered { old } else { now.with_ground(old.ground()) });
    }
}

/// `all` lists every play from `board`, to which `pushes` led.
pub fn holds(board: &PushState, pushes: &[Step], all: &Listing, loss: &Loss) -> Option<bool> {
    let marked = |is_sort: fn(&Annotation) -> bool| loss.picture.iter().find(|it| is_sort(it)).map(Annotation::tiles);
    let fault = || marked(|it| matches!(it, Annotation::Fault(_))).unwrap()[0];
    let subject = || marked(|it| matches!(it, Annotation::Subject(_))).unwrap()[0];
    let dashed = || marked(|it| matches!(it, Annotation::Destination(_))).unwrap()[0];
    let way = loss.picture.iter().find_map(|it| if let Annotation::Laid(laid) = it { Some(laid.dir) } else { None });
    let mut room = board.clone();
    let undo = |step: &Step| {
        room.undo(step);
        (room.clone(), *step)
    };
    let past: Vec<(PushState, Step)> = pushes.iter().rev().map(undo).collect();
    let mut unpacked = past.iter().filter_map(|(before, step)| Some((before, before.unpacking(step)?)));
    let mut room = board.clone();
    let is_alike = |made: &Move, all: &Listing, label: Label, home: Pos, dir: Dir| {
        let parcel = all.layout(made.from).state.unpacking(&made.step);
        parcel.is_some_and(|it| (it.label, it.home) == (label, home) && (it.dir == dir || label == Label::Wardrobe))
    };
    let is_named = match loss.reason {
        Reason::CoveredHole => {
            let (before, rug) = unpacked.rfind(|(_, it)| it.label == Label::Rug && it.line.contains(&fault())).unwrap();
            uncover(&mut room, before, &rug.line);
            let plays = Listing::new(&room, 60_000, true)?;
            let piece = plays.layouts[0].pieces.iter().position(|it| it.0.at == subject()).unwrap();
            let is_sunk = plays.layouts.iter().any(|it| it.state.is_won() && it.pieces[piece].0.at == fault());
            is_sunk && room.tiles()[fault()].is_open_hole()
        }
        Reason::LineInTheWay { label, carried } => {
            let striped = marked(|it| matches!(it, Annotation::Beyond(_))).unwrap();
            let (before, _) = unpacked.rfind(|(_, it)| it.label == label && it.line.contains(&striped[0])).unwrap();
            uncover(&mut room, before, &striped);
            let stop = marked(|it| matches!(it, Annotation::Stop(_))).map(|tiles| tiles[0]);
            let crosses = |made: &Move| {
                let is_box = made.step.push.is_some();
                is_box == (carried == Carried::Box) && all.path(made).iter().rev().skip(1).any(|&it| Some(it) == stop)
            };
            carried == Carried::Nothing || striped.contains(&stop.unwrap()) && all.moves.iter().any(crosses)
        }
        Reason::WrongSide { .. } | Reason::WrongHome { .. } | Reason::RugTookHome { .. } => {
            let (before, done) = unpacked.find(|(_, it)| it.home == fault()).unwrap();
            uncover(&mut room, before, &done.line);
            room.set_tile(done.home, room.tiles()[done.home].without_box().with_mark(Some(Mark::Home)));
            unpack(&mut room, done.label, dashed(), way.unwrap_or(done.dir));
            match loss.reason {
                Reason::WrongSide { label, dir, better } => {
                    (label, dir, Some(better), dashed()) == (done.label, done.dir, way, done.home)
                }
                Reason::WrongHome { label } => label == done.label && dashed() != done.home,
                _ => {
                    let plays = Listing::new(&room, 60_000, true)?;
                    let piece = plays.layouts[0].pieces.iter().position(|it| it.0.at == subject()).unwrap();
                    let mut wins = plays.layouts.iter().filter(|it| it.state.is_won());
                    done.label == Label::Rug && wins.any(|it| it.pieces[piece].0.covers(done.home))
                }
            }
        }
        Reason::SpentInHole { label } => {
            room.set_tile(fault(), Tile::FLOOR.with_mark(Some(Mark::Hole)));
            unpack(&mut room, label, dashed(), way.unwrap_or(Dir::Up));
            let mut made = pushes.iter().filter_map(|step| step.push);
            made.any(|push| push.to == fault() && push.is_gone() && push.piece.label() == Some(label))
        }
        Reason::HomeTaken { label } => {
            room.set_tile(subject(), room.tiles()[subject()].with_box());
            room.set_tile(fault(), room.tiles()[fault()].without_box());
            unpack(&mut room, label, fault(), way.unwrap());
            board.tiles()[fault()].piece() == Some(Piece::BOX) && board.tiles()[subject()].label() == Some(label)
        }
        Reason::CannotUnpack { label, dir, would_strand } => {
            room.set_tile(subject(), room.tiles()[subject()].without_box());
            unpack(&mut room, label, dashed(), dir);
            let stuck = all.stuck();
            let mut made = all.moves.iter().filter(|made| is_alike(made, all, label, dashed(), dir));
            board.tiles()[subject()].label() == Some(label) && made.all(|made| would_strand && stuck[made.to])
        }
        Reason::UnpackedTooSoon { label } => {
            let (before, done) = unpacked.find(|(_, it)| it.home == fault()).unwrap();
            let plays = Listing::new(before, 60_000, false)?;
            let winnable = plays.winnable();
            let mut later = plays.moves.iter().filter(|made| is_alike(made, &plays, label, done.home, done.dir));
            return Some(done.label == label && later.any(|made| winnable[made.to]));
        }
        _ => false,
    };
    Some(is_named && can_win(&room)?)
}
