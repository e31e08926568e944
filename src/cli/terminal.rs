//! Standard output and standard error.

use std::io::{self, BufWriter, ErrorKind, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};

use crate::messages::say;
use crate::record::chars;

/// Standard output, byte for byte. When the reader has gone (`| head`), the rest is dropped and the
/// command still ends with its true status.
pub struct Out {
    inner: BufWriter<AutoStream<io::Stdout>>,
    closed: bool,
}

impl Out {
    pub fn new() -> Out {
        // Anything but passing through would strip bytes that belong to the user's file.
        let stream = if Out::has_colour() {
            AutoStream::always(io::stdout())
        } else {
            AutoStream::always_ansi(io::stdout())
        };
        Out { inner: BufWriter::with_capacity(1 << 16, stream), closed: false }
    }

    pub fn has_colour() -> bool {
        AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Writes a file's own bytes. On a terminal they are made harmless first.
    pub fn file(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !io::IsTerminal::is_terminal(&io::stdout()) {
            return self.write_all(bytes);
        }
        let shown: String = chars::of(bytes)
            .map(|found| if matches!(found, '\r' | '\n') { found } else { visible(found) })
            .collect();
        self.write_all(shown.as_bytes())
    }

    fn unless_closed(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let result = if self.closed { Ok(()) } else { write(&mut self.inner) };
        self.closed |= result.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe);
        if self.closed { Ok(()) } else { result }
    }
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unless_closed(|out| out.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.unless_closed(|out| out.flush())
    }
}

/// A stand-in for a character that would be unseen, or obeyed by the terminal.
pub fn visible(character: char) -> char {
    match character {
        ' ' => ' ',
        '\t' => '→',
        '\u{a0}' => '·',
        _ if chars::is_invisible(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

pub fn harmless(text: &str) -> String {
    text.chars()
        .map(|character| if character == '\u{a0}' { character } else { visible(character) })
        .collect()
}

pub fn error(message: &str) {
    let style = Style::new().bold().fg_color(Some(AnsiColor::Red.into()));
    let _ =
        writeln!(anstream::stderr(), "{style}{}{style:#}: {}", say!("error"), harmless(message));
}

pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", harmless(message));
}
