      - uses: actions/setup-python@v7
        with:
          python-version: "<< python >>"
          cache: pip
          cache-dependency-path: .gangwar/*.txt
      - run: python -m pip install -r .gangwar/requirements.txt
