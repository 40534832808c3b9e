// Package authorities gives certificate authorities to a machine that has none, such as the image.
package authorities

import (
	"crypto/x509"
	"sync"

	"golang.org/x/crypto/x509roots/fallback/bundle"
)

// Load must come before a call that leaves the machine. Most servers never make
// one, so it is not done at the start, where it would keep a megabyte for good.
var Load = sync.OnceFunc(func() {
	pool := x509.NewCertPool()
	for root := range bundle.Roots() {
		certificate, err := x509.ParseCertificate(root.Certificate)
		if err != nil {
			panic(err) // They are embedded, and a test reads them all.
		}
		pool.AddCertWithConstraint(certificate, root.Constraint)
	}
	x509.SetFallbackRoots(pool)
})
