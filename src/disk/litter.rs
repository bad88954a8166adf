//! The files that desktops, file servers and file systems drop into any directory that they see.

use std::ffi::OsStr;

/// The whole names of such files. They are compared in lower case, since Windows ignores case.
const NAMES: [&str; 17] = [
    ".ds_store",
    "__macosx",
    "icon\r",
    "desktop.ini",
    "thumbs.db",
    "ehthumbs.db",
    "ehthumbs_vista.db",
    "$recycle.bin",
    "system volume information",
    "@eadir",
    "#recycle",
    "@recycle",
    "recycler",
    "network trash folder",
    "temporary items",
    "lost+found",
    ".directory",
];
/// The prefixes of such files. macOS keeps a file's attributes in `._NAME`, and office programs
/// mark an open file with `~$NAME` or `.~lock.NAME`.
const STARTS: [&str; 3] = ["._", "~$", ".~lock."];
/// The suffixes of such files. A Windows file's alternate streams become files of their own when it
/// is copied to Linux.
const ENDS: [&str; 3] = ["zone.identifier", ":encryptable", ":com.dropbox.attrs"];

pub fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_ascii_lowercase();
    NAMES.contains(&name.as_str())
        || STARTS.iter().any(|start| name.starts_with(start))
        || ENDS.iter().any(|end| name.ends_with(end))
}
