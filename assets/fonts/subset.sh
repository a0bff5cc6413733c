#!/usr/bin/env bash
# Cuts M PLUS 1 down to the messages' glyphs, plus Latin and kana for the names of players' levels.
# Run it after adding a character to a
# message file. Needs fonttools, and the folder of the full fonts (Debian: fonts-mplus).
set -euo pipefail
cd "$(dirname "$0")"
source_folder=${1:?usage: subset.sh FOLDER_WITH_MPLUS1_OTF_FILES}
cut_down() {
  pyftsubset "$source_folder/Mplus1-$1.otf" --output-file="$2" \
    --text="$(cat ../messages/*/*.ftl)" --unicodes='20-7e,a0-17f,2013-2026,2212,3041-30ff' \
    --layout-features='' --no-hinting --desubroutinize --notdef-outline \
    --drop-tables+=BASE,GDEF,GPOS,GSUB,VORG,vhea,vmtx
}
cut_down SemiBold text.otf
cut_down Black heavy.otf
