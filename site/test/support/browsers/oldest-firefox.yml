# `make test-oldest` installs these with micromamba. On Debian, this Firefox also needs libdbus-glib-1-2.
channels: [conda-forge]
dependencies:
  - firefox=115
  - geckodriver=0.37.1
