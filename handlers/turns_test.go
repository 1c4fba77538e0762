package handlers

import (
	"context"
	"strings"
	"testing"
	"time"
)

func TestAClientWithLargeDocumentsHoldsUpOnlyItself(t *testing.T) {
	s := &Server{Config: Config{RequestTime: time.Minute}, large: newTurns()}
	s.large.decodeTime = time.Millisecond
	document := strings.Repeat("x", 3*largeBytes)
	var ends []func()
	for _, client := range []string{"slow", "slow", "other"} {
		ctx, done := s.limited(t.Context(), client)
		if data, err := readDocument(ctx, strings.NewReader(document)); err != nil || string(data) != document {
			t.Fatalf("%s read %d bytes: %v", client, len(data), err)
		}
		ends = append(ends, done)
	}

	brief, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	ctx, done := s.limited(brief, "slow")
	third := strings.NewReader(document)
	if _, err := readDocument(ctx, third); err == nil || third.Len() != 2*largeBytes {
		t.Errorf("a client's third document has %d bytes unread: %v", third.Len(), err)
	}
	for _, end := range append(ends, done) {
		end()
	}
	eventually(t, "every turn is given back", func() bool { return len(s.large.clients)+len(s.large.decoding) == 0 })
}

func TestLargeDocumentsPassThroughEveryInterface(t *testing.T) {
	site := newSite(t)
	scene := "{" + strings.Repeat(" ", 2*largeBytes) + "}"
	run, client := site.run(scene), connectMCP(t, site)
	viewer := run.watch("token=" + run.Token)
	for range largeAtOnce + 1 {
		site.request("POST /api/v1/check", scene).want(200, `"ok":true`)
		client.call("check_scene", `{"scene": "`+scene+`"}`).want(200, `"ok":true`)
		if refused := viewer.ask(`"type": "scene", "source": "` + scene + `"`).Error; refused != nil {
			t.Fatal(refused)
		}
	}
}
