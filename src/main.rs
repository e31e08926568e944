fn main() -> std::process::ExitCode {
    sudoku_lsp::cli::run()
}
