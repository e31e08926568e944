//! `cargo demo [code|nvim|page]`: builds everything, and opens a copy of the sample in an editor that
//! runs apart from the user's own configuration, or else on the page.

use std::error::Error;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs, io};

// Unlike the standard one, it does not panic when the reader has gone.
use anstream::println;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");
const SAMPLE: &str = "sudoku.data";
const MISTAKES: &str = "mistakes.sudoku.data";
const OLDEST_NEOVIM: (u32, u32) = (0, 11);
const USAGE: &str = "Usage: cargo demo [code|nvim|page]";

enum Editor {
    VsCode { code: PathBuf, npm: PathBuf },
    Neovim { nvim: PathBuf },
}

/// The built server, and the folders under `target/` that the demo may write to.
struct Demo {
    server: PathBuf,
    boards: PathBuf,
    profile: PathBuf,
}

fn main() -> ExitCode {
    demo().unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn demo() -> Result<ExitCode> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let candidates: &[fn() -> Result<Editor>] = match arguments.as_slice() {
        [] => &[find_vs_code, find_neovim],
        [name] if name == "code" => &[find_vs_code],
        [name] if name == "nvim" => &[find_neovim],
        [name] if name == "page" => &[],
        [flag] if flag == "--help" || flag == "-h" => {
            println!("{USAGE}");
            return Ok(ExitCode::SUCCESS);
        }
        _ => return Err(format!("unknown argument. {USAGE}").into()),
    };

    let demo = Demo::prepare()?;
    for find in candidates {
        match find() {
            Ok(editor) => return demo.open_in(&editor).map(|()| ExitCode::SUCCESS),
            Err(reason) => println!("{reason}"),
        }
    }
    println!("Opening the page in your browser. Ctrl+C ends it.");
    run(Command::new(&demo.server).args(["open", SAMPLE]).current_dir(&demo.boards))?;
    Ok(ExitCode::SUCCESS)
}

fn find_vs_code() -> Result<Editor> {
    let code = find_program("code").ok_or("VS Code was not found: `code` is not on PATH.")?;
    // These launchers ignore --extensions-dir, and would install into the user's own profile.
    let from_wsl = env::var_os("WSL_DISTRO_NAME").is_some() && code.starts_with("/mnt");
    if from_wsl || code.iter().any(|part| part == "remote-cli") {
        return Err("VS Code is remote here, where it cannot run apart from your profile.".into());
    }
    let npm = find_program("npm")
        .ok_or("VS Code was found, but building its extension needs `npm`. Install Node.js.")?;
    Ok(Editor::VsCode { code, npm })
}

fn find_neovim() -> Result<Editor> {
    let nvim = find_program("nvim").ok_or("Neovim was not found: `nvim` is not on PATH.")?;
    let banner = output_of(Command::new(&nvim).arg("--version"))?;
    let (major, minor) = neovim_version(&banner).ok_or("`nvim --version` gave no version.")?;
    if (major, minor) < OLDEST_NEOVIM {
        let (oldest_major, oldest_minor) = OLDEST_NEOVIM;
        let needed = format!("the plugin needs {oldest_major}.{oldest_minor} or later");
        return Err(format!("Neovim {major}.{minor} is too old: {needed}.").into());
    }
    if !io::stdout().is_terminal() {
        return Err("Neovim was found, but it needs a terminal.".into());
    }
    Ok(Editor::Neovim { nvim })
}

fn neovim_version(banner: &str) -> Option<(u32, u32)> {
    let mut numbers = banner.strip_prefix("NVIM v")?.split('.').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}

/// `Command` would not find `code` or `npm` on Windows, where they are `.cmd` files.
fn find_program(name: &str) -> Option<PathBuf> {
    let suffixes: &[&str] = if cfg!(windows) { &[".cmd", ".exe"] } else { &[""] };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| suffixes.iter().map(move |end| folder.join(format!("{name}{end}"))))
        .find(|path| path.is_file())
}

impl Demo {
    fn prepare() -> Result<Self> {
        let server = build_server()?;
        let folder = server.ancestors().nth(2).ok_or("the server is not in target/")?.join("demo");
        let boards = folder.join("boards");
        fs::create_dir_all(&boards)?;
        let checkout = Path::new(CHECKOUT);
        for (source, name) in [(checkout, SAMPLE), (&checkout.join("docs"), MISTAKES)] {
            let source = source.join(name);
            fs::copy(&source, boards.join(name))
                .map_err(|error| format!("could not copy {}: {error}", source.display()))?;
        }
        println!("Fresh copies of {SAMPLE} and {MISTAKES} are in {}", boards.display());
        Ok(Self { server, boards, profile: folder.join("vscode") })
    }

    fn open_in(&self, editor: &Editor) -> Result<()> {
        match editor {
            Editor::VsCode { code, npm } => self.open_vs_code(code, npm),
            Editor::Neovim { nvim } => self.open_neovim(nvim),
        }
    }

    fn open_vs_code(&self, code: &Path, npm: &Path) -> Result<()> {
        let extension = Path::new(CHECKOUT).join("editors").join("vscode");
        run(Command::new(npm).arg("ci").current_dir(&extension))?;
        run(Command::new(npm)
            .args(["run", "package"])
            .env("SUDOKU_LSP", &self.server)
            .current_dir(&extension))?;

        let isolated_code = || {
            let mut command = Command::new(code);
            command.arg("--user-data-dir").arg(self.profile.join("data"));
            command.arg("--extensions-dir").arg(self.profile.join("extensions"));
            command
        };
        let package = extension.join("sudoku-lsp.vsix");
        run(isolated_code().arg("--install-extension").arg(package).arg("--force"))?;
        println!("Opening VS Code. Hover a line to see its board; the lightbulb solves it.");
        run(isolated_code()
            .args(["--new-window", "--disable-workspace-trust"])
            .arg(&self.boards)
            .arg(self.boards.join(SAMPLE)))
    }

    fn open_neovim(&self, nvim: &Path) -> Result<()> {
        // The paths travel in the environment, where they need no quoting.
        let before_plugins = "lua vim.opt.runtimepath:prepend(vim.env.SUDOKU_PLUGIN) \
            vim.o.winborder = 'rounded' \
            vim.lsp.config('sudoku', { cmd = { vim.env.SUDOKU_LSP, '--stdio' } }) \
            vim.diagnostic.config({ update_in_insert = true, virtual_lines = { current_line = true } })";
        let tips = "let &statusline = '%t %m%=K board  ^Wd message  gra fixes  :Sudoku solve  :next  :qa!'";
        run(Command::new(nvim)
            .args(["--clean", "-n", "--cmd", before_plugins, "--cmd", tips, SAMPLE, MISTAKES])
            .env("XDG_DATA_HOME", &self.profile)
            .env("SUDOKU_PLUGIN", Path::new(CHECKOUT).join("editors").join("nvim"))
            .env("SUDOKU_LSP", &self.server)
            .current_dir(&self.boards))
    }
}

/// Cargo's messages say where the program is, wherever the target folder has been moved.
fn build_server() -> Result<PathBuf> {
    let messages = output_of(
        Command::new(env!("CARGO"))
            .args(["build", "--release", "--bin", "sudoku-lsp"])
            .arg("--message-format=json-render-diagnostics")
            .current_dir(CHECKOUT),
    )?;
    let program = messages.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    });
    Ok(program.ok_or("cargo built no program")?)
}

fn run(command: &mut Command) -> Result<()> {
    output_of(command.stdin(Stdio::inherit()).stdout(Stdio::inherit())).map(drop)
}

fn output_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("could not run {program}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{program} failed ({})", output.status).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
