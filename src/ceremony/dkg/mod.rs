//! Distributed key generation over a shared directory, in four rounds of signed files: deal,
//! report, answer and confirm. The mathematics is in [`crate::scheme::bls::dkg`]; this module is
//! the agreement phase, for which the protocol's paper assumes a broadcast channel. K is the
//! threshold, and a parcel is the secret part of a dealing that is meant for one member.
//!
//! A directory is no broadcast: members may be shown different files, and so reach different
//! results. The last round alone keeps them from finishing with different keys. Each member
//! confirms one result, ever, and no key is ready until so many have confirmed it that no other
//! result can be.
//!
//! | File | Job |
//! |---|---|
//! | `files` | Finds the messages, and checks their signatures |
//! | `equivocation` | Proves who signed two messages for one round |
//! | `rounds` | Decides which messages of rounds 1 to 3 count |
//! | `outcome` | Qualifies the dealers, and adds up their dealings |
//! | `confirmations`, `agreed` | Counts round 4, and follows the result that has a quorum |
//! | `member`, `close`, `observe` | What a member, the coordinator and an auditor do |
//! | `result`, `signed_result` | Writes the committees, and says which ones the signed files vouch for |
//! | `state` | What an identity remembers between steps |

mod agreed;
mod close;
mod confirmations;
mod directory;
mod equivocation;
mod files;
mod halt;
mod imported;
mod member;
mod observe;
mod outcome;
mod result;
mod role;
mod rounds;
mod signed_result;
mod state;
mod stop;

pub use close::close;
pub use directory::CeremonyDir;
pub use imported::imported_shares_left_out;
pub use member::Member;
pub use observe::{audit, observe};
pub use result::incomplete;
pub use role::{Role, describe};
pub use state::OpenIdentity;
#[cfg(feature = "internals")]
pub use state::State as SavedState;
pub use stop::Stop;
