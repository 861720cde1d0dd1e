//! From a short code to an encrypted channel. No I/O.
//!
//! SPAKE2 turns the code into a strong key, and gives whoever lacks it one guess for each
//! connection. That key is the pre-shared key of a Noise handshake, which proves it to both.

use snow::{Builder, HandshakeState, TransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::SMALL_FRAME;
use super::version::{NEWEST, OLDEST, WITHOUT_RENJU};
use crate::{Code, Rejection, error::LinkFault};

const MAGIC: &[u8] = b"gomoku";
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const SHARE_BYTES: usize = 33;

type Exchange = Spake2<Ed25519Group>;

/// What a connection is for. Each has its own code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Play = 0,
    Watch = 1,
}

impl Role {
    fn identities(self) -> (Identity, Identity) {
        let guest: &[u8] = match self {
            Self::Play => b"gomoku player",
            Self::Watch => b"gomoku watcher",
        };
        (Identity::new(guest), Identity::new(b"gomoku host"))
    }
}

/// What the host says in the clear.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Reply<'a> {
    /// The host speaks this version, which the guest does not.
    OtherVersion(u8),
    /// The version that was picked, and the host's SPAKE2 share.
    Challenge(u8, &'a [u8]),
    /// The proof waits for its turn.
    Wait,
    WrongCode,
    /// The second Noise message.
    Accept(&'a [u8]),
    /// Online: the proof is not checked, as too many have been wrong.
    Locked,
}

impl<'a> Reply<'a> {
    pub fn read(frame: &'a [u8]) -> Result<Self, LinkFault> {
        match frame.strip_prefix(MAGIC) {
            Some([0, version, ..]) => Ok(Self::OtherVersion(*version)),
            Some([1, version, share @ ..]) => Ok(Self::Challenge(*version, share)),
            Some([2, ..]) => Ok(Self::Wait),
            Some([3, ..]) => Ok(Self::WrongCode),
            Some([4, noise @ ..]) => Ok(Self::Accept(noise)),
            Some([5, ..]) => Ok(Self::Locked),
            _ => Err(LinkFault::Foreign),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        match *self {
            Self::OtherVersion(version) => [MAGIC, &[0, version]].concat(),
            Self::Challenge(version, share) => [MAGIC, &[1, version], share].concat(),
            Self::Wait => [MAGIC, &[2]].concat(),
            Self::WrongCode => [MAGIC, &[3]].concat(),
            Self::Accept(noise) => [MAGIC, &[4], noise].concat(),
            Self::Locked => [MAGIC, &[5]].concat(),
        }
    }
}

/// A guest who has sent its greeting.
pub(crate) struct SentGreeting {
    exchange: Exchange,
    greeting: Vec<u8>,
}

impl SentGreeting {
    /// Offers the versions up to `newest`.
    pub fn new(code: &Code, role: Role, newest: u8) -> Self {
        let (guest, host) = role.identities();
        let (exchange, share) = Exchange::start_a(&Password::new(code.password()), &guest, &host);
        Self { exchange, greeting: [MAGIC, &[WITHOUT_RENJU, newest, role as u8], &share].concat() }
    }

    pub fn greeting(&self) -> &[u8] {
        &self.greeting
    }

    /// Takes the version that the host picked and its share, and returns the proof to send.
    pub fn prove(self, version: u8, share: &[u8]) -> Result<(SentProof, Vec<u8>), LinkFault> {
        let key = self.exchange.finish(share).map_err(|_| LinkFault::Foreign)?;
        let challenge = Reply::Challenge(version, share).to_bytes();
        let mut noise = noise(&key, &self.greeting, &challenge, true);
        let proof = write(&mut noise);
        Ok((SentProof(noise), proof))
    }
}

/// A guest who has sent its proof.
pub(crate) struct SentProof(HandshakeState);

impl SentProof {
    /// Checks that the host knows the code too.
    pub fn finish(mut self, acceptance: &[u8]) -> Result<TransportState, LinkFault> {
        self.0.read_message(acceptance, &mut [0; SMALL_FRAME]).map_err(|_| LinkFault::Tampered)?;
        self.0.into_transport_mode().map_err(|_| LinkFault::Tampered)
    }
}

/// A guest's first frame, as the host reads it.
pub(crate) struct Greeting {
    pub role: Role,
    /// The newest version that both sides speak.
    pub version: u8,
    share: [u8; SHARE_BYTES],
    frame: Vec<u8>,
}

impl Greeting {
    pub fn read(frame: &[u8]) -> Result<Self, Rejection> {
        let Some([oldest, newest, rest @ ..]) = frame.strip_prefix(MAGIC) else {
            return Err(LinkFault::Foreign.into());
        };
        let version = NEWEST.min(*newest);
        if version < OLDEST {
            return Err(Rejection::Outdated);
        }
        if version < *oldest {
            return Err(Rejection::OtherVersion);
        }
        let (role, rest) = match rest {
            [0, rest @ ..] => (Role::Play, rest),
            [1, rest @ ..] => (Role::Watch, rest),
            _ => return Err(LinkFault::Foreign.into()),
        };
        let share = *rest.first_chunk().ok_or(LinkFault::Foreign)?;
        Ok(Self { role, version, share, frame: frame.to_vec() })
    }

    /// Returns the frame to answer with.
    pub fn challenge(&self, code: &Code) -> Result<(Challenged, Vec<u8>), LinkFault> {
        let (guest, host) = self.role.identities();
        let (exchange, share) = Exchange::start_b(&Password::new(code.password()), &guest, &host);
        let key = exchange.finish(&self.share).map_err(|_| LinkFault::Foreign)?;
        let challenge = Reply::Challenge(self.version, &share).to_bytes();
        let noise = noise(&key, &self.frame, &challenge, false);
        Ok((Challenged { role: self.role, version: self.version, noise }, challenge))
    }
}

/// A host who has sent its challenge.
pub(crate) struct Challenged {
    pub role: Role,
    pub version: u8,
    noise: HandshakeState,
}

impl Challenged {
    /// The channel's keys and the frame to answer with; `None` if the code was wrong.
    pub fn verify(mut self, proof: &[u8]) -> Option<(TransportState, Vec<u8>)> {
        self.noise.read_message(proof, &mut [0; SMALL_FRAME]).ok()?;
        let acceptance = Reply::Accept(&write(&mut self.noise)).to_bytes();
        Some((self.noise.into_transport_mode().ok()?, acceptance))
    }
}

/// Both clear frames are the prologue, so nobody can change the version or role on the way.
fn noise(key: &[u8], greeting: &[u8], challenge: &[u8], is_guest: bool) -> HandshakeState {
    let key = key.try_into().expect("SPAKE2 yields a SHA-256 digest");
    let prologue = [greeting, challenge].concat();
    let state = || {
        let builder = Builder::new(NOISE.parse()?).psk(0, key)?.prologue(&prologue)?;
        if is_guest { builder.build_initiator() } else { builder.build_responder() }
    };
    state().expect("the cipher suite is compiled in")
}

fn write(noise: &mut HandshakeState) -> Vec<u8> {
    let mut message = [0; SMALL_FRAME];
    let length = noise.write_message(&[], &mut message).expect("it is this side's turn to write");
    message[..length].to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the host accepts, when the greeting is changed on its way.
    fn accepted(guest_code: &str, change: impl Fn(&mut Vec<u8>)) -> bool {
        let sent = SentGreeting::new(&guest_code.parse().unwrap(), Role::Play, NEWEST);
        let mut greeting = sent.greeting().to_vec();
        change(&mut greeting);
        let greeting = Greeting::read(&greeting).unwrap();
        let (host, challenge) = greeting.challenge(&"open sesame".parse().unwrap()).unwrap();
        let Ok(Reply::Challenge(version, share)) = Reply::read(&challenge) else { panic!() };
        let (guest, proof) = sent.prove(version, share).unwrap();
        host.verify(&proof).is_some_and(|(_, acceptance)| {
            let Ok(Reply::Accept(noise)) = Reply::read(&acceptance) else { panic!() };
            guest.finish(noise).is_ok()
        })
    }

    #[test]
    fn only_the_same_code_opens_a_channel() {
        assert!(accepted("OpenSesame", |_| {}));
        assert!(!accepted("open barley", |_| {}));
    }

    #[test]
    fn the_clear_frames_cannot_be_changed() {
        assert!(!accepted("open sesame", |greeting| greeting[MAGIC.len() + 1] += 1));
        assert!(!accepted("open sesame", |greeting| greeting[MAGIC.len() + 1] -= 1));
        assert!(!accepted("open sesame", |greeting| greeting[MAGIC.len() + 2] = 1));
        assert!(!accepted("open sesame", |greeting| greeting.push(0)));
    }

    #[test]
    fn a_host_without_the_code_is_found_out() {
        let sent = SentGreeting::new(&Code::random(), Role::Play, NEWEST);
        let greeting = Greeting::read(sent.greeting()).unwrap();
        let (_, challenge) = greeting.challenge(&"guess".parse().unwrap()).unwrap();
        let (guest, proof) = sent.prove(NEWEST, &challenge[MAGIC.len() + 2..]).unwrap();
        assert_eq!(guest.finish(&proof).err(), Some(LinkFault::Tampered));
    }
}
