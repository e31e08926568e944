# Sets up a Debian x64 machine to build and run for Windows and ARM. Sourced after tools.sh.
#
# It all uses the oldest Rust that we claim. One compiler lets every target share the built macros.

oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
cross_rust=$tools/rust-$oldest_rust
wine_target=x86_64-pc-windows-gnu
qemu_target=aarch64-unknown-linux-gnu

use_oldest_rust() {
  conda_env "$cross_rust" --no-deps \
    {rust,rust-src,rust-std-x86_64-unknown-linux-gnu}="$oldest_rust"
  export PATH=$cross_rust/bin:$PATH
  # Apart from the usual compiler's files, so that neither makes the other rebuild.
  export CARGO_TARGET_DIR=$PWD/target/cross
}

# conda-forge has no standard library for MinGW, so it is built once, into the compiler's own folder.
build_windows_std() (
  local libraries=$cross_rust/lib/rustlib/$wine_target/lib object work
  [[ ! -e $libraries/complete ]] || return 0
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  rm -rf "$libraries"
  mkdir -p "$libraries"
  export RUSTC_BOOTSTRAP=1
  for object in rsbegin rsend; do
    rustc --target "$wine_target" --emit=obj -o "$libraries/$object.o" \
      "$cross_rust/lib/rustlib/src/rust/library/rtstartup/$object.rs"
  done
  cargo init --quiet --lib --vcs none --name empty
  # The bitcode is for the release's link-time optimisation.
  RUSTFLAGS="-Cembed-bitcode=yes --remap-path-prefix=$cross_rust=rust" \
    cargo build --release --target "$wine_target" --target-dir target -Zbuild-std=std,panic_unwind,test
  rm "target/$wine_target"/release/deps/libempty-*
  cp "target/$wine_target"/release/deps/*.rlib "$libraries"
  touch "$libraries/complete"
)

# Usage: prepare_target TARGET. Lets cargo build for it. Targets that need no help are left to rustup.
prepare_target() {
  case $1 in
    "$wine_target")
      apt_packages gcc-mingw-w64-x86-64-win32
      use_oldest_rust
      build_windows_std
      ;;
    "$qemu_target")
      apt_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross
      use_oldest_rust
      conda_env "$tools/rust-std-arm-$oldest_rust" --no-deps "rust-std-$qemu_target=$oldest_rust"
      ln -sfn "$tools/rust-std-arm-$oldest_rust/lib/rustlib/$qemu_target" "$cross_rust/lib/rustlib/"
      export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
      ;;
  esac
}

# Lets `wine` run our programs, as a Polish Windows.
prepare_wine() {
  apt_packages wine wine64 locales gcc-mingw-w64-x86-64-win32
  export WINEPREFIX=$tools/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  local locales=$tools/locales dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  if [[ ! -d $locales/pl_PL.UTF-8 ]]; then
    mkdir -p "$locales"
    localedef --inputfile pl_PL --charmap UTF-8 "$locales/pl_PL.UTF-8"
  fi
  wine=(env -u LANGUAGE -u DISPLAY LOCPATH="$locales" LC_ALL=pl_PL.UTF-8 wine)
  if [[ ! -e $dll ]]; then
    "${wine[@]}" wineboot --init
    x86_64-w64-mingw32-gcc -shared -o "$dll" scripts/bcryptprimitives.c -ladvapi32
  fi
}

# Lets `qemu-aarch64` run our programs.
prepare_qemu() {
  apt_packages qemu-user libc6-dev-arm64-cross
  export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
}
