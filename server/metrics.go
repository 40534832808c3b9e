package server

import (
	"bytes"
	"cmp"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"parlor/packaging"
)

// observed counts and logs a route's requests. Both go by the route's pattern,
// since a path may hold a table's code, which is its key.
func (s *Server) observed(pattern string, next http.HandlerFunc) http.HandlerFunc {
	counter := func(status int) *metrics.Counter {
		return s.measures.GetOrCreateCounter(fmt.Sprintf(`parlor_requests_total{route=%q,status="%d"}`, pattern, status))
	}
	successes := sync.OnceValue(func() *metrics.Counter { return counter(http.StatusOK) })
	return func(w http.ResponseWriter, r *http.Request) {
		logged := s.config.Log.Enabled(r.Context(), slog.LevelDebug)
		if s.door == nil && !logged {
			next(w, r)
			return
		}
		answer, began := &statusWriter{ResponseWriter: w}, time.Now()
		next(answer, r)
		status := cmp.Or(answer.status, http.StatusOK)
		if status == http.StatusOK {
			successes().Inc()
		} else {
			counter(status).Inc()
		}
		if w.Header().Get("Content-Type") != "text/event-stream" {
			s.measures.GetOrCreatePrometheusHistogram("parlor_request_duration_seconds").UpdateDuration(began)
		}
		if logged {
			s.config.Log.Debug("request", "route", pattern, "status", status, "took", time.Since(began))
		}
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

// Unwrap lets streams take the connection over.
func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// metrics answers Prometheus, which sends the admin password as a bearer token or by Basic.
func (c *call) metrics() error {
	_, password, given := c.r.BasicAuth()
	if token, bearer := c.bearer(); bearer {
		password, given = token, true
	}
	var err error = errNoPassword
	if given {
		err = c.checkPassword(password)
	}
	if err != nil {
		c.w.Header().Set("WWW-Authenticate", `Basic realm="Parlor", charset="UTF-8"`)
		return err
	}
	usage, err := c.server.config.Store.Usage(c.ctx)
	if err != nil {
		return err
	}
	attendance, present := c.server.tables.Attendance(), 0
	for _, count := range attendance {
		present += count
	}
	stored, failed := c.server.config.Store.Writes()

	var text bytes.Buffer
	gauge := func(name string, value int64) { metrics.WriteGaugeUint64(&text, name, uint64(max(value, 0))) }
	gauge(fmt.Sprintf("parlor_build_info{version=%q}", packaging.Version), 1)
	gauge("parlor_tables", usage.Tables)
	gauge("parlor_tables_unfinished", usage.Running)
	gauge("parlor_tables_loaded", int64(len(attendance)))
	gauge("parlor_players", usage.Players)
	gauge("parlor_players_present", int64(present))
	gauge("parlor_database_bytes", usage.Database)
	gauge("parlor_backups_bytes", usage.Backups)
	gauge("parlor_disk_free_bytes", usage.Free)
	gauge("parlor_last_backup_timestamp_seconds", usage.LastBackup.Unix())
	metrics.WriteCounterUint64(&text, "parlor_writes_total", uint64(stored))
	metrics.WriteCounterUint64(&text, "parlor_write_failures_total", uint64(failed))
	c.server.measures.WritePrometheus(&text)
	metrics.WriteProcessMetrics(&text)
	c.send(http.StatusOK, "text/plain; version=0.0.4; charset=utf-8", text.Bytes())
	return nil
}
