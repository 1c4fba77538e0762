version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    generated: lax
    presets:
      - std-error-handling
    paths:
      - node_modules
formatters:
  enable:
    - gofmt
  exclusions:
    generated: lax
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
