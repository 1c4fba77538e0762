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
    rules:
      # The socket library has moved to another path, and its last release under this one marks every name as deprecated.
      - path: handlers/socket/
        linters: [staticcheck]
        text: SA1019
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
