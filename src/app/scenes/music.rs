//! Which music belongs to a level.

use crate::campaign::Building;
use crate::library::LevelRef;
use crate::sound::Tune;

/// A room of the town has its building's variation. Any other level has none of its own.
pub fn tune_of(level: &LevelRef) -> Option<Tune> {
    Some(match level.building()? {
        Building::Cottage => Tune::Cottage,
        Building::Bakery => Tune::Bakery,
        Building::Library => Tune::Library,
        Building::IceRink => Tune::IceRink,
        Building::BuildingSite => Tune::BuildingSite,
        Building::ParcelDepot => Tune::ParcelDepot,
        Building::Theatre => Tune::Theatre,
        Building::Manor => Tune::Manor,
    })
}
