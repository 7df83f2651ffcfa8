//! The numbers of a game's rules, described once for the file format, the editor and the manual.

use std::{collections::BTreeMap, marker::PhantomData, ops::RangeInclusive};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};

use crate::{
    message,
    text::{Message, excerpt, unknown_word},
    units::{Cells, Length, Percent, Span, Speed, Stride, Ticks},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Count,
    Cells,
    Percent,
    Pixels,
    PixelsPerSecond,
    Seconds,
    Units,
    UnitsPerSecond,
    Metres,
    MetresPerSecond,
    Degrees,
}

impl Unit {
    pub fn is_whole(self) -> bool {
        matches!(
            self,
            Self::Count | Self::Cells | Self::Percent | Self::Pixels | Self::PixelsPerSecond
        )
    }

    pub fn symbol(self) -> Option<Message> {
        match self {
            Self::Count => None,
            Self::Cells => Some(message!("unit-cells")),
            Self::Percent => Some(message!("unit-percent")),
            Self::Pixels => Some(message!("unit-pixels")),
            Self::PixelsPerSecond => Some(message!("unit-speed")),
            Self::Seconds => Some(message!("unit-seconds")),
            Self::Units => Some(message!("unit-units")),
            Self::UnitsPerSecond => Some(message!("unit-units-a-second")),
            Self::Metres => Some(message!("unit-metres")),
            Self::MetresPerSecond => Some(message!("unit-metres-a-second")),
            Self::Degrees => Some(message!("unit-degrees")),
        }
    }
}

/// A type that a rule can have, and the plain number that stands for it in a file.
pub(crate) trait Quantity {
    const UNIT: Unit;
    fn from_number(number: f64) -> Self;
    fn number(self) -> f64;
}

macro_rules! quantities {
    ($($quantity:ty: $unit:ident, $from:expr, $to:expr;)*) => {$(
        impl $crate::rules::Quantity for $quantity {
            const UNIT: Unit = Unit::$unit;
            fn from_number(number: f64) -> Self {
                ($from)(number)
            }
            fn number(self) -> f64 {
                ($to)(self)
            }
        }
    )*};
}
pub(crate) use quantities;

quantities! {
    u32: Count, |number| number as u32, f64::from;
    Cells: Cells, |number| Cells(number as i32), |Cells(cells)| f64::from(cells);
    Percent: Percent, |number| Percent(number as u32), |Percent(share)| f64::from(share);
    Length: Pixels, |number| Length::from_pixels(number as i32), Length::pixels;
    Speed: PixelsPerSecond, |number| Speed(number as i32), |Speed(speed)| f64::from(speed);
    Ticks: Seconds, Ticks::from_seconds, Ticks::seconds;
    Span: Units, Span::from_units, Span::units;
    Stride: UnitsPerSecond, Stride::from_units_a_second, Stride::units_a_second;
}

/// The heading that a rule stands under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleGroup {
    Player,
    Enemies,
    Field,
    Pickups,
    Upgrades,
    FireTower,
    IceTower,
    DarkTower,
    Misses,
    Monsters,
    Equipment,
    Ring,
    Gun,
    Supplies,
    Rewards,
    Bonuses,
}

/// One number of the rules `R`.
pub struct Field<R> {
    pub group: RuleGroup,
    pub name: &'static str,
    pub unit: Unit,
    pub range: RangeInclusive<f64>,
    pub get: fn(&R) -> f64,
    pub(crate) set: fn(&mut R, f64),
}

impl<R> Field<R> {
    pub fn label(&self) -> Message {
        message!(format!("rule-{}", self.name))
    }

    /// Says what this field takes instead of the value that was `found`.
    pub(crate) fn refusal(&self, found: &str) -> Message {
        refusal(self.name, &self.range, self.unit.is_whole(), found)
    }
}

pub(crate) fn refusal(
    field: &str,
    range: &RangeInclusive<f64>,
    is_whole: bool,
    found: &str,
) -> Message {
    let (least, most) = (*range.start(), *range.end());
    let wanted = if is_whole {
        message!("whole-number-between", least = least, most = most)
    } else {
        message!("number-between", least = least, most = most)
    };
    message!("bad-value", field = field, wanted = wanted, found = excerpt(found))
}

/// A game's rules. `declare_rules!` implements it.
pub trait RuleSet: Sized + 'static {
    const FIELDS: &'static [Field<Self>];
}

