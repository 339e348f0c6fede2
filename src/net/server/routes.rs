//! What each request is answered with. `docs/together.md` lists the routes.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::http::request::Parts;
use hyper::{Method, StatusCode};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::gate::{Caller, Gate};
use super::reply::{Failure, JSON, Reply, json_reply, reply};
use super::{Peer, assets};
use crate::base::language::{Language, message};
use crate::files::formats;
use crate::net::referee::RefereeHandle;
use crate::net::{state, view};
use crate::play::room::{Act, Denial, Guest, Request, Room, Secret};

/// The purchases for twelve cars take a quarter of it.
const MAX_BODY_BYTES: usize = 8 * 1024;
const BODY_TIME: Duration = Duration::from_secs(5);
/// How long a request waits for a later revision. Proxies often give up after 30 s.
const MAX_WAIT: Duration = Duration::from_secs(24);

pub struct Routes {
    referee: RefereeHandle,
    gate: Mutex<Gate>,
    /// Each report as it was last made, with the revision or the race that it is of. Many guests
    /// wait for the same one.
    reports: Mutex<HashMap<ReportKey, (u64, Bytes)>>,
}

/// What a guest may ask to be told.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Report {
    State,
    /// The state with the whole game, for another copy of the app.
    Game,
    RaceFile,
    View,
    Sheet,
}

/// A report, the seat that it is for, and the code of its language.
type ReportKey = (Report, Option<usize>, &'static str);

/// A request for something in the room, from someone who knows its key.
struct Call<'a> {
    head: &'a Parts,
    token: Option<&'a str>,
    language: Language,
}

impl Routes {
    pub fn new(referee: RefereeHandle) -> Self {
        Self { referee, gate: Mutex::default(), reports: Mutex::default() }
    }

    pub async fn answer(&self, request: hyper::Request<Incoming>, peer: &Peer) -> Reply {
        let (head, body) = request.into_parts();
        let path = head.uri.path().trim_start_matches('/');
        let (key, route) = path.split_once('/').map_or((path, None), |(a, b)| (a, Some(b)));
        if key == "assets"
            && let Some(asset) = route.and_then(assets::named)
        {
            return asset;
        }
        let language = parameter(&head, "lang").and_then(Language::from_code).unwrap_or_default();
        let call = Call { head: &head, token: bearer_token(&head), language };
        // A phone's keyboard may begin with a capital.
        let is_invited = self.referee.room().key.is(&key.to_ascii_lowercase());
        let Some(wait) = self.admit(&call, is_invited, peer) else {
            let failure = Failure(StatusCode::TOO_MANY_REQUESTS, message!("guest-too-often"));
            return match route {
                None => assets::wrong_link(failure.0),
                Some(_) => failure.into_reply(language),
            };
        };
        if !wait.is_zero() {
            sleep(wait).await;
        }
        if !is_invited {
            return assets::wrong_link(StatusCode::NOT_FOUND);
        }
        peer.is_invited.store(true, Ordering::Relaxed);
        let outcome = match route {
            None => Ok(assets::page()),
            Some("") => Ok(redirect_to_page(key)),
            Some(route) => self.route(route, &call, body).await,
        };
        outcome.unwrap_or_else(|failure| failure.into_reply(language))
    }

    fn admit(&self, call: &Call, is_invited: bool, peer: &Peer) -> Option<Duration> {
        let seat = call.seat_in(&self.referee.room());
        let caller = match seat {
            Ok(Some(seat)) if is_invited => Caller::Seat(seat),
            _ => Caller::Stranger(origin(call.head, peer.address)),
        };
        lock(&self.gate).admit(caller, !is_invited || seat.is_err(), Instant::now())
    }

    async fn route(&self, route: &str, call: &Call<'_>, body: Incoming) -> Result<Reply, Failure> {
        let is_post = matches!(route, "join" | "act");
        if is_post != (call.head.method == Method::POST) {
            return Err(Failure(StatusCode::METHOD_NOT_ALLOWED, message!("guest-no-such-route")));
        }
        let report = match route {
            "join" => return self.join(&read_body(body).await?).await,
            "act" => return self.act(call, body).await,
            "state" => Report::State,
            "game" => Report::Game,
            "race.json" => Report::RaceFile,
            "view" => Report::View,
            "sheet" => Report::Sheet,
            _ => return Err(Failure(StatusCode::NOT_FOUND, message!("guest-no-such-route"))),
        };
        if let Some(after) = parameter(call.head, "after") {
            let after = after.parse().map_err(|_| no_revision())?;
            self.wait_for_revision(call, after).await?;
        }
        self.report(report, &self.referee.room(), call)
    }

    async fn wait_for_revision(&self, call: &Call<'_>, after: u64) -> Result<(), Failure> {
        let mut rooms = self.referee.watch();
        let has_news = |room: &Arc<Room>| match call.seat_in(room) {
            Ok(viewer) => room.revision_for(viewer) > after,
            Err(_) => true,
        };
        match timeout(MAX_WAIT, rooms.wait_for(has_news)).await {
            Ok(Err(_)) => Err(Failure::game_is_closed()),
            Ok(Ok(_)) | Err(_) => Ok(()),
        }
    }

