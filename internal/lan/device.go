package lan

import (
	"net"
	"net/netip"
)

// DeviceWith finds the network interface that has an address.
func DeviceWith(address netip.Addr) (*net.Interface, bool) {
	devices, _ := net.Interfaces() // Without them, none is found.
	for _, device := range devices {
		for _, network := range networksOf(&device) {
			if network.Addr() == address {
				return &device, true
			}
		}
	}
	return nil, false
}

// Facing returns the address that an interface now has on a neighbour's network.
func Facing(device *net.Interface, neighbour netip.Addr) (netip.Addr, bool) {
	for _, network := range networksOf(device) {
		if network.Contains(neighbour) {
			return network.Addr(), true
		}
	}
	return netip.Addr{}, false
}

func networksOf(device *net.Interface) (networks []netip.Prefix) {
	addresses, _ := device.Addrs()
	for _, address := range addresses {
		if network, err := netip.ParsePrefix(address.String()); err == nil {
			networks = append(networks, network)
		}
	}
	return networks
}
