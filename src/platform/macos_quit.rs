//! On macOS, Cmd+Q and the Dock's Quit end the process at once, with no last frame to save in.
//!
//! AppKit first asks the application's delegate, but winit's does not answer. So the answer is
//! added to it here: the request is declined, and passed on to the game, which then exits by itself.

use std::{
    mem, ptr,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use objc2::{
    class, ffi, msg_send,
    runtime::{AnyObject, Imp, Sel},
    sel,
};

static IS_REQUESTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// AppKit's `NSTerminateCancel`.
const TERMINATE_CANCEL: usize = 0;

type ShouldTerminate = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject) -> usize;

extern "C-unwind" fn should_terminate(_: *mut AnyObject, _: Sel, _: *mut AnyObject) -> usize {
    if let Some(is_requested) = IS_REQUESTED.get() {
        is_requested.store(true, Ordering::Relaxed);
    }
    TERMINATE_CANCEL
}

/// From now on a request to quit only sets this flag. Returns whether that could be arranged.
///
/// It must be called on the main thread, after winit has made its event loop.
pub(crate) fn redirect_to(is_requested: Arc<AtomicBool>) -> bool {
    IS_REQUESTED.get_or_init(|| is_requested);
    // SAFETY: Both messages take no argument and return an object or nil. The new method has the
    // signature that AppKit declares, and that its type encoding gives.
    unsafe {
        let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
        let delegate: *mut AnyObject = msg_send![application, delegate];
        delegate.as_ref().is_some_and(|delegate| {
            ffi::class_addMethod(
                ptr::from_ref(delegate.class()).cast_mut(),
                sel!(applicationShouldTerminate:),
                mem::transmute::<ShouldTerminate, Imp>(should_terminate),
                c"Q@:@".as_ptr(),
            )
            .as_bool()
        })
    }
}
