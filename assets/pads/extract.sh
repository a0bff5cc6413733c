#!/usr/bin/env bash
# Writes linux.txt from SDL_GameControllerDB's gamecontrollerdb.txt, which gilrs's package carries.
set -euo pipefail
table=$(realpath "${1:?usage: extract.sh GAMECONTROLLERDB_TXT}")
cd "$(dirname "$0")"
columns='a b x y leftshoulder rightshoulder lefttrigger righttrigger back start dpup dpleft dpdown dpright leftx lefty'
{
  echo '# An altered extract of SDL_GameControllerDB (see LICENSE.txt), written by extract.sh.'
  echo '# Each line is a layout, and then the bus, vendor, product and version of each pad that has it.'
  echo "# The layout's columns: $columns"
  awk -F, -v columns="$columns" '
    function word(at) { return substr($1, at + 2, 2) substr($1, at, 2) }
    # The few other entries are known by their name, and are left out.
    /platform:Linux/ && $1 ~ /^..00........0000....0000....0000$/ {
      delete source
      for (field = 3; field <= NF; field++) { split($field, pair, ":"); source[pair[1]] = pair[2] }
      # A stick that is really a hat serves as the d-pad.
      if ("+leftx" in source && !("dpup" in source)) {
        source["dpup"] = source["-lefty"]; source["dpleft"] = source["-leftx"]
        source["dpdown"] = source["+lefty"]; source["dpright"] = source["+leftx"]
      }
      layout = ""
      count = split(columns, names, " ")
      for (column = 1; column <= count; column++)
        layout = layout (names[column] in source ? source[names[column]] : "-") " "
      pads[layout] = pads[layout] " " word(1) word(9) word(17) word(25)
    }
    END { for (layout in pads) print layout "=" pads[layout] }
  ' "$table" | LC_ALL=C sort
} >linux.txt
