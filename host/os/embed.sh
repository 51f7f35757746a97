#!/bin/sh
# Writes the C table behind assets.h, for the files named as arguments.
set -eu
echo '#include "os/assets.h"'
echo 'const Asset assets[] = {'
for file in "$@"; do
  printf '{"%s", ""\n' "$file"
  od -An -v -to1 "$file" | sed 's/ *$//; s/  */\\/g; s/.*/"&"/'
  printf ', %d},\n' "$(wc -c <"$file")"
done
echo '{NULL, NULL, 0}};'
