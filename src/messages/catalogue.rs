//! The messages of each language, and which one is spoken.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// Each language's code, and its Fluent source.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
/// The same for the doors, each named like `board.pl`.
const WORDS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/words.rs"));

pub type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] =
    [const { OnceLock::new() }; LANGUAGES.len()];
/// A place in `LANGUAGES`. Until it is set, the system decides.
static CURRENT: AtomicUsize = AtomicUsize::new(usize::MAX);

thread_local!(static OF_THREAD: Cell<Option<usize>> = const { Cell::new(None) });

pub fn languages() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().map(|language| language.0)
}

pub fn language() -> &'static str {
    LANGUAGES[current()].0
}

/// From now on, speaks the language of `locale`, or else the system's; English if that has no file.
/// Says whether this is a change.
pub fn speak(locale: Option<&str>) -> bool {
    let locale = locale.map(String::from).or_else(sys_locale::get_locale).unwrap_or_default();
    let place = place_of(&locale);
    CURRENT.swap(place, Ordering::Relaxed) != place
}

/// Runs `work` in the language of `locale`, on this thread alone.
pub fn speaking<T>(locale: &str, work: impl FnOnce() -> T) -> T {
    let before = OF_THREAD.replace(Some(place_of(locale)));
    let result = work();
    OF_THREAD.set(before);
    result
}

fn place_of(locale: &str) -> usize {
    let wanted = locale.split(['-', '_', '.']).next().unwrap_or_default();
    let find = |wanted: &str| languages().position(|code| code.eq_ignore_ascii_case(wanted));
    find(wanted).or(find("en")).expect("en.ftl is built in")
}

fn current() -> usize {
    OF_THREAD.get().unwrap_or_else(|| {
        if CURRENT.load(Ordering::Relaxed) == usize::MAX {
            // Unit tests expect English on any system.
            speak(cfg!(test).then_some("en"));
        }
        CURRENT.load(Ordering::Relaxed)
    })
}

/// Loads the current language. Later calls do nothing.
pub fn load(functions: &[(&str, Function)]) {
    let place = current();
    BUNDLES[place].get_or_init(|| {
        let (code, source) = LANGUAGES[place];
        let mut bundle = bundle(code, source);
        for &(name, function) in functions {
            bundle.add_function(name, function).expect("no message is named like a function");
        }
        bundle
    });
}

fn bundle(code: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
    // Terminals and editors show the marks that would isolate right-to-left text.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(unwrapped));
    let resource = FluentResource::try_new(source.to_string());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
    bundle
}

/// Every message of a door's buttons and prompts, with `{name}` for each variable. `None` for no such door.
pub fn words_of(door: &str) -> Option<BTreeMap<String, String>> {
    let name = format!("{door}.{}", language());
    let source = WORDS.iter().find(|file| file.0 == name)?.1;
    let bundle = bundle(language(), source);
    let worded = |line: &str| {
        let id = line.split_once(" =")?.0;
        // Fluent writes a variable that has no value as `{$name}`.
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, None, &mut Vec::new());
        Some((id.to_owned(), text.replace("{$", "{")))
    };
    Some(source.lines().filter_map(worded).collect())
}

pub fn format(id: &str, variables: &FluentArgs) -> Option<String> {
    // The language may change in mid-sentence, before its own bundle is loaded.
    let bundle = BUNDLES[current()].get().or_else(|| BUNDLES.iter().find_map(OnceLock::get))?;
    let pattern = bundle.get_message(id)?.value()?;
    // The tests check each file. What remains is a variable that only some callers pass, with WITH.
    Some(bundle.format_pattern(pattern, Some(variables), &mut Vec::new()).into_owned())
}

/// Lets a long message wrap in its file.
fn unwrapped(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() }
}
