version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - lll
    - misspell
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    # Imports follow the folders, and point one way. See docs/architecture.md.
    depguard:
      rules:
        base:
          list-mode: lax
          files: ["**/effect/**", "**/internal/base/**", "!$test"]
          deny: [{ pkg: github.com/toolgate/toolgate }]
          allow:
            - github.com/toolgate/toolgate/effect
            - github.com/toolgate/toolgate/internal/base
        analysis:
          list-mode: lax
          files: ["**/internal/analysis/**", "!$test"]
          deny: [{ pkg: github.com/toolgate/toolgate }]
          allow:
            - github.com/toolgate/toolgate/effect
            - github.com/toolgate/toolgate/internal/base
            - github.com/toolgate/toolgate/internal/analysis
        verdict:
          list-mode: lax
          files: ["**/policy/**", "**/internal/verdict/**", "!$test"]
          deny: [{ pkg: github.com/toolgate/toolgate }]
          allow:
            - github.com/toolgate/toolgate/effect
            - github.com/toolgate/toolgate/internal/base
            - github.com/toolgate/toolgate/internal/analysis
            - github.com/toolgate/toolgate/policy
            - github.com/toolgate/toolgate/internal/verdict
        engine:
          list-mode: lax
          files: ["${base-path}/*.go", "!$test"]
          deny: [{ pkg: github.com/toolgate/toolgate }]
          allow:
            - github.com/toolgate/toolgate/effect
            - github.com/toolgate/toolgate/internal/base
            - github.com/toolgate/toolgate/internal/analysis
            - github.com/toolgate/toolgate/policy
            - github.com/toolgate/toolgate/internal/verdict
            - github.com/toolgate/toolgate/internal/approval/grants
            - github.com/toolgate/toolgate/internal/record
            - github.com/toolgate/toolgate/internal/team/device
    gocritic:
      disable-all: true
      enabled-checks: [initClause]
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      ignore-rules: [catalogue, catalogued]
    revive:
      rules:
        - name: context-as-argument
        - name: early-return
        - name: error-naming
        - name: error-strings
        - name: exported
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-naming
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
