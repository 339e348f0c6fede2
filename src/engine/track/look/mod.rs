//! How a track looks: its theme, and the scenery and lettering beside its road.
//!
//! Nothing here is known to the rules, so it alters no outline, par or record. To keep a look from
//! passing for a rule, every piece of [`Decor`] belongs on the [`Verge`]. One that the road has come
//! to touch stays in the track, but is not drawn until the road leaves it again.

mod decor;
mod kind;
mod theme;
mod verge;

pub use decor::Decor;
pub use kind::DecorKind;
pub use theme::TrackTheme;
pub use verge::Verge;
