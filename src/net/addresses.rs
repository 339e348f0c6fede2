//! Where a host listens, and by which addresses others can reach it.
//!
//! Our own addresses are read from the system's list of interfaces. Nothing is sent to learn them.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use crate::base::language::{Message, message};

pub const DEFAULT_PORT: u16 = 7878;

/// How the names of interfaces begin that lead to containers, virtual machines and tunnels.
const VIRTUAL_INTERFACES: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtualbox", "tun", "utun"];

#[derive(Clone, Copy, Debug)]
pub struct Listen {
    pub address: SocketAddr,
    /// Whether any free port will do if that one is taken.
    pub or_any_port: bool,
}

impl Listen {
    /// Any free port that only this computer can reach.
    #[cfg(any(test, feature = "bench"))]
    pub const LOOPBACK: Self =
        Self { address: SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0), or_any_port: true };

    pub(super) fn bind(self) -> Result<(TcpListener, SocketAddr), Message> {
        let bound = match TcpListener::bind(self.address) {
            Err(_) if self.or_any_port => TcpListener::bind((self.address.ip(), 0)),
            bound => bound,
        };
        let ready = bound.and_then(|listener| {
            listener.set_nonblocking(true)?;
            let address = listener.local_addr()?;
            Ok((listener, address))
        });
        ready.map_err(|error| self.explain(&error))
    }

    pub(super) fn explain(self, error: &io::Error) -> Message {
        let address = self.address.to_string();
        match error.kind() {
            ErrorKind::AddrInUse => message!("listen-in-use", address = address),
            ErrorKind::AddrNotAvailable => message!("listen-not-ours", address = address),
            _ => message!("listen-failed", address = address),
        }
    }
}

/// The addresses that lead to a listener, the one most likely to work for a phone first. It is
/// loopback if the computer is in no network.
pub(super) fn reachable(listener: SocketAddr) -> Vec<SocketAddr> {
    if !listener.ip().is_unspecified() {
        return vec![listener];
    }
    let mut candidates = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && !address.is_loopback()
        {
            candidates.push((unlikeliness(&interface.name, address), address));
        }
    }
    candidates.sort_unstable();
    if candidates.is_empty() {
        return vec![(Ipv4Addr::LOCALHOST, listener.port()).into()];
    }
    candidates.into_iter().map(|(_, address)| (address, listener.port()).into()).collect()
}

/// The least is that of a real interface in a home's or a school's network.
fn unlikeliness(interface: &str, address: Ipv4Addr) -> [bool; 3] {
    let name = interface.to_lowercase();
    let is_virtual = VIRTUAL_INTERFACES.iter().any(|beginning| name.starts_with(beginning));
    [is_virtual, !address.is_private(), address.octets()[0] != 192]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_containers_and_tunnels() {
        let home = unlikeliness("wlan0", Ipv4Addr::new(10, 0, 0, 7));
        assert!(home < unlikeliness("docker0", Ipv4Addr::new(172, 17, 0, 1)));
        assert!(home < unlikeliness("vEthernet (WSL)", Ipv4Addr::new(192, 168, 80, 1)));
        assert!(home < unlikeliness("eth1", Ipv4Addr::new(203, 0, 113, 5)));
    }
}
