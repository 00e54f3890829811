default:
  image: python:<< python >>
  before_script:
    - python -m pip install uv==<< uv >>
    - uv venv --no-project && . .venv/bin/activate
    - uv pip install -r .gangwar/requirements.txt

# Referees each merge request. The log says what it does to the campaign.
referee:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    GIT_DEPTH: "0"
    GANGWAR_AUTHOR: $GITLAB_USER_LOGIN
  script:
    # A pipeline has only the request's own branch, which in a fork may be weeks behind the club's.
    - club=origin
    - test "$CI_PROJECT_ID" = "$CI_MERGE_REQUEST_PROJECT_ID" || club="$CI_MERGE_REQUEST_PROJECT_URL"
    - git fetch "$club" "refs/heads/$CI_MERGE_REQUEST_TARGET_BRANCH_NAME"
    - git -c user.name=referee -c user.email=referee@example.invalid merge --no-edit FETCH_HEAD
    - gangwar check --base FETCH_HEAD

# Replays the whole campaign again and publishes it. If that fails, the last good site stays up.
pages:
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    GANGWAR_CACHE: $CI_PROJECT_DIR/.cache/runtime
    NO_MKDOCS_2_WARNING: "1"
  cache:
    key: gangwar
    paths: [.cache/gangwar, .cache/runtime/runtime-*]
  script:
    # The build fetches the report form's runtime with npm.
    - command -v npm || (apt-get update && apt-get install -y --no-install-recommends npm)
    - export SITE_URL="$CI_PAGES_URL" REPOSITORY_URL="$CI_PROJECT_URL" DEFAULT_BRANCH="$CI_DEFAULT_BRANCH"
    - mkdocs build --strict --site-dir public
  artifacts:
    paths: [public]
