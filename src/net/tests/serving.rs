//! A real host on loopback, and requests written out as a client would send them.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::base::language::Language;
use crate::engine::rules::tests::drive;
use crate::engine::rules::{Driver, Preset};
use crate::files::{formats, storage};
use crate::net::{Host, Hosting, Listen, News, Visit};
use crate::play::Command;
use crate::play::room::tests::{room_for, secret, short_game};
use crate::play::room::{Act, Room, Wish};

const EAST: &str = r#"{"drive": [1, 0]}"#;

struct Served {
    host: Host,
    address: String,
    key: String,
}

impl Served {
    fn start(room: Room, file: Option<&Path>) -> Self {
        let hosting = Hosting {
            listen: Listen::LOOPBACK,
            file: file.map(Path::to_owned),
            computer_pause: Duration::ZERO,
            on_change: Box::new(|_| {}),
        };
        let host = Host::start(room, hosting).unwrap();
        let link = host.links().remove(0);
        let (address, key) = link.trim_start_matches("http://").split_once('/').unwrap();
        Self { address: address.to_owned(), key: key.to_owned(), host }
    }

    fn for_drivers(drivers: &[Driver], file: Option<&Path>) -> Self {
        Self::start(room_for(short_game(Preset::Beginner, drivers, 1), None), file)
    }

    fn send_raw(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        // It may be refused before all of it is sent.
        _ = stream.write_all(text.as_bytes());
        stream
    }

    /// With a `body`, it is posted.
    fn send(&self, path: &str, token: &str, body: &str) -> TcpStream {
        let method = if body.is_empty() { "GET" } else { "POST" };
        let path = path.replace("KEY", &self.key);
        let proof = if token.is_empty() {
            String::new()
        } else {
            format!("Authorization: Bearer {token}\r\n")
        };
        let length = body.len();
        self.send_raw(&format!(
            "{method} {path} HTTP/1.1\r\nConnection: close\r\n{proof}Content-Length: {length}\r\n\r\n{body}"
        ))
    }

    fn get(&self, path: &str) -> (u16, String) {
        answer(self.send(path, "", ""))
    }

    fn join(&self, name: &str) -> String {
        let (_, body) = answer(self.send("/KEY/join", "", &json!({"name": name}).to_string()));
        parsed(&body)["token"].as_str().unwrap().to_owned()
    }

