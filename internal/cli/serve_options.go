package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"parlor/internal/textfile"
)

// readOptions fills what no flag or variable has set from options.json in the
// data folder, where Home Assistant puts an app's settings.
func (c *serveCommand) readOptions(folder string) error {
	path := filepath.Join(folder, "options.json")
	// If the folder itself is the trouble, opening the store says so, with the remedy.
	if !exists(path) {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("cannot read the settings as user id %d: %w", os.Getuid(), err)
	}
	defer file.Close()
	var options struct {
		AdminPassword string `json:"admin_password"`
		JoinSecret    string `json:"join_secret"`
		BaseURL       string `json:"base_url"`
		TrustedProxy  string `json:"trusted_proxy"`
	}
	if err := json.NewDecoder(textfile.NewReader(io.LimitReader(file, 1<<20))).Decode(&options); err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("%s is not a JSON object of strings: %w", path, err)
	}
	if c.AdminPasswordFile == "" {
		c.AdminPassword = cmp.Or(c.AdminPassword, options.AdminPassword)
	}
	if c.JoinSecretFile == "" {
		c.JoinSecret = cmp.Or(c.JoinSecret, options.JoinSecret)
	}
	c.BaseURL = cmp.Or(c.BaseURL, options.BaseURL)
	if len(c.TrustedProxy) == 0 {
		c.TrustedProxy = strings.Split(options.TrustedProxy, ",")
	}
	return nil
}
