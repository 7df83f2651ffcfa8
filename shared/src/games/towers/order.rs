use std::str::FromStr;

use super::kinds::{Targeting, TowerKind};
use crate::{
    grid::Cell,
    message,
    playtest::{HeldNames, Spelt},
    script::MOST_KEYS,
    text::{Message, excerpt, unknown_word},
};

/// Something that the player does. In a script it is a key, such as `fire@3x4`, `upgrade@3x4`,
/// `sell@3x4`, `weakest@3x4`, `research-fire`, `undo-sale` or `call`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    Build(TowerKind, Cell),
    Upgrade(Cell),
    Sell(Cell),
    Target(Targeting, Cell),
    /// Buys the right to upgrade towers of this kind one level further.
    Research(TowerKind),
    CallWave,
    /// Buys back the last tower that was sold, if no step has been taken since.
    UndoSale,
}

impl FromStr for Order {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (verb, place) = text.split_once('@').unwrap_or((text, ""));
        let cell = place.split_once('x').and_then(|(column, row)| {
            Some(Cell::new(column.trim().parse().ok()?, row.trim().parse().ok()?))
        });
        let at = cell.unwrap_or_default();
        let mut known =
            vec![("call".to_owned(), Self::CallWave), ("undo-sale".to_owned(), Self::UndoSale)];
        known.extend(
            TowerKind::ALL.map(|kind| (format!("research-{}", kind.name()), Self::Research(kind))),
        );
        let placeless = known.len();
        known.extend(TowerKind::ALL.map(|kind| (kind.name().to_owned(), Self::Build(kind, at))));
        known.extend([
            ("upgrade".to_owned(), Self::Upgrade(at)),
            ("sell".to_owned(), Self::Sell(at)),
        ]);
        known.extend(Targeting::ALL.map(|rule| (rule.name().to_owned(), Self::Target(rule, at))));

        let names: Vec<&str> = known.iter().map(|(name, _)| name.as_str()).collect();
        match names.iter().position(|&name| name == verb.trim()) {
            None => Err(unknown_word(verb, &names)),
            Some(nth) if nth < placeless && !place.is_empty() => {
                Err(message!("order-has-no-cell", order = excerpt(verb)))
            }
            Some(nth) if nth >= placeless && cell.is_none() => {
                Err(message!("order-needs-a-cell", order = excerpt(verb)))
            }
            Some(nth) => Ok(known[nth].1),
        }
    }
}

impl Spelt for Order {
    fn spelling(&self) -> String {
        let at = |verb: &str, Cell { column, row }| format!("{verb}@{column}x{row}");
        match *self {
            Self::Build(kind, cell) => at(kind.name(), cell),
            Self::Upgrade(cell) => at("upgrade", cell),
            Self::Sell(cell) => at("sell", cell),
            Self::Target(rule, cell) => at(rule.name(), cell),
            Self::Research(kind) => format!("research-{}", kind.name()),
            Self::UndoSale => "undo-sale".to_owned(),
            Self::CallWave => "call".to_owned(),
        }
    }

    fn from_spelling(text: &str) -> Result<Self, Message> {
        text.parse()
    }
}

/// What the player asks for during one step, up to eight orders. Like a key, an order that is held
/// over several steps acts once.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Orders([Option<Order>; MOST_KEYS]);

/// Nearly all are empty, and a recording compares them in every step.
impl PartialEq for Orders {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Orders {
    pub(super) fn iter(&self) -> impl Iterator<Item = Order> {
        self.0.iter().map_while(|&order| order)
    }

    pub(super) fn contains(&self, order: Order) -> bool {
        self.iter().any(|held| held == order)
    }
}

impl FromIterator<Order> for Orders {
    fn from_iter<I: IntoIterator<Item = Order>>(given: I) -> Self {
        let mut orders = Self::default();
        for order in given {
            if let Some(place) =
                orders.0.iter_mut().find(|held| held.is_none_or(|held| held == order))
            {
                *place = Some(order);
            }
        }
        orders
    }
}

impl HeldNames for Orders {
    fn key_names(&self) -> Vec<String> {
        self.iter().map(|order| order.spelling()).collect()
    }
}
