// Package pushtest is a push service and an ntfy server on loopback, for tests.
package pushtest

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"sync"
	"testing"

	"parlor/server/internal/push"
)

// The mock's two names. Only its own resolver and dialer know them.
const (
	Push = "https://push.example.com"
	Ntfy = "https://ntfy.example.com"
)

// Hang is the status with which the mock never answers.
const Hang = 0

// Received is one request, with its message decrypted.
type Received struct {
	push.Message
	// To is the path of a browser's address, or a topic. Path holds the whole of ntfy's link.
	To     string
	Header http.Header
	Wire   []byte
}

// Service plays both the services and the browsers behind them.
type Service struct {
	t      testing.TB
	server *httptest.Server
	key    *ecdh.PrivateKey
	auth   []byte

	mu       sync.Mutex
	status   int
	header   http.Header
	received []Received
}

// Start runs a service that takes everything, until the test ends. Call it outside a synctest bubble.
func Start(t testing.TB) *Service {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	s := &Service{t: t, key: key, auth: []byte(rand.Text()[:16]), status: http.StatusCreated}
	s.server = httptest.NewTLSServer(http.HandlerFunc(s.serve))
	t.Cleanup(s.server.Close)
	return s
}

// Network finds a public address for every name, and connects to the mock whatever it is asked to dial.
func (s *Service) Network() push.Network {
	roots := x509.NewCertPool()
	roots.AddCert(s.server.Certificate())
	return push.Network{
		Resolve: func(context.Context, string, string) ([]netip.Addr, error) {
			return []netip.Addr{netip.MustParseAddr("11.0.0.1")}, nil
		},
		Dial: func(context.Context, string, string) (net.Conn, error) {
			return net.DialTCP("tcp", nil, s.server.Listener.Addr().(*net.TCPAddr))
		},
		Roots: roots,
	}
}

// Keys are those of every browser.
func (s *Service) Keys() (key, auth string) {
	return base64.RawURLEncoding.EncodeToString(s.key.PublicKey().Bytes()), base64.RawURLEncoding.EncodeToString(s.auth)
}

// Answer sets the status of the coming answers, and their headers in pairs.
func (s *Service) Answer(status int, pairs ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.status, s.header = status, http.Header{}
	for i := 0; i < len(pairs); i += 2 {
		s.header.Set(pairs[i], pairs[i+1])
	}
}

// Take returns what has come since it was last called, whatever the answer was.
func (s *Service) Take() (received []Received) {
	s.mu.Lock()
	defer s.mu.Unlock()
	received, s.received = s.received, nil
	return received
}

func (s *Service) serve(w http.ResponseWriter, r *http.Request) {
	got, err := s.read(r)
	if err != nil {
		s.t.Errorf("a message cannot be read: %v", err)
	}
	s.mu.Lock()
	s.received = append(s.received, got)
	status, header := s.status, s.header
	s.mu.Unlock()
	if status == Hang {
		<-r.Context().Done()
		return
	}
	for name, values := range header {
		w.Header()[name] = values
	}
	w.WriteHeader(status)
}

func (s *Service) read(r *http.Request) (Received, error) {
	wire, err := io.ReadAll(r.Body)
	got := Received{To: r.URL.Path[1:], Header: r.Header, Wire: wire}
	if "https://"+r.Host == Ntfy {
		var fields map[string]string
		err = errors.Join(err, json.Unmarshal(wire, &fields))
		got.To, got.Message = fields["topic"], push.Message{ID: r.Header.Get("X-Sequence-ID"), Title: fields["title"], Body: fields["message"], Path: fields["click"]}
		return got, err
	}
	plain, undecrypted := s.decrypt(wire)
	err = errors.Join(err, undecrypted, json.Unmarshal(plain, &got.Message))
	return got, err
}

// decrypt follows RFC 8291: a salt, a record's size, the sender's key, and one padded record.
func (s *Service) decrypt(wire []byte) ([]byte, error) {
	if len(wire) < 86 {
		return nil, io.ErrUnexpectedEOF
	}
	salt, point, record := wire[:16], wire[21:86], wire[86:]
	sender, err := ecdh.P256().NewPublicKey(point)
	if err != nil {
		return nil, err
	}
	// With a valid key and these lengths, only the last step can fail.
	shared, _ := s.key.ECDH(sender)
	secret, _ := hkdf.Key(sha256.New, shared, s.auth, "WebPush: info\x00"+string(s.key.PublicKey().Bytes())+string(point), 32)
	key, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16)
	nonce, _ := hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12)
	block, _ := aes.NewCipher(key)
	sealed, _ := cipher.NewGCM(block)
	padded, err := sealed.Open(nil, nonce, record, nil)
	return bytes.TrimSuffix(bytes.TrimRight(padded, "\x00"), []byte{2}), err
}
