//! Every action: the fixes of the rules, and the moves on a sound board.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{boards, moves};
use crate::rules::{Action, RULES};

/// In the order of the menu.
pub fn all() -> &'static [&'static Action] {
    static ALL: LazyLock<Vec<&Action>> = LazyLock::new(|| {
        let fixes = RULES.iter().flat_map(|rule| rule.fixes);
        let mut all: Vec<&Action> = fixes.chain(&moves::ALL).chain(&boards::ALL).copied().collect();
        all.sort_by_key(|action| (action.rank, action.id));
        all.dedup();
        all
    });
    &ALL
}

pub fn kinds() -> BTreeSet<&'static str> {
    all().iter().map(|action| action.kind).collect()
}
