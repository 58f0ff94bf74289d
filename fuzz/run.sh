#!/usr/bin/env bash
# Fuzzes every parser for SECONDS each, starting from the stored fixtures and the test scripts.
# Usage: fuzz/run.sh SECONDS [TARGETS]
# It needs: cargo install cargo-fuzz
set -euo pipefail
cd "$(dirname "$0")"

seconds=${1:-60}
data() { sed -E 's/^\{"version":[0-9]+,"crc32":[0-9]+,"data":(.*)\}$/\1/' "$1"; }

mkdir -p corpus/{backup,code,fumen,journal,link,replay,save,script}
for file in ../tests/stores/v*/replays/*.jsonl; do data "$file" | sed -n 1,12p > "corpus/replay/${file##*/}"; done
for file in ../tests/stores/v*/*.json; do data "$file" > "corpus/save/${file//[.\/]/}"; done
cp ../tests/stores/v*-backup.txt corpus/backup/
tail -n +2 ../tests/stores/v3/journal-0.bin | split --bytes 400 - corpus/journal/part-
cat ../tests/scripts/*.txt | grep -v "^#\|^$" | split --lines 8 - corpus/script/part-
printf '{"settings":%s,%s' "$(data ../tests/stores/v1/settings.json)" \
  "$(data ../tests/stores/v1/records.json | sed -E 's/^\{"installation":[0-9]+,//')" > corpus/backup/data
printf '\x02\x01\x07\x2a' > corpus/code/payload
echo "Beat SPK-080G5-T68G8-343FY-E" > corpus/code/message
echo "v115@HhglIeglBtGehlBtAezhKeAgWvAFLDmClcJSAVDEHBEooRBPoAVBKNmFDp/dgCM9aFD0P9VCzvjFDJHExCJtDCA" > corpus/fumen/quiz
printf '\x10\x02\x02\x07\x2a123456789' > corpus/code/race
echo "https://example.org/#%53PK-080G5-T68G8-343FY-E" > corpus/link/web
echo "zh-Hant-TW,pt_BR.UTF-8,in" > corpus/link/locales

# The parsers are safe Rust, so no sanitiser is needed, and neither is a nightly compiler.
for target in ${2:-backup code fumen journal link replay save script}; do
  cargo fuzz run --sanitizer none --debug-assertions "$target" -- -max_total_time="$seconds" -timeout=20
done
