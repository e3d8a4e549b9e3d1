//! Skins and pictures in the window.

use image::{Rgb, RgbImage};

use super::*;

fn tile_worn(player: &Player) -> Option<u32> {
    player.game().view.skin.as_ref().map(|skin| skin.layout.tile.0)
}

fn open_image(player: &mut Player, name: &str) -> String {
    player.keys("Ctrl+W Ctrl+O");
    let path = player.path(name);
    player.type_text(&path.to_string_lossy());
    player.keys("Enter")
}

#[test]
fn a_skin_and_its_tile_size_are_kept_and_the_picture_wears_them() {
    let mut player = Player::playing(HALL);
    RgbImage::from_pixel(64, 64, Rgb([9, 8, 7])).save(player.path("ours.png")).unwrap();
    open_image(&mut player, "ours.png");
    player.keys("↓ → Enter");
    assert_eq!(tile_worn(&player), Some(8));
    player.reopen(Some("level.txt"));
    assert_eq!(tile_worn(&player), Some(8));

    player.keys("Ctrl+P Ctrl+A");
    player.type_text("out.png");
    player.keys("Enter");
    let picture = image::open(player.path("out.png")).unwrap().into_rgba8();
    assert_eq!((picture.dimensions(), picture.get_pixel(20, 20).0), ((56, 40), [9, 8, 7, 255]));

    std::fs::remove_file(player.path("ours.png")).unwrap();
    player.reopen(Some("level.txt"));
    assert!(player.describe().contains("ours.png cannot be read"));
    assert_eq!(tile_worn(&player), None);
}

#[test]
fn what_is_no_skin_says_why_and_cannot_be_chosen() {
    let mut player = Player::playing(HALL);
    assert!(open_image(&mut player, "level.txt").contains("is no skin"));
    player.keys("Enter Esc");
    assert_eq!((tile_worn(&player), player.app.cx.settings.skin.as_str()), (None, ""));
}

#[test]
fn a_new_skin_shows_in_the_very_next_frame() {
    let mut player = Player::playing(HALL);
    player.keys("Ctrl+W →");
    player.press("Enter");
    player.app.paint();
    assert!(tile_worn(&player).is_some());
}

#[test]
fn the_town_wears_no_skin() {
    let mut player = Player::at_the_menu();
    player.app.cx.skin = Ok(Some(crate::skin::Skin::plain()));
    player.keys("Home Enter");
    assert!(player.game().level.level_ref.building().is_some());
    assert_eq!(tile_worn(&player), None);
}
