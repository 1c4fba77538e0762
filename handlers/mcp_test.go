package handlers

import (
	"bytes"
	"encoding/json"
	"image/png"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type mcpClient struct {
	*mcp.ClientSession
	t *testing.T
}

func connectMCP(t *testing.T, site *testSite) mcpClient {
	client := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "0"}, nil)
	session, err := client.Connect(t.Context(), &mcp.StreamableClientTransport{Endpoint: site.URL + "/mcp"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = session.Close() })
	return mcpClient{session, t}
}

func (c mcpClient) content(name, arguments string) (content mcp.Content, failed bool) {
	c.t.Helper()
	result, err := c.CallTool(c.t.Context(), &mcp.CallToolParams{Name: name, Arguments: json.RawMessage(arguments)})
	if err != nil {
		c.t.Fatal(err)
	}
	return result.Content[0], result.IsError
}

// call gives a tool's result the status that REST would.
func (c mcpClient) call(name, arguments string) testAnswer {
	c.t.Helper()
	content, failed := c.content(name, arguments)
	return testAnswer{t: c.t, status: map[bool]int{false: 200, true: 422}[failed], body: content.(*mcp.TextContent).Text}
}

func TestAClientBuildsASceneWhileAPersonWatches(t *testing.T) {
	site := newSite(t)
	client := connectMCP(t, site)
	run := testRun{as[newRun](client.call("get_run", "{}")), site}
	site.request("GET "+strings.TrimPrefix(run.WatchURL, site.URL), "").want(200)
	person := run.watch("source=1")

	client.call("gen_add_entity", `{"entity": {"name": "sun", "position": [0, 4, 0]}}`).want(200)
	client.call("gen_add_entity", `{"entity": {"name": "earth"}}`).want(200, `["sun","earth"]`)
	client.call("gen_add_behavior", `{"entity": "earth", "behavior": {"type": "orbit", "center": "sun", "radius": 3, "speed": 180}}`).want(200, "orbit_0")
	client.call("gen_add_behavior", `{"entity": "earth", "behavior": {"type": "spin"}}`).want(200, "spin_1")
	client.call("gen_add_behavior", `{"entity": "earth", "behavior": {"type": "orbt"}}`).want(422, `"orbit"`)
	client.call("gen_remove_behavior", `{"entity": "earth", "behavior_id": "spin_1"}`).want(200)
	client.call("step", `{"steps": 60}`).want(200)
	client.call("gen_pause_behaviors", `{"pause": true}`).want(200)
	client.call("step", `{"steps": 30}`).want(200)
	client.call("gen_list_behaviors", "{}").want(200, "orbit_0")
	near(t, "x, half an orbit on", as[stateAnswer](client.call("get_state", `{"only": ["entities"]}`)).Entities["earth"].Position[0], -3)
	person.seesStep(90)
	near(t, "x in the frame", float64(person.frame.Poses[1][0]), -3)
	content, _ := client.content("take_picture", `{"width": 48, "height": 32}`)
	if picture, err := png.Decode(bytes.NewReader(content.(*mcp.ImageContent).Data)); err != nil || picture.Bounds().Dx() != 48 {
		t.Errorf("the picture: %v", err)
	}

	quoted, _ := json.Marshal(dropScene)
	client.call("load_scene", `{"scene": {"sistems": []}}`).want(422, `"systems"`)
	client.call("load_scene", `{"scene": `+string(quoted)+`, "params": {"g": 20}}`).want(200, run.ID)
	client.call("step", `{"steps": 30}`).want(200)
	client.call("get_metrics", `{"from": 30}`).want(200, `"steps":[30]`, "[7.5")
	client.call("get_scene", "{}").want(200, "must survive")
	person.until("the person has the new scene", func() bool { return person.source == dropScene })
}

func TestToolsWithoutARunAndOnAnothersRun(t *testing.T) {
	site := newSite(t, func(c *siteConfig) { c.site.MCPSessions = 2 })
	client := connectMCP(t, site)
	tools, err := client.ListTools(t.Context(), nil)
	if err != nil || len(tools.Tools) < 20 {
		t.Fatalf("%+v, %v", tools, err)
	}
	client.call("check_scene", `{"scene": {"dt": -1}}`).want(200, `"ok":false`, `"path":"dt"`)
	client.call("list_examples", "{}").want(200, "comet")
	client.call("run_scene", `{"sceneId": "comet", "steps": 2, "only": ["metrics"]}`).want(200, `"step":2`)
	client.call("run_scene", `{"scene": {"systems": [{"name": "a", "count": 500000}]}, "steps": 0}`).want(422, "ask for less")
	client.call("step", `{"steps": "many"}`).want(422, "steps")

	run := site.run(dropScene)
	client.call("get_status", `{"run": "`+run.ID+`"}`).want(200, `"step":0`)
	client.call("step", "{}").want(422, "token")
	client.call("step", `{"run": "`+run.ID+`", "token": "`+run.Token+`"}`).want(200, `"step":1`)
	connectMCP(t, site).call("get_status", "{}").want(200, `"step":0`)
	site.request("POST /mcp", "{}").want(429, "max-mcp-sessions")
}
