//! The files of the phone's page. They are part of the program: no request ever reads the disk.

use std::fmt::Write;

use hyper::StatusCode;
use hyper::header::{self, HeaderValue};

use super::reply::{HTML, Reply, reply};
use crate::base::language::{Language, message};
use crate::render::scene::{Face, Typeface};

const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! page_file {
    ($name:literal, $kind:expr) => {
        ($name, $kind, include_str!(concat!("../../../assets/page/", $name)))
    };
}

/// The name, the kind and the text of each.
const FILES: [(&str, &str, &str); 9] = [
    page_file!("page.css", "text/css; charset=utf-8"),
    page_file!("main.js", SCRIPT),
    page_file!("board.js", SCRIPT),
    page_file!("elements.js", SCRIPT),
    page_file!("gestures.js", SCRIPT),
    page_file!("link.js", SCRIPT),
    page_file!("panel.js", SCRIPT),
    page_file!("scene.js", SCRIPT),
    ("icon.svg", "image/svg+xml", include_str!("../../../assets/racetrack.svg")),
];

pub fn page() -> Reply {
    reply(StatusCode::OK, HTML, include_str!("../../../assets/page/index.html"))
}

pub fn named(name: &str) -> Option<Reply> {
    match name {
        "regular.ttf" => font(Face::Regular, 'پ'),
        "bold.ttf" => font(Face::Bold, 'پ'),
        "icons.ttf" => font(Face::Icons, crate::render::draw::Icon::Tick.character()),
        _ => {
            let &(_, kind, text) = FILES.iter().find(|(known, ..)| *known == name)?;
            Some(reply(StatusCode::OK, kind, text))
        }
    }
}

/// The built-in font that has this `letter`. Our Persian one has the Latin letters too, so the
/// page needs no other.
fn font(face: Face, letter: char) -> Option<Reply> {
    let typeface = Typeface::built_in(face).find(|typeface| typeface.has(letter))?;
    let mut reply = reply(StatusCode::OK, "font/ttf", typeface.source().0);
    reply.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("max-age=3600"));
    Some(reply)
}

/// Says in every language what to do about a link that leads to no game.
pub fn wrong_link(status: StatusCode) -> Reply {
    let mut sections = String::new();
    for language in Language::all() {
        // Writing to a string cannot fail, and no user's text is in it.
        _ = write!(
            sections,
            r#"<section lang="{}" dir="auto"><h1>{}</h1><p>{}</p></section>"#,
            language.code(),
            language.say(&message!("guest-wrong-link")),
            language.say(&message!("guest-wrong-link-advice")),
        );
    }
    let frame = include_str!("../../../assets/page/wrong-link.html");
    reply(status, HTML, frame.replace("<!-- sections -->", &sections))
}
