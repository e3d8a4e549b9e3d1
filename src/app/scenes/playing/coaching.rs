//! The coach's side of a game: searches on worker threads, and what their answers put on screen.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use crate::app::board::{Viewport, marks};
use crate::app::context::Context;
use crate::app::games::maze::tiles as maze;
use crate::app::input::Command;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::notice::{Notice, Tone};
use crate::app::ui::theme::{ink, seconds};
use crate::cancel::Cancel;
use crate::coach::{self, Hint, Loss, Outlook, Plan};
use crate::grid::Dir;
use crate::job::Job;
use crate::level::{Game, Level, LevelId};
use crate::library::Source;
use crate::rules::{Position, Step};
use crate::session::Session;
use crate::solve::{self, Aim, Answer, Limits};
use crate::words::count;

/// How long a search runs unasked after a push, and how long one runs for par or on request.
const UNASKED: Duration = Duration::from_millis(1500);
const ASKED: Duration = Duration::from_secs(10);

fn limits(time: Duration, cancel: &Cancel) -> Limits {
    Limits { time: Some(time), cancel: cancel.clone() }
}

/// What the scene has to do next.
pub enum Outcome {
    /// A rung of the ladder or a loss is now on screen.
    Shown,
    Say(Tone, String),
    Play(Vec<Dir>),
    Rewind(usize),
    Watch {
        from_start: bool,
        moves: Vec<Dir>,
    },
}

impl Outcome {
    /// Whether the player learns something that marks the attempt as helped.
    /// That the game is not lost is no news to one who would have been warned.
    pub fn is_help(&self, warns: bool) -> bool {
        match self {
            Outcome::Say(tone, _) => *tone == Tone::Good && !warns,
            _ => true,
        }
    }
}

/// A worker's answer to a key.
enum Advice {
    Ladder(Hint, Option<Arc<Plan>>),
    Lost(Loss),
    Ready(Outcome),
}

struct Mistake {
    step: Step,
    /// How many moves stood before the rewind, and how many it took back.
    from: usize,
    undone: usize,
}

#[derive(Default)]
pub struct Coaching {
    pub par: Option<u64>,
    par_search: Option<Job<Option<Vec<Dir>>>>,
    plan: Option<Arc<Plan>>,
    /// The run and the number of pushes or slides that `loss` and `check` are about. Walking changes neither.
    situation: Option<(usize, usize)>,
    check_is_due: bool,
    check: Option<Job<Outlook>>,
    loss: Option<Loss>,
    request: Option<Job<Advice>>,
    waited: f32,
    ready: VecDeque<Outcome>,
    /// The hint for this position, and how many of its rungs have been shown.
    ladder: Option<(Hint, usize)>,
    /// Presses of the hint key that have yet to be answered.
    presses: usize,
    mistake: Option<Mistake>,
}

impl Coaching {
    pub fn new(level: &Level, id: LevelId, source: &Source, cx: &Context) -> Coaching {
        let start = Position::start(&level.board);
        let stored = level.notes.solution.as_deref();
        let shortest = cx.library.shortest_solution(source, level, id);
        let par = cx.library.par(source, level, id);
        let plan = shortest.or(stored).map(|moves| Arc::new(Plan::new(&start, moves)));
        let search = move |cancel: &Cancel| match solve::solve(&start, Aim::Fewest, &limits(ASKED, cancel)) {
            Answer::Solved { moves, optimal: true } => Some(moves),
            _ => None,
        };
        let par_search = par.is_none().then(|| Job::spawn(search));
        Coaching { par, par_search, plan, ..Coaching::default() }
    }

    /// The position has changed, so every answer about the old one is dropped.
    pub fn follow(&mut self, session: &Session) {
        (self.request, self.ladder, self.mistake, self.presses) = (None, None, None, 0);
        self.ready.clear();
        let game = session.level().board.game();
        let now = (session.record().run, if game == Game::Warp { session.history().len() } else { session.pushes() });
        let before = self.situation.replace(now);
        if before != Some(now) {
            // No further move saves a lost game, so its words stay until the new ones come.
            self.loss.take_if(|_| before.is_none_or(|before| before.0 != now.0 || before.1 > now.1));
            self.loss.iter_mut().for_each(|loss| loss.tiles.clear());
            (self.check, self.check_is_due) = (None, game != Game::Maze && !session.is_won());
        }
    }

    pub fn ask(&mut self, command: Command, session: &Session) {
        let is_maze = session.level().board.game() == Game::Maze;
        let consult: fn(&Session, Option<Arc<Plan>>, &Limits) -> Advice = match command {
            Command::Solution => solution,
            _ if session.is_won() => return,
            Command::Hint => return self.press_again(self.presses + 1, session),
            _ if is_maze => return,
            _ => rewind,
        };
        self.presses = 0;
        self.consult(consult, session);
    }

