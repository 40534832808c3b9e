package cli

import (
	"fmt"
	"io"
	"net/netip"
	"os"

	"golang.org/x/term"

	"parlor/internal/mdns"
	"parlor/internal/qr"
	"parlor/server"
)

// printBanner says where Parlor is, with a QR code for a phone.
func printBanner(out io.Writer, config server.Config, bound netip.AddrPort, named bool) {
	address, advice := bannerAddress(config, bound)
	fmt.Fprintf(out, "Parlor is ready at %s\n\n", address)
	if code, err := qr.Encode(address); err == nil {
		file, isFile := out.(*os.File)
		fmt.Fprintln(out, code.Text(isFile && term.IsTerminal(int(file.Fd()))))
	}
	fmt.Fprintln(out, advice)
	if named {
		fmt.Fprintf(out, "Most devices also find it at http://%s:%d\n", mdns.Host, bound.Port())
	}
	if config.AdminPassword != "" {
		fmt.Fprintf(out, "The admin pages are at %s/admin\n", address)
	}
	fmt.Fprintf(out, "Games are saved in %s\n", config.Store.Folder())
}

func bannerAddress(config server.Config, bound netip.AddrPort) (address, advice string) {
	const scan = "Scan the code or open the address, pick a game, and invite your friends."
	reachable := config.Reachable()
	switch {
	case config.BaseURL != nil:
		return config.BaseURL.String(), fmt.Sprintf("It listens on %s. %s", bound, scan)
	case len(reachable) > 0:
		return "http://" + reachable[0].String(), scan
	case bound.Addr().IsLoopback():
		return "http://" + bound.String(), fmt.Sprintf("Only this machine can reach that address. To let friends in, use --listen :%d.", bound.Port())
	}
	return fmt.Sprintf("http://localhost:%d", bound.Port()), "Parlor cannot tell its address in your network. Open it by that address, or set --base-url."
}
