package mdns

import (
	"context"
	"net"
	"net/netip"
	"testing"
	"time"

	"golang.org/x/net/dns/dnsmessage"
)

var home = netip.MustParseAddr("192.0.2.7")

func ask(t testing.TB, name string, kind dnsmessage.Type, class dnsmessage.Class) []byte {
	t.Helper()
	packet, err := (&dnsmessage.Message{
		Header: dnsmessage.Header{ID: 7}, Questions: []dnsmessage.Question{{Name: dnsmessage.MustNewName(name), Type: kind, Class: class}},
	}).Pack()
	if err != nil {
		t.Fatal(err)
	}
	return packet
}

func read(t *testing.T, packet []byte) (message dnsmessage.Message) {
	t.Helper()
	if err := message.Unpack(packet); err != nil {
		t.Fatal(err)
	}
	return message
}

func TestWhoIsAnsweredAndWhere(t *testing.T) {
	group := &net.UDPAddr{IP: net.IPv4(192, 0, 2, 255), Port: 5353}
	r := Responder{Group: group, Address: func(asker netip.Addr) (netip.Addr, bool) { return home, netip.PrefixFrom(home, 24).Contains(asker) }}
	phone, resolver := &net.UDPAddr{IP: net.IPv4(192, 0, 2, 9), Port: 5353}, &net.UDPAddr{IP: net.IPv4(192, 0, 2, 9), Port: 40000}
	usual := ask(t, "Parlor.LOCAL.", dnsmessage.TypeA, dnsmessage.ClassINET)
	answer, _ := r.answer(usual, resolver)
	for name, c := range map[string]struct {
		packet   []byte
		from, to *net.UDPAddr
		kind     dnsmessage.Type
		id       uint16
	}{
		"a phone":           {usual, phone, group, dnsmessage.TypeA, 0},
		"unicast asked for": {ask(t, "parlor.local.", dnsmessage.TypeA, dnsmessage.ClassINET|topBit), phone, phone, dnsmessage.TypeA, 0},
		"a plain resolver":  {usual, resolver, resolver, dnsmessage.TypeA, 7},
		"IPv6":              {ask(t, "parlor.local.", dnsmessage.TypeAAAA, dnsmessage.ClassINET), phone, group, 47, 0},
		"another name":      {packet: ask(t, "printer.local.", dnsmessage.TypeA, dnsmessage.ClassINET), from: phone},
		"another network":   {packet: usual, from: &net.UDPAddr{IP: net.IPv4(198, 51, 100, 1), Port: 5353}},
		"an answer":         {packet: answer, from: phone},
		"half a packet":     {packet: usual[:20], from: phone},
	} {
		reply, to := r.answer(c.packet, c.from)
		if to != c.to {
			t.Errorf("%s: answered to %v, want %v", name, to, c.to)
		} else if to != nil {
			if m := read(t, reply); !m.Response || m.ID != c.id || len(m.Answers) != 1 || m.Answers[0].Header.Type != c.kind {
				t.Errorf("%s: answered %+v", name, m)
			}
		}
	}
}

// A second loopback socket stands in for the multicast group.
func TestServingOnLoopback(t *testing.T) {
	var sockets [2]net.PacketConn
	for i := range sockets {
		var err error
		if sockets[i], err = net.ListenPacket("udp4", "127.0.0.1:0"); err != nil {
			t.Fatal(err)
		}
	}
	group := sockets[1]
	defer func() { _ = group.Close() }()
	r := Responder{Socket: sockets[0], Group: group.LocalAddr().(*net.UDPAddr), Address: func(netip.Addr) (netip.Addr, bool) { return home, true }}
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- r.Serve(ctx) }()
	for _, packet := range [][]byte{[]byte("noise"), ask(t, Host+".", dnsmessage.TypeA, dnsmessage.ClassINET)} {
		if _, err := group.WriteTo(packet, r.Socket.LocalAddr()); err != nil {
			t.Fatal(err)
		}
	}
	_ = group.SetReadDeadline(time.Now().Add(time.Minute))
	packet := make([]byte, 512)
	size, _, err := group.ReadFrom(packet)
	if err != nil {
		t.Fatal(err)
	}
	if got := read(t, packet[:size]).Answers[0].Body.(*dnsmessage.AResource).A; got != home.As4() {
		t.Errorf("answered %v", got)
	}
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add(ask(f, "parlor.local.", dnsmessage.TypeA, dnsmessage.ClassINET), true)
	f.Add(ask(f, "parlor.local.", dnsmessage.TypeAAAA, dnsmessage.ClassINET), false)
	r := Responder{Group: &net.UDPAddr{}, Address: func(netip.Addr) (netip.Addr, bool) { return home, true }}
	f.Fuzz(func(t *testing.T, packet []byte, resolver bool) {
		from := &net.UDPAddr{IP: net.IPv4(192, 0, 2, 9), Port: 5353}
		if resolver {
			from.Port++
		}
		if reply, to := r.answer(packet, from); to != nil && !read(t, reply).Response {
			t.Fatalf("answered %x", reply)
		}
	})
}
