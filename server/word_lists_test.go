package server

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"path/filepath"
	"regexp"

	"testing"

	"parlor/internal/store"
)

const clubList = "Our club's words\r\n\r\nTCA\ta <b>word</b> of the club\r\nZZYZX\r\nA\r\n"

func (v *visitor) addList(name, content string) reply {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	if err := form.WriteField("name", name); err != nil {
		v.site.t.Fatal(err)
	}
	file, err := form.CreateFormFile("file", "Club.txt")
	if err == nil {
		_, err = file.Write([]byte(content))
	}
	if err != nil || form.Close() != nil {
		v.site.t.Fatal(err)
	}
	return v.send(v.with("Content-Type", form.FormDataContentType(), "Parlor-Live", "1").request(post, "/admin/words/lists", &body))
}

func (v *visitor) removeOnlyList() {
	sum := regexp.MustCompile(`name="list" value="([0-9a-f]{16})"`).FindStringSubmatch(v.get("/admin/words").Body.String())
	v.post("/admin/words/remove", "list", sum[1]).expect(303)
}

func (v *visitor) finds(table, word string, valid bool) {
	v.site.t.Helper()
	v.api(get, table+"/ask?q="+word, "").expect(200, fmt.Sprintf(`"valid":%v`, valid))
}

func TestTablesChooseAmongTheOwnersLists(t *testing.T) {
	s := newSite(t, withPassword)
	owner, ann, bo := s.owner(), s.guest("Ann"), s.guest("Bo")
	ann.get("/new/tiles").expect(200).lacks(`name="list"`)
	owner.addList("", clubList+"C4T\n").expect(400, "Line 6", "C4T")
	owner.addList("a@b", clubList).expect(400, "list-name")
	owner.post("/admin/words/lists").expect(400, "Choose a file")
	ann.api(post, "/tables", `{"game":"tiles","options":{"list":"Club"}}`).expect(400, "unknown-list")

	for _, key := range []string{"the-first-of-two-uploads", "the-second-of-two-uploads"} {
		owner.get(owner.with("Idempotency-Key", key).addList("", clubList).expect(200).field("location").(string)).expect(200, "2 words", "1 definition", "taken for a title", "1 word was left out")
	}
	owner.addList("Twin", clubList).expect(409, "list-known")
	owner.addList("<Клуб>", "дом\n").expect(200)
	ann.get("/new/tiles").expect(200, `name="list" value="Club@`, "&lt;Клуб&gt;")
	ann.api(get, "/games", "").expect(200, `Club"`)

	table := ann.table(`{"list":"club","language":"ru"}`, bo)
	ann.finds(table, "tca", true)
	ann.finds(table, "cat", false)
	ann.get(pageOf(table)+"/ask?q=define+tca").expect(200, "a &lt;b&gt;word&lt;/b&gt; of the club")
	bo.move(table, "dispute cat").expect(200)
	owner.get("/admin/words").expect(200, "Nobody has a complaint")

	owner.addList("CLUB", "cat\n").expect(200)
	ann.finds(ann.table(`{"list":"Club"}`, bo), "tca", false)
	ann.finds(table, "tca", true)
}

func TestARemovedListLocksNothing(t *testing.T) {
	s := newRestorable(t)
	owner, ann, bo := s.owner(), s.guest("Ann"), s.guest("Bo")
	owner.addList("", clubList).expect(200)
	running, finished := ann.table(`{"list":"Club"}`, bo), ann.table(`{"list":"Club"}`, bo)
	bo.move(finished, "resign").expect(200)
	room := ann.room(bo)
	inRoom := "/tables/" + ann.api(post, room+"/tables", `{"game":"tiles","options":{"list":"Club"}}`).field("code").(string)
	ann.finds(inRoom, "tca", true)
	bo.move(inRoom, "resign").expect(200)
	owner.post("/admin/backups").expect(303)
	withList := s.backups(store.Manual)[0]
	reload := func() {
		owner.post("/admin/backups").expect(303)
		owner.restore(s.backups(store.Manual)[0]).expect(303)
	}

	kept := owner.get("/admin/backups/" + filepath.Base(withList)).Body.Bytes()

	owner.removeOnlyList()
	ann.get("/new/tiles").expect(200).lacks("Club")
	ann.finds("/tables/"+ann.api(post, room+"/tables", `{"game":"tiles"}`).field("code").(string), "cat", true)
	reload()
	ann.finds(running, "tca", true)

	bo.move(running, "resign").expect(200)
	owner.addList("Other", "cat\n").expect(200)
	reload()
	ann.get(pageOf(finished)).expect(200, "is not on this server")
	ann.get(pageOf(finished) + "/replay").expect(200)
	ann.get(pageOf(finished)+"/record?format=gcg").expect(200, "#lexicon Club")
	ann.upload(ann.get(pageOf(finished) + "/record").expect(200).Body.String()).expect(303)

	owner.restoreUpload(kept).expect(303)
	owner.get("/admin/words").expect(200, "Club").lacks("Other")
	ann.api(get, finished+"/ask?q=define+tca", "").expect(200, "of the club")
}
