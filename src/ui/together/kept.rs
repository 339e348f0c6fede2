//! The hosted games and the games by message that this app has kept, with whose turn it is.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::opening::{LETTERS_ENDING, ROOM_ENDING};
use super::{TogetherRequest, Venue};
use crate::base::language::{Join, Message, message};
use crate::files::formats::{self, Content};
use crate::files::storage::{self, Opened};
use crate::play::Game;
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::job::OnceJob;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::workspace::{OpenRequest, Origin};

/// Of each kind. Older ones stay on the disk, and move up as others are removed.
const MAX_LISTED: usize = 20;
const MAX_ON_HOME: usize = 4;

#[derive(Default)]
pub struct KeptGames {
    games: OnceJob<Vec<KeptGame>>,
    /// The file that is to be removed, if the user agrees.
    doomed: Option<PathBuf>,
}

struct KeptGame {
    file: PathBuf,
    /// A file that cannot be read has none, and opening it says why.
    game: Option<Game>,
    words: Message,
    icon: Icon,
    is_going: bool,
    is_our_turn: bool,
}

impl KeptGames {
    /// A button for each of the latest games that go on. Without any, it takes no room.
    pub fn show_going(&mut self, ui: &mut Ui, venue: &Venue, outbox: &mut Outbox) {
        let going = self.games(ui, venue).iter().filter(|kept| kept.is_going);
        let going: Vec<&KeptGame> = going.take(MAX_ON_HOME).collect();
        if going.is_empty() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for kept in going {
                kept.button(ui, Button::new(kept.words.clone()), outbox);
            }
        });
    }

    pub fn show_all(&mut self, ui: &mut Ui, venue: &Venue, outbox: &mut Outbox) {
        let mut doomed = None;
        let games = self.games(ui, venue);
        if games.is_empty() {
            Text::new(message!("together-no-games")).faint().show(ui);
        }
        for kept in games {
            if ui.push_id(&kept.file, |ui| ui.horizontal(|ui| kept.row(ui, outbox)).inner).inner {
                doomed = Some(kept.file.clone());
            }
        }
        if let Some(file) = doomed.or(self.doomed.take()) {
            let title = message!("together-remove-title");
            let detail = message!("together-remove-detail");
            match widgets::confirm(ui, title, detail, message!("together-remove")) {
                Some(true) => {
                    outbox.report(storage::forget_kept(&file));
                    self.games = OnceJob::default();
                }
                Some(false) => {}
                None => self.doomed = Some(file),
            }
        }
    }

    fn games(&mut self, ui: &Ui, venue: &Venue) -> &[KeptGame] {
        if let Some(folder) = venue.folder.clone() {
            self.games.start(ui.ctx(), move |_| read_all(&folder));
        }
        self.games.collect();
        self.games.get().map_or(&[], Vec::as_slice)
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.games.is_pending()
    }
}

impl KeptGame {
    fn button(&self, ui: &mut Ui, button: Button, outbox: &mut Outbox) {
        if button.icon(self.icon).chosen(self.is_our_turn).pressed(ui) {
            outbox.post(TogetherRequest::Resume(self.file.clone()));
        }
    }

    /// Returns whether the game is to be removed.
    fn row(&self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        widgets::from_end(ui, |ui| {
            let removes = Button::icon_only(Icon::Bin, message!("together-remove")).pressed(ui);
            if let Some(game) = &self.game
                && Button::icon_only(Icon::Film, message!("together-open")).pressed(ui)
            {
                let opened = Opened::new(Content::Game(game.clone()), Vec::new());
                let request = OpenRequest { opened, origin: Origin::Imported, view: None };
                outbox.post(AppCommand::Open(Box::new(request)));
            }
            widgets::from_start(ui, |ui| {
                self.button(ui, Button::new(self.words.clone()).row(), outbox);
            });
            removes
        })
    }

    fn of_letters(file: &Path) -> Result<Self, Message> {
        let copy = storage::read_kept(file, formats::read_correspondence)?;
        let game = copy.game();
        let others = copy.others().into_iter().filter_map(|pencil| game.player_with(pencil));
        let names = others.map(|player| game.lineup().players()[player].title());
        let friends = Message::joined(names, Join::Items).unwrap_or(message!("seating-by-message"));
        let track = game.lineup().course().track().title();
        let state = if game.is_over() {
            game.headline()
        } else if copy.is_waiting() {
            message!("together-their-turn")
        } else {
            message!("guest-your-turn")
        };
        Ok(Self {
            file: file.to_owned(),
            game: Some(game.clone()),
            words: Join::Facts
                .of(message!("together-with", track = track, player = friends), state),
            icon: Icon::Clipboard,
            is_going: !game.is_over(),
            is_our_turn: !game.is_over() && !copy.is_waiting(),
        })
    }

    fn of_room(file: &Path) -> Result<Self, Message> {
        let room = storage::read_kept(file, formats::read_room)?;
        let game = room.common_game();
        let track = game.lineup().course().track().title();
        let (state, is_going) = if room.is_ghost_race() {
            let is_on = (0..room.table_count()).any(|table| room.is_playing(table));
            (message!("ghosts-title"), is_on || !room.has_begun())
        } else {
            (game.turn_title(), !game.is_over())
        };
        Ok(Self {
            file: file.to_owned(),
            game: (!room.is_ghost_race()).then(|| game.clone()),
            words: Join::Facts.of(message!("together-host-again", track = track), state),
            icon: Icon::People,
            is_going,
            is_our_turn: false,
        })
    }

    fn unreadable(file: PathBuf) -> Self {
        let words = message!("together-unreadable");
        Self { file, game: None, words, icon: Icon::Warning, is_going: false, is_our_turn: false }
    }
}

/// Those in which it is our turn come first.
fn read_all(folder: &Path) -> Vec<KeptGame> {
    let mut games = Vec::new();
    for ending in [LETTERS_ENDING, ROOM_ENDING] {
        let read = if ending == ROOM_ENDING { KeptGame::of_room } else { KeptGame::of_letters };
        for file in storage::list_kept(folder, ending).into_iter().take(MAX_LISTED) {
            games.push(read(&file).unwrap_or_else(|_| KeptGame::unreadable(file)));
        }
    }
    games.sort_by_key(|kept| (!kept.is_our_turn, !kept.is_going));
    games
}
