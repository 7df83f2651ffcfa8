//! What a screen reader is told, beyond what egui tells it of each widget.

use egui::{
    Context, FullOutput, Id, Plugin, ViewportCommand,
    accesskit::{Node, NodeId, Role, TreeUpdate},
};

/// Completes each frame's tree of widgets.
pub struct ScreenReader {
    title: String,
    announcement: Option<Announcement>,
    announced: u64,
    is_running: bool,
}

/// It is a widget that takes the focus, since some readers ignore live regions and none ignores that.
struct Announcement {
    text: String,
    /// What had the focus when it was made.
    displaced: Option<NodeId>,
}

impl ScreenReader {
    pub fn install(ctx: &Context, title: &str) {
        ctx.add_plugin(Self {
            title: title.to_owned(),
            announcement: None,
            announced: 0,
            is_running: false,
        });
    }

    /// Only a reader switches the tree of widgets on.
    pub fn is_running(ctx: &Context) -> bool {
        ctx.with_plugin(|reader: &mut Self| reader.is_running).unwrap_or(false)
    }

    /// Has `text` read out, if a reader is running.
    pub fn announce(ctx: &Context, text: String) {
        ctx.with_plugin(|reader: &mut Self| {
            reader.announced += 1;
            reader.announcement = Some(Announcement { text, displaced: None });
        });
        ctx.request_repaint();
    }

    /// Gives the focus back once it has moved to a control.
    fn follow_focus(&mut self, tree: &TreeUpdate) {
        let is_control = tree.nodes.iter().any(|(id, node)| {
            *id == tree.focus && !matches!(node.role(), Role::Window | Role::Canvas)
        });
        self.announcement
            .take_if(|said| *said.displaced.get_or_insert(tree.focus) != tree.focus && is_control);
    }

    fn complete(&self, tree: &mut TreeUpdate) {
        // The same text said again has to be another widget.
        let id = Id::unique(("announcement", self.announced)).accesskit_id();
        for (_, node) in &mut tree.nodes {
            match node.role() {
                Role::Window if node.label().is_none() => node.set_label(self.title.as_str()),
                // egui gives a percentage with no range, which is read as 0.
                Role::ProgressIndicator | Role::Meter => {
                    node.set_min_numeric_value(0.0);
                    node.set_max_numeric_value(100.0);
                }
                _ => {}
            }
        }
        let root = egui::accesskit_root_id().accesskit_id();
        let Some(announcement) = &self.announcement else { return };
        let Some((_, root)) = tree.nodes.iter_mut().find(|(id, _)| *id == root) else { return };
        root.push_child(id);
        // Any other role would be named after each text.
        let mut node = Node::new(Role::Unknown);
        node.set_label(announcement.text.as_str());
        tree.nodes.push((id, node));
        tree.focus = id;
    }
}

impl Plugin for ScreenReader {
    fn debug_name(&self) -> &'static str {
        "screen reader"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Title(title) = command {
                self.title.clone_from(title);
            }
        }
        self.is_running = output.platform_output.accesskit_update.is_some();
        if let Some(tree) = &mut output.platform_output.accesskit_update {
            self.follow_focus(tree);
            self.complete(tree);
        }
    }
}
