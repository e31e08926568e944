//! Assertions that leave room for additions.

use serde_json::Value;

/// `actual` has all that `expected` has, and maybe more keys. Each element of an expected array is
/// somewhere in the actual one. `"<text>"`, `"<integer>"`, `"<number>"`, `"<array>"` and `"<any>"`
/// stand for any value of that type; a text is not empty.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    assert!(has(actual, &expected), "expected {expected:#}\nin {actual}");
}

fn has(actual: &Value, expected: &Value) -> bool {
    match expected {
        Value::Object(keys) => {
            keys.iter().all(|(key, wanted)| actual.get(key).is_some_and(|it| has(it, wanted)))
        }
        Value::Array(elements) => actual
            .as_array()
            .is_some_and(|all| elements.iter().all(|wanted| all.iter().any(|it| has(it, wanted)))),
        _ => match expected.as_str() {
            Some("<text>") => actual.as_str().is_some_and(|text| !text.is_empty()),
            Some("<integer>") => actual.is_u64(),
            Some("<number>") => actual.is_number(),
            Some("<array>") => actual.is_array(),
            Some("<any>") => !actual.is_null(),
            _ => actual == expected,
        },
    }
}

pub fn integer(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}
