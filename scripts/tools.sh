# Installs what .ci/run needs and the machine lacks. Sourced; it expects Rust, apt and micromamba.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/sudoku-lsp

# Usage: conda_env FOLDER [OPTION...] NAME=VERSION...
conda_env() {
  local prefix=$1 argument
  shift
  for argument in "$@"; do
    if [[ $argument == *=* ]] && ! compgen -G "$prefix/conda-meta/${argument/=/-}[.-]*.json" >/dev/null; then
      rm -rf "$prefix"
      micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
      return
    fi
  done
}

apt_packages() {
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
}

install_tools() {
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is not on PATH. It installs the editors and linters from conda-forge." >&2
    return 1
  fi
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  apt_packages gcc libc6-dev git chromium fonts-dejavu-core fonts-liberation tmux emacs-nox elpa-eglot
  conda_env "$tools/editors" nvim=0.12 code-server=4.114.0
  conda_env "$tools/nvim-0.11" nvim=0.11
  conda_env "$tools/helix" helix=25.07.1
  conda_env "$tools/lua" selene=0.29.0 stylua=2.5.2 lua-language-server=3.17.1

  # code-server runs on the first node on PATH, so its own goes first.
  export PATH=$tools/editors/bin:$tools/helix/bin:$tools/lua/bin:$PATH
}
