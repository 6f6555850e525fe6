version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - misspell
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    # Imports point one way: each layer may import only those before it. See docs/architecture.md.
    depguard:
      rules:
        base:
          list-mode: lax
          files: ["**/effect/**", "**/internal/word/**", "**/internal/paths/**", "**/internal/redact/**", "**/internal/state/**", "**/internal/term/**", "!$test"]
          deny: [{ pkg: github.com/toolgate/toolgate }]
          allow:
            - github.com/toolgate/toolgate/effect
            - github.com/toolgate/toolgate/internal/word
            - github.com/toolgate/toolgate/internal/paths
            - github.com/toolgate/toolgate/internal/redact
            - github.com/toolgate/toolgate/internal/state
            - github.com/toolgate/toolgate/internal/term
        analysis:
          list-mode: lax
          files: ["**/internal/repo/**", "**/internal/search/**", "**/internal/catalog/**", "**/internal/lang/**", "**/internal/access/**", "**/internal/shell/**", "**/internal/tools/**", "!$test"]
          deny: [{ pkg: github.com/toolgate/toolgate }]
          allow:
            - github.com/toolgate/toolgate/effect
            - github.com/toolgate/toolgate/internal/word
            - github.com/toolgate/toolgate/internal/paths
            - github.com/toolgate/toolgate/internal/redact
            - github.com/toolgate/toolgate/internal/state
            - github.com/toolgate/toolgate/internal/term
            - github.com/toolgate/toolgate/internal/repo
            - github.com/toolgate/toolgate/internal/search
            - github.com/toolgate/toolgate/internal/catalog
            - github.com/toolgate/toolgate/internal/lang
            - github.com/toolgate/toolgate/internal/access
            - github.com/toolgate/toolgate/internal/shell
            - github.com/toolgate/toolgate/internal/tools
        policy:
          list-mode: lax
          files: ["**/policy/**", "!$test"]
          deny: [{ pkg: github.com/toolgate/toolgate }]
          allow:
            - github.com/toolgate/toolgate/effect
            - github.com/toolgate/toolgate/internal/word
            - github.com/toolgate/toolgate/internal/paths
            - github.com/toolgate/toolgate/internal/redact
            - github.com/toolgate/toolgate/internal/state
            - github.com/toolgate/toolgate/internal/term
            - github.com/toolgate/toolgate/internal/repo
            - github.com/toolgate/toolgate/internal/search
            - github.com/toolgate/toolgate/internal/catalog
            - github.com/toolgate/toolgate/internal/lang
            - github.com/toolgate/toolgate/internal/access
            - github.com/toolgate/toolgate/internal/shell
            - github.com/toolgate/toolgate/internal/tools
            - github.com/toolgate/toolgate/policy
        stores:
          list-mode: lax
          files: ["**/internal/layers/**", "**/internal/native/**", "**/internal/team/**", "**/internal/claim/**", "**/internal/grants/**", "**/internal/audit/**", "!$test"]
          deny: [{ pkg: github.com/toolgate/toolgate }]
          allow:
            - github.com/toolgate/toolgate/effect
            - github.com/toolgate/toolgate/internal/word
            - github.com/toolgate/toolgate/internal/paths
            - github.com/toolgate/toolgate/internal/redact
            - github.com/toolgate/toolgate/internal/state
            - github.com/toolgate/toolgate/internal/term
            - github.com/toolgate/toolgate/internal/repo
            - github.com/toolgate/toolgate/internal/search
            - github.com/toolgate/toolgate/internal/catalog
            - github.com/toolgate/toolgate/internal/lang
            - github.com/toolgate/toolgate/internal/access
            - github.com/toolgate/toolgate/internal/shell
            - github.com/toolgate/toolgate/internal/tools
            - github.com/toolgate/toolgate/policy
            - github.com/toolgate/toolgate/internal/layers
            - github.com/toolgate/toolgate/internal/native
            - github.com/toolgate/toolgate/internal/team
            - github.com/toolgate/toolgate/internal/claim
            - github.com/toolgate/toolgate/internal/grants
            - github.com/toolgate/toolgate/internal/audit
        engine:
          list-mode: lax
          files: ["${base-path}/*.go", "!$test"]
          deny: [{ pkg: github.com/toolgate/toolgate }]
          allow:
            - github.com/toolgate/toolgate/effect
            - github.com/toolgate/toolgate/internal/word
            - github.com/toolgate/toolgate/internal/paths
            - github.com/toolgate/toolgate/internal/redact
            - github.com/toolgate/toolgate/internal/state
            - github.com/toolgate/toolgate/internal/term
            - github.com/toolgate/toolgate/internal/repo
            - github.com/toolgate/toolgate/internal/search
            - github.com/toolgate/toolgate/internal/catalog
            - github.com/toolgate/toolgate/internal/lang
            - github.com/toolgate/toolgate/internal/access
            - github.com/toolgate/toolgate/internal/shell
            - github.com/toolgate/toolgate/internal/tools
            - github.com/toolgate/toolgate/policy
            - github.com/toolgate/toolgate/internal/layers
            - github.com/toolgate/toolgate/internal/native
            - github.com/toolgate/toolgate/internal/team
            - github.com/toolgate/toolgate/internal/claim
            - github.com/toolgate/toolgate/internal/grants
            - github.com/toolgate/toolgate/internal/audit
    misspell:
      ignore-rules: [catalogue, catalogued]
    revive:
      rules:
        - name: context-as-argument
        - name: error-naming
        - name: error-strings
        - name: exported
        - name: package-comments
        - name: receiver-naming
        - name: unreachable-code
        - name: var-naming
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
