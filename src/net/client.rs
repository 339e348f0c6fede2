//! Requests to a host, by the link to its room.

use std::fmt;
use std::io;
use std::str::FromStr;
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::Bytes;
use hyper::client::conn::http1;
use hyper::{Method, StatusCode, Uri, header};
use hyper_util::rt::TokioIo;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::base::language::{Message, in_ascii_digits, is_direction_mark, message};
use crate::play::room::Secret;

/// That of the largest file, and its escapes.
const MAX_ANSWER_BYTES: usize = 48 << 20;
const CONNECT_TIME: Duration = Duration::from_secs(5);
/// Longer than a host holds a request.
const ANSWER_TIME: Duration = Duration::from_secs(35);

/// Where a room is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// With the port.
    host: String,
    path: String,
}

#[derive(Clone)]
pub struct Client {
    pub link: Link,
    pub token: Option<String>,
}

pub struct Answer {
    pub status: StatusCode,
    /// It is `null` unless the answer is JSON.
    pub body: Value,
    /// For the turn, if it has a clock.
    pub time_left: Option<Duration>,
}

impl Link {
    pub fn key(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "http://{}{}", self.host, self.path)
    }
}

impl FromStr for Link {
    type Err = Message;

    /// As someone may type it: with or without `http://`, in capitals, in Persian digits.
    fn from_str(text: &str) -> Result<Self, Message> {
        let text = in_ascii_digits(text).replace(is_direction_mark, "").to_lowercase();
        let text = text.trim();
        if text.starts_with("https://") {
            return Err(message!("join-needs-browser"));
        }
        let whole = format!("http://{}", text.trim_start_matches("http://"));
        let uri: Uri = whole.parse().map_err(|_| message!("join-not-a-link"))?;
        let host = uri.host().ok_or(message!("join-not-a-link"))?;
        let host = format!("{host}:{}", uri.port_u16().unwrap_or(80));
        let link = Self { host, path: uri.path().trim_end_matches('/').to_owned() };
        let is_key = Secret::read(link.key()).is_some();
        if is_key { Ok(link) } else { Err(message!("join-not-a-link")) }
    }
}

impl Client {
    /// A request with a `body` is posted. It fails if the host cannot be reached, or falls silent.
    pub async fn ask(&self, route: &str, body: Option<&Value>) -> io::Result<Answer> {
        let stream = timeout(CONNECT_TIME, TcpStream::connect(&self.link.host)).await??;
        stream.set_nodelay(true)?;
        let answer = timeout(ANSWER_TIME, self.exchange(stream, route, body)).await?;
        answer.map_err(io::Error::other)
    }

    async fn exchange(
        &self,
        stream: TcpStream,
        route: &str,
        body: Option<&Value>,
    ) -> Result<Answer, Box<dyn std::error::Error + Send + Sync>> {
        let mut request = hyper::Request::builder()
            .method(if body.is_some() { Method::POST } else { Method::GET })
            .uri(format!("{}/{route}", self.link.path))
            .header(header::HOST, &self.link.host);
        if let Some(token) = &self.token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let text = body.map(Value::to_string).unwrap_or_default();
        let request = request.body(Full::new(Bytes::from(text)))?;

        let (mut sender, connection) = http1::handshake(TokioIo::new(stream)).await?;
        tokio::spawn(connection);
        let (head, body) = sender.send_request(request).await?.into_parts();
        let bytes = Limited::new(body, MAX_ANSWER_BYTES).collect().await?.to_bytes();
        let time_left = head.headers.get("milliseconds-left");
        let time_left = time_left.and_then(|value| value.to_str().ok()?.parse::<u32>().ok());
        Ok(Answer {
            status: head.status,
            body: serde_json::from_slice(&bytes).unwrap_or_default(),
            time_left: time_left.map(|milliseconds| Duration::from_millis(milliseconds.into())),
        })
    }
}
