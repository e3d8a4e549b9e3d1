//! Each translation against the English.

use mr_mover::internal::campaign::level_texts;

use crate::fluent::{Messages, Names, Needs, PLURAL_FORMS, add_messages, messages_under};
use crate::{calls, english};

/// The keys that English has anywhere for an argument of this name.
fn known_keys(argument: &str, english: &Messages) -> Names {
    let keys_in = |needs: &Needs| {
        let defaults = needs.defaults.iter().filter(|(name, _)| name == argument).map(|(_, key)| key);
        needs.choices.get(argument).into_iter().flatten().chain(defaults).cloned().collect::<Vec<_>>()
    };
    english.values().flat_map(keys_in).collect()
}

fn is_about_a_number(key: &str) -> bool {
    PLURAL_FORMS.contains(&key) || key.parse::<u32>().is_ok()
}

/// A translation prints what the English prints, has its variants and its markup, and asks for nothing else. It has
/// plural forms of its own, and may print a number by which the English only chooses.
fn differences(id: &str, english: &Messages, translation: &Messages) -> Vec<String> {
    let (theirs, ours) = (Needs::in_all(id, english), Needs::in_all(id, translation));
    let mut found = ours.faults.clone();
    found.extend(theirs.printed.difference(&ours.printed).map(|it| format!("${it} is not printed")));
    found.extend(ours.arguments().difference(&theirs.arguments()).map(|it| format!("${it} is no argument")));
    for (argument, keys) in theirs.choices.iter().filter(|(argument, _)| !theirs.printed.contains(*argument)) {
        if ours.printed.contains(argument) && !known_keys(argument, english).iter().all(|key| is_about_a_number(key)) {
            found.push(format!("${argument} is a key, and cannot be printed"));
        }
        let is_needed = |key: &&String| !PLURAL_FORMS.contains(&key.as_str()) && !ours.printed.contains(argument);
        let lacking =
            keys.iter().filter(is_needed).filter(|key| !ours.choices.get(argument).is_some_and(|it| it.contains(*key)));
        found.extend(lacking.map(|key| format!("${argument} has no variant [{key}]")));
    }
    let keys = ours.choices.iter().flat_map(|(argument, keys)| keys.iter().map(move |key| (argument, key)));
    for (argument, key) in keys.filter(|(_, key)| !is_about_a_number(key)) {
        if !known_keys(argument, english).contains(key) {
            found.push(format!("${argument} is never [{key}]"));
        }
    }
    // In Russian 21 is [one] too, and in French 0.
    found
        .extend(ours.unprinted_counts.iter().map(|it| format!("a plural form does not print ${it}; use [1] for that")));
    if ours.spans != theirs.spans {
        found.push(format!("it has {:?} spans of <subject> and <fault>, not {:?}", ours.spans, theirs.spans));
    }
    found.into_iter().map(|difference| format!("{id}: {difference}")).collect()
}

#[test]
fn every_language_has_every_message_with_the_arguments_and_markup_of_the_english() {
    let mut english = english();
    let mut own = messages_under("levels");
    for (id, _) in level_texts() {
        assert!(!english.contains_key(&id) && own.insert(id.clone(), Needs::default()).is_none(), "{id} is taken");
    }
    let asked: Names = calls().into_iter().map(|(id, _)| id).chain(own.keys().cloned()).collect();
    english.extend(own);
    let (mut found, mut languages) = (Vec::new(), 0);
    for folder in
        std::fs::read_dir("assets/locales").unwrap().map(|it| it.unwrap().path()).filter(|it| !it.ends_with("en"))
    {
        let (tag, translation) = (folder.file_name().unwrap().display(), messages_under(&folder));
        let included: Names = translation.values().flat_map(|needs| needs.messages.clone()).collect();
        let unused = translation.keys().filter(|id| !asked.contains(*id) && !included.contains(*id));
        found.extend(unused.map(|id| format!("{tag} {id}: it is not used")));
        for id in &asked {
            match translation.contains_key(id) {
                true => found.extend(differences(id, &english, &translation).iter().map(|it| format!("{tag} {it}"))),
                false => found.push(format!("{tag} {id}: it is missing")),
            }
        }
        languages += 1;
    }
    assert!(found.is_empty() && languages >= 6, "in {languages} languages:\n{}", found.join("\n"));
}

#[test]
fn each_kind_of_difference_is_found() {
    let read = |text: &str| {
        let mut messages = Messages::new();
        add_messages("sample", &text.replace('|', "\n "), &mut messages);
        messages
    };
    let english = read("m = <fault>{ $key }</fault> { $piece ->|[sofa] a|*[box] b|} { $n ->|[one] c|*[other] d|}");
    let sound = "m = { $piece ->|[sofa] <fault>{ $key }</fault>|*[box] <fault>{ $key }</fault>|}";
    assert_eq!(differences("m", &english, &read(sound)), [""; 0]);
    let faults = [
        ("{ $key }", "K", "$key is not printed"),
        ("m =", "m = { $other }", "$other is no argument"),
        ("m =", "m = { $piece }", "$piece is a key"),
        ("m =", "m = { helper }", "helper is missing"),
        ("m =", "m = { $n ->|[one] 1|*[other] { $n }|}", "a plural form does not print $n"),
        ("[sofa]", "[divan]", "$piece has no variant [sofa]"),
        ("[sofa]", "[divan]", "$piece is never [divan]"),
        ("fault>", "subject>", "spans of"),
        ("[box] <fault>", "[box] ", "are no pair"),
    ];
    for (right, wrong, expected) in faults {
        let found = differences("m", &english, &read(&sound.replace(right, wrong))).join("\n");
        assert!(found.contains(expected), "{expected}: {found}");
    }
}
