//! A recipe as a few characters to pass on.
//!
//! In Crockford's base 32: the generator's version, the kind, the difficulty, the seed, and a check character. A maze
//! made to order has difficulty 0, followed by one digit of size and two of walls.

use super::error::GenerateError;
use super::recipe::{Kind, Recipe};

/// What stands before the code in a level's title. A pasted title is read as its code.
pub const TITLE_WORD: &str = "Puzzle";

const VERSION: u8 = 1;
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTHS: std::ops::RangeInclusive<usize> = 5..=24;
const GROUP: usize = 4;

impl Recipe {
    pub fn code(&self) -> String {
        let mut digits = vec![VERSION, kind_digit(self.kind())];
        match *self {
            Recipe::Graded { difficulty, .. } => digits.push(difficulty % 32),
            Recipe::Maze { size, walls, .. } => digits.extend([0, size, walls / 32, walls].map(|n| (n % 32) as u8)),
        }
        let places = self.seed().checked_ilog(32).unwrap_or(0);
        digits.extend((0..=places).rev().map(|place| (self.seed() >> (5 * place)) as u8 % 32));
        spell(digits)
    }

    /// Forgives case, spaces, dashes, and O for 0, I or L for 1 and U for V.
    pub fn from_code(text: &str) -> Result<Recipe, GenerateError> {
        let digits = read_digits(text).filter(|digits| LENGTHS.contains(&digits.len()));
        let digits = digits.ok_or(GenerateError::NotACode)?;
        let (body, check) = digits.split_at(digits.len() - 1);
        if check != [check_digit(body)] {
            return Err(GenerateError::MistypedCode);
        }
        if body[0] > VERSION {
            return Err(GenerateError::NewerCode);
        }
        read_recipe(body).filter(|recipe| recipe.check().is_ok()).ok_or(GenerateError::MistypedCode)
    }
}

fn spell(mut digits: Vec<u8>) -> String {
    digits.push(check_digit(&digits));
    let letters = |group: &[u8]| group.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect();
    digits.chunks(GROUP).map(letters).collect::<Vec<String>>().join("-")
}

fn read_digits(text: &str) -> Option<Vec<u8>> {
    let text = text.trim_start();
    let text = match text.split_at_checked(TITLE_WORD.len()) {
        Some((word, rest)) if word.eq_ignore_ascii_case(TITLE_WORD) => rest,
        _ => text,
    };
    let digit = |typed: char| {
        let meant = match typed.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            'U' => 'V',
            other => other,
        };
        (0..32).find(|&digit| char::from(ALPHABET[usize::from(digit)]) == meant)
    };
    let is_filler = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '_' | '.' | ':' | '"');
    text.chars().filter(|&c| !is_filler(c)).take(LENGTHS.end() + 1).map(digit).collect()
}

/// The digits that are written M, H, P, C, W, Z and K.
fn kind_digit(kind: Kind) -> u8 {
    match kind {
        Kind::Mover => 20,
        Kind::House => 17,
        Kind::Parcels => 22,
        Kind::Classic => 12,
        Kind::Warp => 28,
        Kind::Maze => 31,
        Kind::ClueMaze => 19,
    }
}

fn read_recipe(digits: &[u8]) -> Option<Recipe> {
    let [VERSION, written_kind, difficulty, rest @ ..] = digits else { return None };
    let kind = Kind::ALL.into_iter().find(|&kind| kind_digit(kind) == *written_kind)?;
    if *difficulty > 0 {
        return Some(Recipe::Graded { kind, difficulty: *difficulty, seed: read_seed(rest)? });
    }
    let clues = match kind {
        Kind::Maze => false,
        Kind::ClueMaze => true,
        Kind::Mover | Kind::House | Kind::Parcels | Kind::Classic | Kind::Warp => return None,
    };
    let &[size, high, low, ref seed @ ..] = rest else { return None };
    let walls = usize::from(high) * 32 + usize::from(low);
    Some(Recipe::Maze { clues, size: size.into(), walls, seed: read_seed(seed)? })
}

