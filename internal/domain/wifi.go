package domain

import (
	"strings"

	"parlor/engine"
)

// WiFi is a network that an invitation lets guests onto.
type WiFi struct {
	Name     string `json:"name"`
	Password string `json:"password,omitempty"`
}

var errWiFi = engine.NewError(engine.Malformed, "wifi-too-long", "A network's name has at most 32 bytes, and its password at most 64.")

// ParseWiFi keeps both as typed, since spaces count in them. Without a name there is no network.
func ParseWiFi(name, password string) (WiFi, error) {
	switch {
	case len(name) > 32 || len(password) > 64:
		return WiFi{}, errWiFi
	case strings.TrimSpace(name) == "":
		return WiFi{}, nil
	}
	return WiFi{Name: name, Password: password}, nil
}

// Payload is the text of the QR code by which a phone joins the network.
func (w WiFi) Payload() string {
	escape := strings.NewReplacer(`\`, `\\`, `;`, `\;`, `,`, `\,`, `:`, `\:`, `"`, `\"`).Replace
	if w.Password == "" {
		return "WIFI:T:nopass;S:" + escape(w.Name) + ";;"
	}
	return "WIFI:T:WPA;S:" + escape(w.Name) + ";P:" + escape(w.Password) + ";;"
}
