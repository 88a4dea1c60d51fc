# shellcheck shell=bash
# Installs tools and libraries for ./dev. Everything goes into .cache/ and node_modules/, except a
# C++ compiler, the browsers and Xvfb, which come from the system's package manager when missing.

root=$PWD
cache=$root/.cache
cmake_arguments=(-DCMAKE_BUILD_TYPE=Release)
mkdir -p "$cache"

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
is_current() { [[ -f $1 && $(<"$1") == "$2" ]]; }
mark_current() { printf '%s' "$2" >"$1"; }

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$output"$'\n'"This failed: $*"
}

conda=$(command -v micromamba || command -v mamba || command -v conda || true)

# conda_prefix NAME PACKAGE...: one prefix for each job, so that their pins cannot clash.
conda_prefix() {
  local prefix=$cache/$1
  shift
  if ! is_current "$prefix/.installed" "$prefix $*"; then
    say "Installing $*"
    rm -rf "$prefix"
    quietly "$conda" create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@"
    mark_current "$prefix/.installed" "$prefix $*"
  fi
}

# conda_programs NAME PACKAGE...: also puts the prefix first on the PATH.
conda_programs() {
  conda_prefix "$@"
  [[ :$PATH: == *:$cache/$1/bin:* ]] || PATH=$cache/$1/bin:$PATH
}

system_packages() {
  has apt-get || fail "Please install these with your package manager: $*"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID -eq 0 ]] || as_root=(sudo "${as_root[@]}")
  say "Installing $*"
  quietly "${as_root[@]}" apt-get update
  quietly "${as_root[@]}" apt-get install --yes --no-install-recommends "$@"
}

