package command

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
	"parlor/server/internal/work"
	"parlor/views/kit"
)

// Export sends a zip of all that the server holds of the sender, with each game as they may know it.
func (c *Commands) Export(r *web.Request) error {
	if err := r.Spend(web.Exports, 1); err != nil {
		return err
	}
	return r.SendStream(kit.T(r.Ctx, "file-name.data")+".zip", "application/zip", func(file io.Writer) error {
		e := export{Commands: c, r: r, archive: zip.NewWriter(file)}
		return e.write()
	})
}

// export is one player's zip on its way.
type export struct {
	*Commands
	r       *web.Request
	archive *zip.Writer
	pace    work.Pace
	// unreadable has a line for each game that was left out.
	unreadable []string
}

func (e *export) write() error {
	r := e.r
	profile, noProfile := e.Profile(r, math.MaxInt32)
	rooms, noRooms := e.MyRooms(r)
	storage, noStorage := e.Profiles.Storage(r.Ctx, r.Player.ID)
	notices, noNotices := e.notices()
	chat, tables, noTraces := e.Profiles.Traces(r.Ctx, r.Player.ID)
	if err := errors.Join(noProfile, noRooms, noStorage, noNotices, noTraces); err != nil {
		return err
	}
	for name, value := range map[string]any{
		"profile.json": profile, "rooms.json": rooms, "storage.json": storage, "notices.json": notices,
		"chat.json": map[string]any{"messages": append([]domain.SentMessage{}, chat...)},
	} {
		if err := e.addJSON(name, value); err != nil {
			return err
		}
	}
	for _, code := range tables {
		if err := e.addTable(code); err != nil {
			return err
		}
	}
	if err := e.addUnreadable(); err != nil {
		return err
	}
	return e.archive.Close()
}

// notices says where the player's go. It leaves out a browser's keys, with which anyone could write to it.
func (e *export) notices() (any, error) {
	type subscriptionJSON struct {
		Address string `json:"address"`
		Topic   string `json:"topic,omitempty"`
	}
	all, err := e.Profiles.Subscriptions(e.r.Ctx, e.r.Player.ID)
	listed := make([]subscriptionJSON, len(all))
	for i, to := range all {
		listed[i] = subscriptionJSON{to.Address, to.Topic}
	}
	return map[string]any{"subscriptions": listed}, err
}

func (e *export) addFile(name string) (io.Writer, error) {
	return e.archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
}

func (e *export) addJSON(name string, value any) error {
	file, err := e.addFile(name)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(file)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// addTable goes on past whatever does not load, since the player can do nothing about that.
func (e *export) addTable(code string) error {
	played, err := e.Tables.Peek(code)
	switch {
	case errors.Is(err, table.ErrNoTable), err == nil && played.Rounds() == 0:
		return nil
	case err != nil:
		return e.leaveOut("/t/"+code, err)
	}
	format := e.Games.RecordFormat()
	name := fmt.Sprintf("games/%s-%s%s", played.Game().ID, code, format.Extension)
	file, err := e.addFile(name)
	for number := 0; number < played.Rounds() && err == nil; number++ {
		var record engine.Record
		if record, _, err = recordOf(e.r, played, number); err == nil {
			err = format.Write(file, record)
		}
		if err != nil {
			err = e.leaveOut(kit.T(e.r.Ctx, "export.unreadable-game", "file", name, "number", number+1), err)
		}
		e.pace.Step()
	}
	return err
}

// leaveOut notes what could not be read, unless the cause is that the download has broken off.
func (e *export) leaveOut(what string, cause error) error {
	if err := cmp.Or(e.r.Ctx.Err(), e.archive.Flush()); err != nil {
		return err
	}
	if e.unreadable == nil {
		e.Profiles.Log.Warn("a download of a player's data left a game out", "error", cause)
	}
	e.unreadable = append(e.unreadable, what)
	return nil
}

func (e *export) addUnreadable() error {
	if e.unreadable == nil {
		return nil
	}
	file, err := e.addFile("unreadable.txt")
	if err == nil {
		_, err = fmt.Fprintf(file, "%s\n\n%s\n", kit.T(e.r.Ctx, "export.unreadable"), strings.Join(e.unreadable, "\n"))
	}
	return err
}
