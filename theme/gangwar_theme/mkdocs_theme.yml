extends: material

# Material's fonts come from Google; the theme serves its own.
font: false
favicon: assets/gangwar/icon.svg
