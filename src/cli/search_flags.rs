//! A flag for each search option, made from the core's own list of them.

use clap::{Arg, ArgMatches, Command, FromArgMatches, error::ErrorKind};

use crate::search::{OptionKind, OptionName, Options};

/// The search options of one command.
pub struct SearchFlags {
    pub options: Options,
    /// The options that the user gave. The rest have their defaults.
    pub given: Vec<OptionName>,
}

fn meaning(option: OptionName) -> &'static str {
    match option {
        OptionName::Algorithm => "The search to run [default: astar]",
        OptionName::Heuristic => {
            "A name, or a sum such as manhattan:1,sequence:3 [default: manhattan]"
        }
        OptionName::Weight => "The w in f = g + w*h [default: 1]",
        OptionName::DepthLimit => "The depth at which dfs stops, or inf [default: 10]",
        OptionName::BeamWidth => "The nodes that beam keeps in each layer [default: 3]",
        OptionName::Order => "The order in which the blank's moves are tried [default: LURD]",
        OptionName::GoalTest => {
            "When a node is tested [default: generate in bfs and dfs, else expand]"
        }
        OptionName::Duplicates => {
            "What a successor is compared with [default: path if depth first, else all]"
        }
        OptionName::Ties => "Which of two nodes of equal priority is taken [default: lowest-h]",
        OptionName::ShorterPath => {
            "What astar does with a shorter path to a known board [default: replace]"
        }
        OptionName::NodeLimit => {
            "The generated nodes at which to give up, or inf [default: 2000000]"
        }
    }
}

fn flag(option: OptionName) -> Arg {
    let (value_name, names) = match option.kind() {
        OptionKind::Number => ("N", String::new()),
        _ if option == OptionName::Order => ("UDLR", String::new()),
        _ => ("NAME", format!("\n{}", option.values().join(", "))),
    };
    Arg::new(option.name())
        .long(option.flag())
        .value_name(value_name)
        .allow_negative_numbers(true)
        .help(format!("{}{names}", meaning(option)))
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
        let mut flags = Self { options: Options::default(), given: Vec::new() };
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for &option in OptionName::ALL {
            let Some(text) = matches.get_one::<String>(option.name()) else { continue };
            self.options.set(option, text).map_err(|error| {
                let flag = format!("--{}", option.flag());
                clap::Error::raw(
                    ErrorKind::InvalidValue,
                    error.to_string().replacen(option.name(), &flag, 1),
                )
            })?;
            self.given.push(option);
        }
        Ok(())
    }
}
