//! A game over the network. The connection holds the game; this mirrors it and sends requests.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::Play;
use crate::app::{
    App, Command, Context, Dialog, Effect, Input, JobId, Notice, Opponent, Setup, Topic,
};
use crate::game::{Contest, Game, Seat};
use crate::net::{
    Code, Event, HostOptions, Invitation, JoinOptions, Link, Offer, OpenOffer, Reach, Relay,
    Request, Room, Snapshot, Timeouts,
};
use crate::store::{HostedAt, Hosting, Player, SaveTo, SavedGame};

const CHAT_LINES_KEPT: usize = 50;

pub(crate) struct Remote {
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    pub link: Link,
    pub offer: Option<OpenOffer>,
    pub watchers: usize,
    pub invitation: Option<Invitation>,
    /// Whose server an online game goes through.
    pub relay: Option<Relay>,
    /// Who said what.
    pub chat: VecDeque<(String, String)>,
    pub(super) clocks_running: bool,
    job: JobId,
    round: u32,
    codes: Option<[Code; 2]>,
}

/// A connection that has not yet delivered its game.
pub(in crate::app) struct Connecting {
    job: JobId,
    /// The host's codes: to play, and to watch.
    codes: Option<[Code; 2]>,
    invitation: Option<Invitation>,
    relay: Option<Relay>,
    resumes: Option<PathBuf>,
}

impl Remote {
    /// The other player's offer, which waits for an answer.
    pub fn offer_to_answer(&self) -> Option<Offer> {
        let OpenOffer { by, offer } = self.offer?;
        (self.seat == Some(by.other())).then_some(offer)
    }

    pub(super) fn hosting(&self) -> Option<Hosting> {
        let [code, watch_code] = self.codes.as_ref()?.each_ref().map(Code::to_string);
        let place = match &self.invitation.as_ref()?.reach {
            Reach::ThisMachine(address) | Reach::Network(address) => {
                HostedAt::Address { listen: address.to_string() }
            }
            Reach::Online(room) => {
                HostedAt::Online { room: room.number, relay: room.relay.to_string() }
            }
        };
        Some(Hosting { place, code, watch_code })
    }

    pub(super) fn input(&self, input: &Input, is_over: bool, context: &mut Context) {
        let may_talk = self.seat.is_some() || is_over;
        let request = match input {
            Input::Command(Command::Undo) => Request::Offer(Offer::Undo),
            Input::Command(Command::OfferDraw) => Request::Offer(Offer::Draw),
            Input::Command(Command::Rematch) if self.offer_to_answer() == Some(Offer::Rematch) => {
                Request::Answer(true)
            }
            Input::Command(Command::Rematch) => Request::Offer(Offer::Rematch),
            Input::Command(Command::Redo) => return context.show_error(Notice::NetworkHasNoRedo),
            Input::Command(Command::Chat) if may_talk => {
                context.dialog = Some(Topic::Chat.prompt());
                return;
            }
            Input::Command(Command::Chat) => Request::Chat(String::new()),
            Input::Command(Command::CopyInvitation) if let Some(invitation) = &self.invitation => {
                return context.copy(invitation.join_command.clone());
            }
            Input::Command(Command::InviteWatcher) if let Some(invitation) = &self.invitation => {
                return context.copy(invitation.watch_command.clone());
            }
            Input::Say(line) => Request::Chat(line.clone()),
            Input::Answer(accepts) => Request::Answer(*accepts),
            _ => return,
        };
        if self.seat.is_some() || (may_talk && matches!(request, Request::Chat(_))) {
            context.emit(Effect::Send(request));
        } else {
            context.show_error(Notice::WatchersLookOn);
        }
    }
}

impl App {
    pub fn is_connecting(&self) -> bool {
        self.connecting.is_some()
    }

    /// The relay that a connection is waiting for.
    pub fn awaited_relay(&self) -> Option<&Relay> {
        self.connecting.as_ref()?.relay.as_ref()
    }

