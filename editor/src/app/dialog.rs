//! Showing the open dialog, and acting on its answer.

use egui::Context;
use tanchiki_platform::random_seed;
use tanchiki_shared::level::Contents;
use tanchiki_ui::{dialogs::Answer, language::Translate, look::Camera, storage::LevelSource};

use super::state::{Dialog, EditorApp, Picking};
use crate::{
    command::{Command, FileCommand},
    dialogs::{ask_about_conflict, ask_about_leftovers, ask_about_unsaved, show_keys},
    document::{CampaignFile, Document, Leftovers, Snapshot},
    tab::{CampaignTab, Tab},
};

impl EditorApp {
    pub(super) fn show_dialogs(&mut self, ctx: &Context) {
        if !self.notices.is_empty() {
            return self.notices.show(ctx);
        }
        let Some(mut dialog) = self.dialog.take() else { return };
        match self.show_dialog(ctx, &mut dialog) {
            Answer::Pending => return self.dialog = Some(dialog),
            Answer::Cancelled => self.closing = None,
            Answer::Given(()) => {}
        }
        self.put_away(Some(dialog));
        ctx.request_repaint();
    }

    pub(super) fn put_away(&mut self, dialog: Option<Dialog>) {
        if let Some(Dialog::Picker(picking)) = dialog {
            self.given_up.push(picking);
        }
    }

    fn show_dialog(&mut self, ctx: &Context, dialog: &mut Dialog) -> Answer<()> {
        let (title, tab) = (self.tabs.shown_title(), self.tabs.active_mut());
        match dialog {
            Dialog::New(form) => {
                form.show(ctx).map(|()| self.add_untitled(form.level(ctx, random_seed())))
            }
            Dialog::Resize(form) => {
                form.show(ctx, tab.session.document.map()).map(|(size, anchor)| {
                    tab.session.document.resize(size, anchor);
                    tab.session.select(None);
                    tab.camera = Camera::default();
                })
            }
            Dialog::Picker(Picking { picker, purpose, .. }) => {
                picker.show(ctx).map(|path| self.run_errand(ctx, *purpose, path))
            }
            Dialog::Browser(browser) => browser.show(ctx).map(|place| match place {
                LevelSource::File(path) => self.to_open.push_back(path),
                LevelSource::Shipped(_) => self.add_untitled(place.read_level(ctx.language())),
            }),
            Dialog::Import(form) => form
                .show(ctx)
                .map(|()| self.tabs.add(Tab::new(Document::unsaved(form.level()), None))),
            Dialog::Palette(palette) => palette.show(ctx).map(|command| self.run(ctx, command)),
            Dialog::Leftovers(leftovers) => ask_about_leftovers(ctx, &leftovers.snapshots)
                .map(|recovers| self.settle(std::mem::take(leftovers), recovers)),
            Dialog::Unsaved => ask_about_unsaved(ctx, title).map(|saves| {
                if saves {
                    self.run(ctx, Command::File(FileCommand::Save));
                } else {
                    self.close_tab(ctx);
                }
            }),
            Dialog::Conflict => match ask_about_conflict(ctx, title) {
                Answer::Cancelled => Answer::Given(false),
                answer => answer,
            }
            .map(|takes_theirs| tab.settle_conflict(takes_theirs)),
            Dialog::Settings(form) => form.show(ctx, &mut self.profile, &self.speaker),
            Dialog::Keys => show_keys(ctx),
        }
    }

    fn settle(&mut self, mut leftovers: Leftovers, recovers: bool) {
        for Snapshot { contents, file } in leftovers.snapshots.drain(..).filter(|_| recovers) {
            match contents {
                Contents::Level(level) => self.tabs.add(Tab::recovered(level, file)),
                Contents::Campaign(campaign) => {
                    // A path that is not Unicode has no spelling in the copy.
                    let folder = self.profile.folders.levels();
                    let path = file.map_or_else(
                        || folder.join(CampaignFile::free_name(&folder)),
                        |mark| mark.path,
                    );
                    self.tabs.add_campaign(CampaignTab::new(CampaignFile::open(&path, campaign)));
                }
            }
        }
        // The old copies go only once this editor has its own.
        if self.flush_recovery() {
            leftovers.discard();
        }
    }
}
