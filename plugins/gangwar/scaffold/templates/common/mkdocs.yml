site_name: << quoted_name >>
# CI fills in these three. For another host, write them here.
site_url: !ENV [SITE_URL, ""]

theme:
  name: gangwar

plugins:
  - material/search
  - gangwar:
      repository: !ENV [REPOSITORY_URL, ""]
      branch: !ENV [DEFAULT_BRANCH, main]
