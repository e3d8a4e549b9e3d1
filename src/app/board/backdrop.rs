//! What lies round a board: the sky, the land, the road with the van, and scenery wherever there is room for it.

use super::client;
use super::setting::Setting;
use crate::app::geometry::{Point, Rect};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::Color;

/// The height of window that the files are drawn for.
const FULL_HEIGHT: f32 = 800.0;
/// Where the land begins and where the road runs, in the units of the files.
const HORIZON: f32 = 240.0;
const ROAD: f32 = 596.0;
/// How many places are tried for each piece of scenery.
const TRIES: u32 = 60;

/// Bare land, for a board that needs all the room and all the attention.
pub fn draw_bare(canvas: &mut Canvas, setting: &Setting) {
    if let Some(light) = canvas.theme.daylight {
        canvas.erase();
        canvas.fill(canvas.area(), setting.paints.land.lit_by(light));
    }
}

/// Fills the screen. The van and the scenery keep clear of `building`, and of a place for the client, which is
/// returned. That place is within `free`, where no text lies.
pub fn draw(canvas: &mut Canvas, setting: &Setting, building: Rect, free: Rect) -> Option<Rect> {
    let light = canvas.theme.daylight?;
    canvas.erase();
    let area = canvas.area();
    // The size goes in steps, so that dragging the window's edge seldom rasterises anything anew.
    let unit = ((area.h / FULL_HEIGHT * 16.0).floor() / 16.0).clamp(0.5, 1.5);
    let placed = |drawing: Drawing, y: f32| Rect::new(0.0, y, drawing.size().x * unit, drawing.size().y * unit);
    let sky = placed(setting.horizon, area.y);
    let road = placed(setting.road, area.bottom() - (FULL_HEIGHT - ROAD) * unit);
    let land = Rect { y: sky.bottom() - 1.0, ..area };
    canvas.tiled(setting.ground, placed(setting.ground, HORIZON * unit), land, light);
    canvas.tiled(setting.horizon, sky, Rect { w: area.w, ..sky }, light);
    canvas.tiled(setting.road, road, Rect { w: area.w, ..road }, light);

    let van = Drawing::named("room/van");
    let mut parked = placed(van, road.y - 62.0 * unit);
    parked.x = (building.x - parked.w - 14.0 * unit).min((building.x - parked.w) * 0.6);
    let has_van = setting.venue.is_none_or(|venue| venue.has_van) && parked.x > -0.3 * parked.w;
    let verge = Rect { y: sky.bottom(), h: road.y + 6.0 * unit - sky.bottom(), ..area };
    let roof_of_van = Rect { y: parked.y + 22.0 * unit, ..parked };
    let client = setting.standing_client.and_then(|_| client::place(building, free, verge.bottom(), unit));
    let taken = [Some(building.inset(-10.0, 0.0)), has_van.then_some(roof_of_van), client];
    let taken = taken.into_iter().flatten().collect();
    for (drawing, rect) in lay_out(&setting.scenery, unit, verge, taken) {
        canvas.drawing(drawing, rect, Pose::tinted(light));
    }
    if has_van {
        canvas.drawing(van, parked, Pose::tinted(light.mixed(Color::WHITE, 0.3)));
    }
    client
}

/// Stands each piece on `land`, the largest first, as far as it can be from what is there. Far pieces come first.
fn lay_out(scenery: &[Drawing], unit: f32, land: Rect, mut taken: Vec<Rect>) -> Vec<(Drawing, Rect)> {
    let mut pieces = scenery.to_vec();
    pieces.sort_by_key(|piece| -(piece.size().x * piece.size().y) as i32);
    // The smallest three may stand twice.
    pieces.extend_from_within(pieces.len().saturating_sub(3)..);
    let mut standing: Vec<(Drawing, Rect)> = Vec::new();
    for (index, piece) in (0..).zip(pieces) {
        let (width, height) = (piece.size().x * unit, piece.size().y * unit);
        let highest_foot = land.y + (height * 0.45).max(24.0 * unit);
        let candidates = (index * TRIES..(index + 1) * TRIES).map(spread_evenly).map(|share| {
            let foot = highest_foot + share.y * (land.bottom() - highest_foot);
            Rect::new(share.x * (land.w - width * 0.9) - width * 0.05, foot - height, width, height)
        });
        let clearance = |rect: &Rect| {
            let twins =
                standing.iter().filter(|(other, _)| *other == piece).map(|(_, twin)| twin.inset(-150.0, -150.0));
            taken.iter().copied().chain(twins).map(|other| gap(*rect, other)).fold(60.0, f32::min)
        };
        let best = candidates.map(|rect| (clearance(&rect), rect)).max_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, rect)) = best.filter(|(clearance, _)| *clearance >= 0.0) {
            taken.push(rect.inset(width * 0.06, height * 0.1));
            standing.push((piece, rect));
        }
    }
    standing.sort_by(|a, b| a.1.bottom().total_cmp(&b.1.bottom()));
    standing
}

/// The nth point of the R2 sequence, which covers the unit square evenly.
fn spread_evenly(n: u32) -> Point {
    Point::new((n as f32 * 0.754_877_7).fract(), (n as f32 * 0.569_840_3).fract())
}

/// The distance between two rectangles along the axis that parts them most; negative if they overlap.
fn gap(a: Rect, b: Rect) -> f32 {
    (a.x - b.right()).max(b.x - a.right()).max(a.y - b.bottom()).max(b.y - a.bottom())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scenery_stands_on_both_sides_and_clear_of_the_building() {
        let building = Rect::new(260.0, 60.0, 760.0, 660.0);
        let standing = lay_out(&Setting::plain().scenery, 1.0, Rect::new(0.0, 240.0, 1280.0, 360.0), vec![building]);
        assert!(standing.iter().all(|(_, rect)| rect.overlap(building).is_empty()));
        assert!(
            standing.iter().any(|(_, rect)| rect.x < building.x)
                && standing.iter().any(|(_, rect)| rect.x > building.x)
        );
    }
}
