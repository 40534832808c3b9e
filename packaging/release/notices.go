package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"parlor/internal/i18n"
	"parlor/internal/words"
)

const noticesName = "THIRD-PARTY-LICENSES.txt"

var licenceFile = regexp.MustCompile(`(?i)^([a-z-]*licen[cs]e|copying|notice)[\w-]*(\.md|\.txt)?$`)

// writeNotices gathers the licences of all that is in the program, on any system.
func writeNotices(path string) error {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	parts := []string{"Go\t" + strings.TrimSpace(string(goroot)), "The fonts\tstatic/fonts"}
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\n{{end}}{{end}}", ".")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0"), os.Stderr
		modules, err := list.Output()
		if err != nil {
			return err
		}
		parts = append(parts, strings.FieldsFunc(string(modules), func(r rune) bool { return r == '\n' })...)
	}
	slices.Sort(parts)
	var text strings.Builder
	for _, part := range slices.Compact(parts) {
		name, folder, _ := strings.Cut(part, "\t")
		licences, err := licencesIn(folder)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(&text, "==== %s ====\n\n%s\n", name, licences)
	}
	for _, credit := range words.Credits() {
		fmt.Fprintf(&text, "==== %s (%s) ====\n\n%s\n", credit.Name, i18n.English.Text("about.use."+credit.Use), credit.Licence)
	}
	return writeFile(path, []byte(text.String()))
}

func licencesIn(folder string) (string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	var texts []string
	for _, entry := range entries {
		if !entry.IsDir() && licenceFile.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return "", err
			}
			texts = append(texts, string(text))
		}
	}
	if len(texts) == 0 {
		log.Printf("WARNING: there is no licence in %s", folder)
		return "It is published without a licence file.\n", nil
	}
	return strings.Join(texts, "\n"), nil
}
