site_name: gangwar
site_url: !ENV [SITE_URL, ""]

theme:
  name: gangwar

plugins:
  - material/search
  - gangwar:
      repository: !ENV [REPOSITORY_URL, ""]

nav:
  - Manual:
      - start.md
      - arbitrator.md
      - first-report.md
      - builder.md
      - game-night.md
      - recipes.md
      - house-rules.md
      - rules.md
      - dominion.md
      - n26.md
      - gang-lists.md
      - editions.md
      - sources.md
      - files.md
      - problems.md
      - commands.md
      - pull-requests.md
      - site.md
      - speed.md
      - architecture.md
