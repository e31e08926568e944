//! The messages of one language.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

/// Each language's code, and its Fluent source.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;

static BUNDLE: OnceLock<FluentBundle<FluentResource>> = OnceLock::new();

/// Loads the system's language, or English if it has no file. Later calls do nothing.
pub fn load(functions: &[(&str, Function)]) {
    BUNDLE.get_or_init(|| {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let wanted = locale.parse::<LanguageIdentifier>().unwrap_or_default().language;
        let find = |code: &str| LANGUAGES.iter().find(|language| language.0 == code);
        let (code, source) = find(wanted.as_str()).or(find("en")).expect("en.ftl is built in");
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        // Terminals and editors show the marks that would isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(unwrapped));
        let resource = FluentResource::try_new(source.to_string());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        for &(name, function) in functions {
            bundle.add_function(name, function).expect("no message is named like a function");
        }
        bundle
    });
}

pub fn format(id: &str, variables: &FluentArgs) -> Option<String> {
    let bundle = BUNDLE.get()?;
    let pattern = bundle.get_message(id)?.value()?;
    // The tests check each file. What remains is a variable that only some callers pass, with WITH.
    Some(bundle.format_pattern(pattern, Some(variables), &mut Vec::new()).into_owned())
}

/// Lets a long message wrap in its file.
fn unwrapped(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.replace('\n', " ").into() } else { text.into() }
}
