package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

const (
	progressInterval = 200 * time.Millisecond
	eraseLine        = "\r\x1b[K"
)

// progress is a status line that rewrites itself. It is silent off a terminal,
// and for work that is soon done.
type progress struct {
	terminal io.Writer
	due      time.Time
	shown    bool
}

func newProgress(w io.Writer) *progress {
	if !isTerminal(w) {
		return &progress{}
	}
	return &progress{terminal: w, due: time.Now().Add(progressInterval)}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (p *progress) show(format string, values ...any) {
	if p.terminal == nil || time.Now().Before(p.due) {
		return
	}
	p.due, p.shown = time.Now().Add(progressInterval), true
	fmt.Fprintf(p.terminal, eraseLine+format, values...)
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprint(p.terminal, eraseLine)
		p.shown = false
	}
}
