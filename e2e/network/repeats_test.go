package network_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"parlor/e2e/internal/harness"
)

func goBack(d *harness.Device) {
	d.T.Helper()
	// A page that the browser kept whole would still be marked as left.
	d.Eval(`() => addEventListener("pageshow", () => { window.left = false })`)
	d.LeavePage(func() { d.Travel(-1) })
}

func countTables(c *harness.Client) int {
	var mine struct{ Tables []struct{} }
	c.Must("GET", "/tables", nil, &mine)
	return len(mine.Tables)
}

func TestBackAndReloadMakeNoSecondTableForANewVisitor(t *testing.T) {
	t.Parallel()
	ann := harness.Start(t).NewDevice(harness.Phone)
	ann.Visit("/rules/tiles")
	ann.Follow("form[action$='/new/tiles'] button")
	ann.Reload()
	ann.Photograph("name-after-post")
	ann.Fill("[name=name]", "Ann")
	ann.Follow("main form .primary")
	first := ann.Code()
	ann.Reload()
	goBack(ann)
	ann.Fill("[name=name]", "Ann")
	ann.Follow("main form .primary")
	if code, tables := ann.Code(), countTables(ann.Client()); code != first || tables != 1 {
		t.Errorf("she went from table %q to %q, and has %d", first, code, tables)
	}
}

func TestTheSetUpFormKeepsItsBotAndMakesOneTableAVisit(t *testing.T) {
	t.Parallel()
	ann := harness.Start(t).NewDevice(harness.Laptop)
	ann.Visit("/new/tiles")
	ann.Tap("label:has([name=bot][value=hard])")
	ann.Reload()
	ann.Until("the bot", `() => document.querySelector("[name=bot]:checked").value === "hard"`)
	ann.Fill("[name=name]", "Ann")
	// A double click sends the form again before the first answer has come.
	ann.LeavePage(func() {
		ann.Eval(`() => { for (const wait of [0, 10]) setTimeout(() => document.querySelector("main form").requestSubmit(), wait) }`)
	})
	first := ann.Code()
	goBack(ann)
	ann.Follow(".submit button")
	if code, tables := ann.Code(), countTables(ann.Client()); code != first || tables != 1 {
		t.Errorf("after Back she went from table %q to %q, and has %d", first, code, tables)
	}
	ann.Visit("/new/tiles?bot=hard")
	ann.Follow(".submit button")
	if ann.Code() == first {
		t.Error("a fresh visit made no new table")
	}
}

func TestBackFromAnImportedPuzzleShowsItsPack(t *testing.T) {
	t.Parallel()
	const solved = "456789456789123789123456214365897365897214897214365531642978642978531978531642"
	ann := harness.Start(t).NewDevice(harness.Laptop)
	ann.Visit("/play/puzzle/import")
	ann.Fill("[name=name]", "Ann")
	ann.Fill("[name=text]", "no puzzle at all")
	ann.Follow(".puzzle-import .primary")
	ann.Reload()
	ann.See("[role=alert]")
	ann.Until("what she typed", `() => document.querySelector("[name=text]").value === "no puzzle at all"`)
	ann.Eval(`(text) => { document.querySelector("[name=text]").value = text }`, "..."+solved+"\n1.."+solved)
	ann.Follow(".puzzle-import .primary")
	ann.Follow(".puzzle-line button")
	first := ann.Code()
	goBack(ann)
	ann.Reload()
	ann.Follow(".puzzle-line button")
	if code := ann.Code(); code != first || code == "" {
		t.Errorf("she went from puzzle %q to %q", first, code)
	}
}

func TestBackAndDealingAgainSeatsNobodyTwice(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann, bo := p.NewClient("Ann"), p.NewClient("Bo")
	var room struct{ Code string }
	ann.Must("POST", "/rooms", harness.Fields{"title": "Fridays"}, &room)
	bo.Must("POST", "/rooms/"+room.Code+"/join", nil, nil)
	host := p.NewDevice(harness.Phone).SignIn(ann)
	host.Visit("/r/" + room.Code + "/new/tiles")
	host.Follow(".submit button")
	first := host.Code()
	goBack(host)
	host.Follow(".submit button")
	if code := host.Code(); code != first {
		t.Errorf("the host went from table %q to %q:\n%s", first, code, host.Text("body"))
	}
	host.Visit("/r/" + room.Code + "/new/tiles")
	host.Tap(".pick-list label", "Bo")
	host.Follow(".submit button")
	host.See("[role=alert]", "Already at a table: Bo.")
	host.Inspect("deal-refused")
	if tables := countTables(bo); tables != 1 {
		t.Errorf("Bo sits at %d tables", tables)
	}
}

func TestAServerKilledBeforeItsAnswerDoesNothingTwice(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	target, _ := url.Parse(p.Direct(""))
	// The first answer to each key is lost with the server that gave it.
	var lose atomic.Bool
	lost := make(chan struct{}, 1)
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Host = r.In.Host
		},
		ModifyResponse: func(response *http.Response) error {
			if response.Request.Method != http.MethodPost || !lose.Swap(false) {
				return nil
			}
			_, _ = io.Copy(io.Discard, response.Body)
			p.Kill()
			lost <- struct{}{}
			return errors.New("the answer is lost")
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	t.Cleanup(func() {
		proxy.CloseClientConnections()
		proxy.Close()
	})
	ann := p.NewClient("Ann")
	code := ann.Create("tiles", harness.Fields{"seats": 4})
	page := p.NewDevice(harness.Laptop).SignIn(ann)
	page.Visit(strings.Replace(proxy.URL, "127.0.0.1", harness.HostName, 1) + "/t/" + code)
	lose.Store(true)
	page.Tap("form[action$='/bots'] button")
	<-lost
	p.Start()
	page.Miss("form[aria-busy]")
	var table struct{ Players []*struct{ Bot string } }
	ann.Must("GET", "/tables/"+code, nil, &table)
	if table.Players[1] == nil || table.Players[2] != nil || page.Count("[data-refusal]:not(:empty)") > 0 {
		t.Errorf("the seats are %v, and the page shows:\n%s", table.Players, page.Text("body"))
	}
}
