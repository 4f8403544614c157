# shellcheck shell=sh
# Shared by the scripts: finding and installing what they need, and building.
# It moves to the project's root, and sends all output to standard error.

cd "$(dirname "$0")/.." || exit 2
exec 3>&1 1>&2

# What to look for (a command, or a header), then its Debian and its Homebrew package.
catalogue='
c++                    g++                  -
cmake                  cmake                cmake
ninja                  ninja-build          ninja
CLI/CLI.hpp            libcli11-dev         cli11
nlohmann/json.hpp      nlohmann-json3-dev   nlohmann-json
ncursesw/ncurses.h     libncurses-dev       ncurses
archive.h              libarchive-dev       libarchive
vterm.h                libvterm-dev         libvterm
csv.h                  libcsv-dev           libcsv
microhttpd.h           libmicrohttpd-dev    libmicrohttpd
sqlite3.h              libsqlite3-dev       sqlite
sodium.h               libsodium-dev        libsodium
qrencode.h             libqrencode-dev      qrencode
curl-config            libcurl4-openssl-dev curl
nginx                  nginx-light          nginx
gtest/gtest.h          libgtest-dev         googletest
gmock/gmock.h          libgmock-dev         googletest
benchmark/benchmark.h  libbenchmark-dev     google-benchmark
python3                python3              python
tmux                   tmux                 tmux
doxygen                doxygen              doxygen
dpkg-shlibdeps         dpkg-dev             dpkg
file                   file                 -
ps                     procps               -
pybind11/pybind11.h    pybind11-dev         pybind11
python:headers         python3-dev          python
python:numpy           python3-numpy        numpy
python:pytest          python3-pytest       pytest
gnu-time               time                 gnu-time
emcmake                emscripten           emscripten
node                   nodejs               node
npm                    npm                  node
chromium               chromium             google-chrome
firefox-esr            firefox-esr          firefox
WebKitWebDriver        webkit2gtk-driver    -
xvfb-run               xvfb                 -
xauth                  xauth                -
zopfli                 zopfli               zopfli
xgettext               gettext              gettext
hunspell               hunspell             hunspell
dictionary:en_GB       hunspell-en-gb       -
dictionary:es_ES       hunspell-es          -
dictionary:fr_FR       hunspell-fr-classical -
dictionary:pt_BR       hunspell-pt-br       -
dictionary:ru_RU       hunspell-ru          -
dictionary:ar          hunspell-ar          -
lintian                lintian              -
javac                  default-jdk-headless openjdk
java                   default-jdk-headless openjdk
java:awt               default-jre          openjdk
java:javafx            openjfx              -
ruby                   ruby                 ruby
mcs                    mono-mcs             mono
mono                   mono-runtime         mono
Xvfb                   xvfb                 -
python:tkinter         python3-tk           python-tk
python:pygame          python3-pygame       -
python:Xlib            python3-xlib         -
python:PIL             python3-pil          pillow
python:PIL.ImageTk     python3-pil.imagetk  pillow
node:esbuild           esbuild              -
node:react-dom         node-react-dom       -
bwrap                  bubblewrap           -
clang-format-22        clang-format-22      llvm@22
clang-tidy-22          clang-tidy-22        llvm@22
shellcheck             shellcheck           shellcheck
flake8                 flake8               flake8
mypy                   mypy                 mypy
g++-11                 g++-11               gcc@11
clang++-19             clang-19             -
libc++-19              libc++-19-dev        -
clang++                clang                llvm
fuzzer/runtime         libclang-rt-dev      llvm
'

has() { command -v "$1" >/dev/null 2>&1; }

brew_prefix=
if ! has apt-get && has brew; then
  brew_prefix=$(brew --prefix)
  # Homebrew keeps these three off the usual paths.
  export CMAKE_PREFIX_PATH="$brew_prefix/opt/ncurses:$brew_prefix/opt/libarchive${CMAKE_PREFIX_PATH:+:$CMAKE_PREFIX_PATH}"
  PATH="$PATH:$brew_prefix/opt/llvm@22/bin"
fi

# The one for which the system's packages are installed, whichever comes first on PATH.
system_python=${brew_prefix:-/usr}/bin/python3
python_tools=$PWD/build/python-tools

is_present() {
  case $1 in
    python:headers) [ -x "$system_python-config" ] ;;
    python:*) "$system_python" -c "import ${1#*:}" 2>/dev/null ;;
    java:awt) ls "$(dirname "$(readlink -f "$(command -v java)")")"/../lib/libawt_xawt.so >/dev/null 2>&1 ;;
    java:javafx) [ -d /usr/share/openjfx/lib ] ;;
    node:*) find /usr/share/nodejs /usr/lib/*/nodejs -maxdepth 1 -name "${1#*:}" 2>/dev/null | grep -q . ;;
    fuzzer/runtime) has clang++ && ls "$(clang++ -print-runtime-dir)"/libclang_rt.fuzzer* >/dev/null 2>&1 ;;
    ncursesw/*) has_header "$1" || { ! has apt-get && [ -f /usr/include/ncurses.h ]; } ;;
    dictionary:*) [ -f "/usr/share/hunspell/${1#*:}.dic" ] ;;
    libc++-19) [ -d /usr/lib/llvm-19/include/c++/v1 ] ;;
    gnu-time) [ -x /usr/bin/time ] && { [ -z "$brew_prefix" ] || has gtime; } ;;
    chromium) has chromium || has google-chrome || [ -d "/Applications/Google Chrome.app" ] ;;
    nginx) has nginx || [ -x /usr/sbin/nginx ] ;;
    */* | *.h) has_header "$1" ;;
    clang-*-22) has "$1" || [ -d "$brew_prefix/opt/llvm@22" ] ;;
    *) has "$1" ;;
  esac
}

