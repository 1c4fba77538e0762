package sweep

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"
)

func startNATS(t *testing.T, options server.Options) *server.Server {
	t.Helper()
	options.Host, options.NoSigs = "127.0.0.1", true
	if options.Port == 0 {
		options.Port = server.RANDOM_PORT
	}
	s := must(server.NewServer(&options))
	s.Start()
	t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
	if !s.ReadyForConnections(time.Minute) {
		t.Fatal("nats-server did not start")
	}
	return s
}

func writeFile(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func requireSweeps(t *testing.T, nats NATS) {
	t.Helper()
	s := openSubmitter(t, nats, "")
	work(t, s.Queue, s.Device)
	wantTable(t, table(t, s.Queue, submitThree(t, s)), threeRows...)
}

func refusal(t *testing.T, nats NATS) error {
	_, err := Open(t.Context(), nats, "", testLog(t))
	if err != nil && strings.Contains(err.Error(), "hunter2") {
		t.Errorf("the password shows in: %v", err)
	}
	return err
}

func TestTLSAndPasswords(t *testing.T) {
	// The standard library's test certificate is good for 127.0.0.1.
	lender := httptest.NewTLSServer(http.NotFoundHandler())
	lender.Close()
	pair := lender.TLS.Certificates[0]
	certificate := writeFile(t, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}))
	key := writeFile(t, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(pair.PrivateKey))}))
	address := startNATS(t, server.Options{
		JetStream: true, StoreDir: t.TempDir(), Username: "mote", Password: "hunter2", TLSTimeout: 30,
		TLSConfig: &tls.Config{Certificates: []tls.Certificate{pair}, ClientAuth: tls.RequireAnyClientCert},
	}).Addr().String()

	good := NATS{URL: "tls://mote:hunter2@" + address, Authority: certificate, Certificate: certificate, Key: key}
	requireSweeps(t, good)
	wantError(t, refusal(t, NATS{URL: good.URL, Certificate: certificate, Key: key}), "certificate")
	wantError(t, refusal(t, NATS{URL: good.URL, Authority: certificate}), "--nats")
	good.URL = "tls://mote:hunter22@" + address
	wantError(t, refusal(t, good), "Authorization")
	good.URL = "tls://mote:hunter2%zz@" + address
	wantError(t, refusal(t, good), "malformed")
	wantError(t, refusal(t, NATS{Authority: certificate}), "need --nats")
}

func TestCredentialsFile(t *testing.T) {
	operator, system, account, user := must(nkeys.CreateOperator()), must(nkeys.CreateAccount()), must(nkeys.CreateAccount()), must(nkeys.CreateUser())
	resolver, claims := &server.MemAccResolver{}, jwt.NewAccountClaims(must(account.PublicKey()))
	claims.Limits.JetStreamLimits = jwt.JetStreamLimits{DiskStorage: -1, MemoryStorage: -1, Streams: 2, Consumer: -1}
	for _, c := range []*jwt.AccountClaims{claims, jwt.NewAccountClaims(must(system.PublicKey()))} {
		if err := resolver.Store(c.Subject, must(c.Encode(operator))); err != nil {
			t.Fatal(err)
		}
	}
	url := startNATS(t, server.Options{
		JetStream: true, StoreDir: t.TempDir(), TrustedKeys: []string{must(operator.PublicKey())}, AccountResolver: resolver, SystemAccount: must(system.PublicKey()),
	}).ClientURL()
	token := must(jwt.NewUserClaims(must(user.PublicKey())).Encode(account))
	good := NATS{URL: url, Credentials: writeFile(t, must(jwt.FormatUserConfig(token, must(user.Seed()))))}
	requireSweeps(t, good)
	wantError(t, refusal(t, NATS{URL: url}), "Authorization")

	_, err := openSubmitter(t, good, "").Submit(t.Context(), request(fall, 1, 1))
	wantError(t, err, "NATS account is full", "maximum number of streams")
}

func TestAServerWithoutJetStreamIsNamed(t *testing.T) {
	wantError(t, refusal(t, NATS{URL: startNATS(t, server.Options{}).ClientURL()}), "nats-server -js")
}

func TestASweepOutlivesARestartOfNATS(t *testing.T) {
	options := server.Options{JetStream: true, StoreDir: t.TempDir()}
	first := startNATS(t, options)
	options.Port = first.Addr().(*net.TCPAddr).Port
	s := openSubmitter(t, NATS{URL: first.ClientURL()}, "")
	s.Config.Lease = time.Second
	id := submitThree(t, s)
	work(t, s.Queue, watch(s.Device, func(_ context.Context, t task) error {
		if t.Job == 1 {
			first.Shutdown()
		}
		return nil
	}))
	first.WaitForShutdown()
	eventually(t, "the loss to be noticed", func() bool { return s.connected() != nil })
	_, err := s.Find(t.Context(), id)
	wantError(t, err, "out of reach")
	startNATS(t, options)
	wantTable(t, table(t, s.Queue, id), threeRows...)
}

func TestTwoProcessesNeverShareAFolder(t *testing.T) {
	folder := t.TempDir()
	first, second := openSubmitter(t, NATS{}, folder), openSubmitter(t, NATS{}, folder)
	id := submitThree(t, second)
	second.Close()
	first.Close()
	_, err := openSubmitter(t, NATS{}, folder).Find(t.Context(), id)
	wantError(t, err, "no such sweep")
}
