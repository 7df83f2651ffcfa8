//! Sending a level or a campaign to a friend.

use std::path::PathBuf;

use egui::Context;
use tanchiki_exchange::{Parcel, Source, code, pack, page::Page};
use tanchiki_platform::files::{file_name, write_bytes};
use tanchiki_shared::{
    Message,
    internal::{games::Design, level::Level},
    message,
};

use super::{EditorApp, dialogs::Dialog};
use crate::{
    command::Share,
    documents::{FilePurpose, Tab},
};

pub(super) struct Sharing {
    /// Gives the game's page, which others are made from.
    pub(super) player: fn() -> Result<Page, Message>,
    /// Where links lead until the designer names another place.
    pub(super) usual_site: Option<String>,
    /// What the designer has won since the editor started.
    pub(super) won: Vec<Design>,
    /// What is being play-tested.
    pub(super) tested: Option<Design>,
}

impl Default for Sharing {
    fn default() -> Self {
        Self { player: Page::installed, usual_site: None, won: Vec::new(), tested: None }
    }
}

impl EditorApp {
    /// Refuses what has errors, and asks about what nobody has won.
    pub(super) fn offer_to_share(&mut self, ctx: &Context, way: Share) {
        let levels = self.parcel().playable_levels().flatten().and_then(|levels| {
            // A designer who cannot make a page should learn it before any question.
            (way == Share::Page).then(self.sharing.player).transpose().map(|_| levels)
        });
        let Some(levels) = self.report(message!("cannot-share"), levels) else { return };
        let unproven = levels.into_iter().filter(|level| !self.is_known_to_be_won(level));
        let names: Vec<_> = unproven.map(|level| level.name).collect();
        if names.is_empty() {
            self.share(ctx, way);
        } else {
            self.dialog = Some(Dialog::Unproven(way, names));
        }
    }

    pub(super) fn share(&mut self, ctx: &Context, way: Share) {
        match way {
            Share::Page => self.pick(ctx, FilePurpose::ExportPage),
            Share::Pack => self.pick(ctx, FilePurpose::ExportPack),
            Share::Code => self.copy(ctx, None),
            Share::Link => {
                let own = Some(self.profile.settings().site.clone()).filter(|it| !it.is_empty());
                let site = own.or(self.sharing.usual_site.clone()).unwrap_or_default();
                self.dialog = Some(Dialog::Site(site));
            }
        }
    }

    /// A link if there is a `site`, and else a code.
    pub(super) fn copy(&mut self, ctx: &Context, site: Option<&str>) {
        let Some(level) = self.tab().level() else { return };
        let line = code::encode(level.current())
            .and_then(|code| site.map(|site| code::link(site, &code)).unwrap_or(Ok(code)));
        let Some(line) = self.report(message!("cannot-share"), line) else { return };
        let characters = line.chars().count();
        self.workspace.outbox.news = Some(match site {
            Some(_) => message!("link-copied", characters = characters),
            None => message!("code-copied", characters = characters),
        });
        if let Some(site) = site.filter(|&site| self.sharing.usual_site.as_deref() != Some(site)) {
            self.profile.change_settings(|settings| site.trim().clone_into(&mut settings.site));
        }
        ctx.copy_text(line);
    }

    pub(super) fn export_page(&mut self, path: PathBuf) {
        let (parcel, player) = (self.parcel(), self.sharing.player);
        self.files.exports.start(&mut self.workspace.outbox, move || {
            write_bytes(&path, player()?.playing(&parcel)?.as_bytes())?;
            Ok(message!("exported-page", file = file_name(&path)))
        });
    }

    pub(super) fn export_pack(&mut self, path: PathBuf) {
        let parcel = self.parcel();
        self.files.exports.start(&mut self.workspace.outbox, move || {
            write_bytes(&path, &pack::write(&parcel)?)?;
            Ok(message!("exported-pack", file = file_name(&path)))
        });
    }

    /// What is shown. A campaign's level that is open goes with its unsaved changes, as it plays.
    fn parcel(&self) -> Parcel {
        let tab = match self.tab() {
            Tab::TileMap(tab) => return Parcel::Level(tab.session.level.current().clone()),
            Tab::Arena(tab) => return Parcel::Level(tab.level.current().clone()),
            Tab::Campaign(tab) => tab,
        };
        let source = |path: &PathBuf| {
            let changed = self.tabs.level_at(path).filter(|level| level.is_changed());
            match changed.and_then(|level| level.current().to_ron().ok()) {
                Some(text) => Source::held(path.clone(), text.into_bytes()),
                None => Source::file(path.clone()),
            }
        };
        let sources = tab.members().map(|member| source(&member.path)).collect();
        Parcel::Campaign(tab.document.current().clone(), sources)
    }

    fn is_known_to_be_won(&self, level: &Level) -> bool {
        self.sharing.won.contains(&level.design)
            || self.workspace.archive.proof(level).is_some()
            || self.tabs.iter().any(|it| it.has_won(level))
    }
}
