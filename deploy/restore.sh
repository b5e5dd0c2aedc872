#!/bin/sh
# Make a snapshot the data of a Redis that uses an append-only file, and so ignores dump.rdb.
# Redis must be stopped, or told `CONFIG SET appendonly no`.
# Run it where the server that will load the snapshot is on PATH. Further arguments are options for that server.
set -eu
folder=${1:?Usage: restore.sh REDIS_FOLDER [SERVER_OPTION...] < backup.rdb}
shift
cd "$folder"

refuse() {
  echo "$1 Nothing was changed." >&2
  exit 1
}

staged=$(mktemp -d restoring.XXXXXX)
trap 'rm -rf "$staged"' EXIT
mkdir "$staged/appendonlydir"
name=appendonly.aof.1.base.rdb
base=$staged/appendonlydir/$name
cat > "$base"
echo "file $name seq 1 type b" > "$staged/appendonlydir/appendonly.aof.manifest"

# `redis-cli --rdb -` leaves replication's 40-character end mark on a snapshot, and Redis would not start with it.
if [ "$(tail -c 40 "$base" | LC_ALL=C tr -cd 0-9a-f | wc -c)" -eq 40 ]; then
  dd if=/dev/null of="$base" bs=1 seek=$(($(wc -c < "$base") - 40)) 2> /dev/null
fi
[ "$(head -c 5 "$base")" = REDIS ] || [ "$(head -c 6 "$base")" = VALKEY ] || refuse "That is not a snapshot."

# Only the server itself can say that it will load this: valkey-check-rdb passes formats that Valkey refuses.
brand=$(command -v redis-server > /dev/null && echo redis || echo valkey)
"$brand-server" --dir "$staged" --port 0 --unixsocket socket --appendonly yes --save "" "$@" > "$staged/log" 2>&1 &
server=$!
trap 'kill "$server" 2> /dev/null || true; rm -rf "$staged"' EXIT
until [ "$("$brand-cli" -s "$staged/socket" ping 2> /dev/null)" = PONG ]; do
  if ! kill -0 "$server" 2> /dev/null; then
    tail -n 8 "$staged/log" >&2
    refuse "$brand-server cannot load that snapshot. It is not whole, or is in a format that this version does not read."
  fi
  sleep 0.05
done
"$brand-cli" -s "$staged/socket" shutdown nosave
wait "$server"
trap 'rm -rf "$staged"' EXIT

if [ -e appendonlydir ]; then
  kept=$(mktemp -d replaced.XXXXXX)
  mv appendonlydir "$kept"
  echo "The data that was here is now in $folder/$kept."
fi
mv "$staged/appendonlydir" appendonlydir
echo "Restored. The server will load it at its next start${1:+, if it is given $* then too}."
echo "Players who were erased since the snapshot are back. Once the service is up, run: klondike player erase-again"
