//! Long work, done in the background: on a thread on the desktop, and in a Web Worker in the browser. A worker shares
//! no memory with its page, so tasks and their answers travel as JSON on both.

use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Message, Shell};

const POLL_SECONDS: f32 = 0.02;

pub type IsCancelled<'a> = &'a dyn Fn() -> bool;

/// A computation that is too slow to run within a frame.
pub trait Task: Serialize + DeserializeOwned {
    const NAME: &'static str;
    type Answer: Serialize + DeserializeOwned;

    fn run(self, is_cancelled: IsCancelled<'_>) -> Self::Answer;
}

/// A kind of task, as hosts see it: a function from the task's JSON to the answer's JSON or an error message.
#[derive(Clone, Copy)]
pub struct Work {
    pub name: &'static str,
    pub run: fn(&str, IsCancelled<'_>) -> Result<String, String>,
}

impl Work {
    pub const fn of<T: Task>() -> Self {
        Self {
            name: T::NAME,
            run: |question, is_cancelled| {
                let answer = serde_json::from_str::<T>(question).map(|task| task.run(is_cancelled));
                answer.and_then(|answer| serde_json::to_string(&answer)).map_err(|error| error.to_string())
            },
        }
    }

    /// Runs the task on a new thread, for hosts that have threads.
    pub fn on_thread(self, question: String) -> Box<dyn Pending> {
        let (sender, answer) = mpsc::channel();
        let wanted = Arc::new(());
        let still_wanted = Arc::downgrade(&wanted);
        std::thread::spawn(move || sender.send((self.run)(&question, &|| still_wanted.strong_count() == 0)));
        Box::new(Threaded { answer, _wanted: wanted })
    }
}

/// Work that a host has begun. Dropping it cancels the work.
pub trait Pending {
    fn answer(&mut self) -> Option<Result<String, String>>;
}

struct Threaded {
    answer: Receiver<Result<String, String>>,
    _wanted: Arc<()>,
}

impl Pending for Threaded {
    fn answer(&mut self) -> Option<Result<String, String>> {
        match self.answer.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err("its thread stopped".to_owned())),
        }
    }
}

/// Runs one background task at a time for a screen.
pub struct Job<T>(Option<Box<dyn Pending>>, PhantomData<T>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None, PhantomData)
    }
}

impl<T: Task> Job<T> {
    /// Starts a task, and cancels any that is still running.
    pub fn start(&mut self, task: &T, shell: &mut Shell) {
        self.cancel();
        let question = serde_json::to_string(task).expect("tasks have text keys");
        self.0 = Some(shell.host.start_work(Work::of::<T>(), question));
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Gives the answer once, and asks for frames until then. The player is told of a failure.
    pub fn poll(&mut self, ctx: &egui::Context, shell: &mut Shell) -> Option<T::Answer> {
        let answer = self.0.as_mut()?.answer();
        ctx.request_repaint_after_secs(POLL_SECONDS);
        let answer = answer?.and_then(|json| serde_json::from_str(&json).map_err(|error| error.to_string()));
        self.cancel();
        answer.map_err(|cause| shell.notices.warn(Message::new("job-failed").with("cause", cause))).ok()
    }
}
