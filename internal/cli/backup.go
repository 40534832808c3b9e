package cli

import (
	"encoding/json"
	"fmt"

	"parlor/internal/store"
)

type backupCommand struct {
	File string `arg:"" help:"Where to write the backup."`
	dataFlag
	JSON bool `help:"Print one JSON object."`
}

func (c *backupCommand) Run(env *environment) error {
	if err := store.Backup(env.ctx, c.folder(), c.File); err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(env.stdout).Encode(map[string]string{"file": c.File})
	}
	fmt.Fprintf(env.stdout, "Backed up %s to %s.\n", c.folder(), c.File)
	return nil
}

type restoreCommand struct {
	File string `arg:"" help:"The backup to go back to."`
	dataFlag
	JSON bool `help:"Print one JSON object."`
}

func (c *restoreCommand) Run(env *environment) error {
	folder := c.folder()
	kept, err := store.Restore(env.ctx, folder, c.File)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(env.stdout).Encode(map[string]string{"file": c.File, "previous": kept})
	}
	fmt.Fprintf(env.stdout, "Restored %s into %s.\n", c.File, folder)
	if kept != "" {
		fmt.Fprintf(env.stdout, "What was there before is in %s.\n", kept)
	}
	return nil
}
