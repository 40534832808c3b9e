package server

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/VictoriaMetrics/metrics"
)

// observed counts and logs a route's requests. Both go by the route's pattern,
// since a path may hold a table's code, which is its key.
func (s *Server) observed(pattern string, next http.Handler) http.HandlerFunc {
	measures := s.guards.admin.Requests
	counter := func(status int) *metrics.Counter {
		return measures.GetOrCreateCounter(fmt.Sprintf(`parlor_requests_total{route=%q,status="%d"}`, pattern, status))
	}
	// Every route is listed from the start, so that its first requests count in a rate.
	successes := counter(http.StatusOK)
	note := func(answer *statusWriter, began time.Time, logged bool) {
		if answer.status == http.StatusOK {
			successes.Inc()
		} else {
			counter(answer.status).Inc()
		}
		if answer.Header().Get("Content-Type") != "text/event-stream" {
			measures.GetOrCreatePrometheusHistogram("parlor_request_duration_seconds").UpdateDuration(began)
		}
		if logged {
			s.config.Log.Debug("request", "route", pattern, "status", answer.status, "took", time.Since(began))
		}
	}
	return func(w http.ResponseWriter, r *http.Request) {
		logged := s.config.Log.Enabled(r.Context(), slog.LevelDebug)
		if !s.config.office.settings.HasPassword() && !logged {
			next.ServeHTTP(w, r)
			return
		}
		answer, began := &statusWriter{ResponseWriter: w, status: http.StatusOK}, time.Now()
		next.ServeHTTP(answer, r)
		note(answer, began, logged)
	}
}

type statusWriter struct {
	http.ResponseWriter
	status int
}

func (w *statusWriter) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

// Unwrap serves [http.ResponseController].
func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// httpLog takes what net/http has to say. A failed handshake is no news, since scanners try every public address.
type httpLog struct{ *slog.Logger }

func (l httpLog) Write(line []byte) (int, error) {
	if text := strings.TrimSpace(string(line)); strings.HasPrefix(text, "http: TLS handshake error") {
		l.Debug(text)
	} else {
		l.Warn(text)
	}
	return len(line), nil
}
