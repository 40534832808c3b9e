package hosting_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

// memoryCap is what a small home server might spare. Past it the process dies.
const memoryCap = 384 << 20

// endless repeats a text for ever, with no length to announce.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i], e.at = e.text[e.at], (e.at+1)%len(e.text)
	}
	return len(p), nil
}

func endlessly(start, repeated string) func() io.Reader {
	return func() io.Reader { return io.MultiReader(strings.NewReader(start), &endless{text: repeated}) }
}

func whole(text string) func() io.Reader { return func() io.Reader { return strings.NewReader(text) } }

// excess is a request past a limit.
type excess struct {
	name, path string
	upload     bool
	body       func() io.Reader
}

func excesses(code string) []excess {
	table, half := "/api/v1/tables/"+code, strings.Repeat("a", 500_000)
	return []excess{
		{"an endless body", table + "/chat", false, endlessly(`{"text":"`, "a")},
		{"a large body", table + "/chat", false, whole(strings.Repeat(half, 5))},
		{"deep nesting", table + "/moves", false, whole(`{"move":` + strings.Repeat("[", 900_000))},
		{"many values", table + "/moves", false, whole(`{"move":[` + strings.Repeat("{},", 300_000) + `0]}`)},
		{"many fields", "/t/" + code + "/chat", false, whole(strings.Repeat("a=&", 300_000))},
		{"a long message", table + "/chat", false, whole(`{"text":"` + half + `"}`)},
		{"a long move", table + "/moves", false, whole(`{"seq":0,"move":"` + strings.Repeat(`pass\n`, 100_000) + `"}`)},
		{"a long name", "/api/v1/players", false, whole(`{"name":"` + half + `"}`)},
		{"a long option", "/api/v1/tables", false, whole(`{"game":"bluff","options":{"words":"` + half + `"}}`)},
		{"endless fields", "/new/tiles", true, endlessly("", part("a", "")+half)},
		{"endless parts", "/new/tiles", true, endlessly("", part("a", ""))},
		{"an endless line", "/import", true, endlessly(part("file", "hands")+"PokerStars Hand #1: ", "a")},
		{"a nested record", "/import", true, endlessly(part("file", "hands")+"variant = 'NT'\nactions = ", "[")},
		{"an endless pack", "/play/puzzle/import", true, endlessly(part("file", "pack"), "[")},
	}
}

// send returns the status, or 0 if the server hung up on the rest of the body first.
func (e excess) send(as *harness.Client) int {
	request, _ := http.NewRequest(http.MethodPost, as.Server.Direct(e.path), e.body()) // The address is sound.
	request.Header.Set("Authorization", "Bearer "+as.Token)
	request.AddCookie(&http.Cookie{Name: "parlor", Value: as.Token})
	if e.upload {
		request.Header.Set("Content-Type", "multipart/form-data; boundary=part")
	}
	response, err := harness.HTTP.Do(request)
	if timeout, ok := err.(net.Error); ok && timeout.Timeout() { //nolint:errorlint // The client's own error is one.
		return http.StatusGatewayTimeout
	}
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

func TestPastEveryLimitAtOnceOthersPlayOnUnderAMemoryCap(t *testing.T) {
	p := startCapped(t)
	ann, bo := p.NewClient("Ann"), p.NewClient("Bo")
	friendly := ann.Create("tiles", nil)
	bo.Act(friendly, "join", nil)

	var greed sync.WaitGroup
	for range 3 {
		greedy := p.NewClient("Greedy")
		code := greedy.Create("tiles", nil)
		greedy.Act(code, "start", nil)
		oldest := openAndStall(t, greedy, "/t/"+code)
		for range 100 {
			openAndStall(t, greedy, "/t/"+code)
		}
		harness.Must(t, oldest.SetReadDeadline(time.Now().Add(harness.Patience)))
		if _, err := io.Copy(io.Discard, oldest); err != nil {
			t.Errorf("one player holds a hundred streams: %v", err)
		}
		for _, e := range excesses(code) {
			greed.Go(func() {
				// Being asked to wait is a refusal too, but each must meet its own limit in the end.
				status := http.StatusTooManyRequests
				for tries := 0; status == http.StatusTooManyRequests && tries < 50; tries++ {
					status = e.send(greedy)
				}
				if status != 0 && status/100 != 4 {
					t.Errorf("%s got the status %d", e.name, status)
				}
			})
		}
	}
	for range 3 {
		ann.PlayHint(friendly)
		bo.PlayHint(friendly)
	}
	greed.Wait()
	ann.PlayHint(friendly)
	t.Logf("the server holds %.0f MB", megabytes(p, "VmRSS"))
}

func TestPastEveryLimitAFullRoomArrivesFromOneAddressWithPagesOpen(t *testing.T) {
	t.Parallel()
	p := startCapped(t)
	ann := p.NewClient("Ann")
	var room struct{ Code string }
	ann.Must("POST", "/rooms", harness.Fields{"title": "Night"}, &room)
	for i := range 199 {
		guest := p.NewClient(fmt.Sprint("Guest ", i))
		guest.Must("POST", "/rooms/"+room.Code+"/join", nil, nil)
		openAndStall(t, guest, "/r/"+room.Code)
	}
	expect(ann, "/api/v1/rooms/"+room.Code, http.StatusOK, "Guest 198")
	t.Logf("the server holds %.0f MB", megabytes(p, "VmRSS"))
}

// openAndStall opens a stream that is not read.
func openAndStall(t *testing.T, as *harness.Client, page string) net.Conn {
	conn, err := net.Dial("tcp", "127.0.0.1:"+as.Server.Port)
	harness.Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	fmt.Fprintf(conn, "GET %s/events HTTP/1.1\r\nHost: %s\r\nCookie: parlor=%s\r\n\r\n", page, harness.HostName, as.Token)
	status := make([]byte, len("HTTP/1.1 200"))
	_, err = io.ReadFull(conn, status)
	if err != nil || string(status) != "HTTP/1.1 200" {
		t.Fatalf("a stream got %q (%v)", status, err)
	}
	return conn
}
