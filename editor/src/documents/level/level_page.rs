use egui::{Response, TextEdit, Ui};
use tanchiki_platform::random_seed;
use tanchiki_shared::{
    Message,
    internal::{
        games::GameKind,
        level::{Level, MOST_DESCRIPTION_CHARS, MOST_NAME_CHARS, Theme},
    },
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

use crate::document::History;

/// The level's name and the like. Gives another game, if one was chosen.
pub(super) fn heading(ui: &mut Ui, history: &mut History<Level>) -> Option<GameKind> {
    let level = history.current();
    let (name, author, description) =
        (level.name.clone(), level.author.clone(), level.description.clone());
    let line: Editor = |text| TextEdit::singleline(text).char_limit(MOST_NAME_CHARS);
    let lines: Editor =
        |text| TextEdit::multiline(text).char_limit(MOST_DESCRIPTION_CHARS).desired_rows(3);
    text_field(ui, history, message!("level-name"), name, line, |level| &mut level.name);
    text_field(ui, history, message!("level-author"), author, line, |level| &mut level.author);
    text_field(ui, history, message!("level-description"), description, lines, |level| {
        &mut level.description
    });

    ui.add_space(6.0);
    let mut game = history.current().design.kind();
    caption(ui, &tr!(ui, "game"));
    let is_changed = choice(
        ui,
        &tr!(ui, "game"),
        &mut game,
        GameKind::ALL.map(|game| (game, ui.translate(&game.label()))),
    );
    if game != GameKind::Ring {
        theme(ui, history);
    }
    is_changed.then_some(game)
}

fn theme(ui: &mut Ui, history: &mut History<Level>) {
    let (mut theme, name) = (history.current().theme, tr!(ui, "level-theme"));
    caption(ui, &name);
    if choice(ui, &name, &mut theme, Theme::ALL.map(|theme| (theme, ui.translate(&theme.label()))))
    {
        history.set(message!("level-theme"), Level { theme, ..history.current().clone() });
    }
}

type Editor = fn(&mut String) -> TextEdit<'_>;

fn text_field(
    ui: &mut Ui,
    history: &mut History<Level>,
    label: Message,
    mut text: String,
    editor: Editor,
    field: fn(&mut Level) -> &mut String,
) {
    caption(ui, &ui.translate(&label));
    let field_editor = editor(&mut text).desired_width(f32::INFINITY);
    let response = ui.add(field_editor).accessible_name(ui.translate(&label));
    forget_undo(ui, &response);
    if response.changed() {
        history.revise(label, |level| *field(level) = text);
    }
}

/// A text field's own undo would bring back what it held for another tab.
pub(crate) fn forget_undo(ui: &Ui, field: &Response) {
    if !field.has_focus()
        && let Some(mut state) = TextEdit::load_state(ui, field.id)
    {
        state.clear_undoer();
        state.store(ui, field.id);
    }
}

pub(super) fn seed(ui: &mut Ui, history: &mut History<Level>) {
    let mut seed = history.current().seed;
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
    if seed != history.current().seed {
        history.revise(message!("seed"), |level| level.seed = seed);
    }
}

pub(super) fn seed_field(ui: &mut Ui, seed: &mut u64) -> Response {
    ui.add(number_field(seed, |field| field)).accessible_name(tr!(ui, "seed"))
}
