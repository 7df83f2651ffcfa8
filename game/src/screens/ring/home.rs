use tanchiki_platform::IS_BROWSER;
use tanchiki_shared::{Message, message};
use tanchiki_ui::speech::SpokenMenu;

use super::career::CareerStore;

/// An item of the Ring's first menu.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MenuItem {
    Continue,
    Training,
    NewCareer,
    Practice,
    Campaign,
    Open,
    Learn,
    Options,
    Keys,
    Leave,
    Quit,
}

/// A newcomer has the training first.
pub(super) fn items(store: &CareerStore) -> Vec<(MenuItem, Message)> {
    let resume = store.offer().map(|label| (MenuItem::Continue, label));
    let rest = [
        (MenuItem::Training, message!("training")),
        (MenuItem::NewCareer, message!("new-career")),
        (MenuItem::Practice, message!("practice")),
        (MenuItem::Campaign, message!("ring-campaign")),
        (MenuItem::Open, message!("open-arena")),
        (MenuItem::Learn, message!("learn-sounds")),
        (MenuItem::Options, message!("sound-and-speech")),
        (MenuItem::Keys, message!("page-keys")),
        (MenuItem::Leave, message!("other-games")),
        (MenuItem::Quit, message!("quit")),
    ];
    // A page cannot close its own tab.
    let rest = rest.into_iter().filter(|&(item, _)| !(IS_BROWSER && item == MenuItem::Quit));
    resume.into_iter().chain(rest).collect()
}

pub(super) fn menu_at(items: &[(MenuItem, Message)], chosen: MenuItem) -> SpokenMenu {
    SpokenMenu::at(items.iter().position(|item| item.0 == chosen).unwrap_or(0))
}
