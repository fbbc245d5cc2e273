//! A flag for each search option, made from the core's own list of them.

use clap::{Arg, ArgMatches, Command, FromArgMatches, error::ErrorKind};

use crate::search::{OptionName, Options, Takes};

/// The search options of one command.
pub struct SearchFlags(pub Options);

fn flag(option: OptionName) -> Arg {
    let (value_name, names) = match option.takes() {
        Takes::Choice(names) | Takes::Text(names) => ("NAME", format!("\n{}", names.join(", "))),
        Takes::Order => ("UDLR", String::new()),
        Takes::Number { expected, .. } => ("N", format!("\n{expected}")),
    };
    Arg::new(option.name())
        .long(option.flag())
        .value_name(value_name)
        .allow_negative_numbers(true)
        .help(format!("{}{names}", option.meaning().replace('`', "")))
        .help_heading("Search options")
}

impl clap::Args for SearchFlags {
    fn augment_args(command: Command) -> Command {
        command.args(OptionName::ALL.iter().copied().map(flag)).args_override_self(true)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SearchFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(Options::default());
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for &option in OptionName::ALL {
            let Some(text) = matches.get_one::<String>(option.name()) else { continue };
            self.0.set(option, text).map_err(|error| {
                let flag = format!("--{}", option.flag());
                clap::Error::raw(
                    ErrorKind::InvalidValue,
                    error.to_string().replacen(option.name(), &flag, 1),
                )
            })?;
        }
        Ok(())
    }
}
