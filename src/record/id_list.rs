//! Some ids, as a user writes them: `2,5-7`.

use std::collections::BTreeSet;

use super::Id;

#[derive(Clone, Debug)]
pub struct IdList {
    /// Each includes both ends. They are in order, with no overlap.
    ranges: Vec<(Id, Id)>,
    /// The ids that stand in the text. Others within a range may be gaps in the numbering.
    pub written: BTreeSet<Id>,
}

impl IdList {
    /// `None` for anything but numbers and ascending ranges, between commas.
    pub fn parse(text: &str) -> Option<IdList> {
        let id = |text: &str| Id::parse(text.trim().as_bytes());
        let range = |item: &str| {
            let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
            Some((id(first)?, id(last)?)).filter(|(first, last)| first <= last)
        };
        let mut ranges: Vec<(Id, Id)> = text.split(',').map(range).collect::<Option<_>>()?;
        let written =
            ranges.iter().flat_map(|(first, last)| [first.clone(), last.clone()]).collect();
        ranges.sort();
        ranges.dedup_by(|later, earlier| {
            let overlaps = later.0 <= earlier.1;
            if overlaps && later.1 > earlier.1 {
                earlier.1 = later.1.clone();
            }
            overlaps
        });
        Some(IdList { ranges, written })
    }

    pub fn contains(&self, id: &Id) -> bool {
        let place = self.ranges.partition_point(|range| range.1 < *id);
        self.ranges.get(place).is_some_and(|range| range.0 <= *id)
    }
}
