//! The light clients, on real data and on chains of our own keys for the cases that it lacks.

mod ethereum;
mod ethereum_files;
mod real;
mod sui;
mod sui_files;

mod made {
    pub mod beacon;
    pub mod sui;
}
