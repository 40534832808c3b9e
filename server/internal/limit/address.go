package limit

import "context"

type addressKey struct{}

// WithAddress names the address that a request's work counts against.
func WithAddress(ctx context.Context, address string) context.Context {
	return context.WithValue(ctx, addressKey{}, address)
}

// AddressOf is empty where limits are off, and for work that no request asked for.
func AddressOf(ctx context.Context) string {
	address, _ := ctx.Value(addressKey{}).(string)
	return address
}
