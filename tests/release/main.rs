//! What release 0.1.0 promised to programs, checked from outside. Every expected value here comes
//! from that release, so a failure is a broken promise: mend the code, not the test.
//! `tests/browser/release.spec.js` does the same for links, stored state and `gridstep.js`.
#![cfg(feature = "cli")]

#[path = "../common/binary.rs"]
mod binary;
mod commands;
mod fixtures;
mod grids;
mod rust_api;
mod steps;

/// What the binary prints for arguments that it has to accept.
fn printed(args: &str, input: &str) -> String {
    let ran = binary::gridstep(args, input);
    assert_eq!(ran.code, Some(0), "{args}: {}", ran.err);
    ran.out
}
