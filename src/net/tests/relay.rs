//! A relay in this process, on loopback.

use std::net::Ipv4Addr;

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use tokio::runtime::{Builder, Runtime};

pub struct LocalRelay {
    pub url: String,
    _server: Server,
    _runtime: Runtime,
}

impl LocalRelay {
    pub fn start() -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
        let server = runtime.block_on(Server::spawn(config)).unwrap();
        let url = format!("http://{}", server.http_addr().unwrap());
        Self { url, _server: server, _runtime: runtime }
    }
}
