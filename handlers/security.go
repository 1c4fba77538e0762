package handlers

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/fault"
)

const contentPolicy = "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " +
	"media-src 'self' blob:; worker-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"

func (s *Server) secureHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header, policy := w.Header(), contentPolicy
		if !strings.HasPrefix(r.URL.Path, "/embed/") {
			policy += "; frame-ancestors 'none'"
			header.Set("X-Frame-Options", "DENY")
		}
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin") // A watch link is a secret.
		next.ServeHTTP(w, r)
	})
}

// gate makes a middleware of a check.
func (s *Server) gate(next http.Handler, check func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := check(w, r); err != nil {
			s.fail(w, r, err)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// checkHost stops DNS rebinding, in which another site points its own name at this server. An IP address cannot be rebound.
func (s *Server) checkHost(next http.Handler) http.Handler {
	known := []string{"localhost"}
	for _, name := range s.Config.AllowHosts {
		known = append(known, hostName(name))
	}
	if public, err := url.Parse(s.Config.PublicURL); err == nil && public.Host != "" {
		known = append(known, hostName(public.Host))
	}
	return s.gate(next, func(_ http.ResponseWriter, r *http.Request) error {
		name := hostName(r.Host)
		if _, err := netip.ParseAddr(name); err == nil || slices.Contains(known, name) || strings.HasSuffix(name, ".localhost") {
			return nil
		}
		return fault.New(fault.Forbidden, "this server does not answer to the host name %s; start it with --public-url or --allow-host", diag.Quote(name))
	})
}

func hostName(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}

// checkOrigin lets another site's pages read the API, and change only what they hold a token or the key for.
func (s *Server) checkOrigin(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		isAPI := strings.HasPrefix(r.URL.Path, apiPrefix+"/") || r.URL.Path == "/mcp"
		if isAPI {
			// With "*", browsers show a page no answer that cookies or a remembered password went into.
			w.Header().Set("Access-Control-Allow-Origin", "*")
			w.Header().Set("Access-Control-Expose-Headers", "*")
		}
		reads := (r.Method == http.MethodGet || r.Method == http.MethodHead) && !isUpgrade(r) && r.URL.Path != "/mcp"
		switch {
		case isAPI && r.Method == http.MethodOptions:
			w.Header().Set("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
			w.Header().Set("Access-Control-Allow-Headers", "Authorization, *")
			w.Header().Set("Access-Control-Max-Age", "7200")
			w.WriteHeader(http.StatusNoContent)
		case origin == "" || reads || s.trustsOrigin(r, origin) || s.holdsSecret(r):
			next.ServeHTTP(w, r)
		default:
			s.fail(w, r, fault.New(fault.Forbidden, "a page on %s needs a run's token, the API key or --allow-origin to do this", diag.Quote(origin)))
		}
	})
}

func isUpgrade(r *http.Request) bool { return r.Header.Get("Upgrade") != "" }

func (s *Server) trustsOrigin(r *http.Request, origin string) bool {
	return slices.ContainsFunc(append([]string{"http://" + r.Host, "https://" + r.Host, s.Config.PublicURL}, s.Config.AllowOrigins...),
		func(site string) bool { return strings.EqualFold(strings.TrimRight(site, "/"), origin) })
}

// holdsSecret ignores Basic credentials, which a browser adds to another site's requests by itself.
func (s *Server) holdsSecret(r *http.Request) bool {
	return s.isKey(bearer(r)) || s.isKey(r.Header.Get("X-API-Key")) || s.Runs.Authorize(runInPath(r), runToken(r)) == nil
}

// checkKey leaves a run's own addresses open, as its id and token are secrets that someone with the key handed out.
func (s *Server) checkKey(next http.Handler) http.Handler {
	return s.gate(next, func(w http.ResponseWriter, r *http.Request) error {
		_, password, _ := r.BasicAuth()
		if s.Config.APIKey == "" || r.URL.Path == "/healthz" || runInPath(r) != "" || s.isKey(password) || s.holdsSecret(r) {
			return nil
		}
		w.Header().Set("WWW-Authenticate", `Basic realm="Mote: any user name, and the API key as the password", charset="UTF-8"`)
		return fault.New(fault.Unauthorized, "this server needs its API key, as Authorization: Bearer KEY or X-API-Key: KEY")
	})
}

func (s *Server) isKey(offered string) bool {
	want, got := sha256.Sum256([]byte(s.Config.APIKey)), sha256.Sum256([]byte(offered))
	return s.Config.APIKey != "" && subtle.ConstantTimeCompare(want[:], got[:]) == 1
}

func runInPath(r *http.Request) string {
	rest, ok := strings.CutPrefix(r.URL.Path, apiPrefix+"/runs/")
	if !ok {
		return ""
	}
	id, _, _ := strings.Cut(rest, "/")
	return id
}

func bearer(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

// runToken also looks in a socket's query, because a browser cannot give a socket a header.
func runToken(r *http.Request) string {
	if token := r.URL.Query().Get("token"); token != "" && isUpgrade(r) {
		return token
	}
	return bearer(r)
}
