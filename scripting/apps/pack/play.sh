# shellcheck shell=sh
# Starts the game. Options go to the engine: ./play --help lists them.
here=$(dirname -- "$(readlink -f -- "$0")")
engine=$here/engine/wisp

# The loader itself replaces $ORIGIN with the engine's folder, so that may have any name.
libraries=\$ORIGIN/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}

missing_libraries() {
  LD_LIBRARY_PATH=$libraries LD_TRACE_LOADED_OBJECTS=1 "$engine" | while read -r name _ place; do
    [ "$place" != "not found" ] || echo "$name"
  done
}

use_spare() {
  case :$libraries: in *"/spare/$1:"*) return 1 ;; esac
  [ -d "$here/engine/spare/$1" ] && libraries=$libraries:\$ORIGIN/spare/$1
}

if [ "${WISP_SPARES:-}" = all ]; then
  for spare in "$here"/engine/spare/*; do use_spare "${spare##*/}"; done
fi

# A spare is used only where the system lacks that library. It may need others in turn.
added=yes
while [ "$added" ]; do
  added=
  for name in $(missing_libraries); do use_spare "$name" && added=yes; done
done

LD_LIBRARY_PATH=$libraries exec "$engine" run "$here"/GAME_SCRIPT "$@"
