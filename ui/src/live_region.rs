//! What a page says aloud in place of a tree of widgets, which a canvas cannot give to a screen reader.

use std::collections::BTreeMap;

use egui::accesskit::{Node, NodeId, Role, Toggled, TreeUpdate};
use tanchiki_shared::{Message, internal::text::Language, message};

use crate::speech::sentences;

/// Follows the tree from frame to frame.
#[derive(Default)]
pub struct LiveRegion {
    /// What had the focus, and what was said of it.
    focus: Option<(NodeId, String)>,
    dialogs: Vec<String>,
}

struct Tree<'a>(BTreeMap<NodeId, &'a Node>);

impl LiveRegion {
    /// What there is to say of this frame: each dialog or card that has opened, and where the focus has gone.
    pub fn follow(&mut self, update: &TreeUpdate, language: Language) -> Vec<String> {
        let tree = Tree(update.nodes.iter().map(|(id, node)| (*id, node)).collect());
        let focused = tree.0.get(&update.focus).filter(|node| node.role() != Role::Window);
        let focus = focused.map(|node| (update.focus, tree.describe(node, language)));
        let moved = focus.clone().filter(|focus| self.focus.as_ref() != Some(focus));
        let moved = moved.map(|(_, text)| text);
        self.focus = focus;

        let dialogs = tree.0.values().filter(|node| node.role() == Role::Dialog);
        let dialogs: Vec<_> = dialogs.filter_map(|node| Some((node.label()?, *node))).collect();
        // A card that announces itself begins with its title.
        let is_news = |title: &str| {
            !self.dialogs.iter().any(|open| open == title)
                && !self.focus.as_ref().is_some_and(|(_, said)| said.starts_with(title))
        };
        let opened = dialogs.iter().filter(|(title, _)| !title.is_empty() && is_news(title));
        let mut texts: Vec<_> = opened.map(|(title, node)| tree.read_out(title, node)).collect();
        self.dialogs = dialogs.iter().map(|&(title, _)| title.to_owned()).collect();
        texts.extend(moved.filter(|text| !text.is_empty()));
        texts
    }
}

impl Tree<'_> {
    fn describe(&self, node: &Node, language: Language) -> String {
        let mut labels = node.labelled_by().iter().filter_map(|id| self.0.get(id)?.value());
        let name = node.label().or_else(|| labels.next());
        // What is typed in a field, a reader has heard already.
        let is_typed_in = matches!(node.role(), Role::TextInput | Role::MultilineTextInput);
        let value = node.value().map(str::to_owned).filter(|_| !is_typed_in);
        let value = value.or(node.numeric_value().map(|number| number.to_string()));
        let state = node.toggled().map(|toggled| match toggled {
            Toggled::True => message!("control-on"),
            Toggled::False | Toggled::Mixed => message!("control-off"),
        });
        let words = role_of(node).into_iter().chain(state).map(|it| it.in_language(language));
        let parts: Vec<_> = name.map(str::to_owned).into_iter().chain(value).chain(words).collect();
        parts.join(", ")
    }

    /// A dialog's title, and whatever text in it the title does not have.
    fn read_out(&self, title: &str, dialog: &Node) -> String {
        const MOST_TEXTS: usize = 3;
        let (mut texts, mut unread) = (Vec::new(), vec![dialog]);
        while let Some(node) = unread.pop() {
            let text = node.value().filter(|_| node.role() == Role::Label);
            texts.extend(text.filter(|text| !title.contains(text)));
            unread.extend(node.children().iter().rev().filter_map(|id| self.0.get(id)));
        }
        // More are the names of a form's controls, each of which is said when it has the focus.
        if texts.len() > MOST_TEXTS {
            texts.clear();
        }
        sentences([title].into_iter().chain(texts).map(str::to_owned))
    }
}

fn role_of(node: &Node) -> Option<Message> {
    Some(match node.role() {
        Role::Button => message!("control-button"),
        Role::CheckBox => message!("control-checkbox"),
        Role::Slider | Role::SpinButton => message!("control-number"),
        Role::TextInput | Role::MultilineTextInput => message!("control-field"),
        _ => return None,
    })
}
