#!/bin/sh
# Prints the path of Chromium. Installs it first if it is missing and that is allowed.
set -eu

find_chromium() {
	for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome google-chrome-stable \
		"/Applications/Chromium.app/Contents/MacOS/Chromium" \
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
		command -v "$name" && return
	done
	return 1
}

find_chromium && exit
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
	{ apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium; } >&2
	find_chromium && exit
fi
echo "The tests need Chromium or Chrome. Install it (on Debian: sudo apt-get install chromium)," >&2
echo "or set CHROMIUM to its path." >&2
exit 1
