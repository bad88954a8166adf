//! Bounds on what clients can cost: how many are connected, for how long, and with how many bytes.

use std::collections::HashMap;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::error::{Code, Result};

const MAX_CONNECTIONS: usize = 256;
/// How long a client may take to send its request, or to read the reply.
const TIMEOUT: Duration = Duration::from_secs(30);
/// The same when every place is taken and another client is waiting.
const TIMEOUT_WHEN_FULL: Duration = Duration::from_millis(250);
/// What each request may hold, whatever the others do. It is room for hundreds of votes.
const OWN_BYTES: usize = 128 << 10;
/// What all requests together may hold beyond that. It is room for the largest message.
const SHARED_BYTES: usize = 384 << 20;

#[derive(Default)]
pub struct Connections(Mutex<Table>);

#[derive(Default)]
struct Table {
    open: HashMap<u64, Client>,
    next_id: u64,
    shared_bytes: usize,
}

struct Client {
    stream: Arc<UnixStream>,
    /// Since when the agent has waited for this client. It is `None` while the agent is at work.
    awaited_since: Option<Instant>,
}

/// One client's place, which it gives up when this is dropped.
pub struct Connection<'a> {
    pub stream: Arc<UnixStream>,
    all: &'a Connections,
    id: u64,
    bytes: usize,
}

impl Connections {
    fn table(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Hangs up on the clients that have kept the agent waiting for longer than `limit`.
    fn hang_up_after(&self, limit: Duration) {
        self.table().open.retain(|_, client| {
            let is_late = client.awaited_since.is_some_and(|it| it.elapsed() >= limit);
            if is_late {
                let _ = client.stream.shutdown(Shutdown::Both);
            }
            !is_late
        });
    }

    /// Hangs up on slow clients, and gives whether there is then a place for another.
    pub fn make_room(&self) -> bool {
        let has_room = || self.table().open.len() < MAX_CONNECTIONS;
        self.hang_up_after(if has_room() {
            TIMEOUT
        } else {
            TIMEOUT_WHEN_FULL
        });
        has_room()
    }

    pub fn hang_up_on_all(&self) {
        self.hang_up_after(Duration::ZERO);
    }

    pub fn add(&self, stream: UnixStream) -> Connection<'_> {
        let (mut table, stream) = (self.table(), Arc::new(stream));
        let id = table.next_id;
        table.next_id += 1;
        let client = Client {
            stream: Arc::clone(&stream),
            awaited_since: Some(Instant::now()),
        };
        table.open.insert(id, client);
        Connection {
            stream,
            all: self,
            id,
            bytes: 0,
        }
    }
}

impl Connection<'_> {
    fn shared_bytes(&self) -> usize {
        self.bytes.saturating_sub(OWN_BYTES)
    }

    /// Charges the client for bytes that are about to be read from it.
    pub fn reserve(&mut self, bytes: usize) -> Result<()> {
        let (mut table, before) = (self.all.table(), self.shared_bytes());
        self.bytes += bytes;
        let more = self.shared_bytes() - before;
        table.shared_bytes += more;
        if more > 0 && table.shared_bytes > SHARED_BYTES {
            let error = Code::OVER_LIMIT.because("the agent holds too many large requests");
            return Err(error.with_hint("Run it again when the others are done."));
        }
        Ok(())
    }

    /// Runs `work` with the client's clock stopped.
    pub fn while_working<T>(&self, work: impl FnOnce() -> T) -> T {
        let set = |since| {
            let mut table = self.all.table();
            let client = table.open.get_mut(&self.id);
            client.into_iter().for_each(|it| it.awaited_since = since);
        };
        set(None);
        let outcome = work();
        set(Some(Instant::now()));
        outcome
    }
}

impl Drop for Connection<'_> {
    fn drop(&mut self) {
        let mut table = self.all.table();
        table.open.remove(&self.id);
        table.shared_bytes -= self.shared_bytes();
    }
}
