//! One search in feature space: positions are filed by how they look, and each file gets its turn.

use std::cmp::Reverse;

use super::files::{Choice, File};
use super::guide::{Features, Guide};
use super::style::{DETOUR, Style};
use super::tree::Tree;
use crate::solve::budget::{Budget, Spent};
use crate::solve::push::deadlock::boxes_to_try;
use crate::solve::push::way::{Arrival, Haul, Spot, Way};

/// A searcher of whole hauls forgets its worst choices beyond this.
const MOST_CHOICE_BYTES: usize = 48 << 20;
/// The lane of advised hauls, which never falls behind.
const ADVISED: usize = 0;

pub enum Outcome {
    /// A node of the searcher's tree ends the game, or is the same position as a node of the other tree.
    Found { node: usize, met: Option<usize> },
    /// Every position has been seen.
    Exhausted,
}

#[derive(Clone, Copy)]
struct Visit {
    node: u32,
    file: u32,
    detours: i32,
}

struct Child {
    haul: Haul,
    features: Features,
    score: i32,
    /// Whether the avatar gets to floor that was out of reach.
    opens: bool,
}

pub struct Searcher<const N: usize> {
    style: Style,
    guide: Guide<N>,
    roots: Vec<Spot<N>>,
    files: Vec<File<N>>,
    /// The files' numbers, best label first.
    order: Vec<usize>,
    turn: usize,
    lane_of: Vec<u16>,
    lanes: usize,
    visits: Vec<Visit>,
    /// By node.
    opened: Vec<bool>,
    children: Vec<Child>,
    has_forgotten: bool,
}

impl<const N: usize> Searcher<N> {
    pub fn new(style: Style, guide: Guide<N>, way: &Way<N>) -> Self {
        let (mut lane_of, mut lanes) = (vec![0; way.floor.cells()], 1);
        if style.weights.repeat > 0 {
            for cell in way.live.cells() {
                lane_of[cell] = lanes as u16;
                lanes += 1;
            }
        }
        Searcher {
            style,
            guide,
            roots: way.roots(),
            files: Vec::new(),
            order: Vec::new(),
            turn: 0,
            lane_of,
            lanes,
            visits: Vec::new(),
            opened: Vec::new(),
            children: Vec::new(),
            has_forgotten: false,
        }
    }

    pub fn bytes(&self) -> usize {
        self.choice_bytes() + size_of_val(&self.visits[..]) + self.opened.len()
    }

    fn choice_bytes(&self) -> usize {
        self.files.iter().map(File::bytes).sum()
    }

