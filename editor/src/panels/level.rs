use egui::{Response, TextEdit, Ui};
use tanchiki_platform::random_seed;
use tanchiki_shared::{
    Level, Message,
    games::{
        Design, GameKind,
        ring::{BonusKind, Setup},
    },
    level::{MOST_DESCRIPTION_CHARS, MOST_NAME_CHARS},
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        number_field,
        widgets::{caption, choice},
    },
    tr,
};

use crate::{command::Command, document::Document};

/// The level's name, size and the like.
pub(crate) fn show(ui: &mut Ui, document: &mut Document) -> Option<Command> {
    let level = document.level();
    let (name, author, description) =
        (level.name.clone(), level.author.clone(), level.description.clone());
    let line: Editor = |text| TextEdit::singleline(text).char_limit(MOST_NAME_CHARS);
    let lines: Editor =
        |text| TextEdit::multiline(text).char_limit(MOST_DESCRIPTION_CHARS).desired_rows(3);
    text_field(ui, document, message!("level-name"), name, line, |level| &mut level.name);
    text_field(ui, document, message!("level-author"), author, line, |level| &mut level.author);
    text_field(ui, document, message!("level-description"), description, lines, |level| {
        &mut level.description
    });

    ui.add_space(6.0);
    let mut game = document.level().design.kind();
    caption(ui, &tr!(ui, "game"));
    let is_changed = choice(
        ui,
        &tr!(ui, "game"),
        &mut game,
        GameKind::ALL.map(|game| (game, ui.translate(&game.label()))),
    );
    let mut resizes = false;
    if document.level().design.kind().has_map() {
        let size =
            |ui: &mut Ui| ui.label(tr!(ui, "level-size", size = document.map().size().to_string()));
        resizes = egui::Sides::new()
            .show(ui, size, |ui| ui.button(ui.translate(&Command::Resize.label())))
            .1
            .clicked();
    }
    ring_number(ui, document);
    stray_bonuses(ui, document);
    seed(ui, document);
    resizes.then_some(Command::Resize).or(is_changed.then_some(Command::ChangeGame(game)))
}

fn revise_arena(document: &mut Document, label: Message, change: impl FnOnce(&mut Setup)) {
    document.revise(label, |level| {
        if let Design::Ring(setup) = &mut level.design {
            change(setup);
        }
    });
}

/// Returns whether it has changed.
pub(super) fn ring_number(ui: &mut Ui, document: &mut Document) -> bool {
    let Some(mut number) = document.level().ring().map(|setup| setup.number) else { return false };
    let row = |ui: &mut Ui| {
        let label = ui.label(tr!(ui, "ring-number")).on_hover_text(tr!(ui, "ring-number-hint"));
        ui.add(number_field(&mut number, |field| field.range(Setup::NUMBERS)))
            .labelled_by(label.id)
            .changed()
    };
    let has_changed = ui.horizontal(row).inner;
    if has_changed {
        revise_arena(document, message!("ring-number"), |setup| setup.number = number);
    }
    has_changed
}

fn stray_bonuses(ui: &mut Ui, document: &mut Document) {
    let Some(kinds) = document.level().ring().map(|setup| setup.bonuses.clone()) else { return };
    caption(ui, &tr!(ui, "stray-bonuses"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        for kind in BonusKind::ALL {
            let button =
                egui::Button::new(ui.translate(&kind.label())).selected(kinds.contains(&kind));
            if ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).clicked() {
                revise_arena(document, message!("stray-bonuses"), |setup| {
                    _ = setup.bonuses.remove(&kind) || setup.bonuses.insert(kind);
                });
            }
        }
    });
}

type Editor = fn(&mut String) -> TextEdit<'_>;

fn text_field(
    ui: &mut Ui,
    document: &mut Document,
    label: Message,
    mut text: String,
    editor: Editor,
    field: fn(&mut Level) -> &mut String,
) {
    caption(ui, &ui.translate(&label));
    let field_editor = editor(&mut text).desired_width(f32::INFINITY);
    let response = ui.add(field_editor).accessible_name(ui.translate(&label));
    // The field's own undo would bring back what it held for another tab.
    if !response.has_focus()
        && let Some(mut state) = TextEdit::load_state(ui, response.id)
    {
        state.clear_undoer();
        state.store(ui, response.id);
    }
    if response.changed() {
        document.revise(label, |level| *field(level) = text);
    }
}

fn seed(ui: &mut Ui, document: &mut Document) {
    let mut seed = document.level().seed;
    ui.horizontal(|ui| {
        let mut is_fixed = seed.is_some();
        if ui
            .checkbox(&mut is_fixed, tr!(ui, "fixed-seed"))
            .on_hover_text(tr!(ui, "fixed-seed-hint"))
            .changed()
        {
            seed = is_fixed.then(random_seed);
        }
        seed.as_mut().map(|seed| seed_field(ui, seed))
    });
    if seed != document.level().seed {
        document.revise(message!("seed"), |level| level.seed = seed);
    }
}

pub(super) fn seed_field(ui: &mut Ui, seed: &mut u64) -> Response {
    ui.add(number_field(seed, |field| field)).accessible_name(tr!(ui, "seed"))
}
