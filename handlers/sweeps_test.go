package handlers

import (
	"fmt"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/mote-sim/mote/sim/sweep"
	"github.com/mote-sim/mote/sim/worker/workertest"
)

func newSweepSite(t *testing.T, mostSweeps int) *testSite {
	site := newSite(t)
	queue, err := sweep.Open(t.Context(), sweep.NATS{}, "", site.Log)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(queue.Close)
	quotas := workertest.Defaults[sweep.Quotas]()
	quotas.SweepsPerClient = mostSweeps
	site.Sweeps = sweep.Manage(sweep.Submitter{Queue: queue, Config: workertest.Defaults[sweep.Config](), Scenes: site.Config.Limits, Device: site.Runs}, quotas)
	t.Cleanup(site.Sweeps.Stop)
	return site
}

const sumScene = `{
  // kept
  "params": {"a": 1, "b": {"value": 2, "max": 5}, "c": 3, "d": 4},
  "metrics": {"sum": {"expr": "a + b + c + d + step"}, "huge": {"expr": "1e30 * 1e30 * d"}}}`

func sweepOf(fields string) string { return fmt.Sprintf(`{"scene": %s, %s}`, sumScene, fields) }

func TestASweepOverREST(t *testing.T) {
	site := newSweepSite(t, 1)
	body := sweepOf(`"vary": {"b": [10, 2e1], "a": "0:0.5:0.5"}, "params": {"c": 100}, "seed": 7, "steps": 3, "every": 2`)
	ticket := as[sweep.Ticket](site.request("POST /api/v1/sweeps", body).want(201))
	path := " /api/v1/sweeps/" + ticket.ID
	eventually(t, "the sweep is done", func() bool { return as[sweep.Status](site.request("GET"+path, "")).Done })

	table := site.request("GET"+path+"/results.csv", "").want(200, "b,a,seed,step,sum,huge\n10,0,7,0,114,\n10,0,7,2,116,\n10,0,7,3,117,\n10,0.5,7,0,114.5,\n")
	if strings.Count(table.body, "\n") != 13 || table.header.Get("Mote-Sweep-Done") != "true" {
		t.Errorf("%v\n%s", table.header, table.body)
	}
	site.request("GET"+path+"/results?first=2&count=1&final=true", "").
		want(200, `{"runs":[{"run":2,"params":{"a":0,"b":20,"c":100},"seed":7,"steps":[3],"metrics":{"huge":[null],"sum":[127]}}`+"\n]}")
	site.request("GET"+path+"/results?first=9", "").want(200, `{"runs":[]}`)
	alone := site.request("GET"+path+"/runs/3/scene", "").want(200, "// kept", `"seed": 7`).body
	site.request("POST /api/v1/simulate", `{"steps": 3, "scene": `+alone+`}`).want(200, `"sum":127.5`)
	site.request("GET"+path+"/runs/4/scene", "").want(404, "0 to 3")

	compiler := jsonschema.NewCompiler()
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(site.request("GET /api/v1/openapi.json", "").body))
	if err != nil || compiler.AddResource("openapi.json", document) != nil {
		t.Fatal(err)
	}
	for schema, call := range map[string]string{"SweepStatus": "", "SweepResults": "/results"} {
		answer, _ := jsonschema.UnmarshalJSON(strings.NewReader(site.request("GET"+path+call, "").body))
		if err := compiler.MustCompile("openapi.json#/components/schemas/" + schema).Validate(answer); err != nil {
			t.Error(err)
		}
	}

	site.request("POST /api/v1/sweeps", body).want(429, "max-sweeps-per-client")
	site.request("DELETE"+path, "").want(401)
	site.request("DELETE"+path, "", "Authorization: Bearer "+ticket.ID).want(403)
	site.request("DELETE"+path, "", "Authorization: Bearer "+ticket.Token).want(204)
	site.request("GET"+path, "").want(404, "no such sweep")
	site.request("POST /api/v1/sweeps", body).want(201)
}

func TestBadSweepsNameTheField(t *testing.T) {
	site := newSweepSite(t, 1)
	for fields, path := range map[string]string{
		`"seeds": 2`:                                "steps",
		`"steps": 1, "seeds": 0`:                    "seeds",
		`"steps": 1e9`:                              "steps",
		`"steps": 1, "vary": ["a=1"]`:               "vary",
		`"steps": 1, "vary": {"a": ["1"]}`:          "vary.a",
		`"steps": 1, "vary": {"a": []}`:             "vary.a",
		`"steps": 1, "vary": {"a": null}`:           "vary.a",
		`"steps": 1, "vary": {"e": [1]}`:            "vary.e",
		`"steps": 1, "vary": {"a": [1e39]}`:         "vary.a",
		`"steps": 1, "vary": {"a": "0:1:0.000001"}`: "vary.a",
		`"steps": 1, "params": {"e": 1}`:            "params.e",
		`"steps": 1, "stopWhen": "sum >"`:           "stopWhen",
	} {
		site.request("POST /api/v1/sweeps", sweepOf(fields)).want(422, `"path":"`+path+`"`)
	}
	for _, id := range []string{"*", "a.b", strings.Repeat("a", 26)} {
		site.request("GET /api/v1/sweeps/"+id+"/results.csv", "").want(404, "no such sweep")
	}
}
