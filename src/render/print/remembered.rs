//! The options of a printout as words, for the settings to remember.
//!
//! Only what suits any track is kept: not the rules, the cars or the language. A word that cannot be
//! read leaves its option at the default, since a later release may know more papers or handouts.

use std::collections::BTreeMap;

use super::{Handout, Length, PrintOptions, SquareSize};

impl PrintOptions {
    pub fn to_words(&self) -> BTreeMap<String, String> {
        let square = match self.square {
            SquareSize::Millimetres(side) => format!("{side}mm"),
            SquareSize::Fit => "fit".to_owned(),
        };
        let handouts: Vec<&str> = self.handouts.iter().map(|handout| handout.word()).collect();
        let mut words = BTreeMap::from([
            ("paper".to_owned(), self.paper.word().to_owned()),
            ("square".to_owned(), square),
            ("margin".to_owned(), format!("{}mm", self.margin.0)),
            ("with".to_owned(), handouts.join(",")),
        ]);
        for (name, is_on) in self.clone().switches() {
            words.insert(name.to_owned(), is_on.to_string());
        }
        words
    }

    pub fn from_words(words: &BTreeMap<String, String>) -> Self {
        let word = |name: &str| words.get(name).map_or("", String::as_str);
        let usual = Self::default();
        let handouts = word("with").split(',').filter_map(|name| name.parse::<Handout>().ok());
        let mut options = Self {
            paper: word("paper").parse().unwrap_or(usual.paper),
            square: word("square").parse().unwrap_or(usual.square),
            margin: word("margin").parse::<Length>().unwrap_or(usual.margin),
            handouts: handouts.collect(),
            ..usual
        };
        for (name, is_on) in options.switches() {
            *is_on = word(name).parse().unwrap_or(*is_on);
        }
        options
    }

    fn switches(&mut self) -> [(&'static str, &mut bool); 7] {
        [
            ("black_and_white", &mut self.black_and_white),
            ("dark_grid", &mut self.grid.dark),
            ("heavy_fifths", &mut self.grid.heavy_fifths),
            ("coordinates", &mut self.coordinates),
            ("par", &mut self.shows_par),
            ("cover", &mut self.cover),
            ("two_copies", &mut self.two_copies),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::print::Paper;

    #[test]
    fn options_come_back_from_their_words() {
        for (index, paper) in Paper::ALL.into_iter().enumerate() {
            let square = [SquareSize::Fit, SquareSize::Millimetres(6.35)][index % 2];
            let handouts = Handout::ALL.into_iter().skip(index).collect();
            let margin = Length(index as f32);
            let mut options =
                PrintOptions { paper, square, margin, handouts, ..Default::default() };
            for (_, is_on) in options.switches().into_iter().skip(index) {
                *is_on = !*is_on;
            }
            assert_eq!(PrintOptions::from_words(&options.to_words()), options);
        }
    }

    #[test]
    fn a_word_of_a_later_release_leaves_the_default() {
        let words = [("paper", "b5"), ("with", "stickers,log"), ("cover", "maybe")];
        let words = words.map(|(name, word)| (name.to_owned(), word.to_owned()));
        let with_log = PrintOptions { handouts: [Handout::Log].into(), ..Default::default() };
        assert_eq!(PrintOptions::from_words(&words.into()), with_log);
    }
}
