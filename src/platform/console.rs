//! Windows opens a console for a program that is double-clicked, which a game has no use for.
//!
//! The binary must stay a console program, or a shell would neither wait for a command nor get its
//! exit status. From Windows 11 24H2 on, the manifest in `build.rs` keeps the console from opening.
//! On older versions it is closed here.

use std::{
    io::{self, IsTerminal},
    ptr,
};

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Closes the console unless another process, such as a shell, shares it.
pub(crate) fn close_if_unshared() {
    let mut processes = [0; 2];
    // SAFETY: The buffer has the length that is given.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) } != 1 {
        return;
    }
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // A file that is opened later could get the number of a closed handle, and with it the log.
    for (stream, _) in streams.into_iter().filter(|&(_, is_console)| is_console) {
        // SAFETY: Rust looks the handle up for each write, and discards what is written to none.
        unsafe { SetStdHandle(stream, ptr::null_mut()) };
    }
    // SAFETY: Nothing holds a handle to the console any more.
    unsafe { FreeConsole() };
}
