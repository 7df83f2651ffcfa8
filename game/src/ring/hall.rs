use std::{mem, ops::ControlFlow};

use egui::Ui;
use tanchiki_platform::folders::Folders;
use tanchiki_shared::{
    Game, Level, Message, Outcome,
    games::{GameKind, tanchiki::Origin},
    level::Contents,
    message,
    ring::World,
};
use tanchiki_ui::{
    dialogs::Answer,
    gamepad::{Gamepads, Layout},
    language::Translate,
    sound::Speaker,
    speech::{Importance, MenuEvent, SpokenMenu, page, show_captions},
    storage::{Deed, Place, Profile, Settings},
};

use super::{
    career::Careerist,
    experience::ExperiencePanel,
    files::FileList,
    home::{self, Errand},
    learn::SoundSchool,
    practice::Practice,
    rebind::KeyList,
};
use crate::{
    campaign::Tour,
    play::{Host, PlayScreen, SoundOptions, Start, View},
};

enum Room {
    Home(SpokenMenu),
    /// Whether to give up the saved career.
    Question(SpokenMenu),
    Practice(Practice),
    Files(FileList),
    Campaign(Tour),
    Learn(SoundSchool),
    Options(SoundOptions),
    Keys(KeyList),
    Experience(ExperiencePanel),
    Playing {
        screen: PlayScreen,
        is_career: bool,
    },
}

/// All of Tanks on the Ring, from its first menu on.
pub(crate) struct Hall {
    room: Room,
    careerist: Careerist,
    /// What the page that is open began by saying.
    news: Vec<Message>,
}

impl Hall {
    pub(crate) fn open(profile: &mut Profile) -> Self {
        let mut careerist = Careerist::open(&profile.folders);
        let news = profile.take_troubles().into_iter().chain(careerist.news.drain(..)).collect();
        Self { room: Room::Home(SpokenMenu::default()), news, careerist }
    }

    pub(crate) fn playing(&self) -> Option<&PlayScreen> {
        match &self.room {
            Room::Playing { screen, .. } => Some(screen),
            Room::Campaign(tour) => tour.playing(),
            _ => None,
        }
    }

    pub(crate) fn playing_mut(&mut self) -> Option<&mut PlayScreen> {
        match &mut self.room {
            Room::Playing { screen, .. } => Some(screen),
            Room::Campaign(tour) => tour.playing_mut(),
            _ => None,
        }
    }

    /// Saves a career's level that is under way.
    pub(crate) fn save(&mut self) {
        if let Room::Playing { screen, is_career: true } = &self.room
            && let Some(world) = world_of(screen)
        {
            self.careerist.keep(world);
        }
    }

