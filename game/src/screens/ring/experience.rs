use egui::{Key, Ui};
use tanchiki_shared::{
    Message,
    internal::games::ring::{Equipment, Improvement, Rules},
    message,
};
use tanchiki_ui::{
    speech::{MenuEvent, Narrator, SpokenMenu, page},
    storage::key_label,
    window::struck,
};

/// Where experience is spent, between two levels.
#[derive(Default)]
pub(super) struct ExperiencePanel {
    menu: SpokenMenu,
    /// In the order of [`Improvement::ALL`].
    assigned: [u32; 5],
}

impl ExperiencePanel {
    /// Returns whether it has been applied or cancelled. `news` is said first.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        narrator: &Narrator,
        equipment: &mut Equipment,
        news: &[Message],
        cancel: Key,
    ) -> bool {
        let left = equipment.experience - self.assigned.iter().sum::<u32>();
        let item = |(improvement, points): (Improvement, u32)| {
            let figure = equipment.figure(improvement, points, &Rules::default());
            message!(
                "improvement",
                name = improvement.label(),
                points = points,
                figure = figure,
                left = left
            )
        };
        let mut items: Vec<_> = Improvement::ALL.into_iter().zip(self.assigned).map(item).collect();
        items.push(message!("apply-experience"));
        let text = [
            news,
            &[message!(
                "experience-text",
                points = equipment.experience,
                cancel = key_label(cancel)
            )],
        ]
        .concat();
        let is_click = !struck(ui, Key::Enter);
        let (nth, change) = match page::show(
            ui,
            &mut self.menu,
            narrator,
            (&message!("experience"), &text),
            &items,
        ) {
            Some(MenuEvent::Adjusted(nth, change)) => (nth, change),
            Some(MenuEvent::Chosen(nth)) if is_click && nth < self.assigned.len() => (nth, 1),
            Some(MenuEvent::Chosen(_)) => {
                equipment.improve(self.assigned);
                return true;
            }
            Some(MenuEvent::Back) => return true,
            Some(MenuEvent::MovedTo(_)) | None => return struck(ui, cancel),
        };
        if let Some(points) = self.assigned.get_mut(nth).filter(|_| change < 0 || left > 0) {
            *points = points.saturating_add_signed(change);
        }
        false
    }
}
