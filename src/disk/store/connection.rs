//! Finding, creating and upgrading the store, and setting a damaged one aside.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
use valuable::Valuable;

use crate::disk::errors::cause;

const NAME: &str = "store.sqlite";
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// An open store cannot be set aside on Windows, so a kept connection closes in a pause.
const KEPT_FOR: Duration = Duration::from_secs(10);

/// The store's format version is the count of these that it has had. A released one never changes.
const MIGRATIONS: [&str; 1] = [include_str!("1.sql")];

#[derive(Clone, Debug, PartialEq, Eq, Valuable)]
pub enum StoreError {
    NoFolder,
    Newer,
    Damaged,
    Other(String),
}

pub type Result<T> = std::result::Result<T, StoreError>;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => StoreError::Damaged,
            _ => StoreError::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        StoreError::Other(cause(&error))
    }
}

/// Only a damaged store holds JSON that we did not write.
impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> StoreError {
        StoreError::Damaged
    }
}

#[derive(Clone)]
pub struct Store {
    folder: Option<PathBuf>,
    kept: Option<Arc<Mutex<Option<Kept>>>>,
}

/// A connection between two uses.
struct Kept {
    connection: Connection,
    since: Instant,
}

impl Store {
    pub fn of_user() -> Store {
        let chosen = std::env::var_os("SUDOKU_LSP_HOME").filter(|folder| !folder.is_empty());
        Store {
            folder: chosen
                .map(PathBuf::from)
                .or_else(|| Some(dirs::data_local_dir()?.join("sudoku-lsp"))),
            kept: None,
        }
    }

    /// For a change at each key. It waits for no disk, so a power cut may cost the last few; a kill cannot.
    pub fn kept_open(self) -> Store {
        let kept = Arc::new(Mutex::new(None::<Kept>));
        let watched = Arc::downgrade(&kept);
        std::thread::spawn(move || {
            while let Some(kept) = watched.upgrade() {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.take_if(|it| it.since.elapsed() >= KEPT_FOR);
                drop(kept);
                std::thread::sleep(KEPT_FOR);
            }
        });
        Store { kept: Some(kept), ..self }
    }

    pub fn exists(&self) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.join(NAME).exists())
    }

    /// Does all of `work` or none of it. A store that proves damaged gives way to a new one.
    pub fn write<T>(&self, mut work: impl FnMut(&Transaction) -> Result<T>) -> Result<T> {
        let folder = self.folder.as_deref().ok_or(StoreError::NoFolder)?;
        let mut attempt = || self.run(folder, TransactionBehavior::Immediate, &mut work);
        match attempt() {
            Err(StoreError::Damaged) => {
                let _alone = lock(folder, "repair.lock")?;
                // Another process may have done it meanwhile.
                match attempt() {
                    Err(StoreError::Damaged) => set_aside(folder).and_then(|()| attempt()),
                    result => result,
                }
            }
            result => result,
        }
    }

    /// It holds up no writer.
    pub fn read<T>(&self, mut work: impl FnMut(&Transaction) -> Result<T>) -> Result<T> {
        let folder = self.folder.as_deref().ok_or(StoreError::NoFolder)?;
        match self.run(folder, TransactionBehavior::Deferred, &mut work) {
            Err(StoreError::Damaged) => self.write(work),
            result => result,
        }
    }

    fn run<T>(
        &self,
        folder: &Path,
        behaviour: TransactionBehavior,
        work: &mut impl FnMut(&Transaction) -> Result<T>,
    ) -> Result<T> {
        let mut kept =
            self.kept.as_ref().map(|it| it.lock().unwrap_or_else(PoisonError::into_inner));
        let mut connection = match kept.as_mut().and_then(|kept| kept.take()) {
            Some(kept) => kept.connection,
            None => open(folder)?,
        };
        if kept.is_some() {
            connection.pragma_update(None, "synchronous", "NORMAL")?;
        }
        let transaction = connection.transaction_with_behavior(behaviour)?;
        let result = work(&transaction)?;
        transaction.commit()?;
        if let Some(kept) = &mut kept {
            **kept = Some(Kept { connection, since: Instant::now() });
        }
        Ok(result)
    }
}

fn open(folder: &Path) -> Result<Connection> {
    let path = folder.join(NAME);
    if !path.exists() {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        // SQLite gives its other files the permissions of this one.
        private()
            .create_new(true)
            .open(&path)
            .map(drop)
            .or_else(|error| path.metadata().map(drop).or(Err(error)))?;
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(LONGEST_WAIT)?;
    let format =
        |it: &Connection| it.pragma_query_value(None, "user_version", |row| row.get::<_, usize>(0));
    if format(&connection)? != MIGRATIONS.len() {
        // SQLite does not wait for its turn to change the kind of journal.
        let _alone = lock(folder, "upgrade.lock")?;
        let due = MIGRATIONS.get(format(&connection)?..).ok_or(StoreError::Newer)?;
        // With the usual pages, which hold one chunk each, a large change is mostly calls to the system.
        connection.execute_batch(
            "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL",
        )?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        due.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
        transaction.commit()?;
    }
    Ok(connection)
}

fn private() -> fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

fn lock(folder: &Path, name: &str) -> io::Result<File> {
    let file = private().create(true).truncate(false).open(folder.join(name))?;
    file.lock().map(|()| file)
}

fn set_aside(folder: &Path) -> Result<()> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    for ending in ["-wal", "-shm", ""] {
        let part = folder.join(format!("{NAME}{ending}"));
        if part.exists() {
            fs::rename(part, folder.join(format!("damaged-{now}.sqlite{ending}")))?;
        }
    }
    Ok(())
}
