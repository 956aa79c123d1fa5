# Runs a command on a fresh X display, under a window manager, which ends with that display.
unset WAYLAND_DISPLAY XDG_SESSION_TYPE
# Nested runs add a line each, so that every test worker can have a display of its own.
export NEXUS_TEST_DESKTOPS="${NEXUS_TEST_DESKTOPS:+$NEXUS_TEST_DESKTOPS
}$DISPLAY $XAUTHORITY"
openbox --sm-disable >/dev/null 2>&1 &
until xdotool get_desktop >/dev/null 2>&1; do
  kill -0 $! || exit 1
  sleep 0.1
done
exec "$@"