fn read_seed(digits: &[u8]) -> Option<u64> {
    match digits {
        [] | [0, _, ..] => None,
        _ => digits.iter().try_fold(0_u64, |seed, &digit| Some(seed.checked_mul(32)? | u64::from(digit))),
    }
}

/// A polynomial over the field of 32 elements: it changes with any one digit, and when two neighbours swap.
fn check_digit(digits: &[u8]) -> u8 {
    let times_x = |sum: u8| if sum < 16 { sum << 1 } else { (sum << 1) ^ 0b10_0101 };
    digits.iter().fold(1, |sum, digit| times_x(sum ^ digit)) ^ 0b1_0101
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::generate::wall_range;
    use crate::testing::seeded;

    const EXAMPLE: Recipe = Recipe::Graded { kind: Kind::Mover, difficulty: 3, seed: 249_570 };

    fn any_recipe() -> impl Strategy<Value = Recipe> {
        let seed = || (any::<u64>(), 0..64_u32).prop_map(|(bits, drop)| bits >> drop);
        prop_oneof![
            (prop::sample::select(&Kind::ALL[..]), 1..=5_u8, seed())
                .prop_map(|(kind, difficulty, seed)| Recipe::Graded { kind, difficulty, seed }),
            (any::<bool>(), 2..=26_usize, 0..=625_usize, seed()).prop_map(|(clues, size, walls, seed)| {
                Recipe::Maze { clues, size, walls: walls.min(*wall_range(size).end()), seed }
            }),
        ]
    }

    #[test]
    fn the_code_that_the_error_shows_is_a_real_one() {
        assert!(
            crate::wording::Worded::words(&GenerateError::NotACode).ends_with(&EXAMPLE.code()),
            "{}",
            EXAMPLE.code()
        );
    }

    #[test]
    fn case_spacing_look_alikes_and_a_whole_title_are_forgiven() {
        let recipe = Recipe::Graded { kind: Kind::Warp, difficulty: 1, seed: 27 * 32 };
        let code = recipe.code();
        assert!(code.starts_with("1W1V-0"));
        let check = &code[6..];
        for typed in [format!("lwiuo{check}"), format!(" 1W1V – O {check}\n"), format!("puzzle {code}")] {
            assert_eq!(Recipe::from_code(&typed.to_lowercase()), Ok(recipe), "{typed}");
        }
    }

    #[test]
    fn each_fault_has_its_own_error() {
        for text in ["", "1M3", "1M3!-KQ29", "пазл-код", &"1".repeat(100_000)] {
            assert_eq!(Recipe::from_code(text), Err(GenerateError::NotACode));
        }
        assert_eq!(Recipe::from_code(&spell(vec![2, 20, 3, 7])), Err(GenerateError::NewerCode));
        let seed_too_large = [vec![1, 20, 3], vec![31; 13]].concat();
        for digits in [vec![1, 20, 6, 7], vec![1, 5, 3, 7], vec![1, 31, 0, 4, 3, 4, 7], seed_too_large] {
            assert_eq!(Recipe::from_code(&spell(digits)), Err(GenerateError::MistypedCode));
        }
    }

    #[test]
    fn the_least_and_greatest_seeds_have_codes() {
        for seed in [0, u64::MAX] {
            let recipe = Recipe::Maze { clues: true, size: 26, walls: 625, seed };
            assert_eq!(Recipe::from_code(&recipe.code()), Ok(recipe));
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_code_reads_back(recipe in any_recipe()) {
            prop_assert_eq!(Recipe::from_code(&recipe.code()), Ok(recipe));
        }

        #[test]
        fn one_wrong_character_or_one_swap_is_caught(recipe in any_recipe(), at in 0..100_usize, wrong in 0..32_usize) {
            let code = recipe.code().replace('-', "").into_bytes();
            let mut changed = code.clone();
            let mut swapped = code.clone();
            changed[at % code.len()] = ALPHABET[wrong];
            swapped.swap(at % (code.len() - 1), at % (code.len() - 1) + 1);
            for typed in [changed, swapped].into_iter().filter(|typed| *typed != code) {
                let typed = String::from_utf8(typed).unwrap();
                prop_assert_eq!(Recipe::from_code(&typed), Err(GenerateError::MistypedCode));
            }
        }
    }
}
