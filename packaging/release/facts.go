package main

import (
	_ "embed"
	"fmt"
	"os"
	"strings"

	"parlor/packaging"
)

//go:embed hardening.conf
var hardening string

// user is the id that the image runs as.
const user = 1000

// facts is what a template may ask for.
type facts struct {
	Version, Tagline, Description, Repository, Image string
	// Hardening is the sandbox of every systemd unit.
	Hardening  string
	Port, User int
	// Digest and Downloads are known once the image and the archives are built.
	Digest    string
	Downloads []download
}

// download is a Linux archive, by Debian's name for its architecture.
type download struct{ Architecture, URL, SHA256 string }

const iconPath = "static/art/icon-512.png"

// screenshots are 1280 by 720. The browser tests write them.
var screenshots = []string{"shelf", "poker", "tiles", "sketch", "branchline"}

func screenshotPath(name string) string { return "docs/pictures/" + name + ".jpg" }

func newFacts() facts {
	return facts{
		Version: packaging.Version, Tagline: packaging.Tagline, Description: packaging.Description, Repository: packaging.Repository,
		Image: packaging.Image, Port: packaging.Port, User: user,
		Hardening: strings.TrimSpace(hardening),
	}
}

func (f facts) address(path string) string { return f.Repository + "/raw/v" + f.Version + "/" + path }

// MovingTag names the newest image. Unraid offers an upgrade only when a tag's image changes.
func (facts) MovingTag() string { return "latest" }

// Icon is an address.
func (f facts) Icon() string { return f.address(iconPath) }

// Screenshots lists addresses.
func (f facts) Screenshots() (addresses []string) {
	for _, name := range screenshots {
		addresses = append(addresses, f.address(screenshotPath(name)))
	}
	return addresses
}

func readDownloads() (downloads []download, err error) {
	sums, err := os.ReadFile(built + "/SHA256SUMS")
	debian := map[string]string{"amd64": "amd64", "arm64": "arm64", "armv7": "armhf", "386": "i386"}
	for line := range strings.Lines(string(sums)) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		_, platform, _ := strings.Cut(name, "_linux_")
		if architecture, ok := strings.CutSuffix(platform, ".tar.gz"); ok {
			downloads = append(downloads, download{debian[architecture], packaging.Repository + "/releases/download/v" + packaging.Version + "/" + name, sum})
		}
	}
	return downloads, err
}

// Serial is the version as a number that grows with it.
func (f facts) Serial() (int, error) {
	var major, minor, patch int
	_, err := fmt.Sscanf(f.Version, "%d.%d.%d", &major, &minor, &patch)
	return major*1_000_000 + minor*1000 + patch, err
}
