//! Tests of hosting. Those that use the network use loopback, and only their own listener.

mod bad_network;
mod serving;
