#!/bin/sh
# Writes the C table behind assets.h, for the files named as arguments.
set -eu
echo '#include "os/assets.h"'
echo 'static const char all[] = ""'
cat "$@" | od -An -v -to1 | sed 's/ *$//; s/.*/"&"/' | tr -s ' ' '\134'
echo '; const Asset assets[] = {'
wc -c "$@" | awk -v files=$# 'NR <= files { printf "{\"%s\", all + %d, %d},\n", $2, start, $1; start += $1 }'
echo '{NULL, NULL, 0}};'
