package certificate

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/mholt/acmez/v3"
	"github.com/mholt/acmez/v3/acme"

	"parlor/internal/authorities"
)

// order returns a new key and its chain of certificates, as PEM.
func (k *Keeper) order(ctx context.Context) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
	defer cancel()
	accountKey, err := k.accountKey()
	if err != nil {
		return nil, err
	}
	authorities.Load()
	client := acmez.Client{
		Client:           &acme.Client{Directory: k.authority, UserAgent: "Parlor"},
		ChallengeSolvers: map[string]acmez.Solver{acme.ChallengeTypeTLSALPN01: prover{k}},
	}
	// A key that the authority knows gets its old account.
	account, err := client.NewAccount(ctx, acme.Account{PrivateKey: accountKey, TermsOfServiceAgreed: true})
	if err != nil {
		return nil, err
	}
	key, text, err := newKey()
	if err != nil {
		return nil, err
	}
	chains, err := client.ObtainCertificateForSANs(ctx, account, key, []string{k.domain})
	if err != nil {
		return nil, err
	}
	if len(chains) == 0 {
		return nil, errors.New("the authority sent no certificate")
	}
	return append(text, chains[0].ChainPEM...), nil
}

func (k *Keeper) accountKey() (*ecdsa.PrivateKey, error) {
	path := filepath.Join(k.folder, "account.key")
	kept, _ := os.ReadFile(path) // A lost account costs nothing, so another is made.
	if block, _ := pem.Decode(kept); block != nil {
		return x509.ParseECPrivateKey(block.Bytes)
	}
	key, text, err := newKey()
	if err != nil {
		return nil, err
	}
	return key, errors.Join(os.MkdirAll(k.folder, 0o700), os.WriteFile(path, text, 0o600))
}

func newKey() (key *ecdsa.PrivateKey, text []byte, err error) {
	if key, err = ecdsa.GenerateKey(elliptic.P256(), rand.Reader); err != nil {
		return nil, nil, err
	}
	encoded, err := x509.MarshalECPrivateKey(key)
	return key, pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: encoded}), err
}

// prover answers the authority's check on the domain's own listener, so no other port must be open.
type prover struct{ *Keeper }

func (p prover) Present(_ context.Context, challenge acme.Challenge) (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.proof, err = acmez.TLSALPN01ChallengeCert(challenge)
	return err
}

func (p prover) CleanUp(context.Context, acme.Challenge) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.proof = nil
	return nil
}

func reason(err error) string {
	if problem, ok := errors.AsType[acme.Problem](err); ok && problem.Detail != "" {
		return problem.Detail
	}
	return err.Error()
}
