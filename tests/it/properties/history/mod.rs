//! Commands, editors, the game and other programs write one file in a random order, and some are killed.
//!
//! The server also looks by its own clock, and a kill lands where it will. The laws hold for any such timing.

mod expected;
mod world;

use std::sync::atomic::{AtomicU32, Ordering};

use world::World;

const ROUNDS: u32 = 40;
const STEPS_IN_A_ROUND: usize = 50;
/// A round mostly waits for other processes.
const ROUNDS_AT_ONCE: usize = 4;

#[test]
#[cfg_attr(windows, ignore = "wine takes too long to start thousands of processes")]
fn nothing_saved_is_lost_and_only_what_was_lost_is_offered() {
    let next = AtomicU32::new(0);
    let rounds = || std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
    std::thread::scope(|scope| {
        for _ in 0..ROUNDS_AT_ONCE {
            scope.spawn(|| {
                for round in rounds().take_while(|&round| round < ROUNDS * super::scale()) {
                    let mut world = World::new(super::seed(), round);
                    (0..STEPS_IN_A_ROUND).for_each(|_| world.step());
                    world.finish();
                }
            });
        }
    });
}
