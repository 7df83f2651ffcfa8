use std::ops::ControlFlow;

use egui::{Context, Ui};
use tanchiki_shared::{
    Message, Outcome,
    internal::{games::tanchiki::Origin, level::Campaign},
    message,
};
use tanchiki_ui::{
    dialogs::Answer,
    language::Translate,
    sound::Speaker,
    storage::{LevelSource, Profile},
};

use super::{
    levels::CampaignLevels,
    page::{self, PageChoice},
    spoken::SpokenPage,
};
use crate::{
    play::{Exit, Host, PlayScreen, Start},
    recorded::SaveForm,
};

/// A campaign on the screen: the page of its levels, or one of them being played.
pub(crate) struct CampaignScreen {
    levels: CampaignLevels,
    spoken: Option<SpokenPage>,
    seed: Option<u64>,
    playing: Option<(usize, PlayScreen)>,
    save_form: Option<SaveForm>,
}

impl CampaignScreen {
    /// A `seed` makes every start alike.
    pub(crate) fn new(
        ctx: &Context,
        place: &LevelSource,
        contents: (Campaign, Vec<LevelSource>),
        seed: Option<u64>,
        profile: &Profile,
    ) -> Result<Self, Message> {
        if contents.1.is_empty() {
            return Err(message!("empty-campaign"));
        }
        let levels = CampaignLevels::new(ctx, place.key(), contents, profile);
        Ok(Self {
            spoken: SpokenPage::of(ctx, &levels),
            levels,
            seed,
            playing: None,
            save_form: None,
        })
    }

    pub(crate) fn play_first(&mut self, ctx: &Context, profile: &Profile) {
        self.playing = self.start(ctx, 0, profile).ok().map(|screen| (0, screen));
    }

    pub(crate) fn is_spoken(&self) -> bool {
        self.spoken.is_some()
    }

    pub(crate) fn is_being_read(&self) -> bool {
        self.levels.is_being_read() || self.save_form.as_ref().is_some_and(SaveForm::is_working)
    }

    pub(crate) fn playing(&self) -> Option<&PlayScreen> {
        self.playing.as_ref().map(|(_, screen)| screen)
    }

    pub(crate) fn playing_mut(&mut self) -> Option<&mut PlayScreen> {
        self.playing.as_mut().map(|(_, screen)| screen)
    }

    /// Breaks when the player leaves for the menu. A level that does not start leaves the page open.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> Result<ControlFlow<()>, Message> {
        self.levels.follow(profile)?;
        let next = match &mut self.playing {
            Some((nth, screen)) => {
                let flow = screen.show(ui, profile, speaker)?;
                if screen.outcome() == Outcome::Won {
                    self.levels.note_win(*nth, profile);
                }
                match flow {
                    ControlFlow::Continue(()) => return Ok(ControlFlow::Continue(())),
                    ControlFlow::Break(Exit::NextLevel) => self.levels.playable_after(ui, *nth),
                    ControlFlow::Break(Exit::Back) => None,
                }
            }
            None => match self.show_page(ui, profile, speaker) {
                Answer::Pending => return Ok(ControlFlow::Continue(())),
                Answer::Cancelled => return Ok(ControlFlow::Break(())),
                Answer::Given(PageChoice::Play(nth)) => Some(nth),
                Answer::Given(PageChoice::SaveGames) => {
                    let (name, levels) = (self.levels.name(), self.levels.sources());
                    self.save_form =
                        Some(SaveForm::of_campaign(ui, &name, &levels, &profile.games));
                    None
                }
            },
        };
        ui.request_repaint();
        let (playing, trouble) = match next
            .map(|nth| self.start(ui, nth, profile).map(|screen| (nth, screen)))
            .transpose()
        {
            Ok(playing) => (playing, None),
            Err(trouble) => (None, Some(trouble)),
        };
        self.playing = playing;
        match (&mut self.spoken, trouble) {
            (Some(page), trouble) => page.reopen(trouble),
            (None, Some(trouble)) => return Err(trouble),
            (None, None) => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn show_page(
        &mut self,
        ui: &mut Ui,
        profile: &Profile,
        speaker: &Speaker,
    ) -> Answer<PageChoice> {
        let narrator = self.is_spoken().then_some(&speaker.narrator);
        if let Some(form) = &mut self.save_form {
            // A spoken page would talk over the form.
            if narrator.is_none() {
                page::show(ui, &self.levels, profile);
            }
            if form.show(ui, profile.settings(), narrator).is_break() {
                self.save_form = None;
                ui.request_repaint();
            }
            return Answer::Pending;
        }
        match &mut self.spoken {
            // It begins by saying how many levels are won.
            Some(_) if self.levels.is_being_read() => Answer::Pending,
            Some(page) => page.show(ui, &self.levels, profile, &speaker.narrator),
            None => page::show(ui, &self.levels, profile),
        }
    }

    fn start(&self, ctx: &Context, nth: usize, profile: &Profile) -> Result<PlayScreen, Message> {
        let (entries, wins) = (&self.levels.entries, self.levels.wins(profile));
        let source = &entries[nth].card.source;
        let level = source.read_level(ctx.language())?;
        let is_the_last_to_win = (0..entries.len()).filter(|&other| !wins[other]).eq([nth]);
        let host = Host::Campaign {
            place: entries[nth].record_place.clone(),
            is_lesson: nth == 0 && !wins[nth] && matches!(source, LevelSource::Shipped(_)),
            has_next: self.levels.playable_after(ctx, nth).is_some(),
            file: source.file().map(Into::into),
            name: self.levels.name(),
            levels: self.levels.sources(),
            number: nth + 1,
            ending: is_the_last_to_win.then(|| self.levels.ending()),
        };
        PlayScreen::start(
            &level,
            Start { origin: Origin::Designed, seed: self.seed },
            host,
            profile,
        )
    }
}
