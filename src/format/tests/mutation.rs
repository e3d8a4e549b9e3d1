//! A mutation fuzzer for the readers, shared by a quick test and by examples/fuzz.rs.
//!
//! An input that reads in a way not seen before is kept and mutated further. Whatever is read must also be safe to
//! print, and must come back the same when it is written as a level and as a save.

use std::collections::BTreeSet;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::format::{self, Collection, Loaded, Problem};

const LONGEST_INPUT: usize = 2048;

pub struct Reader {
    pub name: &'static str,
    seeds: &'static [&'static [u8]],
}

pub const READERS: [Reader; 8] = [
    Reader {
        name: "room",
        seeds: &[
            b"Attic\nX,X,X,X,X,X\nX,A,B, ,H,X\nX, ,*, , ,X\nX,X,X,X,X,X\nTip: push\nSolution: 2R\n",
            b"sep=;\r\n\"Title: a;b\";;;;;\r\n;;;;;\r\n;X;X;X;X;X;\r\n;X;+;B;;X;\r\n;X;X;X;X;X;\r\n",
            b"> X X X X X\n> X A B H X\n> X X X X X\n",
            b"a.b.\n_h-o\n7",
            b"A\t\tB\n\t\tH\n",
        ],
    },
    Reader {
        name: "warp",
        seeds: &[b"Ice\n> . C F\n. X . v\n^ . < X\nS > . ^\nSolution: ur\n", b"> . . . x . . c .", b">,.,F\n>,S,v\n", b">\n> >.f\n> s.^\n"],
    },
    Reader { name: "maze", seeds: &[b"Maze 2\nmaze 4 clues\na1|a2, 2b | 2c\nd3|d4\nSolution: 3d3r\n", b"maze 26,,\n\"y26|z26\",,\n"] },
    Reader {
        name: "sokoban",
        seeds: &[
            b"Author: Me\n\n; 1\n\n ####\n##@$.#\n-\n#####\nTitle: One\nComment:\n#@#\nComment-End:\n\nSolution\nR*\n\n'Two'\n4#|#p2(b.)-B#|\n\t5#\n",
            b"Title: A\n> #####\n> #+$ #\n> # * \nRules: mover\nFloor-Margin: 1 0 2 0\n",
            b"#@$.#|-*-|#\n12\n",
            b" ***\nWWWWW\nWpb.W\n* W *\nr1\n\n1|###\n2|#@#\n3|###\n\n # # #\n# @ $ . #\n # # #\nGame: Sokoban\n",
        ],
    },
    Reader {
        name: "slc",
        seeds: &[b"<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<!DOCTYPE a [<!ENTITY e \"&e;\">]><SokobanLevels><Title>T&e;</Title>\
            <LevelCollection Copyright='\xe9'><Level Id=\"a&amp;&#65;\"><L>5#</L><L/><L>#@$.&#35;</L><L><![CDATA[#####]]></L></Level>\n\
            <Level Id=\"b\"><L>@$.</L></Level><!-- c --></LevelCollection></SokobanLevels>"],
    },
    Reader {
        name: "save",
        seeds: &[
            b" , ,A,B,H\n , , , , \nMoves: 5\nPushes: 1\nHinted: yes\nHistory: rdu\nR\n",
            b"######\n# @* #\n#  $.#\n######\nRules: mover\nSave-Version: 1\nMoves: 1\nHistory: R\n",
            b"0 2\n> . C F\n. X . v\nS > . ^\no o o F\no . . .\nS . . .\nMoves: 4\nFrom: 1 0\nFrom-Trail: 1 0 / 0 1\nHistory: u\n",
            b"maze 3\na1|a2\nMoves: 2\nBumps: 1\nWalls-Found: a1|a2\nMarked-Open: b1|b2\nPeeked: yes\nHistory: dr\n",
        ],
    },
    Reader {
        name: "encoding",
        seeds: &[
            b"\xff\xfeA\0,\0B\0,\0H\0\r\0\n\0",
            b"\xfe\xff\0m\0a\0z\0e\0 \x003",
            b"\xef\xbb\xbfCaf\xc3\xa9\rA,\xc2\xa0,B,H\r",
            b"\xb5\xda\xd2\xbb\xb9\xd8\r\n#####\r\n#@$.#\r\n#\xa0\xa0\xa0#\r\nAuthor: Ren\xe9\x1a",
        ],
    },
    Reader { name: "moves", seeds: &[b"3r2(Ul) d\n12(2(lr)0u)"] },
];

/// Pieces of every format, apart by `~`.
const WORDS: &str = "\n~\n\n~\r~,~;~\t~ ~\"~>~> ~|~(~)~0~2~9~255~257~99999999999999999999~#~$~.~*~@~+~-~X~A~B~H~S~F~C~o~v~^~<~\
    u~d~l~R~[~]~:~::~\nTitle: ~\nAuthor: ~\nRules: classic\n~\nHistory: ~\nMoves: ~\nFrom: 0 0\n~\nSolution: ~\nComment:\n~\
    \nComment_End:\n~sep=|\n~maze ~clues~a1|b1~<L>~</L>~<Level ~</Level>~&#x1b;~&~<!--~\u{1b}~\u{9b}~\u{a0}~\u{202e}~\u{3000}~é~箱";

pub struct Fuzzer {
    is_for_moves: bool,
    random: Pcg32,
    words: Vec<&'static str>,
    corpus: Vec<Vec<u8>>,
    seeds: usize,
    seen: BTreeSet<String>,
}

