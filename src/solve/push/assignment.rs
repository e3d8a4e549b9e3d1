//! The cheapest way to give each box a home of its own, by the Hungarian method.

/// With more boxes than this, one assignment takes too long to be left uninterrupted.
pub const MOST_BOXES: usize = 64;

/// Working space, kept between calls.
#[derive(Default)]
pub struct Assignment {
    homes: Vec<Home>,
    boxes: Vec<Seeker>,
}

#[derive(Clone, Copy)]
struct Seeker {
    price: i32,
    /// Where its row of costs begins.
    row: usize,
}

#[derive(Clone, Copy, Default)]
struct Home {
    price: i32,
    holder: Option<u16>,
    /// In the search for a free home: the cheapest way here, and the home it comes from.
    slack: i32,
    via: Option<u16>,
    visited: bool,
}

impl Assignment {
    /// `costs` has a row for each cell, with an entry for each home. There are no more boxes than homes.
    pub fn least_cost(&mut self, costs: &[u16], homes: usize, boxes: impl Iterator<Item = usize>) -> u32 {
        self.homes.clear();
        self.homes.resize(homes, Home::default());
        self.boxes.clear();
        self.boxes.extend(boxes.map(|cell| Seeker { price: 0, row: cell * homes }));
        (0..self.boxes.len()).for_each(|newcomer| self.place(costs, newcomer));
        let cost = |(n, home): (usize, &Home)| Some(u32::from(costs[self.boxes[usize::from(home.holder?)].row + n]));
        self.homes.iter().enumerate().filter_map(cost).sum()
    }

    /// Finds the cheapest chain of displacements that ends at a free home, and carries it out.
    fn place(&mut self, costs: &[u16], newcomer: usize) {
        self.homes.iter_mut().for_each(|home| (home.slack, home.visited) = (i32::MAX, false));
        let (mut seeker, mut via) = (newcomer, None);
        let mut last = loop {
            let (mut least, mut nearest) = (i32::MAX, 0);
            let Seeker { price, row } = self.boxes[seeker];
            for (n, (home, &cost)) in self.homes.iter_mut().zip(&costs[row..]).enumerate() {
                if !home.visited {
                    let slack = i32::from(cost) - price - home.price;
                    if slack < home.slack {
                        (home.slack, home.via) = (slack, via);
                    }
                    if home.slack < least {
                        (least, nearest) = (home.slack, n);
                    }
                }
            }
            self.boxes[newcomer].price += least;
            for home in &mut self.homes {
                match home.holder {
                    Some(holder) if home.visited => {
                        self.boxes[usize::from(holder)].price += least;
                        home.price -= least;
                    }
                    _ => home.slack -= least,
                }
            }
            let Some(holder) = self.homes[nearest].holder else { break nearest };
            self.homes[nearest].visited = true;
            (seeker, via) = (holder.into(), Some(nearest as u16));
        };
        while let Some(via) = self.homes[last].via.map(usize::from) {
            self.homes[last].holder = self.homes[via].holder;
            last = via;
        }
        self.homes[last].holder = Some(newcomer as u16);
    }
}
