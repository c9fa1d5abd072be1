#!/bin/sh
# Fails if installing would need a compiler, on any system and Python that docs/install.md names. It needs uv.
set -eu
cd "$(dirname "$0")/../.."
export MACOSX_DEPLOYMENT_TARGET=14.0
for system in x86_64-pc-windows-msvc aarch64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin \
    x86_64-manylinux_2_34 aarch64-manylinux_2_39; do
    for python in 3.11 3.12 3.13 3.14 3.15; do
        uv pip compile --quiet --only-binary :all: --python-platform "$system" --python-version "$python" \
            pyproject.toml >/dev/null
        echo "ok $system $python"
    done
done