    pub fn take_presses(&mut self) -> usize {
        std::mem::take(&mut self.presses)
    }

    pub fn press_again(&mut self, presses: usize, session: &Session) {
        let is_first = self.presses == 0;
        self.presses = if session.is_won() { 0 } else { presses };
        if self.presses > 0 && is_first && self.ladder.is_none() {
            self.mistake = None;
            self.consult(hint, session);
        }
    }

    fn consult(&mut self, consult: fn(&Session, Option<Arc<Plan>>, &Limits) -> Advice, session: &Session) {
        let (session, plan) = (session.clone(), self.plan.clone());
        (self.check, self.waited) = (None, 0.0);
        self.request = Some(Job::spawn(move |cancel| consult(&session, plan, &limits(ASKED, cancel))));
    }

    /// Takes the workers' answers. True if there is something new to draw.
    pub fn poll(&mut self, session: &Session, source: &Source, elapsed: f32, cx: &mut Context) -> bool {
        let was = (self.par, self.check.is_some(), self.request.is_some(), self.is_thinking());
        self.waited += elapsed;
        if let Some(Some(moves)) = Job::take(&mut self.par_search) {
            let board = &session.level().board;
            self.par = Some(moves.len() as u64);
            self.plan.get_or_insert_with(|| Arc::new(Plan::new(&Position::start(board), &moves)));
            cx.library.note_shortest(source, board.id(), moves, &mut cx.store);
        }
        if let Some(Outlook::Lost(loss)) = Job::take(&mut self.check) {
            self.loss = Some(loss);
        }
        if std::mem::take(&mut self.check_is_due) && cx.settings.coach_warnings {
            let (position, plan) = (session.position().clone(), self.plan.clone());
            self.check = Some(Job::spawn(move |cancel| {
                coach::quick_outlook(&position, plan.as_deref(), &limits(UNASKED, cancel))
            }));
        }
        match Job::take(&mut self.request) {
            Some(Advice::Ladder(hint, plan)) => (self.ladder, self.plan) = (Some((hint, 0)), plan.or(self.plan.take())),
            Some(Advice::Lost(loss)) => {
                (self.loss, self.presses) = (Some(loss), 0);
                self.ready.push_back(Outcome::Shown);
            }
            Some(Advice::Ready(outcome)) => {
                self.presses = 0;
                self.ready.push_back(outcome);
            }
            None => {}
        }
        was != (self.par, self.check.is_some(), self.request.is_some(), self.is_thinking())
    }

    pub fn next_outcome(&mut self) -> Option<Outcome> {
        self.ready.pop_front().or_else(|| {
            let (hint, shown) = self.ladder.as_mut().filter(|_| self.presses > 0)?;
            self.presses -= 1;
            if *shown < hint.rungs.len() || hint.moves.is_empty() {
                *shown = hint.rungs.len().min(*shown + 1);
                return Some(Outcome::Shown);
            }
            self.ladder.take().map(|(hint, _)| Outcome::Play(hint.moves))
        })
    }

    /// After a rewind, the next move of the redo list is the one that lost the game.
    pub fn show_mistake(&mut self, session: &Session, from: usize) {
        let kept = session.history().len();
        let step = session.run().moves.get(kept).and_then(|next| session.position().step(next.dir()).ok());
        self.mistake = step.map(|step| Mistake { step, from, undone: from - kept });
    }

    /// Straight after a rewind, one redo brings back this many moves.
    pub fn rewound_from(&self) -> Option<usize> {
        self.mistake.as_ref().map(|mistake| mistake.from)
    }

    pub fn is_lost(&self) -> bool {
        self.loss.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.check_is_due || self.check.is_some() || self.request.is_some() || self.par_search.is_some()
    }

    fn is_thinking(&self) -> bool {
        self.request.is_some() && self.waited > seconds::PATIENCE
    }

    fn rung(&self) -> Option<&coach::Rung> {
        self.ladder.as_ref().and_then(|(hint, shown)| hint.rungs.get(shown.checked_sub(1)?))
    }

