//! Bytes to JSON, hex, numbers, tables, text and age files, and back. Nothing here knows sigfold's
//! documents, or touches a file, the clock or a terminal.

pub mod hex;
pub mod json;
pub mod number;
pub mod opaque;
pub mod records;
pub mod reply;
pub mod sealed;
pub mod table;
pub mod text;
