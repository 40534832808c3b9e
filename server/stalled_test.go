package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// stalledReader is a connection that takes nothing until it is let go.
type stalledReader struct {
	*httptest.ResponseRecorder
	stuck, release chan struct{}
	events         chan string
}

func (s stalledReader) Write(event []byte) (int, error) {
	select {
	case s.stuck <- struct{}{}:
	default:
	}
	<-s.release
	s.events <- string(event)
	return len(event), nil
}

func TestAStalledReaderHoldsNobodyUpAndGetsOnlyTheNewest(t *testing.T) {
	s := newSite(t)
	ann, bo := s.guest("Ann"), s.guest("Bo")
	table := ann.table(`{}`, bo)
	for _, path := range []string{api + table + "/events", pageOf(table) + "/events"} {
		reader := stalledReader{httptest.NewRecorder(), make(chan struct{}, 1), make(chan struct{}), make(chan string, 1000)}
		go s.ServeHTTP(reader, bo.request(http.MethodGet, path, nil))
		<-reader.stuck
		for range 100 {
			ann.api(post, table+"/chat", `{"text":"chatter"}`).expect(200)
		}
		ann.api(post, table+"/chat", `{"text":"the last word on `+path+`"}`).expect(200)
		close(reader.release)
		for read := 1; !strings.Contains(<-reader.events, "the last word on "+path); read++ {
			if read > 3 {
				t.Fatalf("%s queued what its reader missed", path)
			}
		}
	}
}
