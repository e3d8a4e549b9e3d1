//! The sign before each building, with a mark for every room. A click on the building is a click on its sign.

use super::map::MapView;
use super::panel;
use super::plots::Plot;
use crate::app::geometry::{Point, Rect};
use crate::app::input::{Control, Part, Role};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::{self, Color, Style, Weight};
use crate::app::ui::widgets;
use crate::level::Game;
use crate::library::{Address, Town};
use crate::session::Medal;
use crate::wording::{Worded, say};

/// The face, edge, letters and number of a sign.
struct SignColors([Color; 4]);

const CHOSEN: SignColors =
    SignColors([Color::hex(0xffc857), Color::hex(0xd3922e), Color::hex(0x33263a), Color::hex(0x8a3417)]);
const LIT: SignColors =
    SignColors([Color::hex(0xfff6e4), Color::hex(0xdcc3a0), Color::hex(0x33263a), Color::hex(0xb0482c)]);
const DARK: SignColors =
    SignColors([Color::hex(0x35345f), Color::hex(0x25244a), Color::hex(0xf1edfa), Color::hex(0xb4b0dc)]);

const OTHER_GAME: SignColors =
    SignColors([Color::hex(0xd6ecfa), Color::hex(0x8fb0d0), Color::hex(0x33263a), Color::hex(0x33263a)]);

/// A sign's measures, which shrink with the map only as far as they can still be read.
struct SignSize {
    style: Style,
    /// The distance from one room's mark to the next.
    pitch: f32,
    padding: f32,
    height: f32,
}

impl SignSize {
    fn at(zoom: f32) -> SignSize {
        let (size, pitch, padding, height) = match zoom {
            0.85.. => (14.5, 13.5, 10.0, 42.0),
            0.62.. => (13.0, 11.0, 8.0, 34.0),
            _ => (11.0, 8.0, 5.0, 26.0),
        };
        SignSize { style: Style { size, weight: Weight::Bold }, pitch, padding, height }
    }
}

/// Makes the buildings themselves answer the pointer.
pub fn building_under_pointer(canvas: &mut Canvas, map: &MapView) -> Option<Address> {
    let mut hovered = None;
    for address in Address::on(map.map) {
        let frame = map.rect(Plot::of(address).frame);
        if canvas.control(frame.inset(frame.w * 0.08, 0.0).offset(0.0, frame.h * 0.1), control(Role::Handle, address)) {
            hovered = Some(address);
        }
    }
    hovered
}

/// Returns the place of each.
pub fn draw(
    canvas: &mut Canvas,
    map: &MapView,
    town: &Town,
    chosen: Address,
    hovered: Option<Address>,
) -> Vec<(Address, Rect)> {
    let mut places: Vec<Rect> = Vec::new();
    for address in Address::on(map.map) {
        places.push(draw_sign(canvas, map, town, address, address == chosen, Some(address) == hovered, &places));
    }
    Address::on(map.map).zip(places).collect()
}

/// The small signs of the ways into other games. A click on the place is a click on its sign.
pub fn draw_places(canvas: &mut Canvas, map: &MapView) {
    let size = SignSize::at(map.zoom);
    let style = Style { size: (size.style.size - 2.0).max(10.0), ..size.style };
    for place in &map.map.places {
        let Some(index) = Game::ALL.iter().position(|game| game.key() == place.game) else { continue };
        let (words, drawn) = (Game::ALL[index].words(), Drawing::named(&map.own(&place.drawing)).size());
        let (width, height) = (canvas.width(&words, style) + 1.6 * size.padding, style.line_height() + 2.0);
        let sign = Rect::around(map.point(place.sign.into()).offset(0.0, height / 2.0), width, height);
        let thing = map.rect(Rect::around(Point::from(place.foot).offset(0.0, -drawn.y / 2.0), drawn.x, drawn.y));
        let is_hovered = canvas.control(thing, Control::new(Role::Handle, &words, Part::Game, index))
            | canvas.control(sign, Control::new(Role::Button, &words, Part::Game, index));
        let SignColors([ground, edge, ink, _]) = if is_hovered { CHOSEN } else { OTHER_GAME };
        canvas.round(sign.offset(0.0, 2.0), height, edge);
        canvas.round(sign, height, ground);
        canvas.centred(&words, style, ink, sign);
    }
}

/// Stuck on the top of a sign.
pub fn draw_new_tag(canvas: &mut Canvas, sign: Rect) {
    let words = say!("news-tag").to_uppercase();
    let width = canvas.width(&words, Style::TAG) + 14.0;
    let tag = Rect::new(sign.right() - width, sign.y - 17.0, width, 18.0);
    canvas.cover_part(tag);
    canvas.round(tag, tag.h, Color::hex(0xc73a4a));
    canvas.centred(&words, Style::TAG, Color::WHITE, tag);
}

