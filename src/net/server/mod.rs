//! The HTTP side of a host: hyper, on one thread of tokio.
//!
//! This file accepts connections, and bounds how many there are and how long each may dawdle.
//! `routes` answers their requests, once the `gate` has let them through.

mod assets;
mod gate;
mod reply;
mod routes;

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use self::routes::Routes;
use super::referee::RefereeHandle;

/// Below the number of files that Linux lets a program have open, so that saving still works.
const MAX_CONNECTIONS: usize = 900;
/// A whole class may come from one address. A proxy on this computer is not held to it.
const MAX_CONNECTIONS_OF_ONE_ADDRESS: usize = 250;
const MAX_HEAD_BYTES: usize = 16 * 1024;
/// For the head of a request, and so also for a connection that is kept open between two.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// Longer than any request is held, so only a peer that does not read its answer is cut off.
const SILENCE_TIME: Duration = Duration::from_secs(45);
/// For telling those who wait for news that the game is closed.
const PARTING_TIME: Duration = Duration::from_millis(100);

/// The other end of a connection.
struct Peer {
    address: IpAddr,
    /// Whether it has shown that it knows the room's key.
    is_invited: AtomicBool,
    /// Whether a request has come since this was last looked at.
    has_spoken: AtomicBool,
}

/// What the server's thread has to run. It ends when the referee does, and closes everything.
pub fn prepare(
    listener: std::net::TcpListener,
    referee: RefereeHandle,
) -> io::Result<impl FnOnce() + Send> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let listener = {
        let _inside = runtime.enter();
        TcpListener::from_std(listener)?
    };
    Ok(move || {
        let mut rooms = referee.watch();
        runtime.spawn(accept(listener, Arc::new(Routes::new(referee))));
        runtime.block_on(async {
            while rooms.changed().await.is_ok() {}
            sleep(PARTING_TIME).await;
        });
    })
}

async fn accept(listener: TcpListener, routes: Arc<Routes>) {
    // The oldest first.
    let mut open: Vec<(Arc<Peer>, JoinHandle<()>)> = Vec::new();
    loop {
        let accepted = listener.accept().await;
        open.retain(|(_, task)| !task.is_finished());
        let Ok((stream, from)) = accepted else {
            // The system may have run out of files sooner than we have.
            close_oldest_stranger(&mut open, None);
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        let address = from.ip().to_canonical();
        if make_room(&mut open, address) {
            let peer = Peer { address, is_invited: false.into(), has_spoken: false.into() };
            let peer = Arc::new(peer);
            let task = tokio::spawn(converse(stream, Arc::clone(&peer), Arc::clone(&routes)));
            open.push((peer, task));
        }
    }
}

/// Whether one more connection from `address` may be served. Those who have not shown the key
/// give way to it, so they cannot keep the guests out by holding connections open.
fn make_room(open: &mut Vec<(Arc<Peer>, JoinHandle<()>)>, address: IpAddr) -> bool {
    let from_there = open.iter().filter(|(peer, _)| peer.address == address).count();
    if from_there >= MAX_CONNECTIONS_OF_ONE_ADDRESS && !address.is_loopback() {
        return close_oldest_stranger(open, Some(address));
    }
    open.len() < MAX_CONNECTIONS || close_oldest_stranger(open, None)
}

/// Returns whether there was one, `from` that address if one is given.
fn close_oldest_stranger(
    open: &mut Vec<(Arc<Peer>, JoinHandle<()>)>,
    from: Option<IpAddr>,
) -> bool {
    let oldest = open.iter().position(|(peer, _)| {
        !peer.is_invited.load(Ordering::Relaxed) && from.is_none_or(|from| from == peer.address)
    });
    let Some(oldest) = oldest else { return false };
    open.remove(oldest).1.abort();
    true
}

async fn converse(stream: TcpStream, peer: Arc<Peer>, routes: Arc<Routes>) {
    // An answer is sent whole, and someone is waiting for it.
    _ = stream.set_nodelay(true);
    let service = service_fn(|request| async {
        peer.has_spoken.store(true, Ordering::Relaxed);
        Ok::<_, Infallible>(routes.answer(request, &peer).await)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection);
    while timeout(SILENCE_TIME, &mut connection).await.is_err() {
        if !peer.has_spoken.swap(false, Ordering::Relaxed) {
            break;
        }
    }
}
