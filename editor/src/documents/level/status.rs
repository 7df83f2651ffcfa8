use egui::{Label, RichText, Sides, Ui};
use tanchiki_shared::Message;
use tanchiki_ui::{language::Translate, look::theme::palette};

/// What is pointed at and the last command's `news`, and the `figures` from right to left.
pub(crate) fn show(
    ui: &mut Ui,
    aimed: Option<String>,
    heat: Option<Message>,
    news: Option<&Message>,
    figures: Vec<String>,
) {
    let left = |ui: &mut Ui| {
        for aimed in aimed.into_iter().chain(heat.map(|heat| ui.translate(&heat))) {
            ui.add(Label::new(RichText::new(aimed).small()).truncate());
        }
        if let Some(news) = news {
            ui.add(
                Label::new(RichText::new(ui.translate(news)).small().color(palette(ui).accent))
                    .truncate(),
            );
        }
    };
    ui.spacing_mut().item_spacing.x = 22.0;
    Sides::new().shrink_left().show(ui, left, |ui| {
        for figure in figures {
            ui.label(RichText::new(figure).small().weak());
        }
    });
}
