// Bot sits down at any Parlor table and plays the default move until the game is over.
//
//	go run ./docs/bot http://localhost:7529/t/CODE
package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"strings"
)

type table struct {
	Seq    int64
	Status string
	Legal  []string
	View   json.RawMessage
}

// choose is where a cleverer bot would read the view.
func choose(t table) string { return t.Legal[0] }

type bot struct{ api, token string }

func main() {
	server, code, found := strings.Cut(os.Args[len(os.Args)-1], "/t/")
	if !found {
		log.Fatal("give a table's link")
	}
	if err := (&bot{api: server + "/api/v1"}).play(code); err != nil {
		log.Fatal(err)
	}
}

func (b *bot) play(code string) error {
	var guest struct{ Token string }
	if err := b.post("/players", map[string]any{"name": "Robot", "invitation": code}, &guest); err != nil {
		return err
	}
	b.token = guest.Token
	if err := b.post("/tables/"+code+"/join", struct{}{}, new(any)); err != nil {
		return err
	}
	stream, err := b.send(http.MethodGet, "/tables/"+code+"/events", nil)
	if err != nil {
		return err
	}
	defer stream.Close()

	var played struct{ Seq int64 }
	for lines := bufio.NewReader(stream); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return err
		}
		var t table
		// The stream may still show the table from before the bot's last move.
		if data, ok := bytes.CutPrefix(line, []byte("data: ")); !ok || json.Unmarshal(data, &t) != nil || t.Seq < played.Seq {
			continue
		}
		if t.Status == "over" {
			return nil
		}
		if len(t.Legal) > 0 {
			move := map[string]any{"move": choose(t), "seq": t.Seq, "id": fmt.Sprint(t.Seq)}
			if err := b.post("/tables/"+code+"/moves", move, &played); err != nil {
				log.Print(err) // If the game had moved on, the next event brings the new turn.
			}
		}
	}
}

func (b *bot) post(path string, body, reply any) error {
	content, err := json.Marshal(body)
	if err != nil {
		return err
	}
	answer, err := b.send(http.MethodPost, path, bytes.NewReader(content))
	if err != nil {
		return err
	}
	defer answer.Close()
	return json.NewDecoder(answer).Decode(reply)
}

func (b *bot) send(method, path string, body io.Reader) (io.ReadCloser, error) {
	request, err := http.NewRequest(method, b.api+path, body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+b.token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		defer response.Body.Close()
		refusal, _ := io.ReadAll(response.Body)
		return nil, fmt.Errorf("%s: %s", response.Status, refusal)
	}
	return response.Body, nil
}
