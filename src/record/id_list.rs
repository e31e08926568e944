//! Some ids, as people type them: `2,5-7`, `1 2 3`, `#3`.

use std::collections::BTreeSet;

use super::Id;

#[derive(Clone, Debug)]
pub struct IdList {
    /// Each includes both ends.
    typed: Vec<(Id, Id)>,
    /// The same in order, with no overlap.
    ranges: Vec<(Id, Id)>,
}

impl IdList {
    /// `None` for anything but numbers and ascending ranges, between commas or spaces.
    pub fn parse(text: &str) -> Option<IdList> {
        let text = text.replace('#', " ");
        let text = Vec::from_iter(text.split(['-', '–', '—']).map(str::trim)).join("-");
        let range = |item: &str| {
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            Some((Id::parse(first.as_bytes())?, Id::parse(last.as_bytes())?))
                .filter(|(first, last)| first <= last)
        };
        let items = text
            .split(|it: char| it.is_whitespace() || ",;".contains(it))
            .filter(|it| !it.is_empty());
        let typed: Vec<(Id, Id)> = items.map(range).collect::<Option<_>>()?;
        (!typed.is_empty()).then(|| IdList::of_ranges(typed))
    }

    pub fn of(ids: impl IntoIterator<Item = Id>) -> IdList {
        IdList::of_ranges(ids.into_iter().map(|id| (id.clone(), id)).collect())
    }

    fn of_ranges(typed: Vec<(Id, Id)>) -> IdList {
        let mut ranges = typed.clone();
        ranges.sort();
        ranges.dedup_by(|later, earlier| {
            let overlaps = later.0 <= earlier.1;
            if overlaps && later.1 > earlier.1 {
                earlier.1 = later.1.clone();
            }
            overlaps
        });
        IdList { typed, ranges }
    }

    pub fn contains(&self, id: &Id) -> bool {
        let place = self.ranges.partition_point(|range| range.1 < *id);
        self.ranges.get(place).is_some_and(|range| range.0 <= *id)
    }

    pub fn only(&self) -> Option<&Id> {
        let [(first, last)] = &self.ranges[..] else { return None };
        (first == last).then_some(first)
    }

    /// The ids and ranges that name none of `ids`, as they are written.
    pub fn missing<'a>(&self, ids: impl Iterator<Item = &'a Id>) -> Vec<String> {
        let found = BTreeSet::from_iter(ids.filter(|id| self.contains(id)));
        let missing = self
            .typed
            .iter()
            .filter(|(first, last)| found.range::<&Id, _>(first..=last).next().is_none());
        let written = |(first, last): &(Id, Id)| match first == last {
            true => first.brief(),
            false => format!("{}-{}", first.brief(), last.brief()),
        };
        BTreeSet::from_iter(missing).into_iter().map(written).collect()
    }
}
