//! The menu's layers, from the sky to the sheet.

use super::celebration::Celebration;
use super::map::{Lighting, MapView};
use super::{TownMenu, panel, signs};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::campaign::Map;
use crate::library::Address;
use crate::session::Medal;

/// The hour when a map's last building is lit. Its ending takes it on to 1.
const ALL_LIT: f32 = 0.7;

impl TownMenu {
    /// Time passes as the buildings are lit: the sun sets on the town, and rises on the harbour.
    pub(super) fn hour(&self, map: &Map) -> f32 {
        let lit: f32 = map.buildings().map(|building| self.lighting(Address::Building(building)).whole).sum();
        let hour = ALL_LIT * lit / map.buildings().count() as f32;
        hour + (1.0 - hour) * self.celebration.as_ref().and_then(Celebration::ending_share).unwrap_or(0.0)
    }

    fn lighting(&self, address: Address) -> Lighting {
        let required = self.town.required(address);
        let windows = self.town.count(required.clone(), Medal::Tick) as f32 / required.len().max(1) as f32;
        let whole = match &self.celebration {
            Some(Celebration::Thanks(thanks)) if thanks.address == address => thanks.brightness(),
            _ => f32::from(self.town.is_finished(address)),
        };
        Lighting { windows, whole }
    }

    /// Draws all but the header, which takes the window down to `top`. Returns the free place above the panel.
    pub fn draw(&mut self, canvas: &mut Canvas, top: f32, cx: &Context) -> Rect {
        let mut room = canvas.area();
        let sheet = room.cut_bottom(panel::height(canvas));
        room.cut_top(top);
        let map = MapView::fitting(canvas, room, self.map(), self.hour(self.map()));
        map.draw_sky(canvas);
        match &self.celebration {
            Some(Celebration::Party(party)) => {
                party.draw_fireworks(canvas, &map);
                self.draw_streets(canvas, &map);
                party.draw(canvas, &map, &self.van, sheet);
            }
            Some(Celebration::Homecoming(homecoming)) => {
                if !homecoming.is_at_the_door() {
                    self.draw_streets(canvas, &map);
                }
                homecoming.draw(canvas, &map, &self.van, sheet);
            }
            Some(Celebration::Thanks(thanks)) => {
                self.draw_menu(canvas, &map, sheet);
                thanks.draw(canvas, &map, &self.town, sheet);
            }
            Some(Celebration::News(news)) => {
                self.draw_menu(canvas, &map, sheet);
                news.draw(canvas, sheet);
            }
            None => {
                self.draw_menu(canvas, &map, sheet);
                panel::draw(canvas, sheet, &self.town, self.selected, &mut self.first_shown, cx);
                self.residents.draw_answer(canvas, &map, self.address(), room);
            }
        }
        room
    }

    fn draw_streets(&self, canvas: &mut Canvas, map: &MapView) {
        map.draw_land(canvas, "land");
        // The chair by the cottage is at the party just then.
        if !matches!(self.celebration, Some(Celebration::Party(_))) {
            map.draw_props(canvas, |address| self.lighting(address).whole);
        }
        for address in Address::on(self.map()) {
            map.draw_building(canvas, address, self.lighting(address));
        }
        for place in &self.map().places {
            map.stand(canvas, &map.own(&place.drawing), place.foot.into(), 1.0, map.outdoors());
        }
        let is_empty = self.town.next_dark_building(self.address()).is_none();
        map.draw_van(canvas, &self.van, if is_empty { "map/van-empty" } else { "room/van" });
    }

    /// All but what is written on the sheet.
    fn draw_menu(&self, canvas: &mut Canvas, map: &MapView, sheet: Rect) {
        let (here, is_news) = (self.address(), matches!(self.celebration, Some(Celebration::News(_))));
        self.draw_streets(canvas, map);
        let hovered = signs::building_under_pointer(canvas, map);
        self.residents.draw(canvas, map, here, |address| self.lighting(address).whole, self.celebration.is_none());
        if !self.van.is_driving() && !matches!(self.celebration, Some(Celebration::Thanks(_))) {
            map.draw_mover(
                canvas,
                here,
                if self.town.is_finished(here) { "room/mover-cheer" } else { "room/mover-front" },
                0.0,
            );
        }
        signs::draw_places(canvas, map);
        let mut novelties = Vec::from_iter(signs::draw_signpost(canvas, map));
        let signs = signs::draw(canvas, map, &self.town, here, hovered);
        for (address, sign) in signs.iter().copied() {
            novelties.extend(self.town.renewed_buildings().any(|it| it == address).then_some(sign));
        }
        if is_news {
            novelties.into_iter().for_each(|sign| signs::draw_new_tag(canvas, sign));
        }
        // The sheet's tip would point at the wrong sign if another lay between them.
        let beside = signs.iter().find(|(address, sign)| *address == here && sheet.y - sign.bottom() < sign.h);
        panel::draw_sheet(canvas, sheet, beside.map(|(_, sign)| sign.centre().x));
    }
}
