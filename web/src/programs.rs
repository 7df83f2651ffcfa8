use std::path::PathBuf;

use eframe::{App, Frame};
use egui::{Context, FullOutput, RawInput, Ui};
use tanchiki::{GameApp, Launch};
use tanchiki_editor::EditorApp;
use tanchiki_exchange::page::Slot;
use tanchiki_platform::{folders::Folders, random_seed};
use tanchiki_ui::{gamepad::Gamepads, sound::Speaker, storage::Profile, window::Handover};

use crate::{input::Input, output::Output, page};

/// The game and the editor. Each is made when it is first wanted, and stays as it is while the other is shown.
pub(crate) struct Programs {
    game: Option<GameApp>,
    editor: Option<EditorApp>,
    shows_editor: bool,
    speaker: Speaker,
    input: Input,
    output: Output,
}

impl Programs {
    pub(crate) fn new(ctx: &Context) -> Self {
        // The live region is made from the tree of widgets.
        ctx.enable_accesskit();
        let mut programs = Self {
            game: None,
            editor: None,
            shows_editor: false,
            speaker: Speaker::of_system(),
            input: Input::listen(ctx),
            output: Output::listen(),
        };
        if page::text_of(Slot::Opens).trim() == "editor" {
            let linked = Vec::from_iter(page::linked_code().map(Into::into));
            programs.show_editor(ctx, &linked);
        } else {
            programs.show_game(ctx, page::sent().map_or(Launch::Menu, Launch::Sent));
        }
        Gamepads::connect(ctx);
        programs
    }

    /// `launch` counts only the first time.
    fn show_game(&mut self, ctx: &Context, launch: Launch) {
        self.shows_editor = false;
        let start = || GameApp::new(ctx, profile(), self.speaker.clone(), launch);
        self.game.get_or_insert_with(start).take_window(ctx);
    }

    /// `files` count only the first time.
    fn show_editor(&mut self, ctx: &Context, files: &[PathBuf]) -> &mut EditorApp {
        self.shows_editor = true;
        let start = || EditorApp::new(ctx, profile(), self.speaker.clone(), files, random_seed());
        let editor = self.editor.get_or_insert_with(start);
        editor.share_through(page::player, page::site());
        editor.take_window(ctx);
        editor
    }

    fn shown(&mut self) -> Option<&mut dyn App> {
        Some(if self.shows_editor { self.editor.as_mut()? } else { self.game.as_mut()? })
    }

    fn hand_over(&mut self, ctx: &Context, handover: Handover) {
        match handover {
            Handover::Licences => return Output::show_licences(),
            Handover::Edit { level, file } => self.show_editor(ctx, &[]).edit(*level, file),
            Handover::OtherProgram if self.shows_editor => self.show_game(ctx, Launch::Menu),
            Handover::OtherProgram => _ = self.show_editor(ctx, &[]),
        }
        // To each, the other is another window, which may have changed any file.
        self.input.refocus();
    }
}

fn profile() -> Profile {
    Profile::open(Folders::of_user())
}

impl App for Programs {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.input.complete(input);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut Frame) {
        if let Some(app) = self.shown() {
            app.logic(ctx, frame);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        if let Some(app) = self.shown() {
            app.ui(ui, frame);
        }
        if let Some(handover) = Handover::take(ui) {
            self.hand_over(ui, handover);
        }
        let shown_editor = self.editor.as_ref().filter(|_| self.shows_editor);
        self.input.claim(shown_editor.map(EditorApp::shortcuts).unwrap_or_default());
        self.input.ask_before_closing(
            self.editor.as_ref().is_some_and(EditorApp::has_unsaved_work)
                || self.game.as_ref().is_some_and(GameApp::would_lose_much),
        );
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        self.output.carry_out(ctx, output);
    }
}