    fn act(&self, token: &str, revision: u64, action: &str) -> u16 {
        let body = format!(r#"{{"revision": {revision}, "action": {action}}}"#);
        answer(self.send("/KEY/act", token, &body)).0
    }
}

/// The status and the body.
fn answer(mut stream: TcpStream) -> (u16, String) {
    let mut bytes = Vec::new();
    _ = stream.read_to_end(&mut bytes);
    let text = String::from_utf8_lossy(&bytes);
    let Some((head, body)) = text.split_once("\r\n\r\n") else { return (0, String::new()) };
    (head[9..12].parse().unwrap(), body.to_owned())
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn each_refusal_has_its_status_and_a_waiting_guest_hears_of_a_move() {
    let served = Served::for_drivers(&[Driver::Human; 2], None);
    assert_eq!(parsed(&served.get("/KEY/state").1)["phase"], "lobby");
    let [sara, omid] = ["Sara", "Omid"].map(|name| served.join(name));
    assert_eq!(answer(served.send("/KEY/join", "", r#"{"name": "Late"}"#)).0, 409);
    let waiting = served.send("/KEY/state?after=2", "", "");

    assert_eq!(served.act("", 2, EAST), 401);
    assert_eq!(served.act("nonsense", 2, EAST), 401);
    assert_eq!(served.act(&omid, 2, EAST), 403);
    assert_eq!(served.act(&sara, 2, r#"{"next": true}"#), 403);
    assert_eq!(served.act(&sara, 1, EAST), 409);
    for illegal in [r#"{"drive": [3, 3]}"#, r#"{"drive": [1e99, 0]}"#, r#"{"fly": 1}"#, "null"] {
        assert_eq!(served.act(&sara, 2, illegal), 422, "{illegal}");
    }
    assert_eq!([served.act(&sara, 2, EAST), served.act(&sara, 2, EAST)], [200, 200]);

    let state = parsed(&answer(waiting).1);
    assert_eq!([&state["revision"], &state["seat"], &state["race"]["cars"][0]["moves"]], [3, 1, 1]);
}

#[test]
fn after_a_restart_the_same_key_and_seats_work_and_the_file_shows_no_secret() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club.race.json");
    let served = Served::for_drivers(&[Driver::Human; 2], Some(&file));
    let [sara, omid] = ["Sara", "Omid"].map(|name| served.join(name));
    assert_eq!(served.act(&sara, 2, EAST), 200);
    // It is read while the host still runs, as a killed one would have left it.
    let room = storage::read_kept(&file, formats::read_room).unwrap();
    let waiting = served.send("/KEY/state?after=3", "", "");
    drop(served);
    assert_ne!(answer(waiting).0, 200);

    let served = Served::start(room, Some(&file));
    assert_eq!([served.act(&sara, 2, EAST), served.act(&omid, 3, EAST)], [200, 200]);
    assert_eq!(served.host.room().game(0).race().steps().len(), 2);

    let opened = storage::open_native(&file).unwrap();
    assert_eq!(opened.warnings, []);
    let formats::Content::Game(game) = opened.content else { panic!("it is no race") };
    assert_eq!(served.get("/KEY/race.json").1, formats::write_game(&game));
    for route in ["race.json", "state", "game", "view"] {
        let (_, text) = served.get(&format!("/KEY/{route}"));
        assert!(!text.contains(&sara) && !text.contains(&served.key), "{route}");
    }
}

#[test]
fn bad_requests_are_refused_while_the_game_goes_on() {
    let served = Served::for_drivers(&[Driver::Human, Driver::NOVICE], None);
    let sara = served.join("<img src=x>");
    let _stalled: Vec<_> = (0..20).map(|_| served.send_raw("GET /")).collect();

    assert_eq!(answer(served.send_raw("\x16\x03 nonsense\r\n\r\n")).0, 400);
    assert_eq!(answer(served.send("/KEY/act", &sara, "{")).0, 400);
    assert_eq!(answer(served.send("/KEY/join", "", &"[".repeat(5000))).0, 400);
    assert_eq!(answer(served.send("/KEY/join", "", r#"{"name": 5}"#)).0, 400);
    assert_eq!(served.get("/KEY/state?after=soon").0, 400);
    assert_eq!(served.get("/KEY/join").0, 405);
    let huge = format!("POST /{}/join HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n", served.key);
    assert_eq!(answer(served.send_raw(&huge)).0, 413);
    for path in ["/KEY/../../Cargo.toml", "/assets/../../Cargo.toml", "/", "/wrongwrong"] {
        assert_eq!(served.get(path).0, 404, "{path}");
    }
    assert!(served.get("/wrongwrong").1.contains("scan"));

    assert_eq!(served.act(&sara, 1, EAST), 200);
    let after_computer = parsed(&served.get("/KEY/state?after=2").1);
    assert_eq!(after_computer["race"]["round"], 2);
}

#[test]
fn the_page_is_small_and_loads_nothing_from_elsewhere() {
    let served = Served::for_drivers(&[Driver::Human], None);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/page");
    let mut names = vec!["regular.ttf".to_owned(), "bold.ttf".to_owned(), "icons.ttf".to_owned()];
    let listed = storage::list_folder(&folder).unwrap().into_iter().map(|entry| entry.name);
    names.extend(listed.filter(|name| matches!(name.rsplit('.').next(), Some("js" | "css"))));
    let mut bytes = served.get("/KEY").1.len();
    for name in names {
        let mut whole = Vec::new();
        served.send(&format!("/assets/{name}"), "", "").read_to_end(&mut whole).unwrap();
        assert!(whole.starts_with(b"HTTP/1.1 200"), "{name}");
        assert!(String::from_utf8_lossy(&whole).contains("default-src 'self'"), "{name}");
        bytes += whole.len();
    }
    assert!(bytes < 400_000, "{bytes}");
}

#[test]
fn another_copy_of_the_app_joins_moves_and_is_told_when_the_host_has_gone() {
    let served = Served::for_drivers(&[Driver::Human], None);
    let link = format!(" {}/{} ", served.address, served.key.to_uppercase()).parse().unwrap();
    let (bell, rung) = mpsc::channel();
    let on_news = move || _ = bell.send(());
    let visit = Visit::start(link, "Sara", &secret("ticket"), Language::default(), on_news);
    let next_news = || rung.recv().ok().and_then(|()| visit.take_news());

    let Some(News::Seen(sight)) = next_news() else { panic!("nothing was seen") };
    assert_eq!(sight.own, Some(sight.game.lineup().players()[0].pencil));
    visit.act(Act { revision: sight.revision, wish: Wish::Give(Command::Play(drive(1, 0))) });
    let Some(News::Seen(sight)) = next_news() else { panic!("the move was not seen") };
    assert_eq!(sight.game.race().steps().len(), 1);
    drop(served);
    assert!(matches!(next_news(), Some(News::Closed | News::HostIsAway)));
}

#[test]
fn whoever_waits_for_news_is_told_that_the_game_is_closed() {
    let served = Served::for_drivers(&[Driver::Human], None);
    let get = |route| format!("GET /{}/{route} HTTP/1.1\r\nHost: here\r\n\r\n", served.key);
    let mut stream = TcpStream::connect(&served.address).unwrap();
    // Once the first is answered, the host has the second too.
    stream.write_all((get("state") + &get("state?after=99")).as_bytes()).unwrap();
    stream.read_exact(&mut [0]).unwrap();
    drop(served);
    let mut answers = String::new();
    stream.read_to_string(&mut answers).unwrap();
    assert!(answers.contains("410 Gone") && answers.contains("closed the game"), "{answers}");
}
