package jsonc

import (
	"fmt"

	"github.com/mote-sim/mote/sim/diag"
)

// Patch applies an RFC 6902 patch to a document, and keeps its comments and layout.
func Patch(source, patch []byte, maxNesting int) ([]byte, error) {
	root, err := Parse(diag.NewText(source), maxNesting)
	if err != nil {
		return nil, err
	}
	if _, err := Parse(diag.NewText(patch), maxNesting); err != nil {
		return nil, err
	}
	root = root.Clone() // the tree shares the bytes of source, and patching writes to it
	if err := root.Patch(patch); err != nil {
		return nil, fmt.Errorf("applying a patch: %w", err)
	}
	return root.Pack(), nil
}
