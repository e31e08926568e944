//! A thread for each open file, so that neither the disk nor the store holds up a keystroke.

use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tower_lsp::lsp_types::Url;

use super::follower::{Client, Follower};
use super::notice::{Message, Notice};

const BETWEEN_LOOKS: Duration = Duration::from_millis(400);
/// Neovim closes a file and opens it again to reload it.
const KEPT_AFTER_CLOSING: Duration = Duration::from_secs(3);

/// The file or the game has changed. A client that does not sync is given the notices.
pub struct News {
    pub uri: Url,
    pub notices: Vec<Notice>,
}

#[derive(Clone)]
pub struct Followers {
    shared: Arc<Mutex<Shared>>,
    news: mpsc::UnboundedSender<News>,
}

#[derive(Default)]
struct Shared {
    threads: HashMap<Url, (Sender<Message>, JoinHandle<()>)>,
    client: Client,
    /// Files that are not open, whose repair has been offered.
    offered: HashSet<Url>,
}

impl Followers {
    pub fn new() -> (Followers, mpsc::UnboundedReceiver<News>) {
        let (news, receiver) = mpsc::unbounded_channel();
        (Followers { shared: Arc::default(), news }, receiver)
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn configure(&self, client: Client) {
        self.shared().client = client;
    }

    pub fn send(&self, uri: &Url, message: Message) {
        let mut shared = self.shared();
        if shared.threads.get(uri).is_none_or(|(_, thread)| thread.is_finished()) {
            let mut follower = Follower::new(uri, shared.client.clone());
            follower.is_introduced = shared.offered.contains(uri);
            let ((sender, messages), followers, own) = (channel(), self.clone(), uri.clone());
            let thread = std::thread::spawn(move || followers.follow(own, follower, messages));
            shared.threads.insert(uri.clone(), (sender, thread));
        }
        let _ = shared.threads[uri].0.send(message);
    }

    /// Waits until the last saves are recorded.
    pub fn finish(&self) {
        let threads = Vec::from_iter(self.shared().threads.drain().map(|(_, (_, thread))| thread));
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }

    fn follow(&self, uri: Url, mut follower: Follower, messages: Receiver<Message>) {
        let (mut next_look, mut was_open) = (Instant::now() + BETWEEN_LOOKS, false);
        loop {
            was_open |= follower.is_open();
            let wait = next_look.saturating_duration_since(Instant::now());
            match messages.recv_timeout(if follower.is_open() { wait } else { KEPT_AFTER_CLOSING })
            {
                Ok(message) => follower.handle(message),
                Err(RecvTimeoutError::Disconnected) => return follower.close(),
                Err(RecvTimeoutError::Timeout) if follower.is_open() => {
                    follower.poll();
                    next_look = Instant::now() + BETWEEN_LOOKS;
                }
                Err(RecvTimeoutError::Timeout) => {
                    let mut shared = self.shared();
                    let Ok(message) = messages.try_recv() else {
                        if was_open {
                            shared.offered.remove(&uri)
                        } else {
                            shared.offered.insert(uri.clone())
                        };
                        return drop(shared.threads.remove(&uri));
                    };
                    drop(shared);
                    follower.handle(message);
                }
            }
            if let Some(notices) = follower.take_news() {
                let _ = self.news.send(News { uri: uri.clone(), notices });
            }
        }
    }
}
