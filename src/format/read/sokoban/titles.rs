//! Which board the text between two boards belongs to.

use std::collections::HashSet;

use crate::format::text::lines::{Line, Lines, is_comment, starts_with_ignoring_case, unquote};
use crate::format::text::notes::{NoteKey, NoteLine, is_game_text, is_heading, is_label, title_in, without_quotes};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TitleLine<'a> {
    pub text: &'a str,
    /// With its `;` and quotes.
    pub stood: &'a str,
    pub line: usize,
}

impl<'a> TitleLine<'a> {
    fn on(line: Line<'a>) -> impl Fn(&'a str) -> TitleLine<'a> {
        move |text| TitleLine { text, stood: line.text, line: line.number }
    }
}

/// What stands above the first board, between two boards, or below the last.
#[derive(Default)]
struct TextBetween<'a> {
    /// The line that could be the title of the board above.
    opening: Option<TitleLine<'a>>,
    /// The line that could be the title of the board below.
    closing: Option<TitleLine<'a>>,
    /// A line that stands as such a title, but has the shape of moves or of a note: `L2`, `Stage: Two`.
    doubtful: Option<TitleLine<'a>>,
    /// Where the notes that could head the board below begin: a paragraph close above it, with a `Title:`.
    heading: Option<Line<'a>>,
    /// Whether that paragraph also touches the board above.
    is_one_paragraph: bool,
    touches_next: bool,
    title_notes: usize,
}

fn body<'a>(line: Line<'a>) -> &'a str {
    unquote(line.text).1.trim()
}

impl<'a> TextBetween<'a> {
    fn analyse(lines: Lines<'a>, is_first: bool) -> TextBetween<'a> {
        let mut gap = TextBetween::default();
        // The last paragraph: its first line, its `Title:`, and its last two lines.
        let (mut start, mut title_note, mut before_last, mut last) = (None, None, None, None);
        let (mut first_text, mut blanks) = (None, 0);
        let mut follows_heading = false;
        for (index, line) in lines.enumerate() {
            let text = body(line);
            if text.is_empty() {
                blanks += 1;
                continue;
            }
            first_text.get_or_insert(line.number);
            follows_heading = last.is_some_and(|last| is_heading(body(last)));
            if index == 0 && !is_game_text(text) {
                gap.opening = title_in(text).map(TitleLine::on(line));
            }
            if index == 0 || blanks > 0 {
                start = Some(line);
                title_note = None;
                last = None;
                gap.is_one_paragraph = index == 0 && !is_first;
            }
            if NoteLine::parse(text).is_some_and(|note| note.key() == Some(NoteKey::Title)) {
                gap.title_notes += 1;
                title_note = Some(line);
            }
            before_last = last.replace(line);
            blanks = 0;
        }
        gap.touches_next = blanks == 0;
        let ends_board_above = gap.is_one_paragraph && !gap.touches_next;
        if let (Some(last), 0..=1) = (last, blanks) {
            let (text, before) = (body(last), before_last.map(body));
            let is_title = match before {
                None => is_first || !is_game_text(text) || (gap.touches_next && !gap.is_one_paragraph),
                Some(before) => stands_out(text, before, ends_board_above),
            };
            let is_note = title_note.is_some_and(|note| note.number == last.number);
            let stands_alone = before.is_none() && !gap.is_one_paragraph;
            let title = title_in(text).or_else(|| (stands_alone && is_phrase_with_colon(text)).then_some(text));
            if is_title && !is_note {
                gap.closing = title.map(TitleLine::on(last));
            }
            if stands_alone && !follows_heading && doubtful_shape(text).is_some() {
                gap.doubtful = Some(TitleLine::on(last)(text));
            }
            if title_note.is_some() && !ends_board_above {
                // A paragraph that begins the file, or touches the board above, may begin with notes of theirs.
                let is_shared =
                    start.is_some_and(|start| Some(start.number) == first_text) && (is_first || gap.is_one_paragraph);
                gap.heading = if is_shared { title_note } else { start };
            }
        }
        gap
    }
}

/// The key of a line that has the shape of a note, if it is none that collections use.
fn unusual_key(text: &str) -> Option<&str> {
    const USUAL_KEYS: &str = "author best collection comment copyright created date difficulty e-mail email homepage \
        last licen note number set source time title url version web";
    let note = NoteLine::parse(text).filter(|note| !note.value.is_empty() && note.key().is_none())?;
    let is_usual = USUAL_KEYS.split(' ').any(|key| starts_with_ignoring_case(note.name, key));
    (!is_usual && !is_game_text(text)).then_some(note.name)
}

/// `Moving day: part two` has the shape of a note, but its key is several words.
fn is_phrase_with_colon(text: &str) -> bool {
    unusual_key(text).is_some_and(|key| key.contains(' '))
}

/// What a line that may be a title shares with others of its kind: a note's key, or nothing for one such as `L2`.
fn doubtful_shape(text: &str) -> Option<&str> {
    if is_label(text) { Some("") } else { unusual_key(text) }
}

/// Takes doubtful lines for titles where the first board and most others have a title there. A line of their shape
/// below the last board shows that they are notes or moves.
fn settle_doubts(gaps: &mut [TextBetween], after_last: &Lines) {
    let [above @ .., _] = gaps else { return };
    let has_title = |gap: &TextBetween| gap.closing.or(gap.doubtful).is_some();
    if above.first().is_some_and(has_title) && 2 * above.iter().filter(|gap| has_title(gap)).count() > above.len() {
        let no_titles: HashSet<&str> = after_last.clone().filter_map(|line| doubtful_shape(body(line))).collect();
        let is_title = |title: &TitleLine| doubtful_shape(title.text).is_some_and(|shape| !no_titles.contains(shape));
        above.iter_mut().for_each(|gap| gap.closing = gap.closing.or(gap.doubtful.filter(is_title)));
    }
}

/// Whether the last line of a paragraph is a title, and not the end of some prose or of a solution.
fn stands_out(text: &str, before: &str, ends_board_above: bool) -> bool {
    let Some(title) = title_in(text).filter(|_| !is_game_text(text)) else { return false };
    let is_numbered = title.split_whitespace().count() <= 2 && title.ends_with(|c: char| c.is_ascii_digit());
    let is_quoted = without_quotes(text.trim_start_matches([';', ' '])).is_some();
    let follows_other_matter =
        title_in(before).is_none() || is_game_text(before) || is_comment(before) != is_comment(text);
    is_numbered || is_quoted || (follows_other_matter && !ends_board_above && !text.starts_with("//"))
}

/// How a file lays out its titles and notes. Board `n` stands between gaps `n` and `n + 1`.
pub struct TitleLayout<'a> {
    lines: Vec<Lines<'a>>,
    gaps: Vec<TextBetween<'a>>,
    notes_above: bool,
    titles_below: bool,
}

