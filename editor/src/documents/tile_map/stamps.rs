//! Keeping a selection under a name, and taking it up again.

use egui::{
    Button, Key, PopupCloseBehavior, ScrollArea, Sides, TextEdit, Ui,
    containers::menu::{MenuButton, MenuConfig},
};
use tanchiki_shared::{internal::text::one_line, message};
use tanchiki_ui::tr;

use super::{TileMapTab, tools::Stamp};
use crate::{documents::Workspace, icons};

const WIDTH: f32 = 260.0;
const MOST_NAME_CHARS: usize = 60;

impl TileMapTab {
    pub(super) fn show_stamps(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let button = Button::new(tr!(ui, "stamps")).min_size(egui::vec2(ui.available_width(), 0.0));
        let (button, _) = MenuButton::from_button(button).config(config).ui(ui, |ui| {
            ui.set_width(WIDTH);
            self.keep_row(ui, workspace);
            ScrollArea::vertical().max_height(300.0).show(ui, |ui| self.kept_rows(ui, workspace));
        });
        if button.clicked() {
            let trouble = workspace.stamps.catch_up().err();
            workspace.outbox.notices.push_troubles(trouble);
        }
    }

    fn keep_row(&self, ui: &mut Ui, Workspace { tile_map, stamps, outbox, .. }: &mut Workspace) {
        if self.session.selection().is_none()
            && self.session.chosen().cells.is_empty()
            && tile_map.tools.stamp.is_none()
        {
            ui.weak(tr!(ui, "stamps-hint"));
            return;
        }
        let typed = &mut tile_map.stamp_name;
        let name = one_line(typed.trim());
        let label = if stamps.0.contains_key(&name) {
            tr!(ui, "replace-stamp")
        } else {
            tr!(ui, "keep-stamp")
        };
        let field = |ui: &mut Ui| {
            let field = TextEdit::singleline(typed)
                .char_limit(MOST_NAME_CHARS)
                .hint_text(tr!(ui, "stamp-name"));
            let field = ui.add(field).accessible_name(tr!(ui, "stamp-name"));
            field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
        };
        let button = |ui: &mut Ui| ui.add_enabled(!name.is_empty(), Button::new(label)).clicked();
        let (is_entered, is_clicked) = Sides::new().shrink_left().show(ui, field, button);
        let is_wanted = (is_entered || is_clicked) && !name.is_empty();
        let Some(stamp) =
            is_wanted.then(|| self.session.copy().or(tile_map.tools.stamp.clone())).flatten()
        else {
            return;
        };
        let text = stamp.to_exact_text();
        let kept = if stamps.has_room_for(&name, &text) {
            stamps.change(|stamps| _ = stamps.0.insert(name.clone(), text))
        } else {
            Err(message!("no-room-for-stamp"))
        };
        if outbox.report(message!("cannot-keep-stamp"), kept).is_some() {
            (outbox.news, tile_map.stamp_name) =
                (Some(message!("stamp-kept", name = name)), String::new());
        }
    }

    fn kept_rows(
        &mut self,
        ui: &mut Ui,
        Workspace { tile_map, stamps, outbox, .. }: &mut Workspace,
    ) {
        let mut pressed = None;
        for name in stamps.0.keys() {
            let take = |ui: &mut Ui| ui.add(Button::new(one_line(name)).truncate()).clicked();
            let delete = |ui: &mut Ui| {
                icons::quiet_button(ui, icons::BIN, &tr!(ui, "delete-stamp", name = name.as_str()))
                    .clicked()
            };
            let (takes, deletes) = Sides::new().shrink_left().show(ui, take, delete);
            pressed = (takes || deletes).then(|| (name.clone(), deletes)).or(pressed);
        }
        let Some((name, deletes)) = pressed else { return };
        // One that is deleted is taken in hand too, so that a slip can be put right by keeping it again.
        if let Some(stamp) =
            outbox.report(message!("cannot-paste"), Stamp::from_text(&stamps.0[&name]))
        {
            self.take_stamp(stamp, &mut tile_map.tools);
        }
        if deletes {
            outbox.notices.push_troubles(stamps.change(|stamps| _ = stamps.0.remove(&name)).err());
            tile_map.stamp_name = name;
        } else {
            ui.close();
        }
    }
}
