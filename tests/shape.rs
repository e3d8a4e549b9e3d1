//! The game's required shape: macroquad's async main loop round a scene enum.

mod source;

fn code_of(module: &str) -> String {
    let path: Vec<String> = module.split("::").map(From::from).collect();
    source::product_code().remove(&path).unwrap_or_else(|| panic!("{module} is gone"))
}

#[test]
fn the_window_runs_on_macroquads_async_loop() {
    assert!(code_of("app::window").contains("macroquad::Window::from_config("));
    let code = code_of("app::window::main_loop");
    assert!(code.contains("pub async fn main_loop(") && code.contains("next_frame().await"));
    assert!(code_of("app::window::gpu").contains("draw_mesh("), "sprites are drawn through macroquad");
    assert!(source::product_code().values().all(|code| !code.contains("miniquad::start")));
}

#[test]
fn screens_are_arms_of_one_enum() {
    let code = code_of("app::scenes");
    let (_, rest) = code.split_once("pub enum Scene {").expect("the scene enum");
    let (body, _) = rest.split_once("\n}").unwrap();
    let arms: Vec<&str> = body.lines().filter_map(|line| line.trim().split(['(', ',']).next()).collect();
    for arm in ["Picker", "Playing", "Won", "Editor", "Quit"] {
        assert!(arms.contains(&arm), "no {arm} among {arms:?}");
    }
}

#[test]
fn no_scene_is_found_by_a_downcast() {
    for (module, code) in source::product_code().into_iter().filter(|(module, _)| module[0] == "app") {
        for word in ["any::Any", "dyn Any", "downcast"] {
            assert!(!code.contains(word), "{} has {word}", module.join("::"));
        }
    }
}
