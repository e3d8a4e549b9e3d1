//! The picture of a map: land, buildings and van, fitted to any window.

use super::panel::SHEET_RADIUS;
use super::plots::{GROUND, Plot, layer};
use super::sky::{self, fading, scatter};
use super::van::Van;
use crate::app::geometry::{Point, Rect};
use crate::app::scenes::fireworks;
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::Color;
use crate::campaign::{Building, Map, Shown};
use crate::library::Address;

/// The part of the map that is always in view. A window of another shape shows more country round it.
const IN_VIEW: Rect = Rect::new(0.0, 88.0, 1280.0, 538.0);
/// The width of the moon with its halo.
const MOON: f32 = 51.0;
/// How much meadow there is below the town, before the land's edge.
const MEADOW: f32 = 230.0;
/// Round each lit building.
const FIREFLIES: u32 = 4;
pub const LAMPLIGHT: Color = Color::hex(0xffd98a);
/// The zoom is a whole number of these steps, so that most of a resize needs no new pixels.
const ZOOM_STEPS: f32 = 64.0;

/// How much of a building is lit. Both are shares from 0 to 1.
#[derive(Clone, Copy)]
pub struct Lighting {
    pub windows: f32,
    pub whole: f32,
}

/// Where the map lies in the window.
#[derive(Clone, Copy)]
pub struct MapView {
    pub map: &'static Map,
    origin: Point,
    pub zoom: f32,
    /// The window's lowest place that still shows the map.
    pub bottom: f32,
    hour: f32,
    darkness: f32,
}

impl MapView {
    /// With all the buildings inside `room`.
    pub fn fitting(canvas: &Canvas, room: Rect, map: &'static Map, hour: f32) -> MapView {
        let zoom = (room.w / IN_VIEW.w).min(room.h / IN_VIEW.h);
        let zoom = (zoom * ZOOM_STEPS + 0.01).floor().max(1.0) / ZOOM_STEPS;
        let below = ((room.h - IN_VIEW.h * zoom) * 0.45).min(MEADOW * zoom);
        let x = room.centre().x - IN_VIEW.centre().x * zoom;
        let y = room.bottom() - below - IN_VIEW.bottom() * zoom;
        let origin = Point::new(canvas.snap(x), canvas.snap(y));
        MapView { map, origin, zoom, bottom: room.bottom(), hour, darkness: sky::darkness(&map.sky, hour) }
    }

    pub fn point(&self, on_map: Point) -> Point {
        self.origin.offset(on_map.x * self.zoom, on_map.y * self.zoom)
    }

    pub fn rect(&self, on_map: Rect) -> Rect {
        let corner = self.point(Point::new(on_map.x, on_map.y));
        Rect::new(corner.x, corner.y, on_map.w * self.zoom, on_map.h * self.zoom)
    }

    /// A drawing at `size` times its own, with its middle at a point of the map.
    pub fn place(&self, canvas: &mut Canvas, name: &str, middle: Point, size: f32, pose: Pose) {
        let drawing = Drawing::named(name);
        canvas.drawing(
            drawing,
            self.rect(Rect::around(middle, drawing.size().x * size, drawing.size().y * size)),
            pose,
        );
    }

    /// Like `place`, for a thing that stands on the point.
    pub fn stand(&self, canvas: &mut Canvas, name: &str, foot: Point, size: f32, pose: Pose) {
        let rise = (Drawing::named(name).size().y / 2.0 - GROUND) * size;
        self.place(canvas, name, foot.offset(0.0, -rise), size, pose);
    }

    pub fn glow(&self, canvas: &mut Canvas, middle: Point, radius: f32, color: Color) {
        fireworks::glow(canvas, self.point(middle), radius * self.zoom, color);
    }

    /// For a small thing in the open, which the night dims less than the land.
    pub fn outdoors(&self) -> Pose {
        Pose::tinted(sky::daylight(self.darkness / 2.0))
    }

    /// The name of one of this map's own drawings.
    pub fn own(&self, name: &str) -> String {
        format!("{}/{name}", self.map.key)
    }

    pub fn draw_sky(&self, canvas: &mut Canvas) {
        let (mut area, Map { sky, corner, horizon, .. }) = (canvas.area(), self.map);
        let [sun, moon] = [sky.sun, sky.moon].map(|[first, last]| Point::from(first).toward(last.into(), self.hour));
        let moon = self.rect(Rect::around(moon, MOON, MOON));
        sky::draw(canvas, area.cut_top(self.point(Point::new(0.0, *horizon)).y - area.y), sky, self.hour, moon);
        self.place(canvas, &self.own("sun"), sun, 1.0, fading(2.0 - 2.0 * self.darkness));
        // Without a graphics card every layer costs time, so the ground goes only where the land does not reach.
        let size = Drawing::named(&self.own("land")).size();
        let land = self.rect(Rect::new(corner[0], corner[1], size.x, size.y)).inset(2.0, 2.0);
        let beyond = [
            Rect { w: land.x - area.x, ..area },
            Rect { x: land.right(), w: area.right() - land.right(), ..area },
            Rect { y: land.bottom(), h: area.bottom() - land.bottom(), ..area },
        ];
        for part in beyond.into_iter().filter(|part| !part.is_empty()) {
            canvas.fill(part, Color::hex(self.map.beyond.0).lit_by(sky::daylight(self.darkness)));
        }
        canvas.drawing(Drawing::named("map/moon"), moon, fading(0.35 + self.darkness));
        for &[x, y, size] in &sky.clouds {
            self.place(canvas, "map/cloud", Point::new(x, y), size, fading(1.0 - 0.75 * self.darkness));
        }
    }

