//! The places that the coach's picture marks.

use super::places::{grouped, route};
use super::survey::Survey;
use crate::coach::Annotation;
use crate::grid::{Dir, Pos};
use crate::wording::{in_a_row, say};

/// An area with more tiles than this is given by its corners.
const MOST_TILES: usize = 3;
/// Of each sort of mark, only the first so many are named.
const MOST_ALIKE: usize = 6;

/// One phrase for each sort of mark: "marked: box, 2 right".
pub fn places_of_marks(picture: &[Annotation], now: Survey) -> Vec<String> {
    let mut entries: Vec<(String, String)> = Vec::new();
    for (heading, place) in Annotation::marks(picture).filter_map(|mark| entry(mark, now)) {
        let is_room = entries.iter().filter(|(known, _)| *known == heading).count() < MOST_ALIKE;
        entries.push((heading, if is_room { place } else { say!("reader-and-so-on") }));
    }
    grouped(entries)
}

fn entry(mark: &Annotation, now: Survey) -> Option<(String, String)> {
    Some(match *mark {
        Annotation::Subject(span) => (say!("reader-mark-subject"), now.thing_and_place(span.0)),
        Annotation::Fault(span) => (say!("reader-mark-fault"), now.thing_and_place(span.0)),
        Annotation::Destination(span) => (say!("reader-mark-destination"), now.thing_and_place(span.0)),
        Annotation::Ghost(placed) => (say!("reader-mark-ghost"), now.place(placed.at)),
        Annotation::GhostMover(pos) => (say!("reader-mark-ghost-mover"), now.place(pos)),
        Annotation::Stand(pos) => (say!("reader-mark-stand"), now.place(pos)),
        Annotation::Stop(pos) => (say!("reader-mark-stop"), now.place(pos)),
        Annotation::WrongMove(pos, dir) => (say!("reader-mark-wrong-move", dir), now.place(pos)),
        Annotation::Blocked(pos, dir) => (say!("reader-mark-blocked", dir), now.place(pos)),
        Annotation::Within(ref tiles) => (say!("reader-mark-within"), area(tiles, now)?),
        Annotation::Beyond(ref tiles) => (say!("reader-mark-beyond"), area(tiles, now)?),
        Annotation::Laid(ref parcel) => (say!("reader-mark-unpacks"), now.place(parcel.home)),
        Annotation::Route(ref path) => {
            let dirs: Vec<Dir> = path.windows(2).filter_map(|step| step[0].dir_to(step[1])).collect();
            (say!("reader-mark-route"), Some(route(&dirs)).filter(|_| !dirs.is_empty())?)
        }
        // A maze's hint names its sides itself, and the rest only adorn a mark that is named.
        Annotation::Side(_) | Annotation::Deduced(..) => return None,
        Annotation::Pins(_) | Annotation::Gone(_) | Annotation::Walk(_) | Annotation::Stage(_) => return None,
    })
}

fn area(tiles: &[Pos], now: Survey) -> Option<String> {
    let corner = |pick: fn(u16, u16) -> u16| {
        let corner = tiles.iter().copied().reduce(|a, b| Pos { row: pick(a.row, b.row), col: pick(a.col, b.col) });
        corner.map(|pos| now.place(pos))
    };
    let (first, last) = (corner(u16::min)?, corner(u16::max)?);
    Some(match tiles.len() {
        ..=MOST_TILES => in_a_row(tiles.iter().map(|&pos| now.place(pos))),
        count => say!("reader-area", count, first, last),
    })
}
