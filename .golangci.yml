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
          files: ["**/server/**", "!**/server/internal/puzzles/**", "!$test"]
          deny:
            - { pkg: parlor/engine/, desc: the server knows no single game }
            - { pkg: parlor/views/tiles, desc: the server knows no single game }
            - { pkg: parlor/views/duel, desc: the server knows no single game }
            - { pkg: parlor/views/poker, desc: the server knows no single game }
            - { pkg: parlor/views/tournament, desc: the server knows no single game }
            - { pkg: parlor/views/blinds, desc: the server knows no single game }
            - { pkg: parlor/views/branchline, desc: the server knows no single game }
            - { pkg: parlor/views/bluff, desc: the server knows no single game }
            - { pkg: parlor/views/sketch, desc: the server knows no single game }
            - { pkg: parlor/views/signals, desc: the server knows no single game }
            - { pkg: parlor/views/quips, desc: the server knows no single game }
            - { pkg: parlor/views/realcards, desc: the server knows no single game }
            - { pkg: parlor/views/party, desc: the server knows no single game }
            - { pkg: parlor/views/puzzle, desc: the server knows no single game }
            - { pkg: parlor/internal/cli, desc: the commands wire the server }
        faces:
          list-mode: lax
          files: ["**/server/internal/{pages,api,admin,tv,puzzles,assets,command,web}/**", "!$test"]
          deny:
            - { pkg: parlor/internal/store, desc: a face goes through a service }
            - { pkg: parlor/server/internal/push, desc: a face goes through a service }
            - { pkg: parlor/server/internal/pages, desc: no face uses another }
            - { pkg: parlor/server/internal/api, desc: no face uses another }
            - { pkg: parlor/server/internal/admin, desc: no face uses another }
            - { pkg: parlor/server/internal/tv, desc: no face uses another }
            - { pkg: parlor/server/internal/puzzles, desc: no face uses another }
            - { pkg: parlor/server/internal/assets, desc: no face uses another }
        services:
          list-mode: lax
          files: ["**/server/internal/{table,room,identity,profile,owner,notices}/**", "!$test"]
          deny:
            - { pkg: net/http, desc: a service has no HTTP or HTML }
            - { pkg: parlor/views, desc: a service has no HTTP or HTML }
            - { pkg: parlor/server/internal/web, desc: a service has no HTTP or HTML }
            - { pkg: parlor/server/internal/stream, desc: a service has no HTTP or HTML }
            - { pkg: parlor/server/internal/command, desc: a service has no HTTP or HTML }
        table:
          list-mode: lax
          files: ["**/server/internal/{table}/**", "!$test"]
          deny:
            - { pkg: parlor/server/internal/room, desc: these use tables and not the reverse }
            - { pkg: parlor/server/internal/identity, desc: these use tables and not the reverse }
            - { pkg: parlor/server/internal/profile, desc: these use tables and not the reverse }
            - { pkg: parlor/server/internal/owner, desc: these use tables and not the reverse }
            - { pkg: parlor/server/internal/notices, desc: these use tables and not the reverse }
        ground:
          list-mode: lax
          files: ["**/server/internal/{notify,presence,stream,once,limit,recent,work,push}/**", "!$test"]
          deny:
            - { pkg: parlor/views, desc: the ground knows no service or page }
            - { pkg: parlor/server/internal/table, desc: the ground knows no service or page }
            - { pkg: parlor/server/internal/room, desc: the ground knows no service or page }
            - { pkg: parlor/server/internal/identity, desc: the ground knows no service or page }
            - { pkg: parlor/server/internal/notices, desc: the ground knows no service or page }
            - { pkg: parlor/server/internal/web, desc: the ground knows no service or page }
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
        frame:
          list-mode: lax
          files: ["**/internal/**", "!**/internal/{cli,puzzle}/**", "!**/server/**", "!**/views/**", "!**/engine/**", "!**/e2e/**", "!$test"]
          deny:
            - { pkg: parlor/engine/, desc: shared packages know no single game }
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [parlor]
