# The site generators that npm does not have. `make test-hosts` installs them with micromamba.
channels: [conda-forge]
dependencies:
  - furo=2024.8.6
  - hugo=0.162.1
  - mdbook=0.5.2
  - mkdocs=1.6.1
  - mkdocs-material=9.7.6
  - sphinx=8.2.3
