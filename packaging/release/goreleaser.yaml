# The release command runs this, and sets the variables from packaging.go.
version: 2
project_name: parlor
dist: dist/files
snapshot:
  version_template: "{{ .Env.VERSION }}"
builds:
  - &build
    id: checked
    targets: [linux_amd64, linux_386]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    # Inlining in templ's code makes the program 3 MB larger, and its build much slower.
    gcflags: [all=-dwarf=false, ./views/...=-dwarf=false -l]
    # Functions aligned to 16 bytes, and not 32, make the program smaller.
    ldflags: [-s -w -funcalign=16]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - <<: *build
    id: others
    targets: [linux_arm64, linux_arm_7, darwin_amd64, darwin_arm64, windows_amd64]
    skip: "{{ .Env.QUICK }}"
archives:
  - name_template: "parlor_{{ .Version }}_{{ .Os }}_{{ .Arch }}{{ with .Arm }}v{{ . }}{{ end }}"
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - LICENSE
      - { src: dist/THIRD-PARTY-LICENSES.txt, strip_parent: true }
nfpms:
  - file_name_template: "{{ .ConventionalFileName }}"
    formats: [deb, rpm]
    homepage: "{{ .Env.REPOSITORY }}"
    maintainer: "{{ .Env.MAINTAINER }}"
    description: "{{ .Env.TAGLINE }}\n{{ .Env.DESCRIPTION }}"
    license: MIT
    section: games
    priority: optional
    contents:
      - { src: dist/linux/parlor.service, dst: /usr/lib/systemd/system/parlor.service }
      - { src: dist/linux/parlor.env, dst: /etc/parlor/parlor.env, type: "config|noreplace", file_info: { mode: 0600 } }
      - { src: LICENSE, dst: /usr/share/doc/parlor/copyright }
      - { src: dist/THIRD-PARTY-LICENSES.txt, dst: /usr/share/doc/parlor/THIRD-PARTY-LICENSES.txt }
    scripts:
      preinstall: dist/linux/preinstall
      postinstall: dist/linux/postinstall
      preremove: dist/linux/preremove
checksum:
  name_template: SHA256SUMS
changelog:
  disable: true