impl<'a> TitleLayout<'a> {
    /// Takes the gaps around one board or more.
    pub fn of(lines: Vec<Lines<'a>>) -> TitleLayout<'a> {
        let mut gaps: Vec<TextBetween> =
            lines.iter().enumerate().map(|(n, lines)| TextBetween::analyse(lines.clone(), n == 0)).collect();
        settle_doubts(&mut gaps, &lines[lines.len() - 1]);
        TitleLayout { lines, notes_above: has_notes_above(&gaps), titles_below: has_titles_below(&gaps), gaps }
    }

    fn heading(&self, gap: usize) -> Option<Line<'a>> {
        self.gaps[gap].heading.filter(|_| self.notes_above && gap + 1 < self.gaps.len())
    }

    fn before_heading(&self, gap: usize) -> Lines<'a> {
        self.heading(gap).map_or_else(|| self.lines[gap].clone(), |heading| self.lines[gap].above(heading))
    }

    /// The text that describes the collection.
    pub fn header(&self) -> Lines<'a> {
        self.before_heading(0)
    }

    pub fn notes_above(&self, board: usize) -> impl Iterator<Item = Line<'a>> + use<'a> {
        self.heading(board).map(|heading| self.lines[board].starting_at(heading)).into_iter().flatten()
    }

    pub fn notes_below(&self, board: usize) -> Lines<'a> {
        self.before_heading(board + 1)
    }

    /// The plain line that serves where a board has no `Title:` note.
    pub fn title(&self, board: usize) -> Option<TitleLine<'a>> {
        if self.titles_below { self.gaps[board + 1].opening } else { self.gaps[board].closing }
    }

    /// The line of that title. `None` past the last board too.
    pub fn title_line(&self, board: usize) -> Option<usize> {
        (board + 1 < self.gaps.len()).then(|| self.title(board)).flatten().map(|title| title.line)
    }
}

fn has_notes_above(gaps: &[TextBetween]) -> bool {
    let [first, between @ .., last] = gaps else { return false };
    let none_below_first = match between.first() {
        // No blank line shows which board these notes belong to. A title after the last board would mean "below".
        Some(second) if second.heading.is_some() && second.is_one_paragraph => last.title_notes == 0,
        Some(second) => second.title_notes == usize::from(second.heading.is_some()),
        None => last.title_notes == 0,
    };
    let all_are_headed = last.title_notes == 0 && between.iter().all(|gap| gap.heading.is_some());
    first.heading.is_some() && none_below_first && (first.touches_next || all_are_headed)
}

fn has_titles_below(gaps: &[TextBetween]) -> bool {
    let [first, between @ .., last] = gaps else { return false };
    let has_own_above = |gap: &TextBetween| gap.closing.is_some() && gap.closing != gap.opening;
    let could_be_above = match between {
        [] => first.closing.is_some(),
        _ => between.iter().all(has_own_above) && first.closing.is_some(),
    };
    let most_have_one = 2 * between.iter().filter(|gap| gap.opening.is_some()).count() > between.len();
    // If boards and single lines alternate and the file begins with a line, titles are above their boards.
    let alternate = first.closing.is_some() && first.touches_next && between.iter().all(|gap| gap.touches_next);
    last.opening.is_some() && (between.is_empty() || most_have_one) && !could_be_above && !alternate
}
