//! The Fluent files against the code: no message is missing, unused, or given the wrong arguments.

mod fluent;
#[path = "../source/mod.rs"]
mod source;
mod translations;

use fluent::{Messages, Names, Needs, messages_under};

fn english() -> Messages {
    messages_under("assets/locales/en")
}

/// The parts of a macro's call, between the commas that lie in no bracket or string. `code` starts after its `(`.
fn parts_of_call(code: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut in_string) = (Vec::new(), 0, 0, false);
    let mut letters = code.char_indices();
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '"' => in_string = !in_string,
            _ if in_string => {}
            '\'' if code[at..].chars().nth(2) == Some('\'') => drop(letters.nth(1)),
            '(' | '[' | '{' => depth += 1,
            ')' | ',' if depth == 0 => {
                parts.push(code[start..at].trim());
                start = at + 1;
                if letter == ')' {
                    break;
                }
            }
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// Each message that the code asks for, with the names of the arguments that it gives.
fn calls_in(code: &str) -> Vec<(String, Names)> {
    let starts =
        ["say!(", "marked!("].into_iter().flat_map(|name| code.match_indices(name).map(move |(at, _)| at + name.len()));
    let calls = starts.map(|at| parts_of_call(&code[at..])).filter(|parts| parts[0].starts_with('"'));
    let name = |argument: &&str| argument.split('=').next().unwrap().trim().to_owned();
    calls.map(|parts| (parts[0].trim_matches('"').to_owned(), parts[1..].iter().map(name).collect())).collect()
}

/// The messages that `worded_by_name!(Enum, "prefix")` asks for: one a variant, with its fields as the arguments.
fn variants_of(call: &[&str], code: &str) -> Vec<(String, Names)> {
    let body =
        code.split_once(&format!("enum {} {{", call[0])).unwrap().1.split_once("\n}").unwrap().0.to_owned() + ")";
    let message = |variant: &str| {
        let (name, fields) = variant.split_once('{').unwrap_or((variant, ""));
        let id =
            name.trim().chars().map(|c| if c.is_uppercase() { format!("-{}", c.to_lowercase()) } else { c.into() });
        let fields = fields.split(',').filter_map(|field| Some(field.split_once(':')?.0.trim().to_owned()));
        (call[1].trim_matches('"').to_owned() + &id.collect::<String>(), fields.collect())
    };
    parts_of_call(&body).into_iter().map(message).collect()
}

fn calls() -> Vec<(String, Names)> {
    let code: String = source::product_code().into_values().collect::<Vec<_>>().join("\n");
    let by_name = code.split("\nworded_by_name!(").skip(1).flat_map(|call| variants_of(&parts_of_call(call), &code));
    by_name.chain(calls_in(&code)).collect()
}

#[test]
fn the_reader_of_calls_sees_through_brackets_and_strings() {
    let calls = calls_in("say!(\n\"a\", one, two = f(1, ')', \"\\\",)\"), three = say!(\"b\"),\n)");
    let names = Names::from(["one", "two", "three"].map(String::from));
    assert_eq!(calls, [("a".to_owned(), names), ("b".to_owned(), Names::new())]);
}

#[test]
fn every_call_names_a_message_and_gives_just_its_arguments() {
    let messages = english();
    for (id, given) in calls() {
        let needs = Needs::in_all(&id, &messages);
        assert_eq!(needs.faults, [""; 0], "{id}");
        assert_eq!(given, needs.arguments(), "the arguments given to {id}, and those that it takes");
    }
}

#[test]
fn every_message_is_used() {
    let messages = english();
    let included = messages.values().flat_map(|needs| needs.messages.clone());
    let used: Names = calls().into_iter().map(|(id, _)| id).chain(included).collect();
    assert!(!messages.is_empty());
    assert_eq!(messages.keys().filter(|id| !used.contains(*id)).collect::<Vec<_>>(), [""; 0]);
}

/// The strings in some code that read as English: they have a capitalised word, or a word beside a space.
fn english_in(code: &str) -> Vec<&str> {
    /// What comes just before a string that only a programmer reads, or that is a name in a file's format.
    const NOT_FOR_PLAYERS: [&str; 8] = [
        "expect(",
        "panic!(",
        "eprintln!(",
        "reason = ",
        "try_from = ",
        "other_note(",
        "cause.split(",
        "map(Rgb).ok_or(format!(",
    ];
    let (mut found, mut start) = (Vec::new(), None);
    let mut letters = code.char_indices();
    while let Some((at, letter)) = letters.next() {
        match (letter, start) {
            ('\\', _) => drop(letters.next()),
            ('\'', None) if code[at..].chars().nth(2) == Some('\'') => drop(letters.nth(1)),
            ('"', None) => start = Some(at),
            ('"', Some(from)) => {
                let text = &code[from + 1..at];
                let bare: String = text.split(['{', '}']).step_by(2).collect();
                let is_english = bare.as_bytes().windows(2).any(|pair| {
                    matches!(pair, [b'A'..=b'Z' | b' ', b'a'..=b'z'] | [b'a'..=b'z', b' ']) && !bare.starts_with('/')
                });
                let is_for_players = !NOT_FOR_PLAYERS.iter().any(|call| code[..from].ends_with(call));
                found.extend((is_english && is_for_players).then_some(text));
                start = None;
            }
            _ => {}
        }
    }
    found
}

#[test]
fn english_is_told_from_names_and_formats() {
    let code = r#"f('"', "Undo", "key-undo", "{n} moves", "{row} / {col}", it.expect("it is"), "say \"no\"")"#;
    assert_eq!(english_in(code), ["Undo", "{n} moves", r#"say \"no\""#]);
}

#[test]
fn no_words_for_players_are_written_in_rust() {
    // These hold the names of keys for tests, of fonts, and of things in each system's libraries.
    const EXEMPT: [&str; 4] =
        ["app::shell::driver", "app::ui::canvas::fallback", "app::ui::canvas::han", "app::window"];
    let (mut modules, mut found) = (0, Vec::new());
    for (path, code) in source::product_code() {
        let name = path.join("::");
        if ["app", "coach", "campaign"].contains(&&*path[0]) && !EXEMPT.iter().any(|it| name.starts_with(it)) {
            modules += 1;
            found.extend(english_in(&code).into_iter().map(|text| format!("{text:?} in {name}")));
        }
    }
    assert!(modules > 150 && found.is_empty(), "{found:#?} in {modules} modules");
}