# Unpacks Debian's source packages through a private apt state: no root, no change to the system.
download_debian_sources() {
  local state=$cache/apt keyring=/usr/share/keyrings/debian-archive-keyring.gpg mirror package
  local system_lists=(apt-get indextargets --no-release-info --format "\$(REPO_URI)")
  mirror=$("${system_lists[@]}" | grep -E '/debian/?$' | sed -n 1p)
  [[ -n $mirror ]] || fail "apt names no Debian mirror to take source packages from."
  rm -rf "$state"
  mkdir -p "$state"/{lists/partial,cache/archives/partial,parts}
  printf "deb-src [signed-by=$keyring] %s %s main\n" "$mirror" trixie "$mirror" forky >"$state/sources.list"
  local apt=(apt-get -o "Dir::Etc::SourceList=$state/sources.list" -o "Dir::Etc::SourceParts=$state/parts"
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache")
  quietly "${apt[@]}" update
  (cd "$state" && quietly "${apt[@]}" source --download-only "$@")
  for package in "${@%/*}"; do
    rm -rf "${cache:?}/sources/$package"
    mkdir -p "$cache/sources/$package"
    tar -xf "$state/$package"_*.orig.tar.?z -C "$cache/sources/$package" --strip-components=1
  done
  rm -rf "$state"
}

# On other systems CMake fetches the same libraries from upstream.
is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

need_debian_sources() {
  is_debian || return 0
  local packages=(imgui/forky catch2/trixie zlib/trixie 7zip/trixie utf8proc/trixie xxhash/trixie fast-float/trixie md4c/trixie pugixml/trixie) version
  if ! is_current "$cache/sources/.installed" "${packages[*]}"; then
    say "Fetching the sources of ${packages[*]}"
    download_debian_sources "${packages[@]}"
    version=$(sed -n 's/^#define IMGUI_VERSION  *"\(.*\)"/\1/p' "$cache/sources/imgui/imgui.h")
    say "Using Dear ImGui $version"
    mark_current "$cache/sources/.installed" "${packages[*]}"
  fi
  cmake_arguments+=("-DFETCHCONTENT_SOURCE_DIR_IMGUI=$cache/sources/imgui"
    "-DFETCHCONTENT_SOURCE_DIR_CATCH2=$cache/sources/catch2"
    "-DFETCHCONTENT_SOURCE_DIR_MD4C=$cache/sources/md4c"
    "-DFETCHCONTENT_SOURCE_DIR_PUGIXML=$cache/sources/pugixml"
    "-DFETCHCONTENT_SOURCE_DIR_ZLIB=$cache/sources/zlib"
    "-DFETCHCONTENT_SOURCE_DIR_LZMA=$cache/sources/7zip"
    "-DFETCHCONTENT_SOURCE_DIR_UTF8PROC=$cache/sources/utf8proc"
    "-DFETCHCONTENT_SOURCE_DIR_XXHASH=$cache/sources/xxhash"
    "-DFETCHCONTENT_SOURCE_DIR_FAST_FLOAT=$cache/sources/fast-float")
}

npm_packages() {
  local lock
  lock=$(cksum <"$1/package-lock.json")
  if ! is_current "$1/node_modules/.installed" "$lock"; then
    say "Installing the npm packages of $1/package.json"
    quietly npm ci --ignore-scripts --prefix "$1"
    mark_current "$1/node_modules/.installed" "$lock"
  fi
}

need_node_packages() {
  if [[ -n $conda ]]; then
    conda_programs tools cmake ninja 'nodejs>=24'
  fi
  { has cmake && has ninja && has node && node -e 'process.exit(process.features.typescript ? 0 : 1)'; } ||
    fail "Please install micromamba, which brings the rest; or CMake 3.25, Ninja and Node.js 22.18 or later."
  npm_packages .
}

need_libraries() {
  cmake_arguments=(-DCMAKE_BUILD_TYPE=Release)
  need_node_packages
  need_debian_sources
  [[ -z $conda ]] || conda_prefix headers eigen=5.0.1 nlohmann_json=3.12 fmt=12 cli11=2
}

need_native_toolchain() {
  has c++ || system_packages g++
  need_libraries
  if [[ -n $conda ]]; then
    local graphics=(glfw=3)
    [[ $OSTYPE != linux* ]] || graphics+=(libgl-devel)
    conda_prefix graphics "${graphics[@]}"
    cmake_arguments+=("-DCMAKE_PREFIX_PATH=$cache/headers;$cache/graphics")
  fi
}

need_emscripten() {
  if has emcc && [[ $(emcc -dumpversion) == 4.* ]]; then
    return
  # conda-forge has no Emscripten 4.0.9 for Linux on arm64.
  elif [[ -n $conda && $(uname -sm) != "Linux aarch64" ]]; then
    conda_programs emscripten emscripten=4.0.9 'nodejs>=24'
    # That package pins Binaryen 117, which lacks options that an optimised link passes.
    conda_prefix binaryen binaryen=121
    export EM_BINARYEN_ROOT=$cache/binaryen
  else
    if ! is_current "$cache/emsdk/.installed" 4.0.9; then
      say "Installing emsdk 4.0.9"
      rm -rf "$cache/emsdk"
      quietly git clone --depth 1 https://github.com/emscripten-core/emsdk "$cache/emsdk"
      quietly "$cache/emsdk/emsdk" install 4.0.9
      quietly "$cache/emsdk/emsdk" activate 4.0.9
      mark_current "$cache/emsdk/.installed" 4.0.9
    fi
    PATH=$cache/emsdk/upstream/emscripten:$PATH
  fi
}

# The libraries that are only headers serve every target.
share_headers() {
  [[ -z $conda ]] || cmake_arguments+=("-DCMAKE_FIND_ROOT_PATH=$cache/headers" -DCMAKE_PREFIX_PATH=/)
}

need_wasm_toolchain() {
  need_libraries
  need_emscripten
  share_headers
}

need_windows_toolchain() {
  has x86_64-w64-mingw32-g++-posix || system_packages g++-mingw-w64-x86-64-posix
  need_libraries
  share_headers
  cmake_arguments+=(--toolchain "$root/cmake/windows/mingw.cmake" -DPOSTERIOR_BUILD_TESTS=OFF)
  is_debian || return 0
  local packages=(glfw3/trixie glib2.0/trixie)
  if ! is_current "$cache/sources/.for-windows" "${packages[*]}"; then
    say "Fetching the sources of ${packages[*]}"
    download_debian_sources "${packages[@]}"
    mark_current "$cache/sources/.for-windows" "${packages[*]}"
  fi
  cmake_arguments+=("-DFETCHCONTENT_SOURCE_DIR_GLFW3=$cache/sources/glfw3"
    "-DFETCHCONTENT_SOURCE_DIR_GLIB=$cache/sources/glib2.0")
}

need_wine() { has wine || system_packages wine wine64; }

need_browser() {
  local mac_chrome="/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  [[ ! -x $mac_chrome ]] || CHROMIUM=${CHROMIUM:-$mac_chrome}
  # The shell is Chromium without its own windows, and runs the tests in two thirds of the time.
  [[ -n ${CHROMIUM:-} ]] || has chromium-headless-shell || has chromium || system_packages chromium-headless-shell
  CHROMIUM=${CHROMIUM:-$(command -v chromium-headless-shell || command -v chromium)}
  export CHROMIUM
}

need_firefox() {
  [[ $OSTYPE == linux* ]] || return 0
  [[ -n ${FIREFOX:-} ]] || has firefox-esr || has firefox || system_packages firefox-esr
  FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox)}
  export FIREFOX
}

need_webkit() {
  [[ $OSTYPE == linux* ]] || return 0
  [[ -n ${WEBKIT_DRIVER:-} ]] || has WebKitWebDriver || system_packages webkit2gtk-driver
  # The tests draw Arabic and Hebrew with this font.
  [[ -d /usr/share/fonts/truetype/dejavu ]] || ! has apt-get || system_packages fonts-dejavu-core
  WEBKIT_DRIVER=${WEBKIT_DRIVER:-$(command -v WebKitWebDriver)}
  export WEBKIT_DRIVER
}

need_virtual_display() {
  [[ $OSTYPE == linux* ]] || return 0
  if ! has Xvfb || ! has xdotool || [[ $(/sbin/ldconfig -p) != *libGLX_mesa* ]]; then
    system_packages xvfb xdotool libgl1 libglx-mesa0 libgl1-mesa-dri
  fi
}

need_linters() {
  need_node_packages
  [[ -z $conda ]] || conda_programs linters clang=22 clang-tools=22 shellcheck ruff actionlint
}

need_scikit_learn() {
  [[ -n $conda ]] || return 0
  conda_prefix peers scikit-learn pandas
  export PYTHON=$cache/peers/bin/python
}

# Students run exported scripts on Google Colab, whose scikit-learn is older.
need_colab_scikit_learn() {
  [[ -n $conda ]] || return 0
  conda_prefix colab scikit-learn=1.6.1
  export COLAB_PYTHON=$cache/colab/bin/python
}

need_peers() {
  need_scikit_learn
  [[ -z $conda ]] || PATH=$cache/peers/bin:$PATH
  npm_packages tests/bench
}
