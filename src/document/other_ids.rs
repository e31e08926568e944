//! The ids of a text that has no index.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::Text;
use crate::record::{Id, repair};

/// Where each id of the file is first and last used. It is read when first asked, and only once.
pub struct OtherIds<'a> {
    text: &'a dyn Text,
    uses: OnceCell<BTreeMap<Id, [usize; 2]>>,
}

impl<'a> OtherIds<'a> {
    pub fn of(text: &'a dyn Text) -> OtherIds<'a> {
        OtherIds { text, uses: OnceCell::new() }
    }

    pub fn read(&self) -> &BTreeMap<Id, [usize; 2]> {
        self.uses.get_or_init(|| {
            let mut uses = BTreeMap::<Id, [usize; 2]>::default();
            for index in 0..self.text.line_count() {
                if let Some(id) = repair::likely_id(&self.text.line(index)) {
                    uses.entry(id).or_insert([index; 2])[1] = index;
                }
            }
            uses
        })
    }
}