    pub(in crate::app) fn connect(
        &mut self,
        contest: Contest,
        setup: &Setup,
        seed: u64,
    ) -> Result<(), Notice> {
        let code =
            setup.code.as_deref().map(str::parse::<Code>).transpose().map_err(Notice::Code)?;
        let name = |role: &str| setup.name.clone().unwrap_or_else(|| role.to_owned());
        let relay = setup.uses_relay().then(|| setup.relay()).transpose().map_err(Notice::Net)?;
        if setup.opponent == Opponent::Host {
            let options = HostOptions {
                listen: setup.address.clone(),
                name: name("Host"),
                code: code.filter(|_| relay.is_none()).unwrap_or_else(Code::random),
                room: relay.map(Room::random),
                watch_code: Code::random(),
                contest,
                seat: setup.side.seat(seed),
                guest_name: None,
                timeouts: Timeouts::default(),
            };
            self.host(options, None);
            return Ok(());
        }
        let watch = setup.opponent == Opponent::Watch;
        let address = setup.address.clone().ok_or(Notice::NoAddress)?;
        let (room, code) = match relay.clone() {
            Some(relay) => {
                let (room, code) = Room::of_code(&address, relay).map_err(Notice::Net)?;
                (Some(room), code)
            }
            None => (None, code.ok_or(Notice::NoCode)?),
        };
        let name = name(if watch { "Watcher" } else { "Guest" });
        let options =
            JoinOptions { address, room, name, code, watch, timeouts: Timeouts::default() };
        let job = self.begin_connecting(None, relay, None);
        self.context.emit(Effect::Join(job, options));
        Ok(())
    }

    /// Hosts a saved game again. An address or code in the setup replaces the saved one, and takes
    /// an online game off its relay.
    pub fn resume_hosting(&mut self, path: PathBuf, saved: SavedGame) -> Result<(), Notice> {
        let hosting = saved.hosting.ok_or(Notice::NotHosted)?;
        let is_mine = |seat: &Seat| matches!(saved.players[seat.index()], Player::Person { .. });
        let seat = Seat::BOTH.into_iter().find(is_mine).unwrap_or(Seat::First);
        let name = |seat: Seat| match &saved.players[seat.index()] {
            Player::Person { name } => name.clone(),
            Player::Remote { name } => Some(name.clone()).filter(|name| !name.is_empty()),
            Player::Computer { .. } | Player::Engine { .. } => None,
        };
        let parse = |code: &String| code.parse::<Code>().map_err(Notice::Code);
        let (listen, room) = match hosting.place {
            HostedAt::Online { room, relay }
                if self.setup.address.is_none() && self.setup.code.is_none() =>
            {
                (None, Some(Room { number: room, relay: relay.parse().map_err(Notice::Net)? }))
            }
            HostedAt::Online { .. } => (self.setup.address.clone(), None),
            HostedAt::Address { listen } => (self.setup.address.clone().or(Some(listen)), None),
        };
        let options = HostOptions {
            listen,
            room,
            name: self.setup.name.clone().or(name(seat)).unwrap_or_else(|| "Host".into()),
            code: parse(self.setup.code.as_ref().unwrap_or(&hosting.code))?,
            watch_code: parse(&hosting.watch_code)?,
            guest_name: name(seat.other()),
            contest: saved.contest,
            seat,
            timeouts: Timeouts::default(),
        };
        self.host(options, Some(path));
        Ok(())
    }

    fn host(&mut self, options: HostOptions, resumes: Option<PathBuf>) {
        let codes = [options.code.clone(), options.watch_code.clone()];
        let relay = options.room.as_ref().map(|room| room.relay.clone());
        let job = self.begin_connecting(Some(codes), relay, resumes);
        self.context.emit(Effect::Host(job, Box::new(options)));
    }

    fn begin_connecting(
        &mut self,
        codes: Option<[Code; 2]>,
        relay: Option<Relay>,
        resumes: Option<PathBuf>,
    ) -> JobId {
        if self.play.remote.is_some() {
            let (contest, players) = (self.play.contest.rematch(), Setup::default().players(0));
            self.replace_play(Play::new(contest, players, 0, self.context.now), SaveTo::NewFile);
        }
        let job = self.context.next_job();
        self.connecting = Some(Connecting { job, codes, invitation: None, relay, resumes });
        job
    }

    pub(in crate::app) fn cancel_connecting(&mut self) {
        if self.connecting.take().is_some() {
            self.context.emit(Effect::Disconnect);
        }
    }

    pub(in crate::app) fn now_hosting(&mut self, job: JobId, invitation: Invitation) {
        if let Some(connecting) = self.connecting.as_mut().filter(|pending| pending.job == job) {
            connecting.invitation = Some(invitation);
        }
    }

