use std::path::{Path, PathBuf};

use egui::{Button, Context, Key, ScrollArea, Ui};
use tanchiki_exchange::import::{Drawing, Legend};
use tanchiki_platform::{folders::browser_downloads, job::Wake};
use tanchiki_shared::{
    Message,
    internal::{games::TileGame, level::Level},
    message,
};
use tanchiki_ui::{
    dialogs::{Answer, form, or_cancel},
    language::Translate,
    look::{number_field, theme::palette},
    tr,
};

use super::{
    preview::{Preview, SIDE},
    rows::Rows,
};

pub(crate) struct ImportForm {
    drawing: Drawing,
    legend: Legend,
    /// Where the legend of the map's folder is kept.
    legend_path: PathBuf,
    /// What has last been done with that.
    news: Option<Result<Message, Message>>,
    preview: Preview,
    rows: Rows,
    wake: Wake,
    /// Import was pressed while the level was still being made.
    is_answered: bool,
}

impl ImportForm {
    /// `game` is for a map whose form and folder name none.
    pub(crate) fn new(drawing: Drawing, path: &Path, game: TileGame, wake: &Wake) -> Self {
        let kept =
            Legend::beside(path).filter(|_| !drawing.is_exported()).map(|file| Legend::read(&file));
        let news =
            kept.clone().map(|kept| kept.map(|_| message!("legend-found", file = Legend::FILE)));
        let mut legend = kept.and_then(Result::ok).unwrap_or_default();
        legend.game = legend.game.or(drawing.likely_game()).or(Some(game));
        let mut preview = Preview::default();
        preview.renew(&drawing, &legend, wake);
        let (rows, legend_path) = (Rows::new(&drawing, wake), path.with_file_name(Legend::FILE));
        Self {
            drawing,
            legend,
            legend_path,
            news,
            preview,
            rows,
            wake: Wake::clone(wake),
            is_answered: false,
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.preview.is_busy()
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Answer<Level> {
        self.preview.follow();
        let before = self.legend.clone();
        let mut has_typed = false;
        let answer = form(
            ctx,
            &tr!(ctx, "import-title"),
            760.0,
            &or_cancel(ctx, tr!(ctx, "import")),
            |ui| {
                has_typed = ui.horizontal_wrapped(|ui| self.settings(ui)).inner;
                ui.horizontal_top(|ui| {
                    self.preview.show(ui, self.drawing.size());
                    ui.vertical(|ui| self.symbols(ui));
                });
                let height = (ui.content_rect().height() - SIDE - 190.0).clamp(56.0, 130.0);
                ScrollArea::vertical()
                    .id_salt("notes")
                    .max_height(height)
                    .min_scrolled_height(height)
                    .auto_shrink(false)
                    .show(ui, |ui| self.notes(ui));
            },
        );
        self.preview.point_at(ctx, &self.drawing, self.rows.pointed);
        if self.legend != before {
            self.news = None;
            self.preview.renew(&self.drawing, &self.legend, &self.wake);
        }
        // Enter after a scale asks to see it, not yet to import.
        self.is_answered |= answer == Answer::Given(()) && !has_typed;
        match &self.preview.made {
            _ if answer == Answer::Cancelled => Answer::Cancelled,
            Some((import, _)) if self.is_answered && !self.is_busy() => {
                Answer::Given(import.level.clone())
            }
            _ => Answer::Pending,
        }
    }

    /// Returns whether typing in the scale has just ended.
    fn settings(&mut self, ui: &mut Ui) -> bool {
        let Some((import, _)) = &self.preview.made else {
            ui.spinner();
            return false;
        };
        for game in TileGame::ALL.into_iter().filter(|_| !self.drawing.is_exported()) {
            ui.selectable_value(
                &mut self.legend.game,
                Some(game),
                ui.translate(&game.kind().label()),
            );
        }
        ui.add_space(12.0);
        let (label, mut scale) =
            (ui.label(tr!(ui, "import-scale")), self.legend.scale.unwrap_or(import.scale));
        let field =
            ui.add(number_field(&mut scale, |field| field.range(Legend::SCALES).speed(0.05)));
        let has_typed = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if field.labelled_by(label.id).on_hover_text(tr!(ui, "import-scale-hint")).changed() {
            self.legend.scale = Some(scale);
        }
        ui.add_space(12.0);
        let save = ui.add_enabled(!self.is_busy(), Button::new(tr!(ui, "save-legend")));
        if save.on_hover_text(tr!(ui, "save-legend-hint")).clicked() {
            let legend = self.drawing.spell_out(import, self.legend.clone());
            let download = browser_downloads().map(|folder| folder.join(Legend::FILE));
            let saved = [&self.legend_path]
                .into_iter()
                .chain(&download)
                .try_for_each(|path| legend.write(path));
            self.news = Some(saved.map(|()| message!("legend-saved", file = Legend::FILE)));
        }
        if ui
            .add_enabled(!self.legend.choices.is_empty(), Button::new(tr!(ui, "guess-afresh")))
            .clicked()
        {
            self.legend = Legend {
                game: self.drawing.likely_game().or(self.legend.game),
                ..Legend::default()
            };
        }
        has_typed
    }

    fn symbols(&mut self, ui: &mut Ui) {
        let Some((import, _)) = &self.preview.made else { return };
        let usages = self.drawing.usages();
        if let Some((places, meaning)) = self.rows.show(ui, usages, import, SIDE) {
            self.legend.choose(
                places.into_iter().map(|place| (usages[place].symbol.clone(), meaning)).collect(),
            );
        }
    }

    fn notes(&self, ui: &mut Ui) {
        let (bad, accent) = (palette(ui).bad, palette(ui).accent);
        if let Some(news) = &self.news {
            let (Ok(text) | Err(text)) = news;
            ui.colored_label(if news.is_ok() { palette(ui).good } else { bad }, ui.translate(text));
        }
        if let Some(failure) = &self.preview.failure {
            ui.colored_label(bad, ui.translate(failure));
        }
        let Some((import, problems)) = &self.preview.made else { return };
        for problem in problems {
            ui.colored_label(
                if problem.is_error() { bad } else { accent },
                ui.translate(&problem.message),
            );
        }
        if import.guesses.is_some() {
            ui.label(tr!(ui, "import-text"));
        }
        for note in &import.notes {
            ui.label(tr!(ui, "import-warning", warning = note.clone()));
        }
    }
}
