#!/bin/sh
# The image's way into `klondike`. It lets Numba use the solver that was compiled in the build.
set -eu

# Numba's cache is keyed by CPU. Take the fastest kind that both the build and this machine could run.
compiled=$(dirname "$0")/../compiled
for level in $(cpu-levels); do
  if [ -d "$compiled/$level" ]; then break; fi
done
export NUMBA_CPU_NAME="$level" NUMBA_CPU_FEATURES=""

# Numba does not read a cache that it cannot write to.
export NUMBA_CACHE_DIR="${NUMBA_CACHE_DIR:-/tmp/numba}"
if ! { mkdir -p "$NUMBA_CACHE_DIR" && cp -R "$compiled/$level/." "$NUMBA_CACHE_DIR"; }; then
  echo "Klondike needs a writable /tmp. On a read-only root, add --tmpfs /tmp." >&2
  exit 1
fi

exec klondike "$@"