/// Declares a struct of rules, with each field's default and range in the unit that files use.
macro_rules! declare_rules {
    (
        $(#[$doc:meta])*
        pub struct $rules:ident {
            $($group:ident {
                $($(#[$field_doc:meta])* $name:ident: $quantity:ty = $default:literal in $least:literal..=$most:literal,)*
            })*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct $rules {
            $($($(#[$field_doc])* pub $name: $quantity,)*)*
        }

        impl Default for $rules {
            fn default() -> Self {
                Self { $($($name: $crate::rules::Quantity::from_number($default.into()),)*)* }
            }
        }

        impl $crate::rules::RuleSet for $rules {
            const FIELDS: &'static [$crate::rules::Field<Self>] = &[$($($crate::rules::Field {
                group: $crate::rules::RuleGroup::$group,
                name: stringify!($name),
                unit: <$quantity as $crate::rules::Quantity>::UNIT,
                range: $least as f64..=$most as f64,
                get: |rules| $crate::rules::Quantity::number(rules.$name),
                set: |rules, number| rules.$name = $crate::rules::Quantity::from_number(number),
            },)*)*];
        }
    };
}
pub(crate) use declare_rules;

/// The numbers that a level sets for itself. Each is within its field's range.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides<R> {
    numbers: BTreeMap<&'static str, f64>,
    rules: PhantomData<R>,
}

impl<R: RuleSet> Overrides<R> {
    pub fn get(&self, field: &Field<R>) -> Option<f64> {
        self.numbers.get(field.name).copied()
    }

    pub fn set(&mut self, field: &Field<R>, number: f64) -> Result<(), Message> {
        if !field.range.contains(&number) || (field.unit.is_whole() && number.fract() != 0.0) {
            return Err(field.refusal(&number.to_string()));
        }
        self.numbers.insert(field.name, number);
        Ok(())
    }

    /// Sets the field that has this name in a file.
    pub fn set_named(&mut self, name: &str, number: f64) -> Result<(), Message> {
        self.set(field(name)?, number)
    }

    /// The fields that are set, in the order of their declaration.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Field<R>, f64)> {
        R::FIELDS.iter().filter_map(|field| Some((field, self.get(field)?)))
    }

    pub(crate) fn applied_to(&self, mut rules: R) -> R {
        for (field, number) in self.iter() {
            (field.set)(&mut rules, number);
        }
        rules
    }
}

impl<R> Serialize for Overrides<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.numbers.serialize(serializer)
    }
}

impl<'de, R: RuleSet + Default> Deserialize<'de> for Overrides<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut overrides = Self::default();
        for (name, number) in BTreeMap::<String, f64>::deserialize(deserializer)? {
            overrides.set_named(&name, number).map_err(D::Error::custom)?;
        }
        Ok(overrides)
    }
}

/// One rule of a level, whichever game's it is.
pub struct RuleLine {
    pub group: RuleGroup,
    pub name: &'static str,
    pub label: Message,
    pub unit: Unit,
    pub range: RangeInclusive<f64>,
    /// What it is unless the level sets it.
    pub default: f64,
    pub own: Option<f64>,
}

/// A level's rules, for code that serves every game.
pub trait RuleBook {
    fn lines(&self) -> Vec<RuleLine>;

    /// Sets the rule with this name, or with `None` resets it.
    fn put(&mut self, name: &str, number: Option<f64>) -> Result<(), Message>;
}

impl<R: RuleSet> Overrides<R> {
    pub(crate) fn lines_over(&self, defaults: &R) -> Vec<RuleLine> {
        let line = |field: &Field<R>| RuleLine {
            group: field.group,
            name: field.name,
            label: field.label(),
            unit: field.unit,
            range: field.range.clone(),
            default: (field.get)(defaults),
            own: self.get(field),
        };
        R::FIELDS.iter().map(line).collect()
    }
}

impl<R: RuleSet + Default> RuleBook for Overrides<R> {
    fn lines(&self) -> Vec<RuleLine> {
        self.lines_over(&R::default())
    }

    fn put(&mut self, name: &str, number: Option<f64>) -> Result<(), Message> {
        let field = field(name)?;
        match number {
            Some(number) => self.set(field, number)?,
            None => _ = self.numbers.remove(field.name),
        }
        Ok(())
    }
}

/// The field of `R` that has this name in a file.
pub fn field<R: RuleSet>(name: &str) -> Result<&'static Field<R>, Message> {
    let known = R::FIELDS.iter().find(|field| field.name == name);
    known.ok_or_else(|| unknown_word(name, &names::<R>().collect::<Vec<_>>()))
}

pub(crate) fn names<R: RuleSet>() -> impl Iterator<Item = &'static str> {
    R::FIELDS.iter().map(|field| field.name)
}
