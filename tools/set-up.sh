# shellcheck shell=bash
# Sourced by run, check and packaging/build-deb: installs what is missing, and configures a build.

# Each need is "DEBIAN-PACKAGE" or "DEBIAN-PACKAGE:WHAT", where WHAT is the command or pkg-config
# module to look for on other systems.
build_needs=(
  gcc:cc libc6-dev meson:meson ninja-build:ninja pkg-config:pkg-config gettext:msgfmt
  libgtk-4-dev:gtk4 libadwaita-1-dev:libadwaita-1 librsvg2-dev:librsvg-2.0
  libglib2.0-bin:glib-compile-schemas libxml2-utils:xmllint shared-mime-info:update-mime-database
  adwaita-icon-theme librsvg2-common libgtk-4-media-gstreamer gstreamer1.0-plugins-good
)

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "Please run this as root, then try again: $*" >&2
    return 1
  fi
}

install_with_apt() {
  local need missing=()
  for need in "$@"; do
    dpkg-query -W -f '${db:Status-Status}' "${need%%:*}" 2>/dev/null | grep -qx installed ||
      missing+=("${need%%:*}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing ${missing[*]}"
  quietly as_root env DEBIAN_FRONTEND=noninteractive sh -c \
    "apt-get update -qq; apt-get install -y -qq --no-install-recommends ${missing[*]}"
}

name_what_is_missing() {
  local need missing=()
  for need in "$@"; do
    [[ $need != *:* ]] || command -v "${need#*:}" >/dev/null ||
      pkg-config --exists "${need#*:}" 2>/dev/null || missing+=("${need#*:} (Debian's ${need%%:*})")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Please install these, then try again:" >&2
  printf '  %s\n' "${missing[@]}" >&2
  return 1
}

# provide [NEED…]: what a build needs, and these too.
provide() {
  if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    install_with_apt "${build_needs[@]}" "$@"
  else
    name_what_is_missing "${build_needs[@]}" "$@"
  fi
}

# quietly COMMAND…: shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { echo "$output" >&2; return 1; }
}

# configure SOURCE BUILD [OPTION…]
configure() {
  local again=()
  [ ! -e "$2/build.ninja" ] || again=(--reconfigure)
  quietly meson setup "${again[@]}" "${@:3}" "$2" "$1"
}
