//! `open`: the page, in the user's browser.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use crate::cli::outcome::{Failure, Outcome, Status};
use crate::cli::terminal::{self, Out};
use crate::disk;
use crate::messages::say;
use crate::web::Page;

#[derive(clap::Args)]
pub struct Arguments {
    file: Option<PathBuf>,
    #[arg(long, value_name = "NUMBER")]
    port: Option<u16>,
    #[arg(long)]
    no_browser: bool,
    // A hidden tab may ask only once a minute.
    #[arg(long, hide = true, default_value_t = 180)]
    idle_seconds: u64,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let failure = |error| Failure::could_not_run(say!("cannot-serve", cause = disk::cause(&error)));
    let page = Page::bind(arguments.file.clone(), arguments.port.unwrap_or(0)).map_err(failure)?;
    let (address, mut out) = (page.address(), Out::new());
    writeln!(out, "{address}").and_then(|()| out.flush())?;
    terminal::note(&say!("page-is-open"));
    if !arguments.no_browser {
        // A browser in the terminal would not return.
        std::thread::spawn(move || {
            webbrowser::open(&address).inspect_err(|_| terminal::note(&say!("no-browser")))
        });
    }
    page.serve(Duration::from_secs(arguments.idle_seconds)).map_err(failure)?;
    Ok(Status::Clean)
}
