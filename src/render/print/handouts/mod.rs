//! The pages that go with the sheets: rules, cards, cut-outs, move logs and the quickest line.
//!
//! They are all made for one [`PaperGame`], and show only what can come up in it. A booklet has
//! one set of them, by the rules of its first track or race, but a solution for each track.

mod cards;
mod cut_outs;
mod log;
mod rules;
mod score_sheet;
mod solution;

use super::typesetter::{Symbol, Typesetter};
use super::{Handout, Page, PrintError, PrintItem, PrintOptions, PrintProgress};
use crate::base::language::{Message, message};
use crate::engine::rules::{Pencil, Race, Rules};
use crate::engine::track::{TokenKind, Track};
use crate::render::draw::Livery;

/// The game that the handouts are for.
struct PaperGame<'a> {
    rules: Rules,
    tracks: Vec<&'a Track>,
    /// One for each car.
    liveries: Vec<Livery>,
    /// With a race, the handouts are filled in as far as it has come.
    race: Option<&'a Race>,
}

impl<'a> PaperGame<'a> {
    fn new(first: &'a PrintItem, all: &'a [PrintItem], options: &PrintOptions) -> Self {
        let race = first.subject.race();
        let liveries: Vec<Livery> = if let Some(lineup) = race.map(Race::lineup) {
            (0..lineup.car_count()).map(|car| Livery::of(lineup, car)).collect()
        } else {
            let pencils = Pencil::ALL.into_iter().take(options.cars);
            pencils.enumerate().map(|(car, pencil)| Livery::new(pencil, car)).collect()
        };
        Self {
            rules: first.subject.rules(options),
            tracks: all.iter().map(|item| item.subject.track()).collect(),
            liveries: liveries.into_iter().map(|livery| livery.on(options.medium())).collect(),
            race,
        }
    }

    fn car_count(&self) -> usize {
        self.liveries.len()
    }

    fn badge(&self, car: usize) -> Symbol {
        Symbol::car(self.liveries[car], &self.rules)
    }

    /// Without a race, it is a word for the players to write their name beside.
    fn driver_name(&self, car: usize) -> Message {
        match self.race {
            Some(race) => race.lineup().car_name(car),
            None => message!("cards-driver"),
        }
    }

    /// The kind of each token that lies on one of the tracks and counts under the rules.
    fn tokens_in_play(&self) -> impl Iterator<Item = TokenKind> {
        let tokens = self.tracks.iter().flat_map(|track| &track.tokens);
        tokens.map(|token| token.kind).filter(|&kind| self.rules.counts(kind))
    }

    /// A sentence for each house rule that is in force.
    fn house_rules(&self) -> Vec<Message> {
        let mut sentences = Vec::new();
        if self.rules.repairs > 0 {
            sentences.push(message!("paper-repairs", turns = self.rules.repairs));
        }
        if self.rules.truce > 0 {
            sentences.push(message!("paper-truce", round = self.rules.truce));
        }
        for player in self.race.iter().flat_map(|race| race.lineup().players()) {
            if let Some(extras) = player.handicap.extras() {
                sentences.push(message!(
                    "paper-handicap",
                    player = player.title(),
                    extras = extras
                ));
            }
        }
        sentences
    }

    fn sells_weapons(&self) -> bool {
        self.rules.garage && self.rules.weapons
    }
}

pub fn pages(
    handout: Handout,
    items: &[PrintItem],
    typesetter: Typesetter,
    progress: PrintProgress,
    warnings: &mut Vec<Message>,
) -> Result<Vec<Page>, PrintError> {
    progress.report(0, 1)?;
    let Some(first) = items.first() else { return Ok(Vec::new()) };
    let game = PaperGame::new(first, items, typesetter.options);
    match handout {
        Handout::Rules => Ok(rules::pages(&game, typesetter)),
        Handout::Cards => Ok(cards::pages(&game, typesetter)),
        Handout::Tokens => Ok(cut_outs::pages(&game, typesetter)),
        Handout::Log => log::pages(&game, first.par.as_deref(), typesetter, progress),
        Handout::Solution => {
            let mut pages = Vec::new();
            for (index, item) in items.iter().enumerate() {
                progress.report(index, items.len())?;
                if let Some(line) = &item.par {
                    pages.extend(solution::pages(item.subject.course(), line, typesetter));
                } else {
                    let track = item.subject.track().title();
                    warnings.push(message!("print-no-solution", track = track));
                }
            }
            Ok(pages)
        }
    }
}
