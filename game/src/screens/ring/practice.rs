use egui::Ui;
use tanchiki_platform::folders::Folders;
use tanchiki_shared::{
    Message,
    internal::{
        games::{GameKind, ring::Setup},
        level::Level,
        text::one_line,
    },
    message,
};
use tanchiki_ui::{
    dialogs::Answer,
    language::Translate,
    speech::{MenuEvent, Narrator, SpokenMenu, page},
    storage::{LevelSource, Shelf},
    tr,
};

use crate::play::Host;

const LEVELS_IN_A_STAGE: i32 = 10;
const MOST_ATTEMPTS: u32 = 99;

/// Any numbered level, or a designed arena.
pub(super) struct Practice {
    menu: SpokenMenu,
    number: u32,
    arenas: Vec<(Host, Level)>,
}

impl Practice {
    pub(super) fn new(ui: &Ui, folders: &Folders) -> Self {
        let sources = [Shelf::Shipped(GameKind::Ring), Shelf::Own]
            .into_iter()
            .flat_map(|shelf| shelf.sources(&folders.levels()));
        let arena = |source: LevelSource| {
            Some((
                Host::of_source(&source),
                source.read_level(ui.language()).ok().filter(|level| level.ring().is_some())?,
            ))
        };
        Self { menu: SpokenMenu::default(), number: 1, arenas: sources.filter_map(arena).collect() }
    }

    /// Gives a level, and how it is hosted.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        narrator: &Narrator,
    ) -> Answer<Result<(Host, Level), Message>> {
        let mut items = vec![
            message!("practice-level", level = self.number),
            message!("practice-stage", level = self.number),
        ];
        items.extend(
            self.arenas.iter().map(|(_, level)| message!("key-named", key = one_line(&level.name))),
        );
        items.push(message!("back"));
        let opening = (&message!("practice"), &[message!("practice-text")][..]);
        match page::show(ui, &mut self.menu, narrator, opening, &items) {
            Some(MenuEvent::Adjusted(nth @ 0..2, change)) => {
                let (least, most) = Setup::NUMBERS.into_inner();
                let change = if nth == 0 { change } else { change * LEVELS_IN_A_STAGE };
                self.number = self.number.saturating_add_signed(change).clamp(least, most);
                Answer::Pending
            }
            Some(MenuEvent::Chosen(0..2)) => Answer::Given(
                numbered(ui, self.number).map(|(place, level)| (Host::at(place), level)),
            ),
            Some(MenuEvent::Chosen(nth)) => {
                self.arenas.get(nth - 2).cloned().map(Ok).map_or(Answer::Cancelled, Answer::Given)
            }
            Some(MenuEvent::Back) => Answer::Cancelled,
            _ => Answer::Pending,
        }
    }
}

/// With about as many attempts as a career has by then.
fn numbered(ui: &Ui, number: u32) -> Result<(String, Level), Message> {
    let mut setup = Setup::numbered(number)?;
    setup.overrides.set_named("attempts", number.min(MOST_ATTEMPTS).into())?;
    Ok((format!("level:{number}"), Level::from_ring(tr!(ui, "ring-level", level = number), setup)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn stored_records_of_numbered_levels_keep_their_names() {
        egui::__run_test_ui(|ui| assert_eq!(super::numbered(ui, 3).unwrap().0, "level:3"));
    }
}
