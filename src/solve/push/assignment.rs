//! Minimum-cost matching of boxes to homes, by the Hungarian method.

/// With more boxes than this, one assignment takes too long to be left uninterrupted.
pub const MOST_BOXES: usize = 64;

/// Working space, kept between calls.
#[derive(Default)]
pub struct Assignment {
    homes: Vec<HomeColumn>,
    boxes: Vec<BoxRow>,
}

/// A box: one row of the cost matrix.
#[derive(Clone, Copy)]
struct BoxRow {
    potential: i32,
    /// Where its row of costs begins.
    row: usize,
}

/// A home: one column of the cost matrix.
#[derive(Clone, Copy, Default)]
struct HomeColumn {
    potential: i32,
    assigned_box: Option<u16>,
    /// During `augment`, the least reduced cost of a path to this home. `via` is the home before it on that path.
    slack: i32,
    via: Option<u16>,
    visited: bool,
}

impl Assignment {
    /// The cost of the cheapest matching. `costs` has a row for each cell, with an entry for each home. There must be
    /// no more boxes than homes.
    pub fn least_cost(&mut self, costs: &[u16], homes: usize, boxes: impl Iterator<Item = usize>) -> u32 {
        self.homes.clear();
        self.homes.resize(homes, HomeColumn::default());
        self.boxes.clear();
        self.boxes.extend(boxes.map(|cell| BoxRow { potential: 0, row: cell * homes }));
        (0..self.boxes.len()).for_each(|new_box| self.augment(costs, new_box));
        let cost = |(n, home): (usize, &HomeColumn)| {
            Some(u32::from(costs[self.boxes[usize::from(home.assigned_box?)].row + n]))
        };
        self.homes.iter().enumerate().filter_map(cost).sum()
    }

    /// The dual value of each home in the last matching. None is above 0.
    pub fn home_potentials(&self) -> impl Iterator<Item = i32> {
        self.homes.iter().map(|home| home.potential)
    }

    /// Adds a box to the matching along the cheapest augmenting path, which moves other boxes on until one takes a free
    /// home.
    fn augment(&mut self, costs: &[u16], new_box: usize) {
        for home in &mut self.homes {
            home.slack = i32::MAX;
            home.visited = false;
        }
        let mut current = new_box;
        let mut via = None;
        let mut last = loop {
            let mut least = i32::MAX;
            let mut nearest = 0;
            let BoxRow { potential, row } = self.boxes[current];
            for (n, (home, &cost)) in self.homes.iter_mut().zip(&costs[row..]).enumerate() {
                if !home.visited {
                    let slack = i32::from(cost) - potential - home.potential;
                    if slack < home.slack {
                        home.slack = slack;
                        home.via = via;
                    }
                    if home.slack < least {
                        least = home.slack;
                        nearest = n;
                    }
                }
            }
            self.boxes[new_box].potential += least;
            for home in &mut self.homes {
                match home.assigned_box {
                    Some(assigned_box) if home.visited => {
                        self.boxes[usize::from(assigned_box)].potential += least;
                        home.potential -= least;
                    }
                    _ => home.slack -= least,
                }
            }
            let Some(assigned_box) = self.homes[nearest].assigned_box else { break nearest };
            self.homes[nearest].visited = true;
            current = assigned_box.into();
            via = Some(nearest as u16);
        };
        while let Some(via) = self.homes[last].via.map(usize::from) {
            self.homes[last].assigned_box = self.homes[via].assigned_box;
            last = via;
        }
        self.homes[last].assigned_box = Some(new_box as u16);
    }
}
