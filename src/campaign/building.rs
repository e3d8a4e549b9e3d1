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

    /// Who is moving in. The tips of its rooms are in their voice.
    pub fn client(self) -> &'static str {
        match self {
            Building::Cottage => "Mrs Bramble",
            Building::Bakery => "Bruno Crumb",
            Building::Library => "Professor Quill",
            Building::IceRink => "Coach Pip",
            Building::BuildingSite => "Chief Birch",
            Building::ParcelDepot => "Postmaster Percy",
            Building::Theatre => "Madame Vesper",
            Building::Manor => "Lord Brock",
        }
    }

    /// What the client says when the building is finished.
    pub fn thanks(self) -> &'static str {
        match self {
            Building::Cottage => "Every last teacup in its place. Do stay for a slice of cake, dear!",
            Building::Bakery => "The ovens are warm and the first loaf is yours. Careful, it's hot!",
            Building::Library => "All in order, from A to Z. I could hoot, if it were allowed in here.",
            Building::IceRink => "What a glide! What a finish! Full marks from every judge.",
            Building::BuildingSite => "Solid ground, and ahead of time. You can join my crew any day.",
            Building::ParcelDepot => "Signed, sealed and delivered. First class, Mr. Mover, first class!",
            Building::Theatre => "Bravo, darling! The stage is set, and the front row is yours.",
            Building::Manor => "Splendid! The old place is a home again, and so is the whole town.",
        }
    }
}
