// Package fault sorts errors into kinds that survive a process boundary and that each interface can present.
package fault

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/mote-sim/mote/sim/diag"
)

// Kind says whose fault an error is, and whether trying again can help.
type Kind int

// The kinds of error.
const (
	Internal     Kind = iota
	Malformed         // not JSON at all
	Invalid           // understood, and wrong
	NotFound          // no such run, scene or tool
	Unauthorized      // no token or key
	Forbidden         // the wrong token, host or origin
	TooLarge          // over the size of a document
	Limit             // over a quota that time will free
	Stopped           // the run failed
	Timeout           // over the time for one request
	Unavailable       // the worker is restarting or the server is closing
	Full              // no room to store it
)

// Error is an error with a kind.
type Error struct {
	Kind        Kind
	Message     string
	Diagnostics diag.List
}

func (e *Error) Error() string { return e.Message }

// New formats an error of a kind.
func New(kind Kind, format string, args ...any) error {
	return &Error{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

// As gives err a kind, unless it is nil or already has one.
func As(kind Kind, err error) error {
	if err == nil {
		return nil
	}
	return classify(err, kind)
}

// From classifies an error that is not nil. One that has no kind is Internal.
func From(err error) *Error { return classify(err, Internal) }

func classify(err error, otherwise Kind) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	if list, ok := errors.AsType[diag.List](err); ok {
		return &Error{Kind: Invalid, Message: list.Error(), Diagnostics: list}
	}
	if errors.Is(err, context.Canceled) {
		otherwise = Unavailable
	}
	return &Error{Kind: otherwise, Message: err.Error()}
}

// Guard turns a panic into an error, so that a bug which one scene reaches does not end the others.
func Guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("recovered from a panic", "cause", cause, "stack", string(debug.Stack()))
			err = New(Internal, "internal error: %v", cause)
		}
	}()
	return work()
}
