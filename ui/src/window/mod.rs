//! What a program asks of its window, or of its page.

mod handover;
#[cfg(not(target_arch = "wasm32"))]
mod native;

use egui::ViewportCommand;
pub use handover::Handover;
#[cfg(not(target_arch = "wasm32"))]
pub use native::run;

pub fn toggle_full_screen(ctx: &egui::Context) {
    let is_full = ctx.input(|input| input.viewport().fullscreen).unwrap_or(false);
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
}

/// Whether `key` went down in this frame, not counting the keyboard's auto-repeat.
pub fn struck(ctx: &egui::Context, key: egui::Key) -> bool {
    ctx.input(|input| {
        input.events.iter().any(|event| {
            matches!(event, egui::Event::Key { key: pressed, pressed: true, repeat: false, .. } if *pressed == key)
        })
    })
}

/// Whether the user has come back from another window, which may have changed any file.
pub fn is_refocused(ctx: &egui::Context) -> bool {
    ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)))
}

/// Whether a dialog is open, which then has the keys.
pub fn is_covered(ctx: &egui::Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
}
