//! Playing across devices. The host's own program is the referee, so no other server is needed.
//!
//! A [`Host`] serves one room. Its `referee` thread owns the room, stores it, runs its clocks and
//! lets the computer drive. Its `server` thread speaks HTTP, and only ever reads the copies of the
//! room that the referee publishes, so no guest can hold up a move. A phone gets the page in
//! `assets/page`, which holds no rules and shows a `view`. Another copy of the app is a [`Visit`].
//!
//! Nothing is ever sent anywhere but to those who have asked. `docs/together.md` has the routes.

mod addresses;
mod client;
mod host;
mod referee;
mod server;
mod state;
mod view;
mod visit;

pub use addresses::{DEFAULT_PORT, Listen};
pub use client::{Client, Link};
pub use host::{Host, Hosting};
pub use referee::Pending;
pub use visit::{News, Sight, Visit};

#[cfg(test)]
mod tests;