    /// Searches on for about this much work.
    pub fn run(
        &mut self,
        work: u64,
        tree: &mut Tree<N>,
        other: &Tree<N>,
        budget: &Budget,
    ) -> Result<Option<Outcome>, Spent> {
        if !self.style.single_steps && self.choice_bytes() > MOST_CHOICE_BYTES {
            self.has_forgotten = true;
            for file in &mut self.files {
                budget.check()?;
                file.thin_out();
            }
        }
        let until = budget.work() + work;
        while budget.work() < until {
            let next = match self.roots.pop() {
                Some(root) => tree.enter(root, None, budget)?.map(|node| (node, None, 0)),
                None => match self.next_file() {
                    Some(file) => self.next_in(file, tree, budget)?,
                    None => return Ok((!self.has_forgotten).then_some(Outcome::Exhausted)),
                },
            };
            if let Some((node, file, detours)) = next
                && let Some(found) = self.open(node, file, detours, tree, other, budget)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Every other turn is the best file's.
    fn next_file(&mut self) -> Option<usize> {
        self.turn += 1;
        let count = self.order.len();
        let first = if self.turn.is_multiple_of(2) { 0 } else { self.turn / 2 };
        let skipped = (0..count).position(|n| !self.files[self.order[(first + n) % count]].is_empty())?;
        if first > 0 {
            self.turn += 2 * skipped;
        }
        Some(self.order[(first + skipped) % count])
    }

    /// The node that a file's best fresh choice leads to, the file, and the detours on the way there.
    fn next_in(
        &mut self,
        file: usize,
        tree: &mut Tree<N>,
        budget: &Budget,
    ) -> Result<Option<(usize, Option<usize>, i32)>, Spent> {
        while let Some(Choice { visit, haul, detour, .. }) = self.files[file].pop() {
            budget.spend(2)?;
            let visit = self.visits[visit as usize];
            let parent = visit.node as usize;
            if tree.is_lost(parent) {
                continue;
            }
            let spot = tree.way.after(&tree.nodes[parent].spot.boxes, haul);
            if let Some(node) = tree.enter(spot, Some((parent, haul)), budget)?.filter(|&node| !self.has_opened(node)) {
                self.files[file].note_use(self.lane_of[haul.to()].into(), self.style.weights.repeat);
                return Ok(Some((node, Some(visit.file as usize), visit.detours + i32::from(detour))));
            }
        }
        Ok(None)
    }

    fn has_opened(&self, node: usize) -> bool {
        self.opened.get(node) == Some(&true)
    }

    fn file_for(&mut self, features: &Features, parent_file: Option<usize>) -> usize {
        let label = (self.style.label)(features);
        parent_file.filter(|&file| !self.style.files_setbacks && self.files[file].label <= label).unwrap_or_else(|| {
            let place = self.order.binary_search_by_key(&label, |&file| self.files[file].label);
            if let Err(place) = place {
                self.order.insert(place, self.files.len());
                self.files.push(File::new(label, self.lanes));
            }
            self.order[place.unwrap_or_else(|place| place)]
        })
    }

    /// Files a node and queues its hauls, unless one of them completes a solution.
    fn open(
        &mut self,
        node: usize,
        parent_file: Option<usize>,
        detours: i32,
        tree: &mut Tree<N>,
        other: &Tree<N>,
        budget: &Budget,
    ) -> Result<Option<Outcome>, Spent> {
        budget.spend(8)?;
        self.opened.resize(tree.nodes.len(), false);
        self.opened[node] = true;
        let (way, spot, last_moved) = (&tree.way, tree.nodes[node].spot, tree.nodes[node].haul.to());
        let now = self.guide.view(way, &spot);
        let file = self.file_for(&now, parent_file);
        let detours = if self.style.forgives && Some(file) != parent_file { 0 } else { detours };
        self.files[file].ground |= spot.reach;
        let (weights, old_ground) = (self.style.weights, self.files[file].ground | spot.boxes);
        let mut found = None;
        self.children.clear();
        for from in boxes_to_try(way, &spot, !way.floor.has_spare_homes).cells() {
            way.hauls(&spot, from, budget, |Arrival { haul, spot: next, more_areas, steps }| {
                if tree.deadlocks.is_plainly_lost(way, next, haul.to()) {
                    return false;
                }
                let digest = next.boxes.digest();
                let (met, ends) = (other.find(next, digest), way.is_end(next));
                if ends || met.is_some() {
                    found.get_or_insert((*next, haul, met.filter(|_| !ends)));
                }
                if tree.find(next, digest).is_none_or(|known| !self.has_opened(known) && !tree.nodes[known].lost) {
                    let features = self.guide.after(way, haul, now.areas + more_areas);
                    let score = weights.of(&features)
                        + weights.step * i32::from(steps)
                        + weights.reach * next.reach.count() as i32
                        + weights.same_box * i32::from(from == last_moved)
                        + weights.new_ground * i32::from(!next.reach.is_within(&old_ground));
                    let opens = !next.reach.is_within(&(spot.reach | spot.boxes));
                    self.children.push(Child { haul, features, score, opens });
                }
                !self.style.single_steps
            })?;
            if let Some((next, haul, met)) = found {
                return Ok(Some(Outcome::Found { node: tree.add(next, Some((node, haul)), false), met }));
            }
        }
        let own_score = weights.of(&now) + weights.reach * spot.reach.count() as i32;
        self.queue_children(Visit { node: node as u32, file: file as u32, detours }, &now, own_score);
        Ok(None)
    }

    fn queue_children(&mut self, visit: Visit, now: &Features, own_score: i32) {
        let advised = self.advice(now);
        for (n, &Child { haul, score, .. }) in self.children.iter().enumerate() {
            let (lane, detour) = match self.lane_of[haul.to()].into() {
                _ if advised.contains(&n) => (ADVISED, 0),
                lane if score < own_score => (lane, self.style.mild_detour),
                lane => (lane, DETOUR),
            };
            let rank = Reverse(score + (visit.detours + i32::from(detour)) * self.style.weights.detour);
            self.files[visit.file as usize].push(lane, Choice { rank, visit: self.visits.len() as u32, haul, detour });
        }
        self.visits.push(visit);
    }

    /// Each adviser picks the best child that improves one feature, if there is one.
    fn advice(&self, now: &Features) -> [usize; 6] {
        let mut picks = [(i32::MAX, usize::MAX); 6];
        for (n, Child { features: next, score, opens, .. }) in self.children.iter().enumerate() {
            let keeps_plan = next.progress >= now.progress && next.strays <= now.strays;
            let (keeps_areas, dares) = (next.areas <= now.areas, next.areas <= now.areas + self.style.daring);
            let suits = [
                keeps_plan && dares && next.progress > now.progress,
                dares && next.strays < now.strays,
                keeps_plan && next.areas < now.areas,
                keeps_plan && keeps_areas && next.in_doors < now.in_doors,
                keeps_plan && keeps_areas && next.blockers < now.blockers,
                keeps_plan && *opens,
            ];
            for (pick, _) in picks.iter_mut().zip(suits).filter(|(_, suits)| *suits) {
                *pick = (*score, n).min(*pick);
            }
        }
        picks.map(|(_, n)| n)
    }
}
