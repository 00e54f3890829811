"""A child theme of Material for MkDocs."""
