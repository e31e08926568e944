//! Bytes as chunks of whole lines, which versions share. So the store grows with what changes, and two
//! versions are compared by the few chunks in which they differ.

use rusqlite::{OptionalExtension, Transaction};
use rustc_hash::FxHashSet;
use twox_hash::XxHash3_128;

use super::connection::{Result, StoreError};

const LINES_IN_A_CHUNK: u128 = 8;
const MOST_BYTES: usize = 8 * 1024;
const IDS_IN_A_LIST: u32 = 64;

pub type ChunkId = u32;

/// Those of one file.
pub struct Chunks<'a> {
    pub database: &'a Transaction<'a>,
    pub file: i64,
}

impl Chunks<'_> {
    /// Returns the content: what `ids` takes.
    pub fn put(&self, bytes: &[u8]) -> Result<Vec<u8>> {
        let ids = split(bytes).map(|chunk| self.put_one(chunk)).collect::<Result<Vec<_>>>()?;
        let lists = ids.split_inclusive(|id| id % IDS_IN_A_LIST == 0);
        Ok(pack(&lists.map(|list| self.put_one(&pack(list))).collect::<Result<Vec<_>>>()?))
    }

    fn put_one(&self, bytes: &[u8]) -> Result<ChunkId> {
        let hash = XxHash3_128::oneshot(bytes).to_le_bytes();
        let mut find =
            self.database.prepare_cached("SELECT id FROM chunks WHERE file = ? AND hash = ?")?;
        if let Some(id) = find.query_row((self.file, hash), |row| row.get(0)).optional()? {
            return Ok(id);
        }
        let mut add = self
            .database
            .prepare_cached("INSERT INTO chunks (file, hash, bytes) VALUES (?, ?, ?)")?;
        Ok(add.insert((self.file, hash, bytes))? as ChunkId)
    }

    pub fn ids(&self, content: &[u8]) -> Result<Vec<ChunkId>> {
        Ok(unpack(&self.get(unpack(content))?).collect())
    }

    pub fn get(&self, ids: impl IntoIterator<Item = ChunkId>) -> Result<Vec<u8>> {
        let (mut find, mut all) =
            (self.database.prepare_cached("SELECT bytes FROM chunks WHERE id = ?")?, Vec::new());
        for id in ids {
            let found = find.query_row([id], |row| {
                Ok(row.get_ref(0)?.as_blob().map(|it| all.extend_from_slice(it)).ok())
            });
            found.optional()?.flatten().ok_or(StoreError::Damaged)?;
        }
        Ok(all)
    }

    pub fn keep_only(&self, contents: &[Vec<u8>]) -> Result<()> {
        let mut used = FxHashSet::from_iter(contents.iter().flat_map(|content| unpack(content)));
        used.extend(unpack(&self.get(used.clone())?));
        let mut all = self.database.prepare("SELECT id FROM chunks WHERE file = ?")?;
        let all = all
            .query_map([self.file], |row| row.get(0))?
            .collect::<rusqlite::Result<Vec<ChunkId>>>()?;
        let mut delete = self.database.prepare("DELETE FROM chunks WHERE id = ?")?;
        all.iter()
            .filter(|id| !used.contains(id))
            .try_for_each(|id| delete.execute([id]).map(drop))?;
        Ok(())
    }
}

/// A line's Pattern and id decide whether a chunk ends there, so neither a move nor a new line shifts the others.
fn split(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let mut start = 0;
        let mut ends = memchr::memchr_iter(b'\n', rest).map(|at| at + 1);
        let end = ends.find(|&end| {
            let line = &rest[std::mem::replace(&mut start, end)..end];
            let [pattern, id] =
                [&line[..line.len().min(81)], &line[line.len().saturating_sub(4)..]];
            end >= MOST_BYTES
                || end >= 512
                    && (XxHash3_128::oneshot(pattern) ^ XxHash3_128::oneshot(id))
                        .is_multiple_of(LINES_IN_A_CHUNK)
        });
        let end = end.unwrap_or(rest.len());
        // In UTF-16, the line end may have a second byte.
        let end = end + usize::from(end % 2 == 1 && rest.get(end) == Some(&0));
        rest.split_off(..end).filter(|chunk| !chunk.is_empty())
    })
}

fn pack(ids: &[ChunkId]) -> Vec<u8> {
    ids.iter().flat_map(|id| id.to_le_bytes()).collect()
}

fn unpack(bytes: &[u8]) -> impl Iterator<Item = ChunkId> {
    bytes.as_chunks().0.iter().map(|&bytes| ChunkId::from_le_bytes(bytes))
}
