// Package limit bounds how often, and how much at once, one player or one
// address may ask. A nil limit allows everything.
package limit

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Rate gives each key a bucket that refills at a steady rate.
type Rate struct {
	every time.Duration
	burst int

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

// NewRate allows a burst at once, and then one at every interval.
func NewRate(burst int, every time.Duration) *Rate {
	return &Rate{every: every, burst: burst, buckets: map[string]*rate.Limiter{}}
}

// Allow spends one of a key's allowance, if any is left.
func (r *Rate) Allow(key string) bool { return r.AllowN(key, 1) }

// AllowN spends several, or none.
func (r *Rate) AllowN(key string, n int) bool {
	return r == nil || n == 0 || r.bucket(key).AllowN(time.Now(), n)
}

// Spent reports whether a key has nothing left, and spends nothing. With it,
// only failures need be counted.
func (r *Rate) Spent(key string) bool { return r != nil && r.bucket(key).Tokens() < 1 }

func (r *Rate) bucket(key string) *rate.Limiter {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.swept) > time.Minute {
		// A full bucket is as good as none.
		maps.DeleteFunc(r.buckets, func(_ string, bucket *rate.Limiter) bool { return bucket.Tokens() >= float64(r.burst) })
		r.swept = time.Now()
	}
	bucket := r.buckets[key]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Every(r.every), r.burst)
		r.buckets[key] = bucket
	}
	return bucket
}

// Quota bounds how many of something each key holds at once.
type Quota struct {
	most int
	mu   sync.Mutex
	held map[string]int
}

// NewQuota lets each key hold so many.
func NewQuota(most int) *Quota { return &Quota{most: most, held: map[string]int{}} }

// Take takes one, if the key may. Release must follow.
func (q *Quota) Take(key string) bool {
	if q == nil {
		return true
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[key] >= q.most {
		return false
	}
	q.held[key]++
	return true
}

// Release gives one back.
func (q *Quota) Release(key string) {
	if q == nil {
		return
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.held[key]--; q.held[key] <= 0 {
		delete(q.held, key)
	}
}
