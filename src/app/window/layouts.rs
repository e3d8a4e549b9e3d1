//! Where keys are on the keyboard. A key's place is named by what a US keyboard has there.

use macroquad::miniquad::KeyCode;

/// The keys of the digit row and the three letter rows, each with the X11 key code of its first key.
const ROWS: [(u8, &str); 4] = [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

/// The three letter rows of the Russian, Greek and Hebrew layouts, with a space where a key types no letter.
const OTHER_ALPHABETS: [&str; 3] =
    ["йцукенгшщзфывапролдячсмить", " ςερτυθιοπασδφγηξκλζχψωβνμ", "  קראטוןםפשדגכעיחלךזסבהנמצ"];

#[rustfmt::skip]
const CODES: [KeyCode; 36] = {
    use KeyCode::*;
    [
        Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0,
        Q, W, E, R, T, Y, U, I, O, P,
        A, S, D, F, G, H, J, K, L,
        Z, X, C, V, B, N, M,
    ]
};

/// The letter or digit that a US keyboard has on this key.
pub fn us_character(code: KeyCode) -> Option<char> {
    ROWS.iter().flat_map(|(_, row)| row.chars()).zip(CODES).find(|&(_, known)| known == code).map(|(found, _)| found)
}

/// The letter or digit key that has this X11 hardware code.
#[cfg(any(target_os = "linux", test))]
pub fn key_of_x11_code(hardware: u8) -> Option<KeyCode> {
    let codes = ROWS.iter().flat_map(|&(first, row)| first..first + row.len() as u8);
    codes.zip(CODES).find(|&(known, _)| known == hardware).map(|(_, code)| code)
}

/// The key that has this letter on its alphabet's usual layout, for Wayland, where miniquad does not say.
pub fn key_of_letter(letter: char) -> Option<KeyCode> {
    let lower = letter.to_lowercase().find(|lower| lower.is_alphabetic())?;
    let index = OTHER_ALPHABETS.iter().find_map(|keys| keys.chars().position(|known| known == lower))?;
    Some(CODES[ROWS[0].1.len() + index])
}

/// Whether a layout that types this character on the key at `place` has no Latin letters.
pub fn is_non_latin(typed: char, place: char) -> bool {
    let other_alphabet = matches!(typed, '\u{370}'..='\u{1cff}' | '\u{3000}'..);
    // The Greek and Hebrew layouts have fewer letters, and punctuation in the places of Q and W.
    other_alphabet || matches!((place, typed), ('q', ';' | '/') | ('w', '\''))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_agree_on_each_place() {
        assert!(OTHER_ALPHABETS.iter().all(|keys| keys.chars().count() == 26));
        for (hardware, place, letters) in [(25, 'w', "цЦς"), (38, 'a', "фαΑש"), (54, 'c', "сψב"), (58, 'm', "ьμצ")]
        {
            let code = key_of_x11_code(hardware).unwrap();
            assert_eq!(us_character(code), Some(place));
            assert!(letters.chars().all(|letter| key_of_letter(letter) == Some(code)), "{letters}");
        }
        assert_eq!(key_of_x11_code(19), Some(KeyCode::Key0));
        assert_eq!((key_of_x11_code(20), key_of_letter(' '), key_of_letter('w')), (None, None, None));
    }
}
