//! The page of a campaign that is played by ear.

use egui::{Context, Ui};
use tanchiki_shared::{Message, internal::text::one_line, message};
use tanchiki_ui::{
    dialogs::Answer,
    language::Translate,
    speech::{MenuEvent, Narrator, SpokenMenu, page, show_captions},
    storage::Profile,
};

use super::{levels::CampaignLevels, page::PageChoice};

pub(super) struct SpokenPage {
    /// There is none until the page is shown, so that it opens on the next level to win.
    menu: Option<SpokenMenu>,
    names: Vec<String>,
    /// Why the level that was chosen did not start.
    trouble: Option<Message>,
}

impl SpokenPage {
    /// If all its levels that can be read are of the Ring.
    pub(super) fn of(ctx: &Context, levels: &CampaignLevels) -> Option<Self> {
        let (mut names, mut has_ring) = (Vec::new(), false);
        for source in levels.entries.iter().map(|entry| &entry.card.source) {
            let level = source.read_level(ctx.language()).ok();
            if let Some(level) = &level {
                level.ring()?;
                has_ring = true;
            }
            names.push(level.map_or_else(|| source.file_name(), |level| one_line(&level.name)));
        }
        has_ring.then_some(Self { menu: None, names, trouble: None })
    }

    /// Has it say its title again, and then `trouble`.
    pub(super) fn reopen(&mut self, trouble: Option<Message>) {
        (self.menu, self.trouble) = (None, trouble);
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        levels: &CampaignLevels,
        profile: &Profile,
        narrator: &Narrator,
    ) -> Answer<PageChoice> {
        let wins = levels.wins(profile);
        let won = wins.iter().filter(|&&is_won| is_won).count();
        let preface = levels.preface(won == wins.len());
        let tally = message!("levels-won", won = won, all = wins.len());
        let text: Vec<_> = self.trouble.iter().cloned().chain(preface).chain([tally]).collect();
        let item = |(name, &is_won): (&String, &bool)| {
            let state = if is_won { message!("level-won") } else { message!("level-not-won") };
            message!("setting-is", name = name.as_str(), value = state)
        };
        let items: Vec<_> = self
            .names
            .iter()
            .zip(&wins)
            .map(item)
            .chain([message!("save-my-games"), message!("back")])
            .collect();
        let menu = self.menu.get_or_insert_with(|| {
            SpokenMenu::at(wins.iter().position(|is_won| !is_won).unwrap_or(wins.len() + 1))
        });
        let title = message!("key-named", key = levels.name());
        show_captions(ui, narrator);
        match page::show(ui, menu, narrator, (&title, &text), &items) {
            Some(MenuEvent::Chosen(nth)) if nth < wins.len() => {
                Answer::Given(PageChoice::Play(nth))
            }
            Some(MenuEvent::Chosen(nth)) if nth == wins.len() => {
                Answer::Given(PageChoice::SaveGames)
            }
            Some(MenuEvent::Chosen(_) | MenuEvent::Back) => Answer::Cancelled,
            _ => Answer::Pending,
        }
    }
}
