//! The names that select boards, found in any language, letter case and grammatical form.

use std::sync::LazyLock;

use super::standing::Stage;
use crate::messages::{languages, say, speaking, words};
use crate::sudoku::Difficulty;
use crate::sudoku::logic::Technique;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    Stage(Stage),
    Difficulty(Difficulty),
    Duplicates,
    Damaged,
    /// A word such as "boards", which selects nothing.
    Filler,
    Technique(Technique),
}

/// Each name as plain words.
static NAMES: LazyLock<Vec<(Term, Vec<String>)>> = LazyLock::new(|| {
    let all = languages().flat_map(|language| speaking(language, names));
    all.map(|(term, name)| (term, plain_words(&name))).collect()
});

/// In the user's language.
pub fn names() -> Vec<(Term, String)> {
    let mut names = Vec::from_iter(Stage::ALL.map(|it| (Term::Stage(it), words(&it))));
    names.extend([Stage::New, Stage::Started].map(|it| (Term::Stage(it), say!("unsolved"))));
    names.extend(Difficulty::ALL.map(|it| (Term::Difficulty(it), words(&it))));
    names.extend([(Term::Duplicates, say!("duplicates")), (Term::Damaged, say!("damaged"))]);
    names.extend(say!("filler-words").split(' ').map(|word| (Term::Filler, word.into())));
    names.extend(Technique::ALL.iter().map(|it| (Term::Technique(*it), words(it))));
    names
}

/// Without capitals, accents or punctuation.
pub fn plain_words(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_lowercase();
    plain
        .split(|it: char| !it.is_ascii_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

/// What the longest name at the start of `typed` stands for, and how many words it has.
pub fn whole_name(typed: &[String]) -> Option<(Vec<Term>, usize)> {
    longest(typed, |typed, name| {
        typed.concat() == name.concat()
            || typed.len() == name.len()
                && typed.iter().zip(name).all(|(typed, word)| is_form_of(typed, word))
    })
}

/// The same for a piece of a name, as in "wing" or "skysc".
pub fn part_of_name(typed: &[String]) -> Option<(Vec<Term>, usize)> {
    let fits =
        |(typed, word): (&String, &String)| word.starts_with(typed) || is_form_of(typed, word);
    longest(typed, |typed, name| {
        name.windows(typed.len()).any(|part| typed.iter().zip(part).all(fits))
    })
}

fn longest(
    typed: &[String],
    fits: impl Fn(&[String], &[String]) -> bool,
) -> Option<(Vec<Term>, usize)> {
    const LONGEST_NAME: usize = 4;
    (1..=typed.len().min(LONGEST_NAME)).rev().find_map(|length| {
        let terms = NAMES.iter().filter(|(_, name)| fits(&typed[..length], name)).map(|it| it.0);
        let mut terms = Vec::from_iter(terms);
        // Terms of two kinds would each have to hold.
        let kind = std::mem::discriminant(terms.first()?);
        terms.retain(|term| std::mem::discriminant(term) == kind);
        Some((terms, length))
    })
}

/// Whether they differ only in an ending: "trudne" and "trudna", "pairs" and "pair".
fn is_form_of(typed: &str, word: &str) -> bool {
    let shared = typed.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count();
    let stem = if word.len() >= 7 { word.len() - 3 } else { word.len() - 1 };
    typed == word || word.len() > 3 && shared >= stem && typed.len() <= shared + 4
}

/// A list of whole names of one kind. `None` if anything else is in it.
pub fn list_of<T: PartialEq>(text: &str, kind: impl Fn(Term) -> Option<T>) -> Option<Vec<T>> {
    let (typed, mut values) = (plain_words(text), Vec::new());
    let mut rest = &typed[..];
    while !rest.is_empty() {
        let (terms, length) = whole_name(rest)?;
        for term in terms {
            values.extend(Some(kind(term)?).filter(|value| !values.contains(value)));
        }
        rest = &rest[length..];
    }
    (!values.is_empty()).then_some(values)
}

impl Term {
    pub fn stage(self) -> Option<Stage> {
        if let Term::Stage(stage) = self { Some(stage) } else { None }
    }

    pub fn difficulty(self) -> Option<Difficulty> {
        if let Term::Difficulty(difficulty) = self { Some(difficulty) } else { None }
    }

    pub fn technique(self) -> Option<Technique> {
        if let Term::Technique(technique) = self { Some(technique) } else { None }
    }
}

/// The one technique of that name.
pub fn technique(name: &str) -> Option<Technique> {
    if let [only] = list_of(name, Term::technique)?[..] { Some(only) } else { None }
}
