//! A process that unlocks the store once and signs for other commands, in the manner of ssh-agent.
//!
//! A client does all that needs no secret: it reads files, asks the user and prints. It then sends
//! the agent what is to be signed, in plain terms. The agent finds the key, checks the committee and
//! works out the bytes again for itself, and signs through the same [`Signer`] and journal as any
//! other command. No request returns a secret.
//!
//! [`Signer`]: crate::store::signer::Signer

mod client;
mod committees;
mod connections;
pub mod frame;
mod policy;
pub mod protocol;
mod server;
mod service;
mod socket;

pub use self::client::Client;
pub use self::policy::Policy;
pub use self::server::serve;
pub use self::service::Service;
pub use self::socket::Socket;
