//! The way to the next digit, cut down to what that digit rests on.

use super::Step;

/// The first of `steps` that places a digit, after the eliminations that it rests on.
pub(super) fn up_to_a_digit(steps: impl Iterator<Item = Step>) -> Option<Vec<Step>> {
    let mut earlier = Vec::new();
    for step in steps {
        if step.place.is_some() {
            return Some(needed_for(step, earlier));
        }
        earlier.push(step);
    }
    None
}

fn needed_for(last: Step, earlier: Vec<Step>) -> Vec<Step> {
    let mut needed = vec![last];
    for mut step in earlier.into_iter().rev() {
        step.eliminate
            .retain(|&(cell, digit)| needed.iter().any(|it| it.deduction.rests_on(cell, digit)));
        if !step.eliminate.is_empty() {
            needed.push(step);
        }
    }
    needed.reverse();
    needed
}
