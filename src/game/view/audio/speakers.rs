//! The sound device, which is opened again whenever it is unplugged or its server restarts.

use std::{
    iter, mem,
    num::NonZero,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{
    DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, Source,
    cpal::{
        self, ErrorKind,
        traits::{DeviceTrait, HostTrait},
    },
    mixer::Mixer,
    nz,
};

use crate::platform::web_page;

/// Gives the game sound. An app without this plugin has [`Speakers`] that stay silent.
pub(crate) fn device_plugin(app: &mut App) {
    if web_page().is_some() {
        // A browser has one thread, and follows the system's devices by itself.
        match open_device(Search::AnyDevice, Arc::new(|error| warn!("the sound failed: {error}"))) {
            Ok((sink, mixer)) => {
                _ = app.insert_resource(Speakers(Some(mixer))).insert_non_send(sink)
            }
            Err(error) => warn!("there is no sound: {error}"),
        }
    } else {
        app.insert_resource(DeviceThread::spawn(open_device, RETRY_PERIOD));
        app.add_systems(First, follow_device);
    }
}

/// The time between two tries to open a device.
const RETRY_PERIOD: Duration = Duration::from_secs(1);

/// The mixer of the device that is open, if one is. The resource changes when the device does, and
/// all that was playing has stopped by then.
#[derive(Resource, Default)]
pub(crate) struct Speakers(pub(crate) Option<Mixer>);

/// Samples with their channels interleaved, in the form that a mixer takes.
pub(crate) struct Samples<I> {
    pub(crate) channels: NonZero<u16>,
    pub(crate) sample_rate: NonZero<u32>,
    pub(crate) samples: I,
}

impl<I: Iterator<Item = f32>> Iterator for Samples<I> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl<I: Iterator<Item = f32>> Source for Samples<I> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> NonZero<u16> {
        self.channels
    }

    fn sample_rate(&self) -> NonZero<u32> {
        self.sample_rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// The thread that owns the sound device. Opening a device can be slow, and a broken one keeps a
/// core busy until it is closed, so neither is left to a frame.
#[derive(Resource)]
struct DeviceThread {
    /// What [`Speakers`] is to become, if the device has changed since the last frame.
    change: Arc<Mutex<Option<Speakers>>>,
    events: SyncSender<DeviceEvent>,
    thread: Option<JoinHandle<()>>,
}

enum DeviceEvent {
    Failed(cpal::Error),
    Quit,
}

/// Which devices are tried. Trying them all is slow, and some of ALSA's plugins print as they fail,
/// so it is done only at the start and straight after a loss.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Search {
    DefaultDevice,
    AnyDevice,
}

/// What a stream calls with its errors.
type OnError = Arc<dyn Fn(cpal::Error) + Send + Sync>;

impl DeviceThread {
    /// Starts the thread. `open` returns a stream, which plays until it is dropped, and its mixer.
    fn spawn<Stream>(
        open: impl FnMut(Search, OnError) -> Result<(Stream, Mixer), DeviceSinkError> + Send + 'static,
        retry_period: Duration,
    ) -> Self {
        // A broken stream can report errors without end, so those that find no room are dropped.
        let (events, received) = mpsc::sync_channel(1);
        let change = Arc::new(Mutex::new(None));
        let (sender, shared) = (events.clone(), change.clone());
        let announce = move |mixer| *shared.lock().unwrap() = Some(Speakers(mixer));
        let work = move || _ = keep_device_open(open, announce, &sender, &received, retry_period);
        Self { change, events, thread: Some(thread::spawn(work)) }
    }

    fn take_change(&self) -> Option<Speakers> {
        self.change.lock().unwrap().take()
    }
}

impl Drop for DeviceThread {
    fn drop(&mut self) {
        _ = self.events.send(DeviceEvent::Quit);
        _ = self.thread.take().map(JoinHandle::join);
    }
}

fn follow_device(thread: Res<DeviceThread>, mut speakers: ResMut<Speakers>) {
    if let Some(changed) = thread.take_change() {
        *speakers = changed;
    }
}

fn keep_device_open<Stream>(
    mut open: impl FnMut(Search, OnError) -> Result<(Stream, Mixer), DeviceSinkError>,
    announce: impl Fn(Option<Mixer>),
    sender: &SyncSender<DeviceEvent>,
    events: &Receiver<DeviceEvent>,
    retry_period: Duration,
) -> Result<(), Quit> {
    let mut search = Search::AnyDevice;
    for attempt in 0_u64.. {
        let sender = sender.clone();
        let on_error = move |error: cpal::Error| {
            if !plays_on_after(error.kind()) {
                _ = sender.try_send(DeviceEvent::Failed(error));
            }
        };
        match open(mem::replace(&mut search, Search::DefaultDevice), Arc::new(on_error)) {
            Ok((_stream, mixer)) => {
                if attempt > 0 {
                    info!("a sound device is open");
                }
                announce(Some(mixer.clone()));
                let error = wait_until_lost(&mixer, events, retry_period / 2)?;
                warn!("the sound device was lost: {error}");
                announce(None);
                search = Search::AnyDevice;
            }
            Err(error) if attempt == 0 => warn!("there is no sound device yet: {error}"),
            Err(_) => {}
        }
        // The stream is closed by now, so this also discards the last errors that it reported.
        count_errors(events, retry_period)?;
    }
    Ok(())
}

/// The game is closing.
struct Quit;

fn wait_until_lost(
    mixer: &Mixer,
    events: &Receiver<DeviceEvent>,
    patience: Duration,
) -> Result<cpal::Error, Quit> {
    loop {
        let Ok(DeviceEvent::Failed(error)) = events.recv() else { return Err(Quit) };
        if error.kind() != ErrorKind::BackendError {
            return Ok(error);
        }
        // ALSA gives the same error for a passing fault as for a dead server. A stream has
        // recovered if, a moment later, it takes samples and reports nothing more.
        count_errors(events, patience)?;
        let has_played = probe(mixer);
        if count_errors(events, patience)? > 0 || !has_played.load(Ordering::Relaxed) {
            return Ok(error);
        }
    }
}

/// Returns a flag that is set once the device has taken more samples.
fn probe(mixer: &Mixer) -> Arc<AtomicBool> {
    let has_played = Arc::new(AtomicBool::new(false));
    let flag = has_played.clone();
    // The mixer reads the first samples itself, as the source is added.
    let samples = iter::repeat_n(0.0, 16).chain(iter::once_with(move || {
        flag.store(true, Ordering::Relaxed);
        0.0
    }));
    mixer.add(Samples { channels: nz!(1), sample_rate: nz!(44100), samples });
    has_played
}

/// Waits for this long, and says how many errors came meanwhile.
fn count_errors(events: &Receiver<DeviceEvent>, time: Duration) -> Result<usize, Quit> {
    let (end, mut errors) = (Instant::now() + time, 0);
    while let Some(left) = end.checked_duration_since(Instant::now()) {
        match events.recv_timeout(left) {
            Ok(DeviceEvent::Failed(_)) => errors += 1,
            Err(RecvTimeoutError::Timeout) => break,
            Ok(DeviceEvent::Quit) | Err(RecvTimeoutError::Disconnected) => return Err(Quit),
        }
    }
    Ok(errors)
}

fn plays_on_after(error: ErrorKind) -> bool {
    matches!(error, ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
}

/// Opens the system's default device, or else, if the search allows, the first other one that works.
fn open_device(
    search: Search,
    on_error: OnError,
) -> Result<(MixerDeviceSink, Mixer), DeviceSinkError> {
    // ALSA would print several lines to standard error at every try.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let open = |builder: Result<DeviceSinkBuilder, DeviceSinkError>| {
        let on_error = on_error.clone();
        builder?.with_error_callback(move |error| on_error(error)).open_sink_or_fallback()
    };
    // ALSA lists a device that discards all sound, as fast as a core can make it.
    let is_real = |device: &cpal::Device| {
        device.description().is_ok_and(|about| about.driver().is_some_and(|name| name != "null"))
    };
    let mut sink = open(DeviceSinkBuilder::from_default_device()).or_else(|error| {
        if search == Search::DefaultDevice {
            return Err(error);
        }
        let others = cpal::default_host().output_devices().into_iter().flatten().filter(is_real);
        others.map(DeviceSinkBuilder::from_device).find_map(|it| open(it).ok()).ok_or(error)
    })?;
    sink.log_on_drop(false);
    let mixer = sink.mixer().clone();
    Ok((sink, mixer))
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::Sender;

    use rodio::mixer::mixer;

    use super::*;

    /// Says when it is closed.
    struct FakeStream(Sender<()>);

    impl Drop for FakeStream {
        fn drop(&mut self) {
            _ = self.0.send(());
        }
    }

    #[test]
    fn a_lost_device_is_closed_and_another_is_opened_once_there_is_one() {
        // Each try to open a device reports itself, and waits to be told whether there is one.
        let (tried, tries) = mpsc::channel();
        let (plug, plugged) = mpsc::channel();
        let (closed, closings) = mpsc::channel();
        let open = move |search, on_error: OnError| {
            _ = tried.send((search, on_error));
            match plugged.recv() {
                Ok(true) => Ok((FakeStream(closed.clone()), mixer(nz!(2), nz!(48000)).0)),
                _ => Err(DeviceSinkError::NoDevice),
            }
        };
        let thread = DeviceThread::spawn(open, Duration::from_millis(1));
        // Dropped before the thread is, so that a failed assertion does not hang.
        let (plug, tries) = (plug, tries);
        let next_try = |expected, is_plugged| {
            let (search, on_error) = tries.recv().unwrap();
            assert_eq!(search, expected);
            plug.send(is_plugged).unwrap();
            on_error
        };
        let next_change = || loop {
            match thread.take_change() {
                Some(speakers) => break speakers.0.is_some(),
                None => thread::yield_now(),
            }
        };
        for error in [ErrorKind::DeviceNotAvailable, ErrorKind::BackendError] {
            next_try(Search::AnyDevice, false);
            let on_error = next_try(Search::DefaultDevice, true);
            assert!(next_change() && closings.try_recv().is_err());
            (0..100).for_each(|_| on_error(error.into()));
            closings.recv().unwrap();
            assert!(!next_change());
        }
    }

    #[test]
    fn the_probe_tells_a_device_that_takes_samples_from_one_that_has_stopped() {
        let (input, mut output) = mixer(nz!(2), nz!(48000));
        let has_played = probe(&input);
        assert!(!has_played.load(Ordering::Relaxed));
        output.by_ref().take(100).for_each(drop);
        assert!(has_played.load(Ordering::Relaxed));
    }

    #[test]
    fn a_glitch_does_not_close_the_device_but_a_new_default_device_does() {
        assert!(plays_on_after(ErrorKind::Xrun) && plays_on_after(ErrorKind::DeviceChanged));
        assert!(!plays_on_after(ErrorKind::StreamInvalidated));
    }
}
