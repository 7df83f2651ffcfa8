use tanchiki_shared::{Message, message};
use tanchiki_ui::speech::SpokenMenu;

use super::career::Careerist;

/// An item of the Ring's first menu.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Errand {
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
pub(super) fn items(careerist: &Careerist) -> Vec<(Errand, Message)> {
    let resume = careerist.offer().map(|label| (Errand::Continue, label));
    let rest = [
        (Errand::Training, message!("training")),
        (Errand::NewCareer, message!("new-career")),
        (Errand::Practice, message!("practice")),
        (Errand::Campaign, message!("ring-campaign")),
        (Errand::Open, message!("open-arena")),
        (Errand::Learn, message!("learn-sounds")),
        (Errand::Options, message!("sound-and-speech")),
        (Errand::Keys, message!("page-keys")),
        (Errand::Leave, message!("other-games")),
        (Errand::Quit, message!("quit")),
    ];
    resume.into_iter().chain(rest).collect()
}

pub(super) fn menu_at(items: &[(Errand, Message)], errand: Errand) -> SpokenMenu {
    SpokenMenu::at(items.iter().position(|item| item.0 == errand).unwrap_or(0))
}
