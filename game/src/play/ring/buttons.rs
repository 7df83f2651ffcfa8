//! The Ring's buttons for fingers.

use egui::{Button, RichText, Ui, UiBuilder};
use tanchiki_shared::{Message, message};
use tanchiki_ui::{
    language::Translate,
    storage::{RingAction, RingKeys},
    touch, tr,
};

use crate::play::touch_pads;

/// Short enough for a button. The lessons call it by this.
pub(super) fn label(action: RingAction) -> Message {
    message!(format!("ring-button-{action:?}").to_lowercase())
}

/// The right pad has a second page, of the reports that are seldom needed.
pub(super) fn show(ui: &mut Ui, keys: &RingKeys, shows_reports: &mut bool) {
    use RingAction::{
        Charge, Faster, Fetch, Fire, Further, Info, Left, Nearer, Radar, Refuel, Repeat, Right,
        Slower, Stop, TellBattery, TellEnemies, TellFuel, TellHealth, TellPack, TellPoints,
        TellPosition, TellShells, TellStation,
    };
    const DRIVING: [RingAction; 9] =
        [Refuel, Faster, Fetch, Left, Stop, Right, TellPack, Slower, TellEnemies];
    const GUNNERY: [RingAction; 8] =
        [Further, Radar, Charge, Nearer, Fire, Info, Repeat, TellHealth];
    const REPORTS: [RingAction; 6] =
        [TellShells, TellFuel, TellBattery, TellPoints, TellPosition, TellStation];

    let [left, right] =
        touch_pads::reserve(ui).map(|pad| touch::cells(pad, 3, 3).collect::<Vec<_>>());
    let page = if *shows_reports { &REPORTS[..] } else { &GUNNERY };
    for (&action, &rect) in DRIVING.iter().zip(&left).chain(page.iter().zip(&right)) {
        touch::button(ui, rect, &ui.translate(&label(action)), keys.key(action), action == Fire);
    }
    let more =
        Button::new(RichText::new(tr!(ui, "ring-reports")).size(12.5)).selected(*shows_reports);
    let mut corner = ui.new_child(UiBuilder::new());
    corner.spacing_mut().button_padding.x = 0.0;
    *shows_reports ^=
        corner.put(right[right.len() - 1].shrink(2.0), more.corner_radius(8)).clicked();
}
