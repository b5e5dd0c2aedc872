#!/bin/sh
# The kinds of CPU, as Numba names them, whose code this machine can run. The fastest is first.
set -eu

if [ "$(uname -m)" = x86_64 ]; then
  # glibc's loader knows the levels. NumPy needs v2, so there is always one.
  ld.so --help | awk '/x86-64-v[2-4] \(supported/ { print $1 }'
else
  echo generic
fi
