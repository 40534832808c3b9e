package table

import (
	"testing"

	"parlor/internal/domain"
)

func TestOnALowDiskPlayGoesOnUntilTheDayHasTakenItsShare(t *testing.T) {
	const host, friend, step = 1, 2, 32 << 10
	for _, free := range []int64{10 << 20, 50 << 20, 240 << 20} {
		var r rations
		disk := domain.Disk{Size: 16 << 30, Free: free}
		for disk.Free > 0 && r.check(host, "home", byPlay, 100<<20, disk) == nil {
			r.count(host, step)
			disk.Free -= step
		}
		if used, spare := free-disk.Free, max(free-keptFree, 0); used < spare/6 || used > spare/4+step {
			t.Errorf("of %d free bytes the host was stopped at %d", free, used)
		}
		if err := r.check(friend, "home", byPlay, 100<<20, disk); err != nil {
			t.Errorf("of %d free bytes the friend has no ration: %v", free, err)
		}
	}
}
