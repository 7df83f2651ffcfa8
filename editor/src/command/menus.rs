use tanchiki_shared::{Message, message};

use super::{Commands, Offer};

/// A place in the menus, which any number of commands may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Open,
    Save,
    Import,
    Send,
    Copy,
    Recorded,
    ExportMap,
    ExportLevel,
    Close,
    History,
    Clipboard,
    Selection,
    Turn,
    Tools,
    BrushSize,
    Tiles,
    Objects,
    Signals,
    Figures,
    Symmetries,
    NextSymmetry,
    Zoom,
    Grid,
    Route,
    Overlays,
    Window,
    Pages,
    Remake,
    Games,
    Play,
    PlayFrom,
    Watch,
    Bots,
    Heat,
    Aim,
    Help,
}

/// What a menu is made of.
enum Part {
    Of(Slot),
    Menu(fn() -> Message, &'static [&'static [Self]]),
    RecentFiles,
}

/// The menus. A line parts one group of a menu from the next.
const MENU_BAR: &[Part] = {
    use Part::{Menu, Of, RecentFiles};
    &[
        Menu(
            || message!("menu-file"),
            &[
                &[Of(Slot::Open), RecentFiles],
                &[Of(Slot::Save)],
                &[Of(Slot::Send)],
                &[Of(Slot::Import), Of(Slot::ExportMap), Of(Slot::ExportLevel)],
                &[Of(Slot::Close)],
            ],
        ),
        Menu(
            || message!("menu-edit"),
            &[
                &[Of(Slot::History)],
                &[Of(Slot::Clipboard)],
                &[Of(Slot::Selection)],
                &[Of(Slot::Turn)],
            ],
        ),
        Menu(
            || message!("tools"),
            &[
                &[Of(Slot::Tools)],
                &[Of(Slot::BrushSize)],
                &[
                    Menu(|| message!("tiles"), &[&[Of(Slot::Tiles)]]),
                    Menu(|| message!("objects"), &[&[Of(Slot::Objects)], &[Of(Slot::Signals)]]),
                    Menu(|| message!("tool-shape"), &[&[Of(Slot::Figures)]]),
                    Menu(
                        || message!("symmetry"),
                        &[&[Of(Slot::Symmetries)], &[Of(Slot::NextSymmetry)]],
                    ),
                ],
            ],
        ),
        Menu(
            || message!("menu-view"),
            &[
                &[Of(Slot::Zoom)],
                &[Of(Slot::Grid), Of(Slot::Route), Of(Slot::Overlays)],
                &[Of(Slot::Window)],
            ],
        ),
        Menu(
            || message!("level"),
            &[
                &[Of(Slot::Pages)],
                &[Of(Slot::Remake)],
                &[Menu(|| message!("change-game"), &[&[Of(Slot::Games)]])],
            ],
        ),
        Menu(
            || message!("menu-play"),
            &[
                &[Of(Slot::Play), Of(Slot::PlayFrom), Of(Slot::Watch)],
                &[Of(Slot::Bots)],
                &[Menu(|| message!("heat-map"), &[&[Of(Slot::Heat)], &[Of(Slot::Aim)]])],
            ],
        ),
        Menu(
            || message!("menu-share"),
            &[&[Of(Slot::Send)], &[Of(Slot::Copy)], &[Of(Slot::Recorded)]],
        ),
        Menu(|| message!("menu-help"), &[&[Of(Slot::Help)]]),
    ]
};

#[derive(Clone)]
pub(crate) enum Entry<'a> {
    Command(&'a Offer),
    Menu(Message, Vec<Self>),
    RecentFiles,
    Separator,
}

impl Commands {
    /// The menu bar, without the menus and groups that have no command.
    pub(crate) fn menus(&self) -> Vec<Entry<'_>> {
        self.entries(MENU_BAR)
    }

    fn entries(&self, parts: &[Part]) -> Vec<Entry<'_>> {
        let mut entries = Vec::new();
        for part in parts {
            match *part {
                Part::Of(slot) => entries.extend(self.in_slot(slot).map(Entry::Command)),
                Part::RecentFiles => entries.push(Entry::RecentFiles),
                Part::Menu(title, groups) => {
                    let groups = groups.iter().map(|group| self.entries(group));
                    let groups: Vec<_> = groups.filter(|group| !group.is_empty()).collect();
                    if !groups.is_empty() {
                        entries.push(Entry::Menu(title(), groups.join(&Entry::Separator)));
                    }
                }
            }
        }
        entries
    }

    /// Every command in the order of the menus, with the title of the first that it is in.
    pub(crate) fn with_menu_titles(&self) -> Vec<(Message, Offer)> {
        fn collect(
            title: Option<&Message>,
            entries: Vec<Entry<'_>>,
            all: &mut Vec<(Message, Offer)>,
        ) {
            for entry in entries {
                match entry {
                    Entry::Command(offer)
                        if all.iter().any(|(_, it)| it.command == offer.command) => {}
                    Entry::Command(offer) => {
                        all.extend(title.map(|title| (title.clone(), offer.clone())));
                    }
                    Entry::Menu(title, entries) => collect(Some(&title), entries, all),
                    Entry::RecentFiles | Entry::Separator => {}
                }
            }
        }
        let mut all = Vec::new();
        collect(None, self.menus(), &mut all);
        all
    }
}