    pub(in crate::app) fn net_event(&mut self, job: JobId, event: Event) {
        let is_pending = self.connecting.as_ref().is_some_and(|pending| pending.job == job);
        let remote = self.play.remote.as_mut().filter(|remote| remote.job == job);
        match (event, remote) {
            (_, None) if !is_pending => {}
            (Event::Snapshot(snapshot), None) => self.sit_down(*snapshot),
            (Event::Snapshot(snapshot), Some(_)) => {
                self.play.mirror(*snapshot, &mut self.context);
                // A game that goes on must not lie behind a review of the last one.
                if self.play.is_online() {
                    self.close_screens(|_| true);
                } else if let Some(OpenOffer { by, offer }) =
                    self.play.remote.as_ref().and_then(|remote| remote.offer)
                    && !self.screens.is_empty()
                {
                    self.context.inform(Notice::Offered(self.play.name(by), offer));
                }
            }
            (Event::Notice(notice), _) => self.context.inform(Notice::Link(notice)),
            (Event::Failed(error), remote) => {
                if let Some(remote) = remote {
                    (remote.link, remote.clocks_running) = (Link::Left, false);
                }
                self.cancel_connecting();
                self.context.show_error(Notice::Net(error));
            }
            (Event::Chat { from, text }, remote) => {
                if let Some(Remote { chat, .. }) = remote {
                    chat.drain(..chat.len().saturating_sub(CHAT_LINES_KEPT));
                    chat.push_back((from.clone(), text.clone()));
                }
                self.context.inform(Notice::Chat { from, text });
            }
        }
    }

    fn sit_down(&mut self, snapshot: Snapshot) {
        let Some(connecting) = self.connecting.take() else { return };
        let Connecting { job, codes, invitation, relay, resumes } = connecting;
        let to = match resumes {
            Some(path) => SaveTo::File(path),
            // A guest who finds an empty board is not coming back to a game.
            None if codes.is_none() && snapshot.contest.entries().is_empty() => SaveTo::NewFile,
            None => SaveTo::EarlierSave,
        };
        let play = Play::new(snapshot.contest.clone(), players_at(&snapshot), 0, self.context.now);
        self.replace_play(play, to);
        self.play.remote = Some(Remote {
            seat: snapshot.seat,
            link: snapshot.link,
            offer: None,
            watchers: 0,
            invitation,
            relay,
            chat: VecDeque::new(),
            clocks_running: false,
            job,
            round: snapshot.round,
            codes,
        });
        self.play.mirror(snapshot, &mut self.context);
        self.context.dialog.take_if(|dialog| matches!(dialog, Dialog::Form(_)));
    }
}

impl Play {
    /// Shows a watcher the position after so many plies. With the last, the board follows the game again.
    pub(super) fn look_at(&mut self, plies: usize) {
        let mut game = self.contest.game().clone();
        let is_past = plies < game.plies().len() && self.is_watching();
        while game.plies().len() > plies && game.undo().is_some() {}
        self.past = is_past.then_some(game);
    }

    /// The game as far as it is on the board.
    pub fn shown_game(&self) -> &Game {
        self.past.as_ref().unwrap_or(self.contest.game())
    }

    fn mirror(&mut self, snapshot: Snapshot, context: &mut Context) {
        let mut tally = self.tally();
        let Some(remote) = &mut self.remote else { return };
        // A host that was restarted counts its rounds from the start again.
        let is_rematch = snapshot.round > remote.round;
        if is_rematch {
            tally.wins.reverse();
            self.earlier = tally;
            context.begin_save(SaveTo::NewFile);
        }
        if is_rematch || snapshot.contest.rules() != self.contest.rules() {
            self.cursor = snapshot.contest.rules().centre();
        }
        let has_connected = snapshot.link == Link::Connected && remote.link != Link::Connected;
        if has_connected || snapshot.watchers > remote.watchers {
            // What was said of a connection that failed is out of date.
            let is_about_link = |it: &Notice| matches!(it, Notice::Link(it) if it.is_about_link());
            context.posted.take_if(|posted| is_about_link(&posted.notice));
        }
        (remote.seat, remote.link, remote.offer) = (snapshot.seat, snapshot.link, snapshot.offer);
        (remote.round, remote.watchers) = (snapshot.round, snapshot.watchers);
        remote.clocks_running = snapshot.clocks_running;

        let players = players_at(&snapshot);
        let has_grown = snapshot.contest.entries().len() > self.contest.entries().len();
        context.saving.is_due |= self.contest != snapshot.contest || self.players != players;
        (self.contest, self.players, self.charged) = (snapshot.contest, players, context.now);
        if has_grown {
            self.lead_cursor();
        }
        let plies = self.contest.game().plies();
        self.past.take_if(|past| {
            is_rematch || past.plies().len() >= plies.len() || !plies.starts_with(past.plies())
        });
    }
}

/// A seat that nobody has taken yet has an empty name.
fn players_at(snapshot: &Snapshot) -> [Player; 2] {
    Seat::BOTH.map(|seat| match snapshot.names[seat.index()].clone() {
        name if snapshot.seat == Some(seat) => Player::Person { name },
        name => Player::Remote { name: name.unwrap_or_default() },
    })
}
