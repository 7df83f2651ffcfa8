use egui::{Button, Context, Event, Grid, Key, RichText, Ui};
use tanchiki_shared::Message;

use crate::{
    input::named_key,
    language::Translate,
    look::theme::palette,
    storage::{Action, Bindings, key_label},
    tr,
};

/// The table of the players' keys. A click on one waits for the key that is to replace it.
#[derive(Default)]
pub(super) struct KeyBinder {
    awaited: Option<(usize, Action)>,
    refusal: Option<Message>,
}

impl KeyBinder {
    /// Call it before any widget, which would otherwise act on the key too.
    pub(super) fn listen(&mut self, ctx: &Context, bindings: &mut Bindings) {
        let Some((seat, action)) = self.awaited else { return };
        if let Some(key) = take_struck_key(ctx) {
            self.refusal =
                if key == Key::Escape { None } else { bindings.bind(seat, action, key).err() };
            self.awaited.take_if(|_| self.refusal.is_none());
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, bindings: &mut Bindings) {
        Grid::new("keys").spacing([16.0, 4.0]).show(ui, |ui| {
            if ui
                .add_enabled(*bindings != Bindings::default(), Button::new(tr!(ui, "reset-keys")))
                .clicked()
            {
                (*bindings, *self) = (Bindings::default(), Self::default());
            }
            for (number, colour) in (1..).zip(palette(ui).players) {
                ui.colored_label(colour, tr!(ui, "player-number", number = number));
            }
            ui.end_row();
            for action in Action::ALL {
                ui.label(ui.translate(&action.label()));
                for seat in 0..palette(ui).players.len() {
                    self.key_button(ui, seat, action, bindings.key(seat, action));
                }
                ui.end_row();
            }
        });
        ui.label(match &self.refusal {
            Some(refusal) => RichText::new(ui.translate(refusal)).color(palette(ui).bad),
            None => RichText::new(tr!(ui, "keys-note")).small().weak(),
        });
    }

    fn key_button(&mut self, ui: &mut Ui, seat: usize, action: Action, key: Key) {
        let is_awaited = self.awaited == Some((seat, action));
        let text = if is_awaited { tr!(ui, "press-a-key") } else { ui.translate(&key_label(key)) };
        let name =
            tr!(ui, "binding-name", number = seat + 1, action = action.label(), key = text.clone());
        if ui
            .add_sized([170.0, 26.0], Button::new(text).selected(is_awaited))
            .accessible_name(name)
            .clicked()
        {
            (self.awaited, self.refusal) = (Some((seat, action)), None);
        }
    }
}

/// Takes all keys out of the input, and gives the first that has gone down.
pub fn take_struck_key(ctx: &Context) -> Option<Key> {
    let keys: Vec<Event> = ctx.input_mut(|input| {
        input.events.extract_if(.., |event| matches!(event, Event::Key { .. })).collect()
    });
    ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    keys.into_iter().find_map(|event| match event {
        Event::Key { key, physical_key, pressed: true, repeat: false, .. } => {
            Some(named_key(key, physical_key))
        }
        _ => None,
    })
}
