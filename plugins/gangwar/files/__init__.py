"""From the bytes of a campaign folder to models that know their lines, and back to YAML."""
