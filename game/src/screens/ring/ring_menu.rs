use std::{mem, ops::ControlFlow};

use egui::Ui;
use tanchiki_shared::{
    Message, Outcome,
    internal::{
        game::Game,
        games::{GameKind, ring::World, tanchiki::Origin},
        level::Level,
    },
    message,
};
use tanchiki_ui::{
    dialogs::Answer,
    gamepad::{Gamepads, Layout},
    language::Translate,
    sound::Speaker,
    speech::{Importance, MenuEvent, SpokenMenu, page, show_captions},
    storage::{LevelSource, Opened, Profile, RingAction, Settings},
    touch::Touch,
};

use super::{
    career::CareerStore,
    experience::ExperiencePanel,
    files::FileList,
    home::{self, MenuItem},
    learn::SoundList,
    practice::Practice,
    rebind::KeyList,
};
use crate::{
    play::{Host, PlayScreen, SoundOptions, Start},
    screens::campaign::CampaignScreen,
};

enum Page {
    Home(SpokenMenu),
    /// Whether to give up the saved career.
    Question(SpokenMenu),
    Practice(Practice),
    Files(FileList),
    Campaign(CampaignScreen),
    Learn(SoundList),
    Options(SoundOptions),
    Keys(KeyList),
    Experience(ExperiencePanel),
    Playing {
        screen: PlayScreen,
        is_career: bool,
    },
}

/// All of Tanks on the Ring, from its first menu on.
pub(crate) struct RingMenu {
    room: Page,
    store: CareerStore,
    /// What the page that is open began by saying.
    news: Vec<Message>,
}

impl RingMenu {
    pub(crate) fn open(profile: &mut Profile) -> Self {
        let mut store = CareerStore::open(&profile.folders);
        let news = profile.take_troubles().into_iter().chain(store.news.drain(..)).collect();
        Self { room: Page::Home(SpokenMenu::default()), news, store }
    }

    pub(crate) fn playing(&self) -> Option<&PlayScreen> {
        match &self.room {
            Page::Playing { screen, .. } => Some(screen),
            Page::Campaign(campaign_screen) => campaign_screen.playing(),
            _ => None,
        }
    }

    pub(crate) fn playing_mut(&mut self) -> Option<&mut PlayScreen> {
        match &mut self.room {
            Page::Playing { screen, .. } => Some(screen),
            Page::Campaign(campaign_screen) => campaign_screen.playing_mut(),
            _ => None,
        }
    }

    pub(crate) fn is_being_read(&self) -> bool {
        matches!(&self.room, Page::Campaign(screen) if screen.is_being_read())
    }

    /// Saves a career's level that is under way.
    pub(crate) fn save(&mut self) {
        if let Page::Playing { screen, is_career: true } = &self.room
            && let Some(world) = world_of(screen)
        {
            self.store.keep(world);
        }
    }

