# shellcheck shell=bash disable=SC2154
# Part of ./dev, which sets `root` and `build`: the command bench.

# With GALLIUM_NOOP, Mesa discards the drawing, which leaves the engine's own time.
bench_undrawn() {
  say "${1#"$root"/}, undrawn"
  GALLIUM_NOOP=true "$build/wisp" test "$1" </dev/null
}

bench_drawn() {
  say "${1#"$root"/}, drawn"
  "$build/wisp" test "$1" </dev/null
}

# time_window FORMAT RUNS ARGS times `wisp ARGS` in a window, and prints it in the FORMAT of the shell's `time`.
time_window() {
  local format=$1 runs=$2 data
  shift 2
  data=$(mktemp -d)
  # shellcheck disable=SC2016
  TIMEFORMAT=$format SDL_AUDIODRIVER=dummy xvfb-run -a -s '-screen 0 1280x720x24' \
    bash -c 'for ((run = 0; run < $0; run++)); do time "$@" >/dev/null; done' "$runs" \
    "$build/wisp" "$@" --data-dir "$data"
  rm -r "$data"
}

bench_engine() {
  local file maps
  for file in "$root"/tests/bench/*_test.rb; do bench_undrawn "$file"; done
  bench_drawn "$root/tests/bench/tilemap_test.rb"
  say "tests/bench/idle_menu.rb"
  time_window '      ten seconds of an idle menu: %P%% of one core' 1 run "$root/tests/bench/idle_menu.rb" --frames 600
  time_window '      thirty seconds of the idle launcher: %P%% of one core' 1 --frames 1800
  say "tests/bench/growth.rb"
  ruby "$root/tests/bench/growth.rb" "$build/wisp"
  say "tests/bench/paths.rb"
  mapfile -t maps < <(compgen -G "${WISP_TEST_DATA:-/none}/paths/*.map")
  if ((${#maps[@]} == 0)); then say "skipped: WISP_TEST_DATA names no folder with paths/*.map"; fi
  "$build/wisp" eval "$root/tests/bench/paths.rb" -- "${maps[@]}"
}

bench_game() {
  local folder=$1 file
  for file in "$folder"/*_test.rb; do
    bench_undrawn "$file"
    if [[ $file == */busiest_test.rb ]]; then bench_drawn "$file"; fi
  done
  time_window '      from the command to the title screen, and out: %R s' 3 run "${folder%/bench}" --frames 1
}

run_benchmarks() {
  local name games=() folders='' folder engine=$(($# == 0))
  for name in "$@"; do
    if [[ $name == engine ]]; then engine=1; else games+=("$name"); fi
  done
  if (($# == 0 || ${#games[@]} > 0)); then folders=$(in_games bench "${games[@]}"); fi
  require_packages "xvfb:Xvfb" "xauth:xauth"
  build_wisp
  if ((engine)); then bench_engine; fi
  while IFS= read -r folder; do
    if [[ -n $folder ]]; then bench_game "$folder"; fi
  done <<<"$folders"
}
