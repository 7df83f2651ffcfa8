//! Leading a newcomer to their first tower.

use tanchiki_shared::{
    Cell, Message,
    internal::games::towers::{TowerKind, Walks, World},
    message,
};

use super::build_cursor::BuildCursor;

pub(super) fn prompt(world: &World, build_cursor: &BuildCursor) -> Option<Message> {
    match (world.economy().towers(), build_cursor.held()) {
        ([], None) => Some(message!("prompt-take-tower")),
        ([], Some(_)) => Some(message!("prompt-place-tower")),
        _ => (world.waves_begun() == 0).then(|| message!("prompt-call-wave")),
    }
}

/// For each kind of tower, where it would land the most hits.
pub(super) fn best_sites(walks: &Walks) -> [Cell; 3] {
    TowerKind::ALL.map(|kind| {
        let hits = walks.hit_map(kind);
        hits.size()
            .cells()
            .max_by(|&one, &other| hits[one].total_cmp(&hits[other]))
            .unwrap_or_default()
    })
}
