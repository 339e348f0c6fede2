//! Another copy of the app as a guest: it takes a seat, follows the game, and sends its moves.
//!
//! All of it happens on a thread of its own, which tells the window its [`News`]. A request that
//! gets no answer is sent again until it does, which the host's referee makes safe.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use hyper::StatusCode;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::watch;
use tokio::time::sleep;

use super::client::Answer;
use super::{Client, Link};
use crate::base::language::{Language, Message, message};
use crate::engine::rules::Pencil;
use crate::files::formats::{self, Content, Keyword};
use crate::play::Game;
use crate::play::room::{Act, Secret};

const RETRY_AFTER: Duration = Duration::from_secs(1);

/// It lasts until it is dropped.
pub struct Visit {
    acts: UnboundedSender<Act>,
    news: Receiver<News>,
}

pub enum News {
    Seen(Box<Sight>),
    /// The host does not answer. The visit goes on trying.
    HostIsAway,
    /// The host has closed the game, and may open it again. The visit goes on trying.
    Closed,
    /// An act was not carried out, for this reason.
    Refused(Message),
    /// The visit is over, for this reason.
    Ended(Message),
}

/// The game as the host has it.
pub struct Sight {
    pub revision: u64,
    pub game: Game,
    pub has_begun: bool,
    /// The colour of our seat. A spectator has none.
    pub own: Option<Pencil>,
    /// Whether the host has handed our seat to the computer.
    pub is_replaced: bool,
    /// Whether our last turn was played for us.
    pub has_missed_turn: bool,
    pub deadline: Option<Instant>,
}

/// What both tasks of a visit need.
#[derive(Clone)]
struct Visitor {
    client: Client,
    language: Language,
    tell: Arc<dyn Fn(News) + Send + Sync>,
}

impl Visit {
    /// The same `ticket` gets the same seat again. `on_news` is called on another thread.
    pub fn start(
        link: Link,
        name: &str,
        ticket: &Secret,
        language: Language,
        on_news: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let (acts, act_receiver) = unbounded_channel();
        let (news_sender, news) = mpsc::channel();
        let tell = Arc::new(move |news| {
            _ = news_sender.send(news);
            on_news();
        });
        let visitor = Visitor { client: Client { link, token: None }, language, tell };
        let greeting = json!({"name": name, "ticket": ticket.reveal()});
        thread::spawn(move || {
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(visitor.run(greeting, act_receiver)),
                Err(_) => (visitor.tell)(News::Ended(message!("join-unreachable"))),
            }
        });
        Self { acts, news }
    }

    pub fn act(&self, act: Act) {
        // If the thread has ended, it has said why.
        _ = self.acts.send(act);
    }

    pub fn take_news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }
}

impl Visitor {
    async fn run(mut self, greeting: Value, mut acts: UnboundedReceiver<Act>) {
        if let Err(cause) = self.join(&greeting).await {
            return (self.tell)(News::Ended(cause));
        }
        tokio::spawn(self.clone().follow());
        // Only the latest act is sent again, and leaving does not wait for it.
        let (latest, watched) = watch::channel(None);
        tokio::spawn(self.send_acts(watched));
        while let Some(act) = acts.recv().await {
            latest.send_replace(Some(act));
        }
    }

    /// If no seat is free, we watch.
    async fn join(&mut self, greeting: &Value) -> Result<(), Message> {
        let answer = self.client.ask(&self.in_language("join?"), Some(greeting)).await;
        let answer = answer.map_err(|_| message!("join-unreachable"))?;
        match answer.status {
            StatusCode::OK => self.client.token = answer.body["token"].as_str().map(str::to_owned),
            StatusCode::CONFLICT => (self.tell)(News::Refused(message!("room-full"))),
            _ => return Err(cause_in(&answer)),
        }
        Ok(())
    }

    async fn follow(self) {
        let mut query = "game?".to_owned();
        loop {
            let Some(answer) = self.try_once(&query, None).await else {
                // Ask without waiting, to learn at once when the host is back.
                "game?".clone_into(&mut query);
                continue;
            };
            match read_sight(&answer) {
                Ok(sight) => {
                    query = format!("game?after={}&", sight.revision);
                    (self.tell)(News::Seen(Box::new(sight)));
                }
                Err(cause) => return (self.tell)(News::Ended(cause)),
            }
        }
    }

    async fn send_acts(self, mut latest: watch::Receiver<Option<Act>>) {
        while latest.changed().await.is_ok() {
            let answer = loop {
                let body = latest.borrow_and_update().as_ref().map(formats::write_act);
                if let Some(answer) = self.try_once("act?", body.as_ref()).await {
                    break answer;
                }
            };
            if answer.status != StatusCode::OK {
                (self.tell)(News::Refused(cause_in(&answer)));
            }
        }
    }

    /// There is no answer if it is worth asking again, which it then is time for.
    async fn try_once(&self, route: &str, body: Option<&Value>) -> Option<Answer> {
        match self.client.ask(&self.in_language(route), body).await {
            Ok(answer) if answer.status == StatusCode::TOO_MANY_REQUESTS => {}
            Ok(answer) if answer.status == StatusCode::GONE => (self.tell)(News::Closed),
            Ok(answer) if !answer.status.is_server_error() => return Some(answer),
            Ok(answer) if body.is_some() && answer.body["error"].is_string() => {
                return Some(answer);
            }
            Ok(_) | Err(_) => (self.tell)(News::HostIsAway),
        }
        sleep(RETRY_AFTER).await;
        None
    }

    /// `route` ends where another parameter can follow.
    fn in_language(&self, route: &str) -> String {
        format!("{route}lang={}", self.language.code())
    }
}

fn cause_in(answer: &Answer) -> Message {
    match answer.body["error"].as_str() {
        Some(cause) => cause.chars().take(300).collect::<String>().into(),
        None => message!("guest-wrong-link"),
    }
}

fn read_sight(answer: &Answer) -> Result<Sight, Message> {
    let body = &answer.body;
    let (Some(file), Some(revision)) = (body["file"].as_str(), body["revision"].as_u64()) else {
        return Err(cause_in(answer));
    };
    let Content::Game(game) = formats::read(file)?.content else { return Err(cause_in(answer)) };
    let mut seats = body["seats"].as_array().into_iter().flatten();
    let own_seat = seats.find(|seat| seat["seat"] == body["you"]);
    Ok(Sight {
        revision,
        game,
        has_begun: body["phase"] != "lobby",
        own: own_seat.and_then(|seat| Pencil::from_keyword(seat["colour"].as_str()?)),
        is_replaced: own_seat.is_some_and(|seat| seat["computer"] == true),
        has_missed_turn: own_seat.is_some_and(|seat| seat["missed_turn"] == true),
        deadline: answer.time_left.map(|time| Instant::now() + time),
    })
}
