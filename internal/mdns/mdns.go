// Package mdns answers multicast DNS questions for one host name (RFC 6762). It
// sends nothing unasked.
package mdns

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"strings"

	"golang.org/x/net/dns/dnsmessage"
	"golang.org/x/net/ipv4"
)

// Host is the name that is answered for.
const Host = "parlor.local"

const (
	// lifetime is in seconds, and short since a laptop changes networks.
	lifetime, legacyLifetime = 120, 10
	// topBit asks for a unicast answer in a question, and replaces cached records in an answer.
	topBit = 1 << 15
)

// Responder answers on one socket.
type Responder struct {
	Socket net.PacketConn
	// Group is where an answer goes that all may hear.
	Group *net.UDPAddr
	// Address returns the host's address on the asker's network, if they share one.
	Address func(asker netip.Addr) (netip.Addr, bool)
}

// Listen joins the multicast group on a network interface.
func Listen(device *net.Interface, address func(asker netip.Addr) (netip.Addr, bool)) (*Responder, error) {
	group := &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353}
	socket, err := net.ListenMulticastUDP("udp4", device, group)
	if err != nil {
		return nil, err
	}
	// Some receivers drop an answer that may have come through a router.
	if err := ipv4.NewPacketConn(socket).SetMulticastTTL(255); err != nil {
		return nil, errors.Join(err, socket.Close())
	}
	return &Responder{Socket: socket, Group: group, Address: address}, nil
}

// Serve answers until the context ends, and then closes the socket.
func (r *Responder) Serve(ctx context.Context) error {
	hangUp := func() { _ = r.Socket.Close() }
	defer hangUp()
	defer context.AfterFunc(ctx, hangUp)()
	packet := make([]byte, 9000)
	for {
		size, from, err := r.Socket.ReadFrom(packet)
		if errors.Is(err, net.ErrClosed) {
			return nil
		}
		if err != nil {
			return err
		}
		if reply, to := r.answer(packet[:size], from.(*net.UDPAddr)); reply != nil {
			_, _ = r.Socket.WriteTo(reply, to) // The asker repeats a lost question.
		}
	}
}

func (r *Responder) answer(packet []byte, from *net.UDPAddr) (reply []byte, to *net.UDPAddr) {
	question, header, asked := findQuestion(packet)
	if !asked {
		return nil, nil
	}
	address, near := r.Address(from.AddrPort().Addr().Unmap())
	if !near {
		return nil, nil
	}
	message := dnsmessage.Message{Header: dnsmessage.Header{Response: true, Authoritative: true}}
	record := dnsmessage.ResourceHeader{Name: question.Name, Class: dnsmessage.ClassINET | topBit, TTL: lifetime}
	switch to = r.Group; {
	case from.Port != r.Group.Port:
		// A plain resolver expects a plain DNS answer.
		message.ID, message.Questions, to = header.ID, []dnsmessage.Question{question}, from
		record.Class, record.TTL = dnsmessage.ClassINET, legacyLifetime
	case question.Class&topBit != 0:
		to = from
	}
	// Saying that there is only an A record spares the asker a wait for IPv6.
	const typeNSEC = 47
	onlyA := dnsmessage.Resource{Header: record, Body: &dnsmessage.UnknownResource{Type: typeNSEC, Data: []byte("\x06parlor\x05local\x00\x00\x01\x40")}}
	a := dnsmessage.Resource{Header: record, Body: &dnsmessage.AResource{A: address.As4()}}
	if question.Type == dnsmessage.TypeAAAA {
		message.Answers, message.Additionals = []dnsmessage.Resource{onlyA}, []dnsmessage.Resource{a}
	} else {
		message.Answers, message.Additionals = []dnsmessage.Resource{a}, []dnsmessage.Resource{onlyA}
	}
	reply, _ = message.Pack() // The name was just read from a packet.
	return reply, to
}

// findQuestion picks the question for the host's address, for IPv4 if both are asked.
func findQuestion(packet []byte) (found dnsmessage.Question, header dnsmessage.Header, asked bool) {
	var parser dnsmessage.Parser
	header, err := parser.Start(packet)
	if err != nil || header.Response || header.OpCode != 0 {
		return found, header, false
	}
	questions, _ := parser.AllQuestions()
	for _, question := range questions {
		if !strings.EqualFold(question.Name.String(), Host+".") {
			continue
		}
		if question.Type == dnsmessage.TypeA || question.Type == dnsmessage.TypeALL {
			return question, header, true
		}
		if question.Type == dnsmessage.TypeAAAA {
			found, asked = question, true
		}
	}
	return found, header, asked
}