    /// Breaks when the player leaves for the other games.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> ControlFlow<()> {
        let next = if let Room::Playing { screen, is_career } = &mut self.room {
            let flow = screen.show(ui, profile, speaker);
            let world = world_of(screen).filter(|_| *is_career);
            world.inspect(|world| self.careerist.follow(world, screen.is_running()));
            let outcome = world.map(Game::outcome);
            if outcome == Some(Outcome::Playing) {
                speaker.narrator.tell(Importance::Warning, self.careerist.news.drain(..));
            }
            let is_won = outcome == Some(Outcome::Won);
            flow.and_then(|flow| {
                flow.is_break()
                    .then(|| self.after_level(ui, is_won, profile.settings()))
                    .transpose()
            })
        } else if let Room::Campaign(tour) = &mut self.room {
            let home =
                || Room::Home(home::menu_at(&home::items(&self.careerist), Errand::Campaign));
            tour.show(ui, profile, speaker).map(|flow| flow.is_break().then(home))
        } else {
            let mut settings = profile.settings().clone();
            speaker.turn_on(settings.volumes);
            show_captions(ui, &speaker.narrator);
            if matches!(self.room, Room::Experience(_)) {
                Gamepads::use_layout(ui, Layout::Experience);
            }
            let next = self.show_page(ui, &mut settings, &profile.folders, speaker)?;
            profile.set_settings(&settings);
            next
        };
        // A dialog would take the keys, and the system's voice would not read it.
        speaker.narrator.tell(Importance::Warning, profile.take_troubles());
        let next = next.unwrap_or_else(|cause| {
            self.careerist.news.push(cause);
            Some(Room::Home(SpokenMenu::default()))
        });
        let next = self.careerist.give_way().then(|| Room::Home(SpokenMenu::default())).or(next);
        if let Some(room) = next {
            self.news = if matches!(room, Room::Playing { .. }) {
                Vec::new()
            } else {
                mem::take(&mut self.careerist.news)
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
        folders: &Folders,
        speaker: &Speaker,
    ) -> ControlFlow<(), Result<Option<Room>, Message>> {
        let (narrator, items) = (&speaker.narrator, home::items(&self.careerist));
        let home_at = |errand| Room::Home(home::menu_at(&items, errand));
        ControlFlow::Continue(match &mut self.room {
            Room::Home(menu) => {
                let labels: Vec<_> = items.iter().map(|(_, label)| label.clone()).collect();
                let text = [&self.news[..], &[message!("menu-keys")]].concat();
                let errand =
                    match page::show(ui, menu, narrator, (&GameKind::Ring.label(), &text), &labels)
                    {
                        Some(MenuEvent::Chosen(nth)) => items.get(nth).map(|&(errand, _)| errand),
                        Some(MenuEvent::Back) => {
                            return ControlFlow::Continue(Ok(Some(home_at(Errand::Leave))));
                        }
                        _ => None,
                    };
                match errand {
                    Some(Errand::Leave) => return ControlFlow::Break(()),
                    Some(Errand::Quit) => {
                        ui.send_viewport_cmd(egui::ViewportCommand::Close);
                        Ok(None)
                    }
                    errand => {
                        errand.map(|errand| self.run(ui, errand, settings, folders)).transpose()
                    }
                }
            }
            Room::Question(menu) => {
                let answers = [message!("keep-career"), message!("give-up-career")];
                match page::show(
                    ui,
                    menu,
                    narrator,
                    (&message!("new-career"), &[message!("new-career-question")]),
                    &answers,
                ) {
                    Some(MenuEvent::Chosen(1)) => self.start_career(ui, settings).map(Some),
                    Some(MenuEvent::Chosen(_) | MenuEvent::Back) => {
                        Ok(Some(home_at(Errand::Continue)))
                    }
                    _ => Ok(None),
                }
            }
            Room::Practice(practice) => match practice.show(ui, narrator) {
                Answer::Pending => Ok(None),
                Answer::Cancelled => Ok(Some(home_at(Errand::Practice))),
                Answer::Given(level) => {
                    level.and_then(|(place, level)| play(&level, place, settings)).map(Some)
                }
            },
            Room::Files(list) => Ok(match list.show(ui, narrator) {
                Answer::Pending => None,
                Answer::Cancelled => Some(home_at(Errand::Open)),
                Answer::Given(path) => open(ui, &Place::File(path), settings)
                    .map_err(|trouble| list.refuse(trouble))
                    .ok(),
            }),
            Room::Learn(school) => Ok(school.show(ui, speaker).then(|| home_at(Errand::Learn))),
            Room::Options(options) => {
                let has_left =
                    page::frame(ui, |ui, room| options.show(ui, settings, speaker, room));
                Ok(has_left.then(|| home_at(Errand::Options)))
            }
            Room::Keys(list) => {
                Ok(list.show(ui, &mut settings.ring_keys, narrator).then(|| home_at(Errand::Keys)))
            }
            Room::Experience(panel) => {
                let (equipment, cancel) =
                    (&mut self.careerist.career().equipment, settings.ring_keys.key(Deed::Fire));
                let is_done = panel.show(ui, narrator, equipment, &self.news, cancel);
                is_done.then(|| self.play_career(ui, settings)).transpose()
            }
            Room::Playing { .. } | Room::Campaign(_) => Ok(None),
        })
    }

    fn run(
        &mut self,
        ui: &Ui,
        errand: Errand,
        settings: &Settings,
        folders: &Folders,
    ) -> Result<Room, Message> {
        self.careerist.catch_up();
        Ok(match errand {
            Errand::Continue => self.go_on(ui, settings)?,
            Errand::NewCareer if self.careerist.offer().is_some() => {
                Room::Question(SpokenMenu::default())
            }
            Errand::NewCareer => self.start_career(ui, settings)?,
            Errand::Training => {
                Room::Playing { screen: PlayScreen::training(ui, settings)?, is_career: false }
            }
            Errand::Practice => Room::Practice(Practice::new(ui, folders)),
            Errand::Campaign => open(ui, &Place::shipped_campaign(GameKind::Ring), settings)?,
            Errand::Open => Room::Files(FileList::new(folders)),
            Errand::Learn => Room::Learn(SoundSchool::default()),
            Errand::Options => Room::Options(SoundOptions::default()),
            Errand::Keys => Room::Keys(KeyList::default()),
            Errand::Leave | Errand::Quit => Room::Home(SpokenMenu::default()),
        })
    }

    fn start_career(&mut self, ui: &Ui, settings: &Settings) -> Result<Room, Message> {
        self.careerist.start_anew();
        self.play_career(ui, settings)
    }

    fn play_career(&mut self, ui: &Ui, settings: &Settings) -> Result<Room, Message> {
        let world = self.careerist.level()?;
        let screen = PlayScreen::career(ui, world, &mem::take(&mut self.careerist.news), settings)?;
        Ok(Room::Playing { screen, is_career: true })
    }

    fn after_level(
        &mut self,
        ui: &Ui,
        is_career_won: bool,
        settings: &Settings,
    ) -> Result<Room, Message> {
        self.save();
        let is_trained = self.playing().is_some_and(|screen| screen.outcome() == Outcome::Won);
        if is_trained && self.careerist.offer().is_none() {
            Ok(Room::Home(home::menu_at(&home::items(&self.careerist), Errand::NewCareer)))
        } else if !is_career_won || self.careerist.career().is_complete() {
            Ok(Room::Home(SpokenMenu::default()))
        } else {
            self.go_on(ui, settings)
        }
    }

    fn go_on(&mut self, ui: &Ui, settings: &Settings) -> Result<Room, Message> {
        if self.careerist.can_improve() {
            Ok(Room::Experience(ExperiencePanel::default()))
        } else {
            self.play_career(ui, settings)
        }
    }
}

fn play(level: &Level, place: String, settings: &Settings) -> Result<Room, Message> {
    let start = Start { origin: Origin::Designed, seed: None };
    let screen = PlayScreen::start(level, start, Host::Game { place }, settings)?;
    Ok(Room::Playing { screen, is_career: false })
}

/// Another game would leave the player in silence.
fn open(ui: &Ui, place: &Place, settings: &Settings) -> Result<Room, Message> {
    let room = match place.read(ui.language())? {
        Contents::Level(level) => {
            level.ring().map(|_| play(&level, place.key(), settings)).transpose()?
        }
        Contents::Campaign(campaign) => {
            Some(Tour::new(ui, place, campaign, None)?).filter(Tour::is_spoken).map(Room::Campaign)
        }
    };
    room.ok_or_else(|| message!("not-by-ear"))
}

fn world_of(screen: &PlayScreen) -> Option<&World> {
    match screen {
        PlayScreen::Ring(session) => Some(session.view().world()),
        _ => None,
    }
}
