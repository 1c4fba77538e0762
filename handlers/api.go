package handlers

import (
	"cmp"
	"maps"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humachi"
	"github.com/go-chi/chi/v5"
)

const (
	apiPrefix = "/api/v1"
	jsonType  = "application/json"
	csvType   = "text/csv; charset=utf-8"
	textType  = "text/plain; charset=utf-8"
	pngType   = "image/png"
)

// endpoint is one REST call: its route, and what OpenAPI says of it.
type endpoint struct {
	method, path, id, summary string
	// query and body are structs of arguments. A body of sceneBody is a scene's text.
	query, body reflect.Type
	// result describes a JSON answer, and media lists the other types that the answer may have.
	result reflect.Type
	media  []string
	status int
	// needsToken is checked before handle is called.
	needsToken bool
	handle     func(http.ResponseWriter, *http.Request) error
}

var (
	sceneBody     = reflect.TypeFor[sceneText]()
	pathParameter = regexp.MustCompile(`{(\w+)}`)
)

func (s *Server) mountAPI(r chi.Router) {
	config := huma.DefaultConfig("Mote", s.Config.Version)
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = apiPrefix+"/openapi", "", "", nil
	config.Info.Description = "Run particle simulations, change them as they play, and read the results."
	config.Components.Schemas = newRegistry()
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"token":  {Type: "http", Scheme: "bearer", Description: "The token that came with the run."},
		"apiKey": {Type: "apiKey", In: "header", Name: "X-API-Key", Description: "Needed when the server was started with one."},
	}
	config.Security = []map[string][]string{{}, {"apiKey": {}}}
	s.api = humachi.New(r, config)

	s.addEndpoints("Scenes", append(s.sceneEndpoints(), s.importEndpoint())...)
	s.addEndpoints("Runs", s.runEndpoints()...)
	s.addEndpoints("Controls", s.controlEndpoints()...)
	s.addEndpoints("Reading", s.readingEndpoints()...)
	s.addEndpoints("Tools", s.toolEndpoints()...)
	s.addEndpoints("Sweeps", s.sweepEndpoints()...)
	r.Post(apiPrefix+"/runs/{id}/tools/{name}", s.handle(unknownTool))
	r.Get("/docs/api", s.apiReference)
}

func (s *Server) addEndpoints(tag string, endpoints ...endpoint) {
	s.api.OpenAPI().Tags = append(s.api.OpenAPI().Tags, &huma.Tag{Name: tag})
	for _, e := range endpoints {
		operation := e.describe(s.api.OpenAPI().Components.Schemas)
		operation.Tags = []string{tag}
		s.api.OpenAPI().AddOperation(operation)
		s.operations = append(s.operations, operation)
		handler := s.handle(func(w http.ResponseWriter, r *http.Request) error {
			w.Header().Set("Cache-Control", "no-store")
			if err := s.checkRun(r, e); err != nil {
				return err
			}
			return e.handle(w, r)
		})
		s.api.Adapter().Handle(operation, func(ctx huma.Context) {
			r, w := humachi.Unwrap(ctx)
			handler(w, r)
		})
	}
}

// checkRun comes before a body is read, because a run's addresses are open to those who have no API key.
func (s *Server) checkRun(r *http.Request, e endpoint) (err error) {
	if e.needsToken {
		return s.Runs.Authorize(chi.URLParam(r, "id"), bearer(r))
	}
	if id := runInPath(r); id != "" && e.method != http.MethodGet {
		_, err = s.Runs.Status(id)
	}
	return err
}

func (e endpoint) describe(registry huma.Registry) *huma.Operation {
	status := cmp.Or(e.status, http.StatusOK)
	answer := &huma.Response{Description: http.StatusText(status), Content: map[string]*huma.MediaType{}}
	if e.result != nil {
		answer.Content[jsonType] = &huma.MediaType{Schema: registry.Schema(e.result, true, e.id)}
	}
	for _, media := range e.media {
		answer.Content[media] = &huma.MediaType{}
	}
	problem := &huma.MediaType{Schema: registry.Schema(reflect.TypeFor[Problem](), true, "")}
	operation := &huma.Operation{
		Method: e.method, Path: apiPrefix + e.path, OperationID: e.id, Summary: e.summary, Parameters: e.parameters(),
		Responses: map[string]*huma.Response{
			strconv.Itoa(status): answer,
			"default":            {Description: "A problem", Content: map[string]*huma.MediaType{problemType: problem}},
		},
	}
	if e.needsToken {
		operation.Security = []map[string][]string{{"token": {}}}
	}
	if e.body == fileBody {
		operation.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{"application/octet-stream": {}}}
	} else if e.body != nil {
		schema := argumentSchema(e.body)
		if e.body == sceneBody {
			schema = &huma.Schema{Type: huma.TypeObject, Description: "A scene, as " + apiPrefix + "/scene.schema.json describes it. Comments are allowed."}
		}
		required := len(schema.Required) > 0 || schema.Properties == nil
		operation.RequestBody = &huma.RequestBody{Required: required, Content: map[string]*huma.MediaType{jsonType: {Schema: schema}}}
	}
	return operation
}

func (e endpoint) parameters() (parameters []*huma.Param) {
	for _, match := range pathParameter.FindAllStringSubmatch(e.path, -1) {
		parameters = append(parameters, &huma.Param{Name: match[1], In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}})
	}
	if e.query == nil {
		return parameters
	}
	schema := argumentSchema(e.query)
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		property := schema.Properties[name]
		parameters = append(parameters, &huma.Param{
			Name: name, In: "query", Description: property.Description, Required: slices.Contains(schema.Required, name), Schema: property,
		})
	}
	return parameters
}

func writeAs(w http.ResponseWriter, media string, data []byte) error {
	w.Header().Set("Content-Type", media)
	_, err := w.Write(data)
	return err
}
