#!/bin/sh
# On Linux: unpacks the newest archive into a read-only folder with an awkward name, outside the checkout,
# and runs it on a virtual screen with no environment but the display.
set -eu
archive=$(ls -t "$(dirname "$0")"/../../dist/statpr-*.tar.gz | head -n 1)
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
place="$scratch/USB stick/授業 資料"
mkdir -p "$place"
tar -xzf "$archive" -C "$place"
chmod -R a-w "$place"
touch "$scratch/unpacked"
cd "$place"

# shellcheck disable=SC2016  # the inner shell expands these
xvfb-run -a -s "-screen 0 1366x768x24" \
    sh -c 'env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" "$0" --self-test' "$place/statpr/statpr"

iris="$place/statpr/_internal/statpr_core/resources/examples/iris.csv"
env -i statpr/statpr analyze "$iris" --json >"$scratch/iris.json"
env -i statpr/statpr analyze "$iris" --model forest --folds 2 --json 2>"$scratch/warnings" >"$scratch/forest.json"
test ! -s "$scratch/warnings" || { cat "$scratch/warnings"; exit 1; }
env -i statpr/statpr predict "$iris" "$iris" -o "$scratch/予測.xlsx"
env -i statpr/statpr report "$iris" -o "$scratch/報告.pdf" --language ja
for file in iris.json forest.json 予測.xlsx 報告.pdf; do test -s "$scratch/$file"; done

# The superuser can write anywhere, so look as well.
test -z "$(find "$place" -newer "$scratch/unpacked")"
echo "The executable works."
