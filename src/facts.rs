//! What the core has to say, as data. `messages` finds the words for it by the name of its type.

use std::fmt::Debug;
use std::sync::Arc;

use valuable::Valuable;

pub trait Facts: Valuable + Debug + Send + Sync {}

impl<T: Valuable + Debug + Send + Sync> Facts for T {}

/// Facts of any type, kept until they are shown.
pub type AnyFacts = Arc<dyn Facts>;

/// The start of a list.
#[derive(Clone, Debug, Valuable)]
pub struct ShortList<T: Valuable> {
    pub named: Vec<T>,
    pub more: usize,
}

impl<T: Valuable> ShortList<T> {
    pub fn of(most: usize, items: impl IntoIterator<Item = T>) -> ShortList<T> {
        let mut items = items.into_iter();
        ShortList { named: items.by_ref().take(most).collect(), more: items.count() }
    }
}

/// Makes a type show as some other value, which is worked out only then.
macro_rules! shown_as {
    ($Type:ty, $convert:expr) => {
        impl valuable::Valuable for $Type {
            fn as_value(&self) -> valuable::Value<'_> {
                valuable::Value::Tuplable(self)
            }

            fn visit(&self, visit: &mut dyn valuable::Visit) {
                visit.visit_unnamed_fields(&[$convert(self).as_value()]);
            }
        }

        impl valuable::Tuplable for $Type {
            fn definition(&self) -> valuable::TupleDef {
                valuable::TupleDef::new_static(1)
            }
        }
    };
}

pub(crate) use shown_as;
