package cli

import (
	"context"
	"log/slog"
	"net"
	"net/netip"
	"slices"

	"parlor/internal/lan"
	"parlor/internal/mdns"
)

// mdnsAddress picks the address that parlor.local stands for: the one in
// invitations. There is none on loopback, or in a container.
func mdnsAddress(reachable []netip.AddrPort) (netip.Addr, bool) {
	index := slices.IndexFunc(reachable, func(at netip.AddrPort) bool { return at.Addr().Is4() })
	if index < 0 {
		return netip.Addr{}, false
	}
	return reachable[index].Addr(), true
}

// announce answers for parlor.local until the context ends, and reports whether it can.
func announce(ctx context.Context, reachable []netip.AddrPort, log *slog.Logger) bool {
	address, ok := mdnsAddress(reachable)
	if !ok {
		return false
	}
	device, ok := lan.DeviceWith(address)
	if !ok || device.Flags&net.FlagMulticast == 0 {
		return false
	}
	responder, err := mdns.Listen(device, func(asker netip.Addr) (netip.Addr, bool) { return lan.Facing(device, asker) })
	if err != nil {
		log.Warn("cannot answer for "+mdns.Host+"; --no-mdns turns that off", "error", err)
		return false
	}
	go func() {
		if err := responder.Serve(ctx); err != nil {
			log.Warn("no longer answering for "+mdns.Host, "error", err)
		}
	}()
	return true
}
