//! Prints the difficulty figures of every built-in level, then the table of chapters for docs/levels.md.

use mr_mover::internal::campaign::{Chapter, Difficulty, StateGraph, Worded, chapters};
use mr_mover::internal::level::{Game, Level};

const RANDOM_KEYS: usize = 200;

struct Figures {
    par: f64,
    score: f64,
    risk: f64,
    random_wins: f64,
}

fn main() -> Result<(), String> {
    let mut rows = Vec::new();
    for chapter in chapters() {
        println!("{}: {}", chapter.game.name(), chapter.words());
        let levels = chapter.levels.iter().filter_map(|level| report(level).transpose());
        let levels: Vec<Figures> = levels.collect::<Result<_, _>>()?;
        if chapter.building.is_none() {
            rows.push(table_row(chapter, &levels));
        }
    }
    println!("\n| game | chapter | levels | par | score | mean score | mean risk | most random wins |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|\n{}", rows.join("\n"));
    Ok(())
}

fn report(level: &Level) -> Result<Option<Figures>, String> {
    let title = &level.notes.title;
    let Some(graph) = StateGraph::of(&level.board) else {
        println!("  {title:18} has more than {} positions", StateGraph::MOST_POSITIONS);
        return Ok(None);
    };
    let difficulty = Difficulty::of(level, graph.lost_share()).ok_or(format!("{title} has no solution that wins"))?;
    let figures = Figures {
        par: level.notes.solution.as_ref().map_or(0, Vec::len) as f64,
        score: difficulty.score(),
        risk: 100.0 * difficulty.risk,
        random_wins: 100.0 * graph.random_win_chance(RANDOM_KEYS),
    };
    let work: String = difficulty.work.iter().map(|term| format!("{:5} {}", term.count, term.name)).collect();
    let Figures { score, risk, random_wins, .. } = figures;
    let positions = graph.positions();
    println!(
        "  {title:18} score {score:5.1}{work}  risk {risk:2.0}%  random wins {random_wins:5.1}%  {positions:5} positions"
    );
    Ok(Some(figures))
}

fn table_row(chapter: &Chapter, levels: &[Figures]) -> String {
    let values = |figure: fn(&Figures) -> f64| levels.iter().map(figure);
    let most = |figure| values(figure).fold(0.0, f64::max);
    let range = |figure| format!("{:.0}–{:.0}", values(figure).fold(f64::INFINITY, f64::min), most(figure));
    let mean = |figure| values(figure).sum::<f64>() / levels.len() as f64;
    let cells = [
        chapter.game.name().to_owned(),
        chapter.words(),
        levels.len().to_string(),
        range(|level| level.par),
        range(|level| level.score),
        format!("{:.1}", mean(|level| level.score)),
        format!("{:.0}%", mean(|level| level.risk)),
        if chapter.game == Game::Maze { "–".to_owned() } else { format!("{:.1}%", most(|level| level.random_wins)) },
    ];
    format!("| {} |", cells.join(" | "))
}
