use super::markup::{Marked, hide_tags};
use super::{Emphasis, format, moves, use_long_language};

#[test]
fn tags_become_spans() {
    let marked = Marked::from_hidden_tags(&hide_tags("It <fault>shuts</fault> the way\nto <subject>é home</subject>."));
    assert_eq!(marked.text, "It shuts the way to é home.");
    let spans: Vec<_> = marked.spans.iter().map(|(range, emphasis)| (&marked.text[range.clone()], *emphasis)).collect();
    assert_eq!(spans, [("shuts", Emphasis::Fault), ("é home", Emphasis::Subject)]);
}

#[test]
fn a_players_text_is_never_markup() {
    let marked = format("won", &[("moves", &"<fault>{ $x }</fault>\u{2}a\u{3}")]);
    assert_eq!(marked, Marked::from("Congratulations! You won in <fault>{ $x }</fault> a  moves.".to_owned()));
}

#[test]
fn the_made_up_language_is_two_fifths_longer() {
    let english = moves::won(5).len() as f32;
    use_long_language();
    let growth = moves::won(5).len() as f32 / english;
    assert!((1.35..1.45).contains(&growth), "{growth}");
}
