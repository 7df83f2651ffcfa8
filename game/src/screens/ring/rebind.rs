use egui::{Key, Ui};
use tanchiki_shared::{Message, message};
use tanchiki_ui::{
    dialogs::take_struck_key,
    speech::{Importance, MenuEvent, Narrator, SpokenMenu, page},
    storage::{RingAction, RingKeys, key_label},
};

/// The list of the Ring's keys. Choosing one waits for the key that is to replace it.
#[derive(Default)]
pub(super) struct KeyList {
    menu: SpokenMenu,
    awaited: Option<RingAction>,
    refusal: Option<Message>,
}

impl KeyList {
    /// Returns whether the player has left.
    pub(super) fn show(&mut self, ui: &mut Ui, keys: &mut RingKeys, narrator: &Narrator) -> bool {
        let mut swapped = Vec::new();
        if let Some(action) = self.awaited
            && let Some(key) = take_struck_key(ui)
        {
            let ousted = keys.meaning(key).filter(|&other| other != action);
            swapped.extend(ousted.into_iter().flat_map(|other| [action, other]));
            self.refusal = if key == Key::Escape { None } else { keys.bind(action, key).err() };
            self.awaited.take_if(|_| self.refusal.is_none());
        }
        let item = |action: RingAction| {
            let key = match &self.refusal {
                _ if self.awaited != Some(action) => key_label(keys.key(action)),
                Some(refusal) => refusal.clone(),
                None => message!("press-a-key"),
            };
            message!("setting-is", name = action.label(), value = key)
        };
        let items: Vec<_> =
            RingAction::all().map(item).chain([message!("reset-keys"), message!("back")]).collect();
        let opening = (&message!("page-keys"), &[message!("rebind-text")][..]);
        let event = page::show(ui, &mut self.menu, narrator, opening, &items);
        narrator.tell(Importance::Answer, swapped.into_iter().map(item));
        match event {
            Some(MenuEvent::Chosen(nth)) if nth + 2 < items.len() => {
                self.awaited = RingAction::all().nth(nth);
            }
            Some(MenuEvent::Chosen(nth)) if nth + 2 == items.len() => {
                *keys = RingKeys::default();
                narrator.tell(Importance::Answer, [message!("keys-are-reset")]);
            }
            Some(MenuEvent::Chosen(_) | MenuEvent::Back) => return true,
            _ => {}
        }
        false
    }
}