    async fn join(&self, body: &Value) -> Result<Reply, Failure> {
        let no_name = || Failure::malformed(message!("guest-no-name"));
        let name = body["name"].as_str().ok_or_else(no_name)?;
        let draw =
            || Secret::new_token().map_err(|it| Failure(StatusCode::INTERNAL_SERVER_ERROR, it));
        let ticket = match &body["ticket"] {
            Value::Null => draw()?,
            given => {
                let ticket = given.as_str().and_then(Secret::read);
                ticket.ok_or_else(|| Failure::malformed(message!("guest-bad-ticket")))?
            }
        };
        let room = self.ask(Request::Join(Guest::new(name, draw()?, ticket.clone()))).await?;
        let seat = room.seat_with_ticket(ticket.reveal()).ok_or(Denial::NoFreeSeat)?;
        let token = room.seats()[seat].guest().map(|guest| guest.token.reveal());
        Ok(json_reply(&json!({"seat": room.public_number(seat), "token": token})))
    }

    async fn act(&self, call: &Call<'_>, body: Incoming) -> Result<Reply, Failure> {
        let body = read_body(body).await;
        call.seat_in(&self.referee.room())?;
        let token = call.token.ok_or(Denial::UnknownToken)?.to_owned();
        let body = body?;
        let revision = body["revision"].as_u64().ok_or_else(no_revision)?;
        let wish = formats::read_wish(&body["action"])
            .map_err(|cause| Failure(StatusCode::UNPROCESSABLE_ENTITY, cause))?;
        let room = self.ask(Request::Act { token, act: Act { revision, wish } }).await?;
        self.report(Report::State, &room, call)
    }

    async fn ask(&self, request: Request) -> Result<Arc<Room>, Failure> {
        Ok(self.referee.ask(request).wait().await.ok_or_else(Failure::game_is_closed)??)
    }

    fn report(&self, report: Report, room: &Room, call: &Call) -> Result<Reply, Failure> {
        let viewer = call.seat_in(room)?;
        let table = room.table_of(viewer);
        let language = call.language;
        let (key, edition) = match report {
            Report::Sheet => ((report, None, language.code()), view::sheet_number(room)),
            _ => ((report, viewer, language.code()), room.revision()),
        };
        let mut reports = lock(&self.reports);
        let body = match reports.get(&key) {
            Some((made_of, body)) if *made_of == edition => body.clone(),
            _ => Bytes::from(report.text(room, viewer, language)),
        };
        reports.insert(key, (edition, body.clone()));
        let mut reply = reply(StatusCode::OK, JSON, body);
        if let Some(time) = room.time_left(table, Instant::now()) {
            reply.headers_mut().insert("milliseconds-left", (time.as_millis() as u64).into());
        }
        Ok(reply)
    }
}

impl Report {
    fn text(self, room: &Room, viewer: Option<usize>, language: Language) -> String {
        let race_file = || formats::write_game(room.game(room.table_of(viewer)));
        match self {
            Self::State => state::state(room, viewer).to_string(),
            Self::Game => {
                let mut state = state::state(room, viewer);
                state["file"] = race_file().into();
                state.to_string()
            }
            Self::RaceFile => race_file(),
            Self::View => view::view(room, viewer, language).to_string(),
            Self::Sheet => view::sheet(room, language).to_string(),
        }
    }
}

impl Call<'_> {
    /// A spectator has no token, and so no seat.
    fn seat_in(&self, room: &Room) -> Result<Option<usize>, Denial> {
        self.token.map(|token| room.seat_with_token(token).ok_or(Denial::UnknownToken)).transpose()
    }
}

fn no_revision() -> Failure {
    Failure::malformed(message!("guest-no-revision"))
}

/// What they guard is whole after each statement, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// None of ours needs escaping.
fn parameter<'a>(head: &'a Parts, name: &str) -> Option<&'a str> {
    let mut pairs = head.uri.query()?.split('&').filter_map(|pair| pair.split_once('='));
    pairs.find(|&(key, _)| key == name).map(|(_, value)| value)
}

fn bearer_token(head: &Parts) -> Option<&str> {
    let value = head.headers.get(header::AUTHORIZATION)?.to_str().ok()?;
    let (scheme, token) = value.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Where a request comes from. Only a proxy on this computer is believed when it says so.
fn origin(head: &Parts, peer: IpAddr) -> IpAddr {
    let forwarded = || {
        let list = head.headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse().ok()
    };
    if peer.is_loopback() { forwarded().unwrap_or(peer) } else { peer }
}

/// The page finds its files from a link that does not end in a slash.
fn redirect_to_page(key: &str) -> Reply {
    let mut reply = reply(StatusCode::TEMPORARY_REDIRECT, JSON, "{}");
    if let Ok(location) = HeaderValue::try_from(format!("../{key}")) {
        reply.headers_mut().insert(header::LOCATION, location);
    }
    reply
}

async fn read_body(body: Incoming) -> Result<Value, Failure> {
    let too_large = || {
        let cause = message!("guest-too-large", limit = MAX_BODY_BYTES);
        Failure(StatusCode::PAYLOAD_TOO_LARGE, cause)
    };
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    let bytes = match timeout(BODY_TIME, Limited::new(body, MAX_BODY_BYTES).collect()).await {
        Ok(Ok(collected)) => collected.to_bytes(),
        // If it has broken off instead, nobody is left to read the answer.
        Ok(Err(_)) => return Err(too_large()),
        Err(_) => return Err(Failure(StatusCode::REQUEST_TIMEOUT, message!("guest-too-slow"))),
    };
    serde_json::from_slice(&bytes).map_err(|_| Failure::malformed(message!("guest-not-json")))
}
