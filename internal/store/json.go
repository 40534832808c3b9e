package store

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// asJSON reads and writes a text column as JSON. To scan, it holds a pointer.
type asJSON struct{ value any }

func (j asJSON) Value() (driver.Value, error) {
	text, err := json.Marshal(j.value)
	return string(text), err
}

func (j asJSON) Scan(column any) error {
	switch text := column.(type) {
	case nil:
		return nil
	case string:
		return json.Unmarshal([]byte(text), j.value)
	}
	return fmt.Errorf("a JSON column holds a %T", column)
}