    pub fn message(&self, cx: &Context) -> Option<Notice> {
        if self.is_thinking() {
            return Some(Notice::new(Tone::Hint, "Thinking…"));
        }
        if let (Some(rung), Some((hint, shown))) = (self.rung(), &self.ladder) {
            let more = match hint.rungs.len() - shown {
                0 if hint.moves.is_empty() => String::new(),
                0 => format!(" {} plays it.", cx.key(Command::Hint)),
                _ => format!(" {} tells more.", cx.key(Command::Hint)),
            };
            return Some(Notice::new(Tone::Hint, format!("{}{more}", rung.text)));
        }
        if let Some(Mistake { step, undone, .. }) = &self.mistake {
            let (deed, dir) = (if step.push.is_some() { "Pushing this box" } else { "Sliding" }, step.dir.name());
            let text = format!(
                "{deed} {dir} lost the game. You can win from here; {} redoes {}.",
                cx.key(Command::Redo),
                count(*undone, "move")
            );
            return Some(Notice::new(Tone::Hint, text));
        }
        let loss = self.loss.as_ref()?;
        let way_out = match self.situation {
            Some((_, 0)) => String::new(),
            _ => format!(" {} rewinds to the mistake.", cx.key(Command::Rewind)),
        };
        Some(Notice::new(Tone::Trouble, format!("{}{way_out}", loss.reason)))
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &Viewport) {
        for &pos in self.loss.iter().flat_map(|loss| &loss.tiles) {
            marks::fault(canvas, view, pos, ink::TROUBLE);
        }
        if let Some(Mistake { step, .. }) = &self.mistake {
            let moved = if step.push.is_some() { step.to } else { step.from };
            marks::ring(canvas, view, moved, ink::TROUBLE);
            marks::chevron(canvas, view, moved, step.dir, ink::TROUBLE);
        }
        let Some(rung) = self.rung() else { return };
        if let Some(side) = rung.side {
            maze::highlight_side(canvas, view, side, ink::HINT.faded(0.6));
        }
        if let Some(target) = rung.target {
            marks::destination(canvas, view, target, ink::HINT);
        }
        for &pos in &rung.tiles {
            marks::ring(canvas, view, pos, ink::HINT);
        }
        marks::route(canvas, view, &rung.route, ink::HINT);
    }
}

fn gave_up() -> Advice {
    Advice::Ready(Outcome::Say(Tone::Plain, "This one is too hard for the coach: it cannot tell in time.".to_owned()))
}

fn hint(session: &Session, plan: Option<Arc<Plan>>, limits: &Limits) -> Advice {
    let position = session.position();
    if let Position::Maze(..) = position {
        return Advice::Ladder(coach::maze_hint(session, limits), None);
    }
    match coach::outlook(position, plan.as_deref(), limits) {
        Outlook::Winnable(moves) => {
            Advice::Ladder(coach::hint(position, &moves), Some(Arc::new(Plan::new(position, &moves))))
        }
        Outlook::Lost(loss) => Advice::Lost(loss),
        Outlook::Unknown => gave_up(),
    }
}

fn rewind(session: &Session, plan: Option<Arc<Plan>>, limits: &Limits) -> Advice {
    let say = |tone: Tone, text: &str| Advice::Ready(Outcome::Say(tone, text.to_owned()));
    match coach::quick_outlook(session.position(), plan.as_deref(), limits) {
        Outlook::Winnable(_) => say(Tone::Good, "You can still win from here, so there is no mistake to go back to."),
        Outlook::Unknown => gave_up(),
        Outlook::Lost(_) => match solve::rewind(&session.first_position(), &session.dirs(), limits) {
            Some(moves) => Advice::Ready(Outcome::Rewind(moves)),
            None if solve::solve(&session.first_position(), Aim::First, limits) == Answer::Impossible => {
                say(Tone::Trouble, "You made no mistake: this game could not be won from its start.")
            }
            None => say(Tone::Trouble, "This game is lost, but the coach cannot find the mistake in time."),
        },
    }
}

/// From here where the game is open, and otherwise from the level's start.
fn solution(session: &Session, plan: Option<Arc<Plan>>, limits: &Limits) -> Advice {
    let from_here = (!session.is_won()).then(|| coach::outlook(session.position(), plan.as_deref(), limits));
    if let Some(Outlook::Winnable(moves)) = from_here {
        return Advice::Ready(Outcome::Watch { from_start: false, moves });
    }
    let (level, start) = (session.level(), Position::start(&session.level().board));
    let stored = level.notes.solution.clone().map(Outlook::Winnable);
    match stored.unwrap_or_else(|| coach::outlook(&start, plan.as_deref(), limits)) {
        Outlook::Winnable(moves) => Advice::Ready(Outcome::Watch { from_start: true, moves }),
        Outlook::Lost(_) => Advice::Ready(Outcome::Say(Tone::Trouble, "This level has no solution.".to_owned())),
        Outlook::Unknown => gave_up(),
    }
}
