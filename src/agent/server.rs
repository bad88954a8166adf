//! The agent's main loop, which answers each client on a thread of its own until the agent ends.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use serde::Serialize;

use super::connections::{Connection, Connections};
use super::frame::{self, Frame, GREETING};
use super::protocol::{Fault, Request};
use super::service::Service;
use super::socket::{self, Socket};
use crate::document::agent::AgentDocument;
use crate::error::{Code, Error, Result};
use crate::ui::Event;

/// How often an idle agent checks whether its time is up, the store's credential has changed, or a
/// signal has arrived.
const TICK: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 100_000_000,
};
const PAUSE: Duration = Duration::from_millis(10);
const MAX_REQUEST_BYTES: usize = 1 << 20;

struct Server<'a> {
    service: &'a Service<'a>,
    socket: &'a Socket,
    status: &'a AgentDocument,
}

/// Answers clients until the time is up, a client says stop, or `is_told_to_end` is set. A change
/// of the store's credential ends the agent with an error. Either way the secret is wiped and the
/// socket removed.
pub fn serve(
    service: &Service<'_>,
    socket: &Socket,
    status: &AgentDocument,
    is_told_to_end: &AtomicBool,
) -> Result<()> {
    let server = &Server {
        service,
        socket,
        status,
    };
    let connections = Connections::within_file_limit();
    thread::scope(|scope| {
        let accept_all = || {
            while !is_told_to_end.load(Ordering::Relaxed) && service.is_running()? {
                // A client's `stop` also removes the socket, and may have come since the last check.
                if !socket.is_in_place() && service.is_running()? {
                    // Nobody could reach the agent again, even to stop it.
                    return Err(Code::AGENT_GONE.because("the agent's socket was removed"));
                }
                let Some(stream) = server.accept(&connections) else {
                    continue;
                };
                let connection = connections.add(stream);
                // If the system has no thread to give, the client sees the connection close.
                let _ = thread::Builder::new().spawn_scoped(scope, || server.answer(connection));
            }
            Ok(())
        };
        let outcome = accept_all();
        server.end();
        connections.hang_up_on_all();
        outcome
    })
}

fn send(stream: &UnixStream, reply: Result<impl Serialize>) {
    // A client that has gone needs no reply.
    let _ = frame::write(stream, &reply.map_err(Fault::from), &[]);
}

impl Server<'_> {
    fn end(&self) {
        self.service.end();
        self.socket.remove();
    }

    /// Waits for a client for at most one tick.
    fn accept(&self, connections: &Connections) -> Option<UnixStream> {
        let listener = &self.socket.listener;
        let has_room = connections.make_room();
        if has_room && poll(&mut [PollFd::new(listener, PollFlags::IN)], Some(&TICK)).ok()? == 0 {
            return None;
        }
        let stream = has_room.then(|| listener.accept().ok()).flatten();
        if stream.is_none() {
            // The connection table is full or the file descriptors have run out, so the loop pauses
            // while some client finishes.
            thread::sleep(PAUSE);
        }
        let (stream, _) = stream?;
        stream.set_nonblocking(false).ok().map(|()| stream)
    }

    /// Reads a client's request. It gives `None` if the client leaves without sending anything, as
    /// one does that only checks whether an agent is there.
    fn receive(&self, connection: &mut Connection<'_>) -> Result<Option<Frame<Request>>> {
        let stream = Arc::clone(&connection.stream);
        socket::check_peer(&stream)?;
        let mut reader = BufReader::new(&*stream);
        let greeted = (&*stream).write_all(GREETING);
        if greeted.is_err() || !reader.fill_buf().is_ok_and(|first| !first.is_empty()) {
            return Ok(None);
        }
        frame::expect_greeting(&mut reader)?;
        frame::read(reader, MAX_REQUEST_BYTES, |bytes| connection.reserve(bytes)).map(Some)
    }

    fn log_refusal(&self, fault: &Error) {
        self.service.ui.log(&Event {
            refusal: Some(fault.clone()),
            facts: Vec::new(),
        });
    }

    fn answer(&self, mut connection: Connection<'_>) {
        let received = self.receive(&mut connection);
        let (stream, store) = (&*connection.stream, &self.service.store);
        let Frame { head, attachments } = match received {
            Ok(Some(frame)) => frame,
            Ok(None) => return,
            Err(fault) => {
                self.log_refusal(&fault);
                return send(stream, Err::<(), _>(fault));
            }
        };
        match head {
            Request::Status => send(stream, Ok(self.status)),
            Request::Stop => connection.while_working(|| {
                self.end();
                send(stream, Ok(self.status.ended()));
            }),
            Request::Entries => send(stream, connection.while_working(|| store.entries())),
            Request::Has(entry) => send(stream, connection.while_working(|| store.has(&entry))),
            Request::Lacks(entry) => send(stream, Ok(Fault::from(store.lacks(&entry)))),
            Request::PublicKey(name) => {
                send(stream, connection.while_working(|| store.public_key(&name)));
            }
            Request::KindOf(key) => send(stream, connection.while_working(|| store.kind_of(&key))),
            Request::GroupKeysOf(key) => {
                send(
                    stream,
                    connection.while_working(|| store.group_keys_of(&key)),
                );
            }
            Request::Sign(request) => {
                let reply = connection.while_working(|| self.service.sign(&request, &attachments));
                send(stream, reply.inspect_err(|fault| self.log_refusal(fault)));
            }
        }
    }
}
