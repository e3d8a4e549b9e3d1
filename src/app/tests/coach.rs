use super::*;

#[test]
fn a_loss_is_told_at_once_rewound_and_brought_back_by_one_redo() {
    let mut player = Player::playing(HALL);
    let lost = player.keys("F9 ↓ ← Esc → ↓ ↑ ←");
    assert!(lost.contains("B to rewind"), "{lost}");
    assert_eq!(player.keys("↑"), lost.replace("playing:", "playing: I cannot move up right now!"));
    assert!(player.keys("B").contains("Pushing this box down lost the game"));
    assert_eq!(player.lurd(), "R");
    assert!(player.keys("Y").contains("B to rewind"));
    assert_eq!(player.lurd(), "RDul");
}

#[test]
fn a_rewind_costs_no_star() {
    let mut player = Player::playing(HALL);
    assert!(player.keys("→ B").contains("no mistake"));
    assert!(player.keys("↓ ↑ ← B").contains("lost the game"));
    assert!(!player.game().session().aids().hinted);
}

#[test]
fn with_warnings_off_a_loss_is_told_only_on_request() {
    let mut player = Player::playing(HALL);
    assert_eq!(player.keys("F9 ↓ → Esc → ↓"), "playing: ");
    assert!(player.keys("H").contains("B to rewind"));
}

#[test]
fn hints_alone_win_every_game_and_mark_the_attempt() {
    for level in [HALL, ICE, MAZE, CLUE_MAZE] {
        let mut player = Player::playing(level);
        assert!((0..80).any(|_| player.keys("H").starts_with("won")), "{level}");
        assert!(player.game().session().aids().hinted && !player.reads("star!"));
    }
}

#[test]
fn hint_keys_pressed_before_the_answer_all_count() {
    let (mut patient, mut hasty) = (Player::playing(HALL), Player::playing(HALL));
    (0..6).for_each(|_| drop(patient.keys("H")));
    assert_eq!((hasty.keys("H H H H H H"), hasty.lurd()), (patient.describe(), patient.lurd()));
    assert!(!hasty.lurd().is_empty());
}

#[test]
fn an_answer_for_an_old_position_is_dropped() {
    let mut player = Player::playing(HALL);
    assert_eq!(player.keys("H ↓"), "playing: ");
    assert!(!player.game().session().aids().hinted);
}

#[test]
fn watching_a_solution_leaves_the_game_as_it_was() {
    let mut player = Player::playing(HALL);
    player.keys("→ P Enter");
    assert!(player.reads("move 6 of 6"));
    player.keys("← ←");
    assert!(player.reads("move 4 of 6 · paused"));
    player.keys("Esc");
    assert_eq!(player.lurd(), "R");
    assert!(player.game().session().aids().hinted);
}

#[test]
fn par_is_proven_in_the_background_and_the_best_game_can_be_replayed() {
    let mut player = Player::playing(HALL);
    assert_eq!(player.game().level.par(&player.app.cx), Some(7));
    player.keys("↓ ↑ → → ← ← ↓ → → R O");
    assert!(player.reads("Your best game: move 9 of 9"));
}

#[test]
fn a_subtle_loss_waits_for_a_free_question_and_a_ghost_shows_it() {
    let mut player = Player::playing("XXXXXXXX\nXXX H XX\nX B  BAX\nX   H XX\nXXXXXXXX\n");
    assert_eq!(player.keys("← ↓ ← ↑"), "playing: ");
    assert!(player.keys("H").contains("that locked box shuts your way"));
    assert!(player.reads("Stand here") && player.reads("Show me"));
    player.press("H");
    assert!(!player.reads("Stand here"), "the ghost plays in place of the picture");
    player.settle();
    assert!(player.reads("Stand here") && !player.game().session().aids().hinted);
    assert_eq!(player.lurd(), "LdlU");
}

#[test]
fn the_outlook_and_the_idea_are_free_and_being_shown_the_box_is_not() {
    let mut player = Player::playing(HALL);
    assert!(player.keys("H").contains("You can still win"));
    let idea = player.keys("H");
    assert!(idea.contains("fills this home next") && idea.contains("costs the star"), "{idea}");
    assert!(!player.game().session().aids().hinted);
    assert!(player.keys("H").contains("Move the marked box"));
    assert!(player.game().session().aids().hinted);
}

#[test]
fn hints_go_straight_on_after_their_own_step_and_name_no_cost_twice() {
    let mut player = Player::playing(HALL);
    assert!(player.keys("H H").contains("costs the star"));
    assert!((0..10).any(|_| {
        player.keys("H");
        !player.lurd().is_empty()
    }));
    assert!(!player.keys("H").contains("You can still win"));
    let asked = player.keys("Z H");
    assert!(asked.contains("You can still win") && !asked.contains("costs the star"), "{asked}");
}

#[test]
fn words_that_name_a_mark_have_its_colour() {
    let mut player = Player::playing("XXXXXX\nXAB  X\nX   HX\nXXXXXX\n");
    player.keys("→ →");
    player.assert_shows("in a corner");
    let line = player.app.frame.lines.iter().find(|(_, line)| line.contains("in a corner")).unwrap().0;
    let on_line =
        player.app.quads().iter().filter(|quad| quad.screen.h < 50.0 && !quad.screen.overlap(line).is_empty());
    let colors: Vec<_> = on_line.map(|quad| quad.color).collect();
    let theme = player.app.theme();
    assert!(colors.windows(3).any(|strips| strips == [theme.text, theme.trouble, theme.text]), "{colors:?}");
}
