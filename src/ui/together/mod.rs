//! Playing with people who are not at this screen.
//!
//! Each way has a screen: hosting a room, visiting another computer's, and a game by message. All
//! show the Race view's own screen, but on a copy of the game. Its commands go to whoever keeps the
//! real one, and what comes back is shown. They last until another screen takes their place, so the
//! app listens only while it shows that it does.

mod bar;
mod ghosts;
mod host;
mod kept;
mod letters;
mod lobby;
mod menu;
mod opening;
mod qr_code;
mod visit;

use egui::{Context, Ui};

pub use self::kept::KeptGames;
pub use self::opening::{Session, TogetherRequest, Venue};

use self::host::HostScreen;
use self::letters::LetterScreen;
use self::menu::Menu;
use self::visit::VisitScreen;
use super::command::Outbox;
use crate::files::formats::Records;
use crate::play::{Coaching, Game};

pub enum TogetherScreen {
    /// Joining, and the games that are kept.
    Menu(Box<Menu>),
    Host(Box<HostScreen>),
    Visit(Box<VisitScreen>),
    Letters(Box<LetterScreen>),
}

impl TogetherScreen {
    pub fn new(context: &Context, session: Session, coaching: Coaching) -> Self {
        match session {
            Session::Menu(last_visit) => Self::Menu(Box::new(Menu::new(last_visit))),
            Session::Host(hosted) => Self::Host(Box::new(HostScreen::new(hosted, coaching))),
            Session::Visit(note) => {
                Self::Visit(Box::new(VisitScreen::new(context, &note, coaching)))
            }
            Session::Letters(copy, file) => {
                Self::Letters(Box::new(LetterScreen::new(*copy, file, coaching)))
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, venue: &Venue, records: &Records, outbox: &mut Outbox) {
        match self {
            Self::Menu(menu) => menu.show(ui, venue, records, outbox),
            Self::Host(host) => host.show(ui, records, outbox),
            Self::Visit(visit) => visit.show(ui, records, outbox),
            Self::Letters(letters) => letters.show(ui, records, outbox),
        }
    }

    /// The game that is hosted here, if one is.
    pub fn hosted_game(&self) -> Option<&Game> {
        if let Self::Host(host) = self { Some(host.game()) } else { None }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        match self {
            Self::Menu(menu) => menu.games.is_working(),
            Self::Host(host) => host.is_working(),
            Self::Visit(_) => false,
            Self::Letters(letters) => letters.is_working(),
        }
    }
}
