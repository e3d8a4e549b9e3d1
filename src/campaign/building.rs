//! The eight buildings of Mr. Mover's town.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Building {
    Cottage,
    Bakery,
    Library,
    IceRink,
    BuildingSite,
    ParcelDepot,
    Theatre,
    Manor,
}

impl Building {
    /// In their order along the road.
    pub const ALL: [Building; 8] = [
        Building::Cottage,
        Building::Bakery,
        Building::Library,
        Building::IceRink,
        Building::BuildingSite,
        Building::ParcelDepot,
        Building::Theatre,
        Building::Manor,
    ];

    /// How many of a building's rooms finish it. Those after them are harder, and optional.
    pub const MAIN_ROOMS: usize = 8;

    /// The name of its folder under `levels/town`, less the number.
    pub fn key(self) -> &'static str {
        match self {
            Building::Cottage => "cottage",
            Building::Bakery => "bakery",
            Building::Library => "library",
            Building::IceRink => "ice-rink",
            Building::BuildingSite => "building-site",
            Building::ParcelDepot => "parcel-depot",
            Building::Theatre => "theatre",
            Building::Manor => "manor",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Building::Cottage => "Cottage",
            Building::Bakery => "Bakery",
            Building::Library => "Library",
            Building::IceRink => "Ice Rink",
            Building::BuildingSite => "Building Site",
            Building::ParcelDepot => "Parcel Depot",
            Building::Theatre => "Theatre",
            Building::Manor => "Manor",
        }
    }
}
