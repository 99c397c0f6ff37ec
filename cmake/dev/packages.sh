# shellcheck shell=bash disable=SC2034
# Part of ./dev: the Debian packages that each command needs, as "package:what it is".

build_packages=(
  "g++:a C++20 compiler"
  "cmake:CMake 3.25 or later"
  "ninja-build:Ninja (optional)"
  "ccache:ccache (optional)"
  "pkgconf:pkg-config"
  "ruby:Ruby, to build mruby"
  "rake:Rake, to build mruby"
  "patch:patch, to build mruby"
  "ca-certificates:root certificates, to fetch mruby"
  "python3-glad:glad 2, the Python module"
  "libsdl2-dev:SDL 2"
  "libsdl2-mixer-dev:SDL2_mixer"
  "libbox2d-dev:Box2D 2.4.1"
  "libstb-dev:stb"
  "libfreetype-dev:FreeType"
  "libharfbuzz-dev:HarfBuzz"
  "libfribidi-dev:FriBidi"
  "libsqlite3-dev:SQLite"
  "libcli11-dev:CLI11"
  "libfmt-dev:fmt"
  "nlohmann-json3-dev:nlohmann-json"
  "libpugixml-dev:pugixml"
  "zlib1g-dev:zlib"
  "libzstd-dev:zstd"
  "libonig-dev:Oniguruma"
  "libboost-dev:Boost's headers, for Beast's WebSockets"
  "fonts-dejavu-core:the DejaVu fonts"
  "fonts-droid-fallback:a font for Chinese and Japanese, such as Droid Sans Fallback (optional)"
  "libgl1:OpenGL"
  "libegl1:EGL, to draw without a display"
  "libegl-mesa0:Mesa's EGL"
  "libgl1-mesa-dri:Mesa's drivers"
)
test_library_packages=("catch2:Catch2 2 or 3, for the tests")
test_tool_packages=("xvfb:Xvfb" "xauth:xauth" "xdotool:xdotool" "yard:YARD" "python3-websockets:Python's websockets")
deb_packages=("dpkg-dev:dpkg-dev, only to make a .deb (optional)" "file:file, for the same (optional)")
picture_packages=("imagemagick:ImageMagick" "gifsicle:Gifsicle")
sanitizer_packages=("clang:Clang" "libclang-rt-dev:its sanitizers and libFuzzer" "llvm:llvm-symbolizer (optional)")
format_packages=("clang-format:clang-format 14" "rubocop:RuboCop")
lint_packages=("clang-tidy:clang-tidy" "shellcheck:ShellCheck" "flake8:Flake8" "mypy:mypy"
  "python3-websockets:Python's websockets, for its types")

has() { command -v "$1" >/dev/null; }
has_apt() { has apt-get && has dpkg-query; }

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

name_packages() {
  local entry
  say "This system has no apt. Install these with its own package manager, with their headers:"
  for entry in "$@"; do printf '  %-40s (Debian: %s)\n' "${entry#*:}" "${entry%%:*}" >&2; done
}

# Without apt there is no telling what is installed, so the list appears once a tool or a library proves to be missing.
check_tools() {
  local entry tool
  for entry in "$@"; do
    tool=${entry%%:*}
    case $tool in
      cmake | ruby | rake | patch | xauth | xdotool | clang-format | clang-tidy | rubocop | shellcheck | flake8 | mypy)
        has "$tool" && continue
        name_packages "$@"
        stop "$tool is missing"
        ;;
    esac
  done
}

require_packages() {
  if ! has_apt; then
    check_tools "$@"
    return
  fi

  local entry missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
  for entry in "$@"; do is_installed "${entry%%:*}" || missing+=("${entry%%:*}"); done
  ((${#missing[@]} > 0)) || return 0

  say "Installing ${missing[*]}"
  if (($(id -u) != 0)); then
    has sudo || stop "there is no sudo. As root, run: apt-get update && apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  # One unreachable source fails the update, though the others may have all that is needed.
  "${apt[@]}" update >&2 || say "Some package lists could not be updated"
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2 || stop "apt could not install ${missing[*]}"
}