/// It points off the nearer side of the map. Returns the place of its board.
pub fn draw_signpost(canvas: &mut Canvas, map: &MapView) -> Option<Rect> {
    let (words, foot) = (map.map.onward()?.words(), Point::from(map.map.signpost));
    let size = SignSize::at(map.zoom);
    let (height, points_left) = (canvas.snap(size.height * 0.6), foot.x < 640.0);
    let (head, area) = (height * 0.64, canvas.area());
    let width = canvas.width(&words, size.style) + size.padding + head;
    let mut rect = Rect::around(map.point(foot.offset(0.0, -32.0)), width, height);
    rect.x = rect.x.min(area.right() - width - 4.0).max(4.0);
    map.stand(canvas, "map/signpost", foot, 1.0, Pose::PLAIN);
    let is_hovered = canvas.control(rect, Control::new(Role::Handle, &words, Part::Signpost, 0));
    let SignColors([ground, edge, ink, _]) = if is_hovered { CHOSEN } else { LIT };
    for (mut board, color) in [(rect.offset(0.0, 2.5), edge), (rect, ground)] {
        let tip = if points_left { board.cut_left(head) } else { board.cut_right(head) };
        canvas.round(board.inset(-2.0, 0.0).offset(if points_left { -2.0 } else { 2.0 }, 0.0), 3.0, color);
        canvas.drawing(Drawing::named("map/arrowhead"), tip, Pose { mirrored: points_left, ..Pose::tinted(color) });
    }
    canvas.centred(&words, size.style, ink, rect.offset(if points_left { head } else { -head } * 0.2, 0.0));
    Some(rect)
}

fn control(role: Role, address: Address) -> Control {
    Control::new(role, address.words(), Part::Building, address.index())
}

fn draw_sign(
    canvas: &mut Canvas,
    map: &MapView,
    town: &Town,
    address: Address,
    is_chosen: bool,
    is_hovered: bool,
    others: &[Rect],
) -> Rect {
    let (plot, size, rooms) = (Plot::of(address), SignSize::at(map.zoom), town.rooms(address));
    let (number, marks_width) = match address {
        Address::Building(it) => (format!("{} ", it.index + 1), size.pitch * rooms.len() as f32 + 3.0),
        Address::OddJobs => (String::new(), 0.0),
    };
    let words = address.words();
    let widths = [&number, &words].map(|text| canvas.width(text, size.style));
    let name_width = widths[0] + widths[1];
    let width = name_width.max(marks_width) + 2.0 * size.padding;
    let top = map.point(plot.sign);
    let mut rect = Rect::new(top.x - width / 2.0, top.y.min(map.bottom - size.height * 1.22), width, size.height);
    // With long names on a small map, a sign steps aside for its neighbour.
    if let Some(other) = others.iter().find(|other| !other.overlap(rect).is_empty()) {
        rect.x = if rect.x < other.x { other.x - width - 2.0 } else { other.right() + 2.0 };
    }
    rect.x = rect.x.min(canvas.area().right() - width - 4.0);
    let control = control(Role::Row, address).value(panel::progress(town, address)).on(is_chosen);
    let is_hovered = canvas.control(rect, control) || is_hovered;
    let face = rect.offset(0.0, if is_hovered { -2.0 } else { 0.0 });
    let SignColors([ground, edge, ink, quiet]) = match is_chosen {
        true => CHOSEN,
        false if town.is_finished(address) => LIT,
        false => DARK,
    };
    let radius = size.height * 0.28;
    canvas.round(rect.offset(2.0, size.height * 0.15), radius, theme::ink::SHADOW);
    canvas.round(rect.offset(0.0, size.height * 0.09), radius, edge);
    canvas.round(face, radius, ground);
    // A tip points up at the building, since the upper signs also stand just above the lower row.
    let (half, under) = (size.height * 0.26, map.point(plot.foot).x.clamp(face.x + width * 0.3, face.x + width * 0.7));
    let tip = Rect::new(under - half, face.y - half * 0.8 + 1.0, 2.0 * half, half * 0.8);
    canvas.drawing(Drawing::named("map/tip"), tip, Pose::tinted(ground));
    if is_hovered && !is_chosen {
        canvas.outline(face, radius, 2.0, CHOSEN.0[0]);
    }

    let mut inside = face.inset(0.0, size.height * 0.08);
    let mut name = inside.cut_top(inside.h * 0.55).centred(name_width, size.height);
    canvas.text(&number, size.style, quiet, name.cut_left(widths[0]));
    canvas.text(&words, size.style, ink, name);
    if address == Address::OddJobs {
        let tally = say!("odd-jobs-tally", done = town.count(rooms.clone(), Medal::Tick), all = rooms.len());
        canvas.centred(&tally, Style { size: size.style.size - 2.0, weight: Weight::Medium }, quiet, inside);
        return rect;
    }
    if is_chosen {
        // Gold stars would be lost on gold.
        canvas.round(
            Rect::around(inside.centre(), marks_width + size.padding * 0.7, size.pitch + 2.0),
            size.pitch,
            LIT.0[0],
        );
    }
    let left = inside.centre().x - marks_width / 2.0 + size.pitch / 2.0;
    for (n, room) in rooms.enumerate() {
        let apart = if town.is_extra(room) { 3.0 } else { 0.0 };
        let middle = Point::new(left + n as f32 * size.pitch + apart, inside.centre().y);
        let side = canvas.snap(size.pitch * 0.58);
        match town.medal(room) {
            Medal::None if town.is_extra(room) => canvas.disc(middle, side * 0.25, quiet.faded(0.6)),
            Medal::None => canvas.outline(Rect::around(middle, side, side), side, 1.3, quiet.faded(0.7)),
            medal => widgets::medal(canvas, Rect::around(middle, size.pitch, size.pitch), medal),
        }
    }
    rect
}
