//! Chinese, Japanese and Korean share their Han characters, but each draws many of them in its own way.

/// Whose letter forms a text wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HanForms {
    Simplified,
    Traditional,
    Japanese,
    Korean,
}

impl HanForms {
    /// Kana and Hangul give a text's language away. Han alone does not.
    pub fn of_text(text: &str) -> Option<HanForms> {
        text.chars().find_map(|letter| match letter {
            '\u{3041}'..='\u{30fa}' => Some(HanForms::Japanese),
            '\u{ac00}'..='\u{d7a3}' => Some(HanForms::Korean),
            _ => None,
        })
    }

    pub fn of_system() -> HanForms {
        sys_locale::get_locale().and_then(|tag| HanForms::of_locale(&tag)).unwrap_or(HanForms::Simplified)
    }

    pub fn of_locale(tag: &str) -> Option<HanForms> {
        match tag.split('-').collect::<Vec<_>>()[..] {
            ["ja", ..] => Some(HanForms::Japanese),
            ["ko", ..] => Some(HanForms::Korean),
            ["zh", "Hant" | "TW" | "HK" | "MO", ..] => Some(HanForms::Traditional),
            ["zh", ..] => Some(HanForms::Simplified),
            _ => None,
        }
    }

    /// Whether a letter differs among them: a Han character, or the punctuation and the syllables that go with it.
    pub fn matter_to(letter: char) -> bool {
        matches!(letter, '\u{2e80}'..='\u{d7ff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}')
    }

    /// Whether a font family is one of those that Linux, macOS and Windows have for these forms.
    pub fn are_drawn_by(self, family: &str) -> bool {
        let signs: &[&str] = match self {
            HanForms::Simplified => &[" SC", " CN", " GB", "YaHei", "SimSun", "WenQuanYi"],
            HanForms::Traditional => &[" TC", " TW", " HK", "JhengHei"],
            HanForms::Japanese => &[" JP", "Hiragino Kaku", "Yu Gothic", "Meiryo", "IPA"],
            HanForms::Korean => &[" KR", "Apple SD", "Malgun", "Nanum"],
        };
        signs.iter().any(|sign| family.contains(sign))
    }
}

#[cfg(test)]
mod tests {
    use super::HanForms::*;
    use super::*;

    #[test]
    fn a_text_or_a_locale_may_say_which_forms_it_wants() {
        assert_eq!(["直す", "直角 상자", "直角"].map(HanForms::of_text), [Some(Japanese), Some(Korean), None]);
        assert_eq!(["", "C", "en-US"].map(HanForms::of_locale), [None; 3]);
        let tags = ["zh-CN", "zh-Hans-HK", "zh-TW", "zh-Hant-CN", "ja-JP", "ko"];
        assert_eq!(
            tags.map(HanForms::of_locale),
            [Simplified, Simplified, Traditional, Traditional, Japanese, Korean].map(Some)
        );
    }

    #[test]
    fn each_systems_fonts_are_told_apart() {
        let chinese = ["Noto Sans CJK SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"];
        let japanese = ["Noto Sans CJK JP", "Hiragino Kaku Gothic ProN", "Yu Gothic"];
        assert!(chinese.iter().all(|family| Simplified.are_drawn_by(family) && !Japanese.are_drawn_by(family)));
        assert!(japanese.iter().all(|family| Japanese.are_drawn_by(family) && !Simplified.are_drawn_by(family)));
    }
}
