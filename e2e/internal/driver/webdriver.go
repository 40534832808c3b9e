package driver

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
)

// webDriver is the address of a W3C WebDriver server, or of a session on one.
type webDriver string

var webDriverClient = &http.Client{Timeout: Patience, Transport: &http.Transport{}}

// do posts a command whose result is of no interest.
func (w webDriver) do(path string, params object) error {
	return w.ask(http.MethodPost, path, params, new(any))
}

func (w webDriver) ask(method, path string, params object, result any) error {
	body, err := json.Marshal(params)
	if err != nil {
		return err
	}
	request, err := http.NewRequest(method, string(w)+path, bytes.NewReader(bytes.TrimPrefix(body, []byte("null"))))
	if err != nil {
		return err
	}
	response, err := webDriverClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, answer.Value)
	}
	return json.Unmarshal(answer.Value, result)
}

// throughJSON wraps a function to take a list of arguments, and give its result, as JSON in a string.
// That spares both sides the protocols' own forms of values.
func throughJSON(function string) string {
	return `async (list) => JSON.stringify(await (` + function + `)(...JSON.parse(list) ?? [])) ?? "null"`
}
