//! Answers, and the status that each kind of refusal has.

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{self, HeaderValue};
use hyper::{Response, StatusCode};
use serde_json::{Value, json};

use crate::base::language::{Language, Message, message};
use crate::play::Refusal;
use crate::play::room::Denial;

pub type Reply = Response<Full<Bytes>>;

pub const JSON: &str = "application/json";
pub const HTML: &str = "text/html; charset=utf-8";

/// The page may load and run only what we serve. Even a name that got in as markup could not act.
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A request that is not carried out.
pub struct Failure(pub StatusCode, pub Message);

pub fn reply(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> Reply {
    let mut reply = Response::new(Full::new(body.into()));
    *reply.status_mut() = status;
    for (name, value) in [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        // The link is the key to the room.
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        reply.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    reply
}

pub fn json_reply(value: &Value) -> Reply {
    reply(StatusCode::OK, JSON, value.to_string())
}

impl Failure {
    pub fn malformed(cause: Message) -> Self {
        Self(StatusCode::BAD_REQUEST, cause)
    }

    pub fn game_is_closed() -> Self {
        Self(StatusCode::GONE, message!("guest-game-closed"))
    }

    pub fn into_reply(self, language: Language) -> Reply {
        let Self(status, cause) = self;
        let mut reply = reply(status, JSON, json!({"error": language.say(&cause)}).to_string());
        let advice = match status {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer")),
            StatusCode::TOO_MANY_REQUESTS => Some((header::RETRY_AFTER, "2")),
            _ => None,
        };
        if let Some((name, value)) = advice {
            reply.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        reply
    }
}

impl From<Denial> for Failure {
    fn from(denial: Denial) -> Self {
        let status = match &denial {
            Denial::UnknownToken => StatusCode::UNAUTHORIZED,
            Denial::NotBegun | Denial::Refused(Refusal::NotYourTurn | Refusal::HostOnly) => {
                StatusCode::FORBIDDEN
            }
            Denial::NoFreeSeat | Denial::OutOfDate => StatusCode::CONFLICT,
            Denial::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
            // The cause names a file of the host's, which is no business of a guest.
            Denial::NotKept(_) => {
                return Self(StatusCode::SERVICE_UNAVAILABLE, message!("guest-not-kept"));
            }
        };
        Self(status, denial.into())
    }
}
