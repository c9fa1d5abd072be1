#!/bin/sh
# On Debian and Ubuntu, installs whatever Qt and the tests need and the system lacks. Elsewhere it does nothing.
set -eu
command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || exit 0

wanted="libegl1 libgl1 libfontconfig1 libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0 libx11-xcb1 libxcb-cursor0
libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1
fonts-dejavu-core git binutils"
python3 -c "import ensurepip" 2>/dev/null || wanted="$wanted python3-venv"
# With no screen, the tests and the benchmarks open their windows on a virtual one.
[ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || wanted="$wanted xvfb xauth"

installed() { dpkg-query -W -f '${db:Status-Abbrev}' "$1" 2>/dev/null | grep -q '^ii'; }
missing=""
for package in $wanted; do
    installed "$package" || missing="$missing $package"
done
glib=""
installed libglib2.0-0 || installed libglib2.0-0t64 || glib=libglib2.0-0
[ -n "$missing$glib" ] || exit 0

echo "Installing system packages:$missing $glib"
[ "$(id -u)" = 0 ] && as_root="" || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing $glib
