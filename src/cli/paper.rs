//! `racetrack paper`: prints blank graph paper. `print` shares its options.

use std::path::{Path, PathBuf};

use super::progress;
use super::terminal::{self, CliResult, Failure, english, parse};
use crate::base::language::{Message, message};
use crate::files::export;
use crate::files::storage::FileKind;
use crate::render::draw::Grid;
use crate::render::print::{Length, Paper, PrintOptions, Printout, SquareSize};

#[derive(clap::Args)]
pub struct PaperArguments {
    #[arg(short, long, value_name = "OUT.pdf", help = english(&message!("help-pdf-output")))]
    pub output: PathBuf,
    #[arg(long, default_value = "a4", value_parser = parse::<Paper>)]
    #[arg(help = english(&message!("help-paper-size")))]
    paper: Paper,
    #[arg(long, default_value = "5mm", value_parser = parse::<SquareSize>)]
    #[arg(help = english(&message!("help-square")))]
    square: SquareSize,
    #[arg(long, default_value = "10mm", value_parser = parse::<Length>)]
    #[arg(help = english(&message!("print-margin")))]
    margin: Length,
    #[arg(long, visible_alias = "bw", help = english(&message!("print-black-and-white")))]
    black_and_white: bool,
    #[arg(long, help = english(&message!("print-dark-grid")))]
    dark_grid: bool,
    #[arg(long, help = english(&message!("print-heavy-fifths")))]
    heavy_fifths: bool,
}

impl PaperArguments {
    pub fn options(&self) -> Result<PrintOptions, Failure> {
        terminal::expect_ending(&self.output, FileKind::Pdf)?;
        let Self { paper, square, margin, black_and_white, .. } = *self;
        let grid = Grid { dark: self.dark_grid, heavy_fifths: self.heavy_fifths };
        let options = PrintOptions {
            paper,
            square,
            margin,
            black_and_white,
            grid,
            ..PrintOptions::default()
        };
        // What would not do for blank paper is wrong whatever the track.
        if square != SquareSize::Fit {
            Printout::graph_paper(&options).map_err(Failure::WrongCall)?;
        }
        Ok(options)
    }
}

pub fn write(printout: &Printout, file: &Path) -> CliResult {
    terminal::warn(&printout.warnings);
    let saved = progress::in_percent(&message!("task-exporting"), |keep_going| {
        export::save_pdf(printout, file, keep_going)
    });
    saved.map_err(Message::from)?;
    terminal::tell(&printout.report(file));
    Ok(())
}

pub fn run(arguments: &PaperArguments) -> CliResult {
    let options = arguments.options()?;
    let printout = Printout::graph_paper(&options).map_err(Failure::WrongCall)?;
    write(&printout, &arguments.output)
}
