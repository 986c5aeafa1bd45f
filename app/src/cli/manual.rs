//! The manual page and shell completions, made from the command line's own definition.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Arguments, Failure};

pub(super) fn print_completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "pelihalli", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Prints the manual as one page, with a section for each command.
pub(super) fn print_page() -> Result<(), Failure> {
    let program = Arguments::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    let man = Man::new(program.clone()).section("6");
    for render in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        render(&man, &mut page)?;
    }
    writeln!(page, ".SH COMMANDS")?;
    write_commands(&program, "pelihalli", &mut page)?;
    Ok(io::stdout().write_all(&page)?)
}

fn write_commands(parent: &clap::Command, path: &str, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let path = format!("{path} {}", command.get_name());
        writeln!(page, ".SS {path}\n{}", command.get_about().unwrap_or_default())?;
        let mut options = Vec::new();
        Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options).into_owned();
        page.extend(options.split_once(".SH OPTIONS\n").map_or("", |(_, list)| list).bytes());
        write_commands(command, &path, page)?;
    }
    Ok(())
}
