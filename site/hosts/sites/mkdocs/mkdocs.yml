site_name: MkDocs host
# Instant navigation follows only the links that the sitemap lists under this address.
site_url: !ENV HOST_URL
theme:
  name: material
  font: false
  features: [navigation.instant, navigation.footer, navigation.sections]
  palette:
    - scheme: default
      toggle: { icon: material/brightness-7, name: Switch theme }
    - scheme: slate
      toggle: { icon: material/brightness-4, name: Switch theme }
