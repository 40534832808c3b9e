package store

import "time"

// isOverDays is [domain.Terms.OverDays] for a row of tables.
const isOverDays = `(coalesce(terms ->> '$.options.tempo', 'live') != 'live'
	OR terms ->> 'switched' IS NULL AND CAST(coalesce(terms ->> '$.options.clock', 0) AS INTEGER) >= 3600)`

// slowGrace is how much longer than others an unfinished game over days, and its players, are kept when idle.
const slowGrace = 90 * 24 * time.Hour
