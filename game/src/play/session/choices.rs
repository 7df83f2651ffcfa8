//! What each choice of a card, a panel or the timeline does.

use std::ops::ControlFlow;

use egui::Ui;
use tanchiki_platform::random_seed;
use tanchiki_shared::{
    Message, Outcome, Ticks,
    internal::{game::Game, playtest::MatchOptions},
    message,
};
use tanchiki_ui::{sound::Speaker, speech::Importance};

use super::{ControlScheme, Session, race::Ghost};
use crate::{
    play::{
        cards::Choice,
        host::{Exit, Host},
        keyboard::Keyboard,
        phase::Phase,
        ring::SoundOptions,
        timeline::Timeline,
        view::View,
    },
    recorded::SaveForm,
};

/// How far before the end the timeline opens for a designer, who wants to try the last moments again.
const REWIND: Ticks = Ticks::from_seconds(3.0);

impl<V: View> Session<V> {
    /// `wanted` is what the settings say a new game should be played on.
    pub(super) fn act_on(
        &mut self,
        ui: &Ui,
        choice: Choice,
        wanted: MatchOptions,
        speaker: &Speaker,
    ) -> Result<ControlFlow<Exit>, Message> {
        if choice == Choice::Leave && self.info.host.is_players() && self.timeline.take().is_some()
        {
            (self.menu, self.keyboard) = (None, Keyboard::default());
            return Ok(ControlFlow::Continue(()));
        }
        if self.ask_before(choice) {
            return Ok(ControlFlow::Continue(()));
        }
        // No further step may come to record what was changed in a pause.
        self.record_commands();
        match choice {
            Choice::Leave => return Ok(ControlFlow::Break(Exit::Back)),
            Choice::NextLevel => return Ok(ControlFlow::Break(Exit::NextLevel)),
            Choice::Pause => self.phase = V::Scheme::HALT,
            Choice::Options => self.sound_options = Some(SoundOptions::default()),
            Choice::Edit => {
                self.info.editing.iter().for_each(|editing| editing.clone().request(ui));
            }
            Choice::PauseCard => self.phase = Phase::Paused { shows_card: true },
            Choice::Stay if self.view.world().outcome() != Outcome::Playing => {}
            Choice::Resume | Choice::Stay => self.phase = Phase::Running,
            Choice::Look => self.phase = Phase::Ready { shows_card: false },
            Choice::Watch => self.watch_again(speaker)?,
            Choice::TakeOver => self.take_over(),
            Choice::SaveGames => self.offer_to_save(ui),
            Choice::Race => {
                if let Some(keeper) = self.recorder.keeper() {
                    let setup = self.view.setup().clone();
                    self.race.call_ghost(ui, keeper, setup, self.options.people());
                }
            }
            Choice::NextRound => {
                self.race.ghost = None;
                self.start_anew(self.view.next_round().unwrap_or(self.options))?;
            }
            Choice::Retry | Choice::LeaveGhost => {
                self.race.ghost.take_if(|_| choice == Choice::LeaveGhost);
                let raced = self.race.ghost.as_ref().map(|ghost| ghost.recording.options());
                let seed = self.info.fixed_seed.unwrap_or_else(random_seed);
                self.retry(raced.unwrap_or(MatchOptions { seed, ..wanted }))?;
                self.show_first_card();
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    pub(super) fn retry(&mut self, options: MatchOptions) -> Result<(), Message> {
        self.options = self.view.retry(options)?;
        self.begin();
        Ok(())
    }

    /// On the ghost's own start, so that the race is fair.
    pub(super) fn start_race(&mut self, ghost: Ghost<V::World>) -> Result<(), Message> {
        self.start_anew(ghost.recording.options())?;
        self.race.ghost = Some(ghost);
        Ok(())
    }

    fn start_anew(&mut self, options: MatchOptions) -> Result<(), Message> {
        (self.view, self.options) = (self.view.anew(options)?, options);
        self.begin();
        self.show_first_card();
        Ok(())
    }

    fn begin(&mut self) {
        self.recorder.begin(self.view.world(), self.options);
        self.race.ghost.iter_mut().for_each(Ghost::rewind);
        (self.is_taken_over, self.partner) = (false, None);
        self.queued.clear();
    }

    fn show_first_card(&mut self) {
        if !V::Scheme::KEEPS_SPEED_ON_RETRY {
            self.speed = self.starting_speed;
        }
        (self.phase, self.menu) = (Phase::Ready { shows_card: true }, None);
    }

    fn watch_again(&mut self, speaker: &Speaker) -> Result<(), Message> {
        let recording = self.recorder.recording();
        let view = self.view.anew(recording.options())?;
        self.timeline = Some(if self.info.host.is_editor() {
            let time = recording.length() - REWIND;
            Timeline::paused_at(time, view, recording, self.speed)
        } else {
            Timeline::playing(view, recording, self.speed)
        });
        if V::Scheme::IS_SPOKEN {
            speaker.narrator.tell(Importance::Answer, [message!("watching-by-ear")]);
        }
        Ok(())
    }

    fn take_over(&mut self) {
        let Some(Timeline { view, recording, .. }) = self.timeline.take() else { return };
        (self.view, self.options) = (view, recording.options());
        self.recorder.take_over(recording);
        self.partner = None;
        self.queued.clear();
        (self.keyboard, self.is_taken_over, self.race.ghost) = (Keyboard::default(), true, None);
        (self.speed, self.phase) = (self.starting_speed, V::Scheme::TAKEN_OVER);
    }

    /// In a campaign, the games of all its levels.
    fn offer_to_save(&mut self, ui: &Ui) {
        self.recorder.keep();
        self.save_form = self.recorder.keeper().map(|keeper| match &self.info.host {
            Host::Campaign { name, levels, .. } => {
                SaveForm::of_campaign(ui, name, levels, &keeper.games)
            }
            _ => SaveForm::of_level(ui, &keeper.level, &keeper.games),
        });
    }
}
