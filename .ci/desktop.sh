# shellcheck shell=bash
# What the checks in real windows share. They use the current display, which should be an empty one.
set -euo pipefail
bin=${CARGO_TARGET_DIR:-target}/debug
scratch=$(mktemp -d)
# Speech Dispatcher is no job of this shell, and with no sound server it never ends by itself.
trap 'kill $(jobs -p) 2>/dev/null || true
    pkill -KILL -F "$scratch/speech-dispatcher/pid/speech-dispatcher.pid" 2>/dev/null || true
    rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_RUNTIME_DIR=$scratch
export LC_ALL=C.UTF-8 LANGUAGE=en
unset WAYLAND_DISPLAY PULSE_SERVER DBUS_SESSION_BUS_ADDRESS

fail() {
    echo "$*" >&2
    exit 1
}
await() {
    for _ in $(seq 300); do "$@" >/dev/null 2>&1 && return; sleep 0.1; done
    fail "gave up waiting for: $*"
}
is_titled() { xdotool getactivewindow getwindowname | grep -qE "$1"; }
is_drawn() { [ "$(import -window root -format %k info:)" -gt 500 ]; }
is_blank() { ! is_drawn; }
start() {
    await is_blank
    # The programs leave ignored signals ignored, as under `nohup`.
    env --default-signal "$bin/$1" "${@:2}" &
    # shellcheck disable=SC2034 # It is for the scripts that source this one.
    program=$!
    await is_drawn
    sleep 0.5
}
concrete_in() { "$bin/tanchiki-level" check "$1" --json | grep -oP '"concrete":\K\d+' || true; }

xdotool get_desktop >/dev/null 2>&1 || { openbox >/dev/null 2>&1 & }
await xdotool get_desktop
