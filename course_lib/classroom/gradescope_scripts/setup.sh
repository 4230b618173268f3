#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"

# Its Ubuntu 22.04 has Python 3.10, which is too old, so uv fetches a newer one where needed.
python3 -m pip --version || { apt-get update && apt-get install -y python3-pip; }
python3 -m pip install --quiet --target "$root/uv" uv
export UV_PYTHON_INSTALL_DIR="$root/python" UV_LINK_MODE=copy
# Only a Python that every user can run will do, so none from root's home.
PATH=/usr/local/bin:/usr/bin:/bin "$root/uv/bin/uv" venv --python '>=3.11' "$root/venv"
"$root/uv/bin/uv" pip install --quiet --python "$root/venv" -r "$root/source/requirements.txt"

mkdir -p "$root/lib"
cp -r "$root/source/course_lib" "$root/lib/"
"$root/venv/bin/python" -m compileall -q "$root/lib"
chmod -R a+rX "$root/lib" "$root/venv"
chmod o= "$root/source" "$root"/lib/course_lib/{course,checks,chapters,classroom}