    /// `name` is one of the map's own drawings, as large as its `land`.
    pub fn draw_land(&self, canvas: &mut Canvas, name: &str) {
        let (land, corner) = (Drawing::named(&self.own(name)), self.point(self.map.corner.into()));
        let above_sheet = Rect { h: self.bottom + SHEET_RADIUS, ..canvas.area() };
        canvas.clipped(above_sheet, |canvas| canvas.panorama(land, corner, self.zoom, sky::daylight(self.darkness)));
    }

    pub fn draw_props(&self, canvas: &mut Canvas, brightness_of: impl Fn(Address) -> f32) {
        for prop in &self.map.props {
            let opacity = match &prop.shown {
                Shown::ByDay => 1.0 - 2.0 * self.darkness,
                Shown::With(key) => Building::named(key).map_or(0.0, |it| brightness_of(Address::Building(it))),
            };
            if opacity > 0.0 {
                self.place(canvas, &self.own(&prop.drawing), prop.middle.into(), prop.size, fading(opacity));
            }
        }
    }

    pub fn draw_building(&self, canvas: &mut Canvas, address: Address, Lighting { windows, whole }: Lighting) {
        let plot = Plot::of(address);
        let frame = self.rect(plot.frame);
        let layer = |name: &str| layer(address, name);
        if address == Address::OddJobs {
            return canvas.drawing(layer("lit"), frame, self.outdoors());
        }
        if whole > 0.0 {
            self.glow(
                canvas,
                plot.foot.offset(0.0, -60.0),
                150.0,
                LAMPLIGHT.faded(whole * (0.14 + 0.14 * self.darkness)),
            );
            self.place(canvas, "map/light-pool", plot.foot.offset(0.0, -8.0), 1.0, fading(whole));
        }
        if whole < 1.0 {
            let unlit = sky::daylight(self.darkness / 2.0);
            canvas.drawing(layer("dark"), frame, Pose::tinted(unlit.faded(4.0 - 4.0 * whole)));
            draw_windows(canvas, layer("windows"), frame, windows);
            self.stand(canvas, "map/for-sale", plot.board, 0.75, Pose::tinted(unlit.faded(1.0 - whole)));
        }
        if whole > 0.0 {
            canvas.drawing(layer("lit"), frame, fading(whole));
            self.stand(canvas, "map/lamp", plot.lamp, 0.66, fading(whole));
            for n in (0..FIREFLIES).map(|n| 2 * (address.index() as u32 * FIREFLIES + n)) {
                let side = if n % 4 == 0 { -1.0 } else { 1.0 };
                let firefly = plot.foot.offset(side * (92.0 + 44.0 * scatter(n)), -40.0 - 80.0 * scatter(n + 1));
                self.glow(canvas, firefly, 8.0, LAMPLIGHT.faded(0.6 * whole));
                canvas.disc(self.point(firefly), 1.4 * self.zoom, LAMPLIGHT.faded(whole));
            }
        }
    }

    /// `name` is the van's drawing: loaded or empty.
    pub fn draw_van(&self, canvas: &mut Canvas, van: &Van, name: &str) {
        let mirrored = van.faces_left();
        let ahead = if mirrored { -84.0 } else { 84.0 };
        let beam = Pose { mirrored, ..fading(0.25 + 0.6 * self.darkness) };
        self.place(canvas, "map/headlight", van.place().offset(ahead, -15.0), 0.6, beam);
        self.stand(canvas, name, van.place(), 0.46, Pose { mirrored, ..Pose::PLAIN });
    }

    /// Mr. Mover at a door, `lift` map units off the ground.
    pub fn draw_mover(&self, canvas: &mut Canvas, address: Address, name: &str, lift: f32) {
        let foot = match address {
            Address::Building(_) => Plot::of(address).foot.offset(6.0, 22.0),
            Address::OddJobs => Plot::of(address).foot.offset(-44.0, 6.0),
        };
        self.stand(canvas, name, foot.offset(0.0, -lift), 0.5, Pose::PLAIN);
    }
}

/// Lights a share of the groups `window-1`, `window-2` and so on. The first room lights one, and only the last all.
fn draw_windows(canvas: &mut Canvas, windows: Drawing, frame: Rect, share: f32) {
    if share <= 0.0 {
        return;
    }
    let panes: Vec<Rect> = (1..).map_while(|number| windows.bounds_of(&format!("window-{number}"))).collect();
    let unit = frame.w / windows.size().x;
    for pane in panes.iter().take(((share * panes.len() as f32) as usize).max(1)) {
        let place = Rect::new(frame.x + pane.x * unit, frame.y + pane.y * unit, pane.w * unit, pane.h * unit);
        canvas.clipped(place.inset(-1.0, -1.0), |canvas| canvas.drawing(windows, frame, Pose::PLAIN));
    }
}
