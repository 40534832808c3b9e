package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrorKind is the broad reason for a refusal.
type ErrorKind int

// The kinds of refusal. The server gives each an HTTP status.
const (
	Illegal ErrorKind = iota // against the rules
	Malformed
	Unidentified
	Forbidden
	NotFound
	NotNow // stale, out of turn, full or over
	TooLarge
	TooOften
	Unavailable
)

// Error is a refusal that is meant for people.
type Error struct {
	Kind ErrorKind
	// Code is stable; programs test it and pages translate it.
	Code string
	// Template is the English message, with a {name} for each detail.
	Template string
	// Details are the names and values that fill the template, in pairs.
	Details []any
}

// NewError declares a refusal.
func NewError(kind ErrorKind, code, template string) *Error {
	return &Error{Kind: kind, Code: code, Template: template}
}

// With returns the refusal with its details, given as pairs of name and value.
func (e *Error) With(details ...any) *Error {
	filled := *e
	filled.Details = details
	return &filled
}

// Because returns the refusal with another error as its {cause}. [errors.Is] finds both.
func (e *Error) Because(cause error) error {
	return caused{e.With(append(slices.Clone(e.Details), "cause", RefusalOr(cause))...), cause}
}

type caused struct {
	refusal *Error
	cause   error
}

func (c caused) Error() string   { return c.refusal.Error() }
func (c caused) Unwrap() []error { return []error{c.refusal, c.cause} }

// RefusalOr returns the refusal that says all that an error says, so that it can be translated, or else the error.
func RefusalOr(err error) error {
	if refusal, ok := errors.AsType[*Error](err); ok && refusal.Error() == err.Error() {
		return refusal
	}
	return err
}

// Is matches refusals by code, whatever their details.
func (e *Error) Is(target error) bool {
	other, ok := target.(*Error)
	return ok && other.Code == e.Code
}

// Error returns the English message.
func (e *Error) Error() string { return e.In(e.Template) }

// MarshalJSON writes the code and the English message.
func (e *Error) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]string{"code": e.Code, "message": e.Error()})
}

// longestDetail keeps a message readable when it quotes what someone sent.
const longestDetail = 200

// In fills a translation of the template with the details.
func (e *Error) In(template string) string {
	var pairs []string
	for i := 0; i+1 < len(e.Details); i += 2 {
		value := fmt.Sprint(e.Details[i+1])
		_, nested := e.Details[i+1].(*Error)
		if letters := []rune(value); !nested && len(letters) > longestDetail {
			value = string(letters[:longestDetail]) + "…"
		}
		pairs = append(pairs, fmt.Sprintf("{%v}", e.Details[i]), value)
	}
	return strings.NewReplacer(pairs...).Replace(template)
}

// Refusals that every game shares.
var (
	ErrNotYourTurn = NewError(NotNow, "not-your-turn", "It is not your turn.")
	ErrOver        = NewError(NotNow, "game-over", "This game is over.")
	ErrUnknownMove = NewError(Illegal, "unknown-move", "“{move}” is not a move in this game.")
	ErrHostOnly    = NewError(Forbidden, "host-only", "Only the host can do that.")
)
