//! The words of the page itself, from our catalogues.

use serde_json::{Value, json};

use crate::base::language::{Language, message};

pub fn of(language: Language) -> Value {
    let languages =
        Language::all().map(|other| json!({"code": other.code(), "name": other.name()}));
    let mut words = json!({
        "language": language.code(),
        "direction": if language.is_right_to_left() { "rtl" } else { "ltr" },
        "languages": languages.collect::<Value>(),
    });
    for (name, message) in [
        ("app", message!("app-name")),
        ("numerals", message!("language-numerals")),
        ("name", message!("guest-name")),
        ("join", message!("guest-join")),
        ("go", message!("guest-go")),
        ("cancel", message!("cancel")),
        ("more", message!("guest-more")),
        ("fewer", message!("guest-fewer")),
        ("map", message!("guest-map")),
        ("hostIsAway", message!("guest-host-gone")),
        ("gameIsClosed", message!("guest-game-closed")),
        ("gameIsGone", message!("guest-game-gone")),
    ] {
        words[name] = language.say(&message).into();
    }
    words
}