impl Fuzzer {
    pub fn new(reader: &Reader, seed: u64) -> Fuzzer {
        Fuzzer {
            is_for_moves: reader.name == "moves",
            random: Pcg32::new(seed, 0),
            words: WORDS.split('~').collect(),
            corpus: reader.seeds.iter().map(|seed| seed.to_vec()).collect(),
            seeds: reader.seeds.len(),
            seen: BTreeSet::new(),
        }
    }

    pub fn outcomes(&self) -> usize {
        self.seen.len()
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    pub fn next_input(&mut self) -> Vec<u8> {
        // Half the time from a seed, so that the inputs do not all drift away from this reader.
        let choices = if self.below(2) == 0 { self.seeds } else { self.corpus.len() };
        let choice = self.below(choices);
        let mut input = self.corpus[choice].clone();
        for _ in 0..=self.below(4) {
            self.mutate(&mut input);
        }
        input.truncate(LONGEST_INPUT);
        input
    }

    fn mutate(&mut self, input: &mut Vec<u8>) {
        let at = self.below(input.len() + 1);
        let (from, length) = (self.below(input.len() + 1), self.below(24));
        let piece = input[from..input.len().min(from + length)].to_vec();
        let word = self.below(self.words.len());
        let word = self.words[word].as_bytes().to_vec();
        let (removed, inserted) = match self.below(10) {
            0 => (1, vec![self.below(256) as u8]),
            1 => (1, Vec::new()),
            2 => (length, Vec::new()),
            3 => (0, piece),
            4 => (0, piece.repeat(self.below(300))),
            5 => (1, piece.into_iter().take(1).collect()),
            6 | 7 => (1, word),
            _ => (0, word),
        };
        input.splice(at..input.len().min(at + removed), inserted);
    }

    /// Panics where the input shows a fault.
    pub fn run(&mut self, input: &[u8]) {
        let outcome = if self.is_for_moves {
            let moves = format::parse_moves(&String::from_utf8_lossy(input));
            moves.map(|moves| check_move_count(moves.len()))
        } else {
            format::read_bytes(input.to_vec(), "name").map(|collection| check_collection(&collection))
        };
        if self.seen.insert(outcome.unwrap_or_else(|problem| check_problem(&problem))) {
            self.corpus.push(input.to_vec());
        }
    }
}

fn check_move_count(moves: usize) -> String {
    assert!(moves <= format::MAX_MOVES);
    format!("{:?}", moves.checked_ilog2())
}

/// A message without its numbers and what it quotes.
fn gist(message: &str) -> String {
    assert!(!message.contains(char::is_control), "{message:?} is not safe to print");
    let unquoted = [message.split('"').next(), message.rsplit('"').next()];
    unquoted.into_iter().flatten().flat_map(str::chars).filter(char::is_ascii_alphabetic).take(48).collect()
}

fn check_problem(problem: &Problem) -> String {
    assert_ne!(problem.line, Some(0));
    gist(&problem.to_string())
}

fn check_collection(collection: &Collection) -> String {
    assert!(!collection.entries.is_empty());
    let outcomes = collection.entries.iter().map(|entry| match entry {
        Ok(loaded) => check_level(loaded),
        Err(broken) => check_problem(&broken.problem),
    });
    outcomes.collect::<BTreeSet<String>>().into_iter().collect()
}

fn only_level(text: &str) -> Loaded {
    let mut collection = format::read_text(text, "name").unwrap_or_else(|problem| panic!("{problem}\n{text}"));
    assert_eq!(collection.entries.len(), 1, "{text}");
    collection.entries.remove(0).unwrap_or_else(|broken| panic!("{}\n{text}", broken.problem))
}

fn check_level(loaded: &Loaded) -> String {
    let (level, session) = (&loaded.level, loaded.session());
    assert!(!level.notes.title.is_empty() && !level.notes.title.contains(char::is_control));
    if let Some(save) = &loaded.save {
        assert_eq!(session.dirs(), save.history, "the save does not load");
    }

    let text = format::level_text(level);
    let again = only_level(&text);
    assert_eq!(again.level.board.id(), level.board.id(), "{text}");
    // A line that could be taken for something else is written inside a `Comment:` block.
    let said = |loaded: &Loaded| {
        let mut notes = loaded.level.notes.clone();
        let words =
            notes.other.split(|c: char| c.is_whitespace() || c.is_control() || ('\u{202a}'..='\u{2069}').contains(&c));
        notes.other = words.filter(|word| !["Comment:", "Comment-End:", ";"].contains(word)).collect();
        notes
    };
    // The block's own lines count toward the 1,000 that a level carries.
    if again.level.notes.other.lines().count() < 1000 {
        assert_eq!(said(&again), said(loaded), "{text}");
    }

    let text = format::save_text(&session);
    let again = only_level(&text);
    assert_eq!(again.level.board.id(), level.board.id(), "{text}");
    assert_eq!(again.session().save(), session.save(), "{text}");

    let (width, height) = level.board.size();
    let warnings: String = loaded.warnings.iter().map(|warning| gist(&warning.to_string())).collect();
    let has = [loaded.save.is_some(), session.can_undo(), level.notes.solution.is_some(), level.notes.other.is_empty()];
    format!("{:?} {} {} {has:?} {warnings}", level.board.game(), width.ilog2(), height.ilog2())
}
