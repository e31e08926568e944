//! The help and the complaints about arguments, in the user's language. clap's own are only English.

use std::error::Error;

use clap::builder::{PossibleValue, StyledStr};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use super::outcome::Failure;
use crate::messages::{message, say};

/// Each command has the message `help-COMMAND`, and its arguments `help-COMMAND-NAME` or `help-any-NAME`.
/// A placeholder such as FILE has `value-file`.
pub fn described(program: Command) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let program = program.disable_version_flag(true).arg(version);
    let program = program.about(say!("about")).long_about(say!("about-in-full"));
    let program = program.after_help(say!("exit-status"));
    let mut program = worded(program).mut_subcommands(|command| {
        let about = help(command.get_name()).unwrap_or_default();
        worded(command).about(about)
    });
    program.build();
    let program =
        program.mut_subcommand("help", |command| headed(command).about(say!("about-help")));
    with_worded_usage(program).mut_subcommands(with_worded_usage)
}

/// clap has no setting for the word `[OPTIONS]`.
fn with_worded_usage(mut command: Command) -> Command {
    let line = command.render_usage().ansi().to_string();
    let usage = line.split_once(' ').map_or("", |(_heading, usage)| usage);
    command.override_usage(usage.replace("OPTIONS", &say!("value-options")))
}

fn placeholder(argument: &Arg) -> String {
    let chosen = argument.get_value_names().and_then(<[_]>::first);
    let name = chosen.map_or(argument.get_id().as_str(), |name| name.as_str());
    message(&format!("value-{}", name.to_lowercase()), &[]).unwrap_or_else(|| name.into())
}

fn help(of: &str) -> Option<String> {
    message(&format!("help-{of}"), &[])
}

fn headed(command: Command) -> Command {
    let style = *command.get_styles().get_usage();
    let usage = format!("{style}{}{style:#}", say!("heading-usage"));
    let template =
        format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");
    command
        .help_template(StyledStr::from(template))
        .subcommand_help_heading(say!("heading-commands"))
        .subcommand_value_name(say!("value-command"))
}

fn worded(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let flag = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let command = headed(command).disable_help_flag(true).arg(flag);
    command.mut_args(|argument| {
        let [own, shared] = [&name, "any"].map(|owner| format!("{owner}-{}", argument.get_id()));
        let text = help(&own).or_else(|| help(&shared)).unwrap_or_default();
        let heading = if argument.is_positional() {
            say!("heading-arguments")
        } else {
            say!("heading-options")
        };
        let argument = argument.help_heading(heading);
        if !argument.get_action().takes_values() {
            return argument.help(text);
        }
        let values = argument.get_possible_values();
        let values = values.iter().map(PossibleValue::get_name);
        let values = Vec::from_iter(values.filter(|_| argument.get_id() != "technique"));
        let default =
            argument.get_default_values().first().map(|it| it.to_string_lossy().into_owned());
        let text = say!("described-value", text, values, default);
        let name = placeholder(&argument);
        argument.value_name(name).help(text).hide_possible_values(true).hide_default_value(true)
    })
}

/// Prints the help or the version and exits, if that is all that `error` asks for.
pub fn complaint(error: clap::Error) -> Failure {
    if !error.use_stderr() {
        error.exit();
    }
    let found = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = found(ContextKind::InvalidArg).or(found(ContextKind::InvalidSubcommand));
    let (value, values) = (found(ContextKind::InvalidValue), found(ContextKind::ValidValue));
    let problem = match error.kind() {
        ErrorKind::InvalidSubcommand => say!("no-such-command", argument),
        ErrorKind::UnknownArgument => say!("no-such-argument", argument),
        ErrorKind::MissingRequiredArgument => say!("missing-argument", argument),
        ErrorKind::ArgumentConflict => {
            let other =
                found(ContextKind::PriorArg).filter(|other| Some(other) != argument.as_ref());
            say!("conflicting-argument", argument, other)
        }
        ErrorKind::InvalidValue if value.is_none() => say!("missing-value", argument),
        _ => say!("bad-value", argument, value, values),
    };
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    Failure::could_not_run(say!(
        "bad-arguments",
        problem,
        advice = error.source().map(ToString::to_string),
        similar = similar.into_iter().find_map(found)
    ))
}
