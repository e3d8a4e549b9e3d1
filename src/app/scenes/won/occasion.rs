//! The wins that get more than a medal: the room that finishes a building, and the last room of each map.

use crate::app::board::confetti;
use crate::app::context::Context;
use crate::app::geometry::{Point, Rect};
use crate::app::scenes::fireworks::Rocket;
use crate::app::scenes::playing::game::LiveGame;
use crate::app::scenes::town::{self, figure, layer, popping, share};
use crate::app::ui::canvas::{Canvas, Pose};
use crate::app::ui::drawing::Drawing;
use crate::app::ui::theme::{Color, Style};
use crate::app::ui::widgets;
use crate::campaign::{Building, Finale};
use crate::library::Address;
use crate::wording::campaign::BuildingLine;
use crate::wording::say;

/// In seconds.
const OVER: f32 = 5.0;
const ROCKETS: u32 = 12;
/// Laid over the room while there are fireworks.
const NIGHT: Color = Color::hex(0x12132f);

pub struct Occasion {
    building: &'static Building,
    /// If the room is its map's finale.
    ending: Option<Finale>,
    age: f32,
}

impl Occasion {
    pub fn of(game: &LiveGame, cx: &mut Context) -> Option<Occasion> {
        let (building, room) = (game.level.level_ref.building()?, game.level.level_ref.index);
        let (address, town) = (Address::Building(building), cx.library.town(&mut cx.store));
        let (map, required) = (address.map(), town.required(address));
        let finishes = game.is_first_win() && required.contains(&room) && town::awaits_thanks(&town, address, cx);
        let is_last_room = map.buildings().next_back() == Some(building) && room + 1 == required.end;
        let is_finale = is_last_room || finishes && town::awaits_ending(&town, map, cx);
        let age = if cx.settings.reduced_motion { OVER } else { 0.0 };
        (finishes || is_finale).then_some(Occasion { building, ending: is_finale.then_some(map.ending), age })
    }

    pub fn advance(&mut self, elapsed: f32) {
        self.age = (self.age + elapsed).min(OVER);
    }

    pub fn is_moving(&self) -> bool {
        self.age < OVER
    }

    /// A banner at the foot of the board, with the building on it or all the guests.
    pub fn draw(&self, canvas: &mut Canvas, mut board: Rect) {
        let (theme, is_narrow) = (canvas.theme, canvas.is_narrow());
        let (words, mut guests) = match self.ending {
            None => (BuildingLine::Lit.of(self.building), Vec::new()),
            Some(Finale::Party) => (say!("win-town-finale"), Vec::from_iter(Building::on(self.building.map))),
            Some(Finale::Homecoming) => (say!("win-last-finale"), Vec::from_iter(Building::all())),
        };
        // The client stands outside already.
        guests.retain(|&guest| guest != self.building);
        self.draw_overhead(canvas, board);
        let (style, height) = if is_narrow { (Style::HEADING, 36.0) } else { (Style::TITLE, 54.0) };
        let (side, rise) = (height * 1.4, share(self.age, 0.0, 0.4));
        let crowd = guests.len() as f32 * side * 0.74;
        let house = if guests.is_empty() { height * 2.4 } else { 0.0 };
        let width = (canvas.width(&words, style) + house + height).max(crowd + side * 0.5);
        let banner = board.cut_bottom(height + 8.0).centred(width, height);
        if rise <= 0.0 {
            return;
        }
        for (n, guest) in guests.iter().enumerate() {
            let start = 0.3 + 0.08 * n as f32;
            let hop = (self.age * (6.0 + n as f32 % 3.0)).sin().abs() * (1.0 - share(self.age, OVER - 1.5, OVER - 0.5));
            let x = banner.inset(side * 0.25, 0.0).column(n, guests.len(), 0.0).centre().x;
            let place = Rect::around(Point::new(x, banner.y - side * (0.4 + 0.12 * hop)), side, side);
            let grow = popping(share(self.age, start, start + 0.4));
            canvas.drawing(Drawing::named(&figure((guest.map, guest.key), true)), place, Pose::grown(grow));
        }
        canvas.cover_part(banner);
        widgets::slab(canvas, banner, 14.0, theme.gold.faded(rise), theme.gold_edge.faded(rise));
        let mut inside = banner.inset(height * 0.3, 0.0);
        let plot = inside.cut_left(house);
        canvas.as_news(|canvas| canvas.centred(&words, style, theme.on_gold.faded(rise), inside.offset(0.0, -1.0)));
        if guests.is_empty() {
            for (name, opacity) in [("dark", rise), ("lit", share(self.age, 0.7, 1.3))] {
                let drawing = layer(Address::Building(self.building), name);
                let tall = plot.w * drawing.size().y / drawing.size().x;
                let place = Rect::new(plot.x, plot.bottom() - tall - 6.0, plot.w, tall);
                canvas.drawing(drawing, place, Pose::tinted(Color::WHITE.faded(opacity)));
            }
        }
    }

    /// More confetti for a building, fireworks for the town, and both for Mr. Mover's own house.
    fn draw_overhead(&self, canvas: &mut Canvas, board: Rect) {
        let across = |n: u32| board.x + board.w * (0.1 + 0.8 * (n as f32 * 0.382).fract());
        if self.ending != Some(Finale::Party) && (0.6..3.6).contains(&self.age) {
            let bursts = self.age - 0.6;
            confetti(canvas, Point::new(across(bursts as u32 + 1), board.centre().y), bursts.fract());
        }
        if self.ending.is_none() {
            return;
        }
        let dimming = share(self.age, 0.0, 0.6) - share(self.age, OVER - 1.0, OVER);
        if dimming > 0.0 {
            canvas.fill(canvas.area(), NIGHT.faded(0.62 * dimming));
        }
        for number in 0..ROCKETS {
            let to = Point::new(across(number), board.y + board.h * (0.12 + 0.12 * (number % 3) as f32));
            let rocket = Rocket { number, from: Point::new(to.x, board.bottom()), to, zoom: board.h / 420.0 };
            rocket.draw(canvas, self.age - (OVER - Rocket::SECONDS) * number as f32 / ROCKETS as f32);
        }
    }
}
