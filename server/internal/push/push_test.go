package push_test

import (
	"bytes"
	"context"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/domain"
	"parlor/server/internal/push"
	"parlor/server/internal/push/pushtest"
)

var message = push.Message{ID: "n1", Tag: "table007", Title: "Ваш ход", Body: "Ann played <QUIZ>", Path: "notice/7", Life: time.Hour}

func browser(mock *pushtest.Service, address string) domain.Subscription {
	key, auth := mock.Keys()
	return domain.Subscription{Address: address, Key: key, Auth: auth, Site: "https://games.example.org/parlor"}
}

func send(t *testing.T, network push.Network, to domain.Subscription) push.Result {
	keys, err := push.NewKeys()
	if err != nil {
		t.Fatal(err)
	}
	return push.NewSender(network).Send(t.Context(), to, keys, message)
}

// resolving is the mock's network, in which every name has some addresses. Whatever is dialled, only the mock is reached.
func resolving(mock *pushtest.Service, addresses string) (network push.Network, dialled *[]string) {
	network, dialled = mock.Network(), new([]string)
	toMock := network.Dial
	network.Resolve = func(context.Context, string, string) (found []netip.Addr, _ error) {
		for address := range strings.FieldsSeq(addresses) {
			found = append(found, netip.MustParseAddr(address))
		}
		addresses = "127.0.0.1" // A second look-up would be answered otherwise.
		return found, nil
	}
	network.Dial = func(ctx context.Context, kind, address string) (net.Conn, error) {
		*dialled = append(*dialled, address)
		return toMock(ctx, kind, address)
	}
	network.Own = func() []netip.Prefix { return []netip.Prefix{netip.MustParsePrefix("2a00:1:2:3::/64")} }
	return network, dialled
}

func TestOnlyPublicAddressesAreDialled(t *testing.T) {
	mock := pushtest.Start(t)
	const private = `127.0.0.1 127.9.9.9 0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.0.1 100.64.0.1 100.127.255.254
		192.0.0.8 192.0.2.1 198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255
		:: ::1 ::10.0.0.1 ::ffff:10.0.0.1 ::ffff:127.0.0.1 fe80::1 fe80::1%eth0 fec0::1 fd00::1 ff02::1
		64:ff9b::a00:1 2002:a00:1:: 2001::1 2001:db8::1 2a00:1:2:3::9 2a00:1:2:3::9%eth0`
	for address := range strings.FieldsSeq(private) {
		network, dialled := resolving(mock, address)
		if result := send(t, network, browser(mock, pushtest.Push+"/ann")); result.Outcome != push.Refused || len(*dialled) > 0 {
			t.Errorf("%s: %v, after dialling %v", address, result, *dialled)
		}
	}
	for addresses, want := range map[string]string{
		"11.0.0.1": "11.0.0.1:443", "172.32.0.1": "172.32.0.1:443", "::ffff:11.0.0.1": "11.0.0.1:443",
		"2a00:1:2:4::9": "[2a00:1:2:4::9]:443", private + " 11.0.0.2": "11.0.0.2:443",
	} {
		network, dialled := resolving(mock, addresses)
		if result := send(t, network, browser(mock, pushtest.Push+"/ann")); result.Outcome != push.Delivered || !slices.Equal(*dialled, []string{want}) {
			t.Errorf("%s: %v, after dialling %v", addresses, result, *dialled)
		}
	}
}

func TestWhatNoBrowserWouldGiveIsRefusedUnsent(t *testing.T) {
	mock := pushtest.Start(t)
	badKey, badAuth := browser(mock, pushtest.Push), browser(mock, pushtest.Push)
	badKey.Key, badAuth.Auth = strings.Repeat("A", 87), "short"
	bad := []domain.Subscription{badKey, badAuth}
	for _, address := range []string{
		"", "push.example.com", "http://push.example.com/a", "file:///a", "https:///a", "https://push.example.com:8443/a", "https://ann@push.example.com/a",
		"https://11.0.0.1/a", "https://[::1]/a", pushtest.Push + "/" + strings.Repeat("a", 2000),
	} {
		bad = append(bad, browser(mock, address))
	}
	for _, to := range bad {
		network, dialled := resolving(mock, "11.0.0.1")
		if result := send(t, network, to); result.Outcome != push.Refused || len(*dialled) > 0 {
			t.Errorf("%.60q: %v, after dialling %v", to.Address, result, *dialled)
		}
	}
}

func TestOnlyTheBrowserCanReadItsMessage(t *testing.T) {
	mock := pushtest.Start(t)
	send(t, mock.Network(), browser(mock, pushtest.Push+"/ann"))
	got := mock.Take()[0]
	if got.Life = message.Life; got.Message != message || bytes.Contains(got.Wire, []byte("QUIZ")) {
		t.Errorf("it read %+v", got.Message)
	}
	if h := got.Header; h.Get("TTL") != "3600" || h.Get("Topic") != message.Tag || !strings.HasPrefix(h.Get("Authorization"), "vapid t=") {
		t.Errorf("the headers are %v", h)
	}
}

func TestAnswers(t *testing.T) {
	mock := pushtest.Start(t)
	topic := domain.Subscription{Address: pushtest.Ntfy, Topic: "parlor-secret"}
	for _, c := range []struct {
		status        int
		header        []string
		browser, ntfy push.Outcome
		wait          time.Duration
	}{
		{200, nil, push.Delivered, push.Delivered, 0},
		{302, []string{"Location", pushtest.Push + "/elsewhere"}, push.Refused, push.Refused, 0},
		{307, []string{"Location", pushtest.Push + "/elsewhere"}, push.Refused, push.Refused, 0},
		{403, nil, push.Refused, push.Refused, 0},
		{404, nil, push.Gone, push.Refused, 0},
		{410, nil, push.Gone, push.Refused, 0},
		{429, []string{"Retry-After", "120"}, push.Failed, push.Failed, 2 * time.Minute},
		{429, []string{"Retry-After", "Fri, 01 Jan 2100 00:00:00 GMT"}, push.Failed, push.Failed, 24 * time.Hour},
		{503, []string{"Retry-After", "-5"}, push.Failed, push.Failed, 0},
	} {
		mock.Answer(c.status, c.header...)
		for to, want := range map[domain.Subscription]push.Outcome{browser(mock, pushtest.Push+"/secret"): c.browser, topic: c.ntfy} {
			if got, requests := send(t, mock.Network(), to), len(mock.Take()); got.Outcome != want || got.Wait != c.wait || requests != 1 {
				t.Errorf("%d from %s: %v, after %d requests", c.status, to.Address, got, requests)
			}
		}
	}
}

func TestASilentServiceIsGivenUpOnAndItsAddressStaysOutOfTheLog(t *testing.T) {
	mock := pushtest.Start(t)
	synctest.Test(t, func(t *testing.T) {
		network := mock.Network()
		network.Dial = func(context.Context, string, string) (net.Conn, error) {
			near, far := net.Pipe()
			t.Cleanup(func() { _ = far.Close() })
			return near, nil
		}
		began := time.Now()
		result := send(t, network, browser(mock, pushtest.Push+"/secret"))
		if result.Outcome != push.Failed || time.Since(began) != push.Patience || strings.Contains(result.Cause.Error(), "secret") {
			t.Errorf("%v after %v", result, time.Since(began))
		}
	})
}
