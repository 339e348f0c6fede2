//! The pages that go with the sheets.

mod cards;
mod counters;
mod log;
mod rules;
mod solution;

use super::typesetter::Typesetter;
use super::{Handout, Page, PrintItem};
use crate::base::language::{Message, message};
use crate::engine::rules::{Pencil, Race, Rules};
use crate::render::draw::Livery;

/// Whom the handouts are for.
struct Table<'a> {
    rules: Rules,
    liveries: Vec<Livery>,
    race: Option<&'a Race>,
}

/// A booklet has one set of rules, cards and tokens, and a solution for each track.
pub fn pages(
    handout: Handout,
    entries: &[PrintItem],
    setter: Typesetter,
    warnings: &mut Vec<Message>,
) -> Result<Vec<Page>, Message> {
    let Some(first) = entries.first() else { return Ok(Vec::new()) };
    let race = first.subject.race();
    let liveries = match race.map(Race::lineup) {
        Some(lineup) => (0..lineup.car_count()).map(|car| Livery::of(lineup, car)).collect(),
        None => Pencil::ALL
            .into_iter()
            .zip(0..setter.options.cars)
            .map(|(pencil, car)| Livery::new(pencil, car))
            .collect(),
    };
    let table = Table { rules: first.subject.rules(setter.options), liveries, race };
    let tracks: Vec<_> = entries.iter().map(|entry| entry.subject.course().track()).collect();
    Ok(match handout {
        Handout::Rules => rules::page(&table.rules, &tracks, setter),
        Handout::Cards => cards::pages(&table, setter),
        Handout::Tokens => counters::pages(&table, &tracks, setter),
        Handout::Log => log::pages(&table, first.par.as_ref().map(Vec::len), setter)?,
        Handout::Solution => {
            let unsolved = entries.iter().filter(|entry| entry.par.is_none());
            warnings.extend(unsolved.map(|entry| {
                message!("print-no-solution", track = entry.subject.course().track().title())
            }));
            entries.iter().filter_map(|entry| solution::page(entry, setter)).flatten().collect()
        }
    })
}
