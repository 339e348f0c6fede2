# shellcheck shell=bash disable=SC2154
# What a new user does in the real window on $DISPLAY, in steps that the smoke tests share.
#
# The caller sets $home, which holds the app's settings, and $documents, where its dialogs start.
# It defines `racetrack`, which runs a command, `launch`, which becomes the app with `exec`,
# and `dialog_is_open`.
# Its PDF viewer copies what it is given to $home/viewed.pdf.
# If SHOTS names a folder, screenshots are left there.

pid=
window=

shot() { [ -z "${SHOTS:-}" ] || import -window root "$SHOTS/$(basename "$0")-$1.png"; }

wait_for() {
  local deadline=$((SECONDS + 90))
  while [ $SECONDS -lt $deadline ]; do
    "$@" >/dev/null 2>&1 && return
    sleep 0.2
  done
  shot failure
  echo "$0: gave up waiting for: $*" >&2
  exit 1
}

titled() { xdotool search --onlyvisible --name "$1"; }
ended() { ! kill -0 "$pid"; }
copied_for_recovery() { [ -n "$(find "$home" -name unsaved.track.json)" ]; }
press() { for key in "$@"; do xdotool key "$key" sleep 0.5; done; }
point_at() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.1; }

# Whether no more than a blinking cursor changes on the screen in a second.
is_still() {
  import -window root "$home/before.ppm"
  sleep 1
  import -window root "$home/after.ppm"
  [ "$(cmp -l "$home"/{before,after}.ppm | head -n 500 | wc -l)" -lt 500 ]
}

start() {
  launch "$@" &
  pid=$!
  wait_for titled Racetrack
  window=$(titled Racetrack | tail -n 1)
  xdotool windowmove "$window" 0 0 windowfocus "$window"
  wait_for is_still
}

# type_file_name NAME ENDING, over the name that a dialog suggests.
type_file_name() { xdotool type "$1"; }

# save_as KEY NAME ENDING
save_as() {
  press "$1"
  wait_for dialog_is_open
  type_file_name "$2" "$3"
  shot "save-$2"
  press Return
  wait_for test -s "$documents/$2$3"
  wait_for is_still
}

wait_for_end() {
  wait_for ended
  wait "$pid"
  pid=
}

quit() {
  press ctrl+q
  wait_for_end
}

draw_and_save() {
  start
  shot home
  press ctrl+n
  wait_for is_still
  point_at 546 160
  xdotool sleep 0.3 mousedown 1
  for point in 660,190 720,290 735,410 720,530 660,630 546,660 432,630 372,530 357,410 372,290 432,190 540,161; do
    point_at "${point%,*}" "${point#*,}"
  done
  xdotool mouseup 1
  wait_for is_still
  save_as ctrl+s loop .track.json
  shot design
  quit
  racetrack check "$documents/loop.track.json"
}

open_loop() {
  start "$documents/loop.track.json"
  wait_for titled loop
}

race_and_print() {
  open_loop
  press ctrl+2 Return Down Return Down Return Down Return
  wait_for is_still
  shot race
  save_as ctrl+s duel .race.json
  # The start places are drawn by lot, so only the number of moves is sure.
  [ "$(grep -o '"drive"' "$documents/duel.race.json" | wc -l)" = 3 ]
  racetrack replay "$documents/duel.race.json"
  press ctrl+3
  save_as ctrl+e sheet .pdf
  qpdf --check "$documents/sheet.pdf" >/dev/null
  press ctrl+p
  wait_for qpdf --check "$home/viewed.pdf"
  # The viewer gets the same pages, and is asked for its print dialog.
  cmp <(pdftoppm -r 40 "$home/viewed.pdf") <(pdftoppm -r 40 "$documents/sheet.pdf")
  grep -q '/N */Print' "$home/viewed.pdf"
  shot print
  quit
}

# The next start after a crash offers the unsaved change, and Save puts it in the track's own file.
crash_and_recover() {
  local before
  before=$(cksum <"$documents/loop.track.json")
  open_loop
  press v ctrl+a Down
  wait_for copied_for_recovery
  wait_for is_still
  kill -KILL "$pid"
  wait "$pid" 2>/dev/null || true
  start
  shot recover
  press Return
  wait_for titled loop
  press ctrl+s
  wait_for is_still
  quit
  [ "$(cksum <"$documents/loop.track.json")" != "$before" ]
}
