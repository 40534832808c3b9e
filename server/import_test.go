package server

import (
	"bytes"
	"log/slog"
	"mime/multipart"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/server/internal/web"
)

func (v *visitor) upload(content string) reply {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("file", "game.txt")
	if err == nil {
		_, err = file.Write([]byte(content))
	}
	if err != nil || form.Close() != nil {
		v.site.t.Fatal(err)
	}
	return v.send(v.with("Content-Type", form.FormDataContentType()).request(post, "/import", &body))
}

func TestImport(t *testing.T) {
	const game = "#player1 ann <Ann>\r\n#player2 bo Bo\r\n>ann: ACEHRST 8D CHEAT +26 26\r\n>bo: AEINRST - +0 0\r\n"
	ann := newSite(t).guest("Ann")
	for content, cause := range map[string]string{
		"":                                   "empty",
		"\x89PNG\r\n\x1a\n\x00\x00":          "cannot be replayed",
		"Dear diary,":                        "cannot be replayed",
		strings.Replace(game, "8D", "1A", 1): "line 3",
	} {
		ann.upload(content).expect(422, cause)
	}
	huge := ann.with("Content-Type", "multipart/form-data; boundary=x").request(post, "/import", strings.NewReader(""))
	huge.ContentLength = web.LargestImport + 1
	ann.send(huge).expect(413, "256 MB")
	ann.api(get, "/tables", "").expect(200, `{"tables":[]}`)

	replay := ann.upload(game).expect(303).Header().Get("Location")
	ann.get(replay+"&step=1").expect(200, "&lt;Ann&gt;", "CHEAT")
	ann.get("/").expect(200, "&lt;Ann&gt;")
	table, _, _ := strings.Cut(replay, "/replay")
	ann.get(table+"/record?format=gcg").expect(200, "CHEAT +26 26")
	ann.post(table + "/join").expect(409)

	report := ann.upload(strings.ReplaceAll(game, "26", "62")).expect(303).Header().Get("Location")
	ann.get(report).expect(200, "Scores put right", "line 3").lacks("left out")
	ann.get(strings.TrimSuffix(report, "report")+"record?format=gcg").expect(200, "CHEAT +26 26")

	german := ann.with("Accept-Language", "de")
	german.get(german.upload(strings.ReplaceAll(game, "26", "62")).expect(303).Header().Get("Location")).expect(200, "Zeile 3: die Datei nennt +62")
	german.upload("#tile-distribution german\n"+strings.Replace(game, "8D", "1A", 1)).expect(422, "Zeile 4: Das erste Wort", "nur den englischen")
	german.upload("parlor record 1\ngame tiles\n").expect(422, "Zeile 2: die Aufzeichnung ist unvollständig")
}

func TestAnImportIsDeletedByItsOwnerAloneEvenIfUnreadable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, func(c *Config) { c.Log = slog.New(slog.DiscardHandler) })
		ann, bo := s.guest("Ann"), s.guest("Bo")
		replay := ann.upload("#player1 ann Ann\n#player2 bo Bo\n>ann: ACEHRST 8D CHEAT +26 26\n").expect(303).Header().Get("Location")
		table, _, _ := strings.Cut(replay, "/replay")
		time.Sleep(10 * time.Minute)
		s.sql(damages["a line that is no move"])
		ann.get(replay).expect(409)

		bo.get(table + "/report").expect(200).lacks("/discard")
		bo.post(table+"/discard", "confirm", "true").expect(403)
		ann.post(pageOf(ann.table(`{}`))+"/discard", "confirm", "true").expect(404)
		ann.get("/").expect(200, table+"/report")
		ann.get(table+"/report").expect(200, table+"/discard")
		ann.post(table+"/discard", "confirm", "true").expect(303)
		ann.get("/").expect(200).lacks(table)
	})
}
