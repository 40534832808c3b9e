package lan

import (
	"fmt"
	"net/netip"
	"testing"
)

func TestReachable(t *testing.T) {
	var interfaces []Interface
	for _, pair := range [][2]string{
		{"lo", "127.0.0.1"}, {"docker0", "172.17.0.1"}, {"wlan0", "fe80::1"}, {"wlan0", "fd00::7"},
		{"eth1", "169.254.3.3"}, {"eth0", "10.0.0.5"}, {"wlan0", "192.168.1.20"},
	} {
		interfaces = append(interfaces, Interface{Name: pair[0], Address: netip.MustParseAddr(pair[1])})
	}
	for _, c := range []struct {
		listener  string
		container bool
		want      string
	}{
		{"[::]:7529", false, "[192.168.1.20:7529 10.0.0.5:7529 [fd00::7]:7529 172.17.0.1:7529]"},
		{"10.0.0.5:80", false, "[10.0.0.5:80]"},
		{"127.0.0.1:7529", false, "[]"},
		{"0.0.0.0:7529", true, "[]"},
	} {
		got := Machine{Interfaces: interfaces, Container: c.container}.Reachable(netip.MustParseAddrPort(c.listener))
		if fmt.Sprint(got) != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
