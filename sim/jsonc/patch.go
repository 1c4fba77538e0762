package jsonc

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/mote-sim/mote/sim/diag"
)

// stepsOnLargest is how many steps a patch may have on a document of the largest size; a smaller one allows more.
const stepsOnLargest = 64

// Patch applies an RFC 6902 patch to a document, and keeps its comments and layout.
func Patch(source, patch []byte, maxNesting, maxBytes int) ([]byte, error) {
	root, err := Parse(diag.NewText(source), maxNesting)
	if err != nil {
		return nil, err
	}
	parsed, err := Parse(diag.NewText(patch), maxNesting)
	if err != nil {
		return nil, err
	}
	steps, ok := parsed.Value.(*hujson.Array)
	if !ok {
		return nil, errors.New("a patch is a list of steps")
	}
	root = root.Clone() // the tree shares the bytes of source, and patching writes to it
	// Any step may take time in proportion to the document, and a copy may double it.
	size, budget := len(source), stepsOnLargest*maxBytes
	for i, step := range steps.Elements {
		one := hujson.Value{Value: &hujson.Array{Elements: []hujson.Value{step}}}.Pack()
		if err := root.Patch(one); err != nil {
			return nil, fmt.Errorf("step %d of the patch failed: %s", i, strings.TrimPrefix(err.Error(), "hujson: patch operation 0: "))
		}
		if step.Find("/from") != nil {
			size = len(root.Pack())
		} else {
			size += len(one)
		}
		if budget -= size; budget < 0 || size > 2*maxBytes {
			return nil, fmt.Errorf("at step %d, the patch is too long or makes too large a document (limit max-document-bytes)", i)
		}
	}
	return root.Pack(), nil
}
