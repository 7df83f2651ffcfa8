use egui::Ui;
use tanchiki_shared::{Ticks, internal::games::battlefield::Battlefield};
use tanchiki_ui::{language::Translate, touch::Touch, tr};

use crate::play::view::KeyHelp;

/// The keys to drive with until the game has begun, and then the one to fire with until that has been tried.
/// Fingers have their controls in view.
pub(in crate::play) fn prompt(ui: &Ui, field: &Battlefield, keys: &KeyHelp) -> Option<String> {
    let named = |row: usize| {
        let seats = keys.get(row).into_iter().flat_map(|(_, seats)| seats);
        let of_seat =
            |keys: &Vec<_>| keys.iter().map(|key| ui.translate(key)).collect::<Vec<_>>().join(" ");
        seats.map(of_seat).collect::<Vec<_>>().join(" / ")
    };
    if Touch::is_in_use(ui) || field.players().iter().any(|tank| tank.shots > 0) {
        None
    } else if field.time() == Ticks(0) {
        Some(tr!(ui, "prompt-drive", keys = named(0)))
    } else {
        Some(tr!(ui, "prompt-fire", keys = named(1)))
    }
}
