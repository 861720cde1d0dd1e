//! A bad network between two programs on loopback. The tests of real processes use it too.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::{thread, time::Duration};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Weather {
    #[default]
    Fair,
    /// Splits and delays the stream, and cuts each connection at a random byte.
    Stormy,
    /// Swallows everything, and closes nothing.
    Silent,
    /// Holds everything back until the weather changes.
    Frozen,
    /// Flips a bit of the next data, and turns fair.
    Garbling,
}

#[derive(Default)]
struct Shared {
    weather: Weather,
    /// By the number of the connection, as both of its directions may cut it.
    cuts: HashSet<usize>,
    seen: Vec<u8>,
    /// Connections to the host that were cut without its being told.
    dangling: Vec<TcpStream>,
    stopped: bool,
}

pub struct Proxy {
    pub address: SocketAddr,
    shared: Arc<Mutex<Shared>>,
}

impl Proxy {
    pub fn new(host: SocketAddr, seed: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), shared: Arc::default() };
        let shared = proxy.shared.clone();
        let mut rng = fastrand::Rng::with_seed(seed);
        thread::spawn(move || {
            let guests = listener.incoming().take_while(|_| !shared.lock().unwrap().stopped);
            for (connection, guest) in guests.flatten().enumerate() {
                let Ok(host) = TcpStream::connect(host) else { continue };
                for (from, to, to_host) in [(&guest, &host, true), (&host, &guest, false)] {
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let (rng, shared) = (rng.fork(), shared.clone());
                    thread::spawn(move || {
                        Pipe { connection, from, to, to_host, rng, shared }.run();
                    });
                }
            }
        });
        proxy
    }

    pub fn set(&self, weather: Weather) {
        self.shared.lock().unwrap().weather = weather;
    }

    pub fn cuts(&self) -> usize {
        self.shared.lock().unwrap().cuts.len()
    }

    /// Whether these bytes have passed.
    pub fn saw(&self, bytes: &[u8]) -> bool {
        self.shared.lock().unwrap().seen.windows(bytes.len()).any(|window| window == bytes)
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.shared.lock().unwrap().stopped = true;
        let _ = TcpStream::connect(self.address);
    }
}

/// One direction of one connection.
struct Pipe {
    connection: usize,
    from: TcpStream,
    to: TcpStream,
    to_host: bool,
    rng: fastrand::Rng,
    shared: Arc<Mutex<Shared>>,
}

impl Pipe {
    fn run(mut self) {
        let _ = self.to.set_nodelay(true);
        // From inside the greeting to some twenty moves after the game has been sent.
        let mut until_cut = self.rng.usize(..6000);
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = self.from.read(&mut buffer) {
            let data = &mut buffer[..count];
            match self.weather_for(data) {
                Weather::Silent => return,
                Weather::Stormy => {
                    self.dribble(&data[..count.min(until_cut)]);
                    let Some(rest) = until_cut.checked_sub(count) else { return self.cut() };
                    until_cut = rest;
                }
                _ => drop(self.to.write_all(data)),
            }
        }
        let shared = self.shared.lock().unwrap();
        let ends = |stream: &TcpStream| stream.local_addr().ok();
        if shared.weather != Weather::Silent
            && !shared.dangling.iter().any(|stream| ends(stream) == ends(&self.to))
        {
            let _ = self.to.shutdown(Shutdown::Both);
        }
    }

    fn weather_for(&self, data: &mut [u8]) -> Weather {
        let is_frozen = |shared: &Shared| shared.weather == Weather::Frozen && !shared.stopped;
        while is_frozen(&self.shared.lock().unwrap()) {
            thread::sleep(Duration::from_millis(1));
        }
        let mut shared = self.shared.lock().unwrap();
        shared.seen.extend(&*data);
        match shared.weather {
            Weather::Garbling => {
                data[data.len() - 1] ^= 1;
                shared.weather = Weather::Fair;
            }
            Weather::Silent => {
                shared.dangling.extend([&self.from, &self.to].map(|it| it.try_clone().unwrap()));
            }
            _ => {}
        }
        shared.weather
    }

    fn dribble(&mut self, mut data: &[u8]) {
        while !data.is_empty() {
            let (piece, rest) = data.split_at(self.rng.usize(1..=data.len()));
            let _ = self.to.write_all(piece);
            if self.rng.u8(..4) == 0 {
                thread::sleep(Duration::from_micros(self.rng.u64(..400)));
            }
            data = rest;
        }
    }

    fn cut(mut self) {
        let (guest, host) = if self.to_host { (self.from, self.to) } else { (self.to, self.from) };
        let mut shared = self.shared.lock().unwrap();
        shared.cuts.insert(self.connection);
        let _ = guest.shutdown(Shutdown::Both);
        if self.rng.u8(..4) == 0 {
            shared.dangling = vec![host];
        } else {
            let _ = host.shutdown(Shutdown::Both);
        }
    }
}