    /// Breaks when the player leaves for the other games.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> ControlFlow<()> {
        let next = if let Page::Playing { screen, is_career } = &mut self.room {
            let flow = screen.show(ui, profile, speaker);
            let world = world_of(screen).filter(|_| *is_career);
            world.inspect(|world| self.store.follow(world, screen.is_running()));
            let outcome = world.map(Game::outcome);
            if outcome == Some(Outcome::Playing) {
                speaker.narrator.tell(Importance::Warning, self.store.news.drain(..));
            }
            let is_won = outcome == Some(Outcome::Won);
            flow.and_then(|flow| flow.is_break().then(|| self.after_level(ui, is_won)).transpose())
        } else if let Page::Campaign(campaign_screen) = &mut self.room {
            let home = || Page::Home(home::menu_at(&home::items(&self.store), MenuItem::Campaign));
            campaign_screen.show(ui, profile, speaker).map(|flow| flow.is_break().then(home))
        } else {
            let mut settings = profile.settings().clone();
            speaker.turn_on(settings.volumes);
            show_captions(ui, &speaker.narrator);
            if matches!(self.room, Page::Experience(_)) {
                Gamepads::use_layout(ui, Layout::Experience);
            }
            let next = self.show_page(ui, &mut settings, profile, speaker)?;
            profile.set_settings(&settings);
            next
        };
        // A dialog would take the keys, and the system's voice would not read it.
        speaker.narrator.tell(Importance::Warning, profile.take_troubles());
        let next = next.unwrap_or_else(|cause| {
            self.store.news.push(cause);
            Some(Page::Home(SpokenMenu::default()))
        });
        let next = self.store.give_way().then(|| Page::Home(SpokenMenu::default())).or(next);
        if let Some(room) = next {
            self.news = if matches!(room, Page::Playing { .. }) {
                Vec::new()
            } else {
                mem::take(&mut self.store.news)
            };
            self.room = room;
            ui.request_repaint();
        }
        ControlFlow::Continue(())
    }

    /// Gives the room to go to next, if any.
    fn show_page(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        profile: &Profile,
        speaker: &Speaker,
    ) -> ControlFlow<(), Result<Option<Page>, Message>> {
        let (narrator, items) = (&speaker.narrator, home::items(&self.store));
        let home_at = |chosen| Page::Home(home::menu_at(&items, chosen));
        ControlFlow::Continue(match &mut self.room {
            Page::Home(menu) => {
                let labels: Vec<_> = items.iter().map(|(_, label)| label.clone()).collect();
                let keys = (!Touch::is_in_use(ui)).then(|| message!("menu-keys"));
                let text: Vec<_> = self.news.iter().cloned().chain(keys).collect();
                let chosen =
                    match page::show(ui, menu, narrator, (&GameKind::Ring.label(), &text), &labels)
                    {
                        Some(MenuEvent::Chosen(nth)) => items.get(nth).map(|&(chosen, _)| chosen),
                        Some(MenuEvent::Back) => {
                            return ControlFlow::Continue(Ok(Some(home_at(MenuItem::Leave))));
                        }
                        _ => None,
                    };
                match chosen {
                    Some(MenuItem::Leave) => return ControlFlow::Break(()),
                    Some(MenuItem::Quit) => {
                        ui.send_viewport_cmd(egui::ViewportCommand::Close);
                        Ok(None)
                    }
                    chosen => chosen.map(|chosen| self.run(ui, chosen, profile)).transpose(),
                }
            }
            Page::Question(menu) => {
                let answers = [message!("keep-career"), message!("give-up-career")];
                match page::show(
                    ui,
                    menu,
                    narrator,
                    (&message!("new-career"), &[message!("new-career-question")]),
                    &answers,
                ) {
                    Some(MenuEvent::Chosen(1)) => self.start_career(ui).map(Some),
                    Some(MenuEvent::Chosen(_) | MenuEvent::Back) => {
                        Ok(Some(home_at(MenuItem::Continue)))
                    }
                    _ => Ok(None),
                }
            }
            Page::Practice(practice) => match practice.show(ui, narrator) {
                Answer::Pending => Ok(None),
                Answer::Cancelled => Ok(Some(home_at(MenuItem::Practice))),
                Answer::Given(level) => {
                    level.and_then(|(host, level)| play(&level, host, profile)).map(Some)
                }
            },
            Page::Files(list) => Ok(match list.show(ui, narrator, settings) {
                Answer::Pending => None,
                Answer::Cancelled => Some(home_at(MenuItem::Open)),
                Answer::Given(path) => {
                    open(ui, &path.into(), profile).map_err(|trouble| list.refuse(trouble)).ok()
                }
            }),
            Page::Learn(list) => Ok(list.show(ui, speaker).then(|| home_at(MenuItem::Learn))),
            Page::Options(options) => {
                let has_left =
                    page::frame(ui, |ui, room| options.show(ui, settings, speaker, room));
                Ok(has_left.then(|| home_at(MenuItem::Options)))
            }
            Page::Keys(list) => Ok(list
                .show(ui, &mut settings.ring_keys, narrator)
                .then(|| home_at(MenuItem::Keys))),
            Page::Experience(panel) => {
                let (equipment, cancel) =
                    (&mut self.store.career().equipment, settings.ring_keys.key(RingAction::Fire));
                let is_done = panel.show(ui, narrator, equipment, &self.news, cancel);
                is_done.then(|| self.play_career(ui)).transpose()
            }
            Page::Playing { .. } | Page::Campaign(_) => Ok(None),
        })
    }

    fn run(&mut self, ui: &Ui, chosen: MenuItem, profile: &Profile) -> Result<Page, Message> {
        let folders = &profile.folders;
        self.store.catch_up();
        Ok(match chosen {
            MenuItem::Continue => self.go_on(ui)?,
            MenuItem::NewCareer if self.store.offer().is_some() => {
                Page::Question(SpokenMenu::default())
            }
            MenuItem::NewCareer => self.start_career(ui)?,
            MenuItem::Training => {
                Page::Playing { screen: PlayScreen::training(ui)?, is_career: false }
            }
            MenuItem::Practice => Page::Practice(Practice::new(ui, folders)),
            MenuItem::Campaign => {
                open(ui, &LevelSource::shipped_campaign(GameKind::Ring), profile)?
            }
            MenuItem::Open => Page::Files(FileList::new(folders)),
            MenuItem::Learn => Page::Learn(SoundList::default()),
            MenuItem::Options => Page::Options(SoundOptions::default()),
            MenuItem::Keys => Page::Keys(KeyList::default()),
            MenuItem::Leave | MenuItem::Quit => Page::Home(SpokenMenu::default()),
        })
    }

    fn start_career(&mut self, ui: &Ui) -> Result<Page, Message> {
        self.store.start_anew();
        self.play_career(ui)
    }

    fn play_career(&mut self, ui: &Ui) -> Result<Page, Message> {
        let world = self.store.level()?;
        let screen = PlayScreen::career(ui, world, &mem::take(&mut self.store.news))?;
        Ok(Page::Playing { screen, is_career: true })
    }

    fn after_level(&mut self, ui: &Ui, is_career_won: bool) -> Result<Page, Message> {
        self.save();
        let is_trained = self.playing().is_some_and(|screen| screen.outcome() == Outcome::Won);
        if is_trained && self.store.offer().is_none() {
            Ok(Page::Home(home::menu_at(&home::items(&self.store), MenuItem::NewCareer)))
        } else if !is_career_won || self.store.career().is_complete() {
            Ok(Page::Home(SpokenMenu::default()))
        } else {
            self.go_on(ui)
        }
    }

    fn go_on(&mut self, ui: &Ui) -> Result<Page, Message> {
        if self.store.can_improve() {
            Ok(Page::Experience(ExperiencePanel::default()))
        } else {
            self.play_career(ui)
        }
    }
}

fn play(level: &Level, host: Host, profile: &Profile) -> Result<Page, Message> {
    let start = Start { origin: Origin::Designed, seed: None };
    let screen = PlayScreen::start(level, start, host, profile)?;
    Ok(Page::Playing { screen, is_career: false })
}

/// Another game would leave the player in silence.
fn open(ui: &Ui, place: &LevelSource, profile: &Profile) -> Result<Page, Message> {
    let room = match place.read(ui.language())? {
        Opened::Level(level) => {
            level.ring().map(|_| play(&level, Host::of_source(place), profile)).transpose()?
        }
        Opened::Campaign(campaign, members) => {
            Some(CampaignScreen::new(ui, place, (campaign, members), None, profile)?)
                .filter(CampaignScreen::is_spoken)
                .map(Page::Campaign)
        }
    };
    room.ok_or_else(|| message!("not-by-ear"))
}

fn world_of(screen: &PlayScreen) -> Option<&World> {
    match screen {
        PlayScreen::Ring(session) => Some(session.world()),
        _ => None,
    }
}
