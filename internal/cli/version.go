package cli

import (
	"encoding/json"
	"fmt"

	"parlor/packaging"
)

type versionCommand struct {
	JSON bool `help:"Print one JSON object."`
}

func (c *versionCommand) Run(env *environment) error {
	if c.JSON {
		return json.NewEncoder(env.stdout).Encode(map[string]string{"version": packaging.Version})
	}
	fmt.Fprintln(env.stdout, "parlor", packaging.Version)
	return nil
}
