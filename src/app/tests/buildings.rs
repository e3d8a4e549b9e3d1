//! Each folder under `levels/` has the messages and drawings that the game looks up by its name.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;

use crate::app::board::Furniture;
use crate::app::ui::drawing::Drawing;
use crate::campaign::{Building, Chapter, Map, TOWN, Venue, chapters};
use crate::wording::Worded;
use crate::wording::campaign::{
    BuildingLine, JobLine, SMALL_TALK_LINES, UNPACKING_LINES, VenueLine, chapter_id, map_id, small_talk_id,
};

const JOB_LINES: [JobLine; 2] = [JobLine::Request, JobLine::Thanks];

/// Every line that the game can ask of a chapter's building.
fn lines(chapter: &Chapter, building: &'static Building) -> impl Iterator<Item = BuildingLine<'static>> {
    [
        BuildingLine::Name,
        BuildingLine::Lit,
        BuildingLine::Client,
        BuildingLine::Request,
        BuildingLine::Thanks,
        BuildingLine::Greeting,
        BuildingLine::Farewell,
    ]
    .into_iter()
    .chain((0..building.main_rooms).map(BuildingLine::Story))
    .chain((0..chapter.levels.len() - building.main_rooms).map(BuildingLine::Extra))
    .chain((0..UNPACKING_LINES).map(|n| BuildingLine::Unpacking(n, "harmonium")))
    .chain(Furniture::of(building).map(|piece| BuildingLine::Furniture(piece.key)))
}

fn all_lines() -> impl Iterator<Item = (&'static Building, BuildingLine<'static>)> {
    let buildings = chapters().iter().filter_map(|chapter| Some((chapter, chapter.building?)));
    buildings.flat_map(|(chapter, building)| lines(chapter, building).map(move |line| (building, line)))
}

fn ids_of(map: &Map) -> impl Iterator<Item = String> {
    let lines = map.residents.iter().flat_map(|resident| (0..SMALL_TALK_LINES).map(move |n| (resident, n)));
    lines.map(|(resident, n)| small_talk_id(map, resident, n)).chain([map_id(map)])
}

/// The id of every line that the game can ask of a venue.
fn ids_at(venue: &'static Venue) -> impl Iterator<Item = String> {
    let story = chapters().iter().filter(|chapter| chapter.group == venue.key).flat_map(|chapter| {
        (0..chapter.levels.len()).map(move |n| VenueLine::Story(chapter, n)).chain([VenueLine::Opening(chapter)])
    });
    let others = [VenueLine::Client, VenueLine::Request, VenueLine::Greeting, VenueLine::Farewell];
    story.chain(others).chain(JOB_LINES.map(VenueLine::Job)).map(|line| line.id(venue))
}

/// The ids of the messages in the Fluent files at or below a path, but for places that have no rooms yet.
fn ids_under(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let has_rooms = || fs::read_dir(path).unwrap().any(|it| it.unwrap().path().extension() == Some("txt".as_ref()));
        let is_unbuilt_map = path.join("map.json").exists() && !Map::all().iter().any(|map| path.ends_with(map.key));
        if is_unbuilt_map || path.join("building.json").exists() && !has_rooms() {
            return Vec::new();
        }
        return fs::read_dir(path).unwrap().flat_map(|entry| ids_under(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|ending| ending != "ftl") {
        return Vec::new();
    }
    let resource = fluent_syntax::parser::parse(fs::read_to_string(path).unwrap());
    let entries = resource.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display())).body;
    entries
        .into_iter()
        .filter_map(|entry| if let Entry::Message(it) = entry { Some(it.id.name) } else { None })
        .collect()
}

#[test]
fn no_message_of_a_folder_is_missing_unused_or_there_twice() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (written, mut seen) = (ids_under(&root.join("levels")), BTreeSet::new());
    for id in written.iter().cloned().chain(ids_under(&root.join("assets/locales/en"))) {
        assert!(seen.insert(id.clone()), "{id} is there twice");
    }
    let written = BTreeSet::from_iter(written);
    let asked: BTreeSet<String> = all_lines()
        .map(|(building, line)| line.id(building))
        .chain(Building::on(TOWN).flat_map(|building| JOB_LINES.map(|line| line.id(building))))
        .chain(Venue::all().iter().flat_map(ids_at))
        .chain(chapters().iter().map(chapter_id))
        .chain(Map::all().iter().flat_map(ids_of))
        .collect();
    assert!(asked.len() > 200);
    assert_eq!(Vec::from_iter(asked.difference(&written)), [""; 0], "missing");
    assert_eq!(Vec::from_iter(written.difference(&asked)), [""; 0], "unused");
}

/// An argument that is not given is left in its braces.
#[test]
fn only_the_lines_on_unpacking_take_an_argument_and_each_of_them_uses_it() {
    for (building, line) in all_lines() {
        let (words, id) = (line.of(building), line.id(building));
        assert!(!words.contains('{'), "{id}");
        assert_eq!(words.contains("harmonium"), matches!(line, BuildingLine::Unpacking(..)), "{id}");
    }
    assert!(chapters().iter().all(|chapter| !chapter.words().contains('{')));
}

#[test]
fn every_building_has_its_three_drawings_for_the_map() {
    for &Building { map, key, .. } in Building::all() {
        let [dark, lit, windows] =
            ["dark", "lit", "windows"].map(|it| Drawing::named(&format!("{map}/{key}/map-{it}")));
        assert!(dark.size() == lit.size() && lit.size() == windows.size(), "{key}");
        assert!(windows.bounds_of("window-1").is_some(), "{key}");
    }
}
