//! Showing the open dialog, and acting on its answer.

use egui::Context;
use tanchiki_ui::{
    dialogs::{Answer, Browser, SettingsForm},
    language::Translate,
    storage::LevelSource,
};

use super::{
    ImportForm, NewForm, Palette, ask_about_conflict, ask_about_leftovers, ask_about_unsaved,
    sharing::{ask_about_unproven, ask_for_site},
    show_keys,
};
use crate::{
    command::{Share, ShellCommand},
    document::Leftovers,
    documents::{Tab, tile_map::ResizeForm},
    shell::{EditorApp, files::Arrival, picking::Picking},
};

pub(crate) enum Dialog {
    New(NewForm),
    Resize(ResizeForm),
    Picker(Picking),
    Browser(Browser),
    Import(Box<ImportForm>),
    Palette(Palette),
    Leftovers(Leftovers),
    Unsaved,
    Conflict,
    Settings(SettingsForm),
    Keys,
    /// With the names of the levels that nobody has won.
    Unproven(Share, Vec<String>),
    /// With the address as it is typed so far.
    Site(String),
}

impl Dialog {
    pub(crate) fn is_working(&self) -> bool {
        matches!(self, Self::New(form) if form.is_working())
            || matches!(self, Self::Import(form) if form.is_busy())
    }
}

impl EditorApp {
    pub(crate) fn show_dialogs(&mut self, ctx: &Context) {
        let notices = &mut self.workspace.outbox.notices;
        if !notices.is_empty() {
            return notices.show(ctx);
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

    pub(crate) fn put_away(&mut self, dialog: Option<Dialog>) {
        if let Some(Dialog::Picker(picking)) = dialog {
            self.files.given_up.push(picking);
        }
    }

    fn show_dialog(&mut self, ctx: &Context, dialog: &mut Dialog) -> Answer<()> {
        let title = self.tab().title();
        match dialog {
            Dialog::New(form) => {
                form.show(ctx, &self.workspace.outbox.wake).map(|level| self.add_untitled(level))
            }
            Dialog::Resize(form) => {
                let Tab::TileMap(tab) = self.tabs.shown_mut() else { return Answer::Cancelled };
                form.show(ctx, tab.session.shown_design())
                    .map(|(size, anchor)| tab.resize(size, anchor))
            }
            Dialog::Picker(Picking { picker, purpose, .. }) => picker.show(ctx).map(|first| {
                for path in [first].into_iter().chain(picker.others.drain(..)) {
                    self.use_picked(ctx, *purpose, path);
                }
            }),
            Dialog::Browser(browser) => browser.show(ctx).map(|source| match source {
                LevelSource::Own(source) => {
                    self.files.to_open.push_back(Arrival::File(source.path().to_owned()));
                }
                LevelSource::Shipped(_) => self.add_untitled(source.read_level(ctx.language())),
            }),
            Dialog::Import(form) => form.show(ctx).map(|level| self.add_imported(level)),
            Dialog::Palette(palette) => palette.show(ctx).map(|command| self.run(ctx, command)),
            Dialog::Leftovers(leftovers) => ask_about_leftovers(ctx, &leftovers.snapshots)
                .map(|recovers| self.settle_leftovers(std::mem::take(leftovers), recovers)),
            Dialog::Unsaved => ask_about_unsaved(ctx, title).map(|saves| {
                if saves {
                    self.run(ctx, ShellCommand::Save);
                } else {
                    self.close_tab(ctx);
                }
            }),
            Dialog::Conflict => {
                let Some(level) = self.tabs.shown_mut().level_mut() else {
                    return Answer::Cancelled;
                };
                let answer = match ask_about_conflict(ctx, title) {
                    Answer::Cancelled => Answer::Given(false),
                    answer => answer,
                };
                answer.map(|takes_theirs| level.settle_conflict(takes_theirs))
            }
            Dialog::Settings(form) => form.show(ctx, &mut self.profile, &self.speaker),
            Dialog::Keys => show_keys(ctx),
            Dialog::Unproven(way, names) => {
                ask_about_unproven(ctx, names).map(|()| self.share(ctx, *way))
            }
            Dialog::Site(site) => ask_for_site(ctx, site).map(|()| self.copy(ctx, Some(site))),
        }
    }
}