has_header() {
  for prefix in /usr /usr/local "$brew_prefix" "$brew_prefix/opt/ncurses" "$brew_prefix/opt/libarchive"; do
    [ -f "$prefix/include/$1" ] && return 0
  done
  return 1
}

apt_install() {
  sudo=
  if [ "$(id -u)" -ne 0 ]; then
    sudo=sudo
    answer=y
    if [ -z "${CI:-}" ]; then
      printf 'Install them with sudo apt-get? [y/N] '
      # Standard input may hold the moves of a game, so the question goes to the terminal.
      answer=$( (read -r line </dev/tty && echo "$line") 2>/dev/null) || echo
    fi
    case $answer in
      [yY]*) has sudo ;;
      *) false ;;
    esac || {
      echo "Nothing was installed. As root, run: apt-get update && apt-get install $*"
      exit 2
    }
  fi
  $sudo apt-get update -qq </dev/null
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" </dev/null
}

# need THING...: installs those that are missing.
need() {
  column=2
  [ -z "$brew_prefix" ] || column=3
  missing=
  packages=
  for thing in "$@"; do
    is_present "$thing" && continue
    missing="$missing $thing"
    packages="$packages $(echo "$catalogue" | awk -v t="$thing" -v c=$column '$1 == t { print $c }')"
  done
  [ -n "$missing" ] || return 0
  if { ! has apt-get && [ -z "$brew_prefix" ]; } || echo "$packages " | grep -q ' - '; then
    echo "Please install these, and run this again:$missing"
    exit 2
  fi
  echo "These packages are needed:$packages"
  # shellcheck disable=SC2086 # The list is meant to be split.
  if [ -n "$brew_prefix" ]; then brew install $packages; else apt_install $packages; fi
}

need_for_program() { need c++ cmake ninja CLI/CLI.hpp nlohmann/json.hpp ncursesw/ncurses.h "$@"; }

need_for_classroom() { need archive.h vterm.h csv.h microhttpd.h; }

# For every kind of homework.
need_for_homework() {
  need bwrap javac java:awt chromium Xvfb ruby mcs node:esbuild node:react-dom
  need python:tkinter python:pygame python:Xlib python:PIL
}

need_for_online() { need microhttpd.h sqlite3.h sodium.h qrencode.h curl-config; }

need_for_development() {
  need_for_classroom
  need_for_online
  need_for_program gtest/gtest.h gmock/gmock.h benchmark/benchmark.h python3 tmux doxygen "$@"
  need pybind11/pybind11.h python:headers python:numpy python:pytest
}

# need_from_conda FOLDER PACKAGE...: for what Debian 12 lacks.
need_from_conda() {
  folder=$1
  shift
  [ ! -f "$folder/.complete" ] || return 0
  if ! has micromamba; then
    echo "Please install micromamba, and run this again. It is to fetch: $*"
    exit 2
  fi
  rm -rf "$folder"
  micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@"
  touch "$folder/.complete"
}

# What builds and tests the wheel. To install the module alone, pip is enough.
need_python_tools() {
  need python3
  version=$(python3 -c 'import sys; print("%d.%d" % sys.version_info[:2])')
  need_from_conda "$python_tools" "python=$version" \
    pip python-build scikit-build-core pybind11 'numpy>=2' pytest gymnasium matplotlib-base
}

need_node_modules() {
  need node
  need npm # Separately, since some packages of Node bring their own.
  if ! cmp -s web/package-lock.json web/node_modules/.installed-from; then
    echo "Installing the npm packages of web/package.json"
    (cd web && npm ci --no-audit --no-fund && cp package-lock.json node_modules/.installed-from)
  fi
}

cores() { getconf _NPROCESSORS_ONLN; }

# Warnings are errors in CI alone: a newer compiler's new warning must not stop a user's build.
strictness() { echo "-DCMAKE_COMPILE_WARNING_AS_ERROR=${TICTACTOE_STRICT:-OFF}"; }

configure() {
  if [ ! -f "build/$1/build.ninja" ] || [ -n "${TICTACTOE_STRICT:-}" ]; then
    cmake --preset "$1" "$(strictness)" --log-level=WARNING >/dev/null
  fi
}

page_is_stale() {
  [ ! -f build/web/tictactoe.js ] ||
    [ -n "$(find include src web po -name node_modules -prune -o -type f -newer build/web/tictactoe.js -print)" ]
}

# build_wasm TARGET...
build_wasm() {
  need cmake ninja emcmake nlohmann/json.hpp zopfli
  need_node_modules
  if [ ! -f build/wasm/build.ninja ] || [ -n "${TICTACTOE_STRICT:-}" ]; then
    emcmake cmake -S . -B build/wasm -G Ninja "$(strictness)" --log-level=WARNING \
      -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG -DTICTACTOE_PROGRAM=OFF -DTICTACTOE_INSTALL=OFF >/dev/null
  fi
  ninja -C build/wasm "$@"
}

# build PRESET [TARGET]: says nothing if there is nothing to do.
build() {
  configure "$1"
  preset=$1
  shift
  if ! ninja -C "build/$preset" -n "$@" | grep -q 'no work to do'; then
    echo "Building in build/$preset. The first time takes a minute or two."
    ninja -C "build/$preset" "$@"
  fi
}

# build_on_first_use OPTION TARGET: adds an executable to ./play's build.
build_on_first_use() {
  if ! grep -qs "^TICTACTOE_$1:BOOL=ON" build/play/CMakeCache.txt; then
    cmake --preset play "-DTICTACTOE_$1=ON" --log-level=WARNING >/dev/null
  fi
  build play "$2"
}
