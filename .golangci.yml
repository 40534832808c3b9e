version: "2"
run:
  allow-serial-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gochecknoinits
    - gocognit
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
  settings:
    gocognit:
      min-complexity: 30
    errcheck:
      exclude-functions:
        - (io.Closer).Close
        - (*os.File).Close
        - (*database/sql.Rows).Close
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    # The rooms of the code, and what each may import: see docs/architecture.md.
    depguard:
      rules:
        contract:
          list-mode: strict
          files: ["**/engine/*.go", "!$test"]
          allow: [$gostd]
        games:
          list-mode: lax
          files: ["**/engine/**", "!$test"]
          deny:
            - { pkg: net, desc: games have no network }
            - { pkg: database/sql, desc: games have no database }
            - { pkg: html/template, desc: games have no HTML }
            - { pkg: github.com/a-h/templ, desc: games have no HTML }
            - { pkg: parlor/server, desc: games know no server }
            - { pkg: parlor/views, desc: games have no HTML }
            - { pkg: parlor/static, desc: games have no HTML }
            - { pkg: parlor/internal/store, desc: games have no database }
            - { pkg: parlor/internal/domain, desc: games see only seats }
            - { pkg: parlor/internal/i18n, desc: games give codes and pages translate them }
        server:
          list-mode: lax
          files: ["**/server/**", "!$test"]
          deny:
            - { pkg: parlor/engine/, desc: the server knows no single game }
            - { pkg: parlor/views/, desc: the server knows no single game }
            - { pkg: parlor/internal/cli, desc: the commands wire the server }
        views:
          list-mode: lax
          files: ["**/views/**", "!$test"]
          deny:
            - { pkg: parlor/server, desc: pages are drawn from plain values }
            - { pkg: parlor/internal/store, desc: pages are drawn from plain values }
            - { pkg: net/http, desc: pages are drawn from plain values }
        static:
          list-mode: strict
          files: ["**/static/*.go", "!$test"]
          allow: [$gostd]
        shared:
          list-mode: lax
          files: ["**/internal/**", "!**/internal/cli/**", "!**/server/**", "!**/views/**", "!**/engine/**", "!**/e2e/**", "!$test"]
          deny:
            - { pkg: parlor/server, desc: shared packages stand below the server }
            - { pkg: parlor/views, desc: shared packages stand below the pages }
            - { pkg: parlor/engine/, desc: shared packages know no single game }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [parlor]
