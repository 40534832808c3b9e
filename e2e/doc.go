// Package e2e tests the real program: as a process that can be killed, and in
// Chromium, on an origin that is not secure, as a home network's is not.
package e2e
