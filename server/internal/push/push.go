// Package push hands one message to a browser's push service, or to an ntfy
// server. A browser's address is anybody's to choose, so it is guarded; the ntfy
// server is the owner's choice, and may be at home.
package push

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/SherClockHolmes/webpush-go"

	"parlor/internal/authorities"
	"parlor/internal/domain"
)

const (
	// Patience is how long a service has to answer.
	Patience = 10 * time.Second
	// recordSize is what every message is padded to. Firefox on Android takes little more.
	recordSize = 2800
	// longestWait bounds what a service can ask for.
	longestWait = 24 * time.Hour
)

// Message is what the service worker gets.
type Message struct {
	// ID is the same when a message is sent again, so that a phone shows it once.
	ID string `json:"id"`
	// Tag names what it is about. A later message with the same replaces it.
	Tag   string `json:"tag"`
	Title string `json:"title"`
	Body  string `json:"body"`
	// Path is what a tap opens, from the site's root and with no first slash.
	Path string `json:"path"`
	// Life is how long a push service keeps it for a phone that is off.
	Life time.Duration `json:"-"`
}

// Keys are the server's own, by which push services know it.
type Keys struct{ Private, Public string }

// NewKeys makes a pair.
func NewKeys() (keys Keys, err error) {
	keys.Private, keys.Public, err = webpush.GenerateVAPIDKeys()
	return keys, err
}

// Outcome is what became of a message.
type Outcome int

// The outcomes.
const (
	Delivered Outcome = iota
	// Failed may work another time.
	Failed
	// Refused will not.
	Refused
	// Gone says that the browser no longer has the address.
	Gone
)

// Result is a service's answer.
type Result struct {
	Outcome Outcome
	// Wait is how long the service asked to be left alone.
	Wait time.Duration
	// Cause can be logged: it holds neither an address's path nor a topic.
	Cause error
}

// Sender is safe for concurrent use.
type Sender struct{ guarded, trusting *http.Client }

// NewSender returns one that has no connection open between two messages.
func NewSender(network Network) *Sender {
	if network.Resolve == nil {
		network.Resolve = net.DefaultResolver.LookupNetIP
	}
	if network.Dial == nil {
		network.Dial = new(net.Dialer).DialContext
	}
	client := func(dial func(context.Context, string, string) (net.Conn, error)) *http.Client {
		return &http.Client{
			Timeout:       Patience,
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
			// It has no proxy, which would look the name up for itself.
			Transport: &http.Transport{
				DialContext: dial, TLSClientConfig: &tls.Config{RootCAs: network.Roots}, TLSHandshakeTimeout: Patience,
				DisableKeepAlives: true, MaxResponseHeaderBytes: 64 << 10,
			},
		}
	}
	return &Sender{guarded: client(network.dialPublic), trusting: client(network.Dial)}
}

// Send makes one attempt. Only a browser's subscription needs the keys.
func (s *Sender) Send(ctx context.Context, to domain.Subscription, keys Keys, message Message) Result {
	send := s.publish
	if to.Topic == "" {
		if err := Check(to.Address, to.Key, to.Auth); err != nil {
			return Result{Outcome: Refused, Cause: err}
		}
		send = s.push
	}
	authorities.Load()
	response, err := send(ctx, to, keys, message)
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		err = withAddress.Err
	}
	switch {
	case errors.Is(err, errNotPublic), errors.Is(err, webpush.ErrMaxPadExceeded):
		return Result{Outcome: Refused, Cause: err}
	case err != nil:
		return Result{Outcome: Failed, Cause: err}
	}
	_ = response.Body.Close() // The status says all.
	return resultOf(response, to.Topic == "")
}

func (s *Sender) push(ctx context.Context, to domain.Subscription, keys Keys, message Message) (*http.Response, error) {
	site, err := url.Parse(to.Site)
	if err != nil {
		return nil, err
	}
	content, _ := json.Marshal(message) // Strings always encode.
	return webpush.SendNotificationWithContext(ctx, content, &webpush.Subscription{Endpoint: to.Address, Keys: webpush.Keys{P256dh: to.Key, Auth: to.Auth}}, &webpush.Options{
		HTTPClient: s.guarded, RecordSize: recordSize, Subscriber: "https://" + site.Host, VAPIDPrivateKey: keys.Private, VAPIDPublicKey: keys.Public,
		Topic: message.Tag, TTL: int(message.Life.Seconds()), Urgency: webpush.UrgencyHigh,
	})
}

func (s *Sender) publish(ctx context.Context, to domain.Subscription, _ Keys, message Message) (*http.Response, error) {
	content, _ := json.Marshal(map[string]string{"topic": to.Topic, "title": message.Title, "message": message.Body, "click": to.Site + "/" + message.Path})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, to.Address+"/", bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-Sequence-ID", message.ID)
	return s.trusting.Do(request)
}

func resultOf(response *http.Response, browser bool) Result {
	status := response.StatusCode
	result := Result{Outcome: Refused, Cause: fmt.Errorf("the service answered %d", status)}
	switch {
	case status/100 == 2:
		return Result{}
	case browser && (status == http.StatusGone || status == http.StatusNotFound):
		result.Outcome = Gone
	case status == http.StatusTooManyRequests, status == http.StatusRequestTimeout, status >= 500:
		result.Outcome, result.Wait = Failed, waitOf(response.Header.Get("Retry-After"))
	}
	return result
}

// waitOf reads seconds or a date.
func waitOf(header string) (wait time.Duration) {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(header); err == nil {
		wait = time.Until(date)
	}
	return min(max(wait, 0), longestWait)
}
