package e2e

import (
	"bytes"
	"encoding/base64"
	"flag"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

var writePictures = flag.Bool("write-pictures", false, "write the README's and the stores' screenshots to docs/pictures")

// storeScreen is the size that the stores ask for.
var storeScreen = screen{"store", 1280, 720, false}

func (d *device) picture(path string) []byte {
	d.t.Helper()
	d.visit(path)
	d.settle()
	shot, err := d.tab.Screenshot()
	d.check(err)
	return shot
}

// collage lays a television, a laptop and two phones side by side.
const collage = `async (pictures) => {
	const places = ["left:30px;top:30px;width:900px", "left:200px;top:470px;width:760px", "left:1010px;top:70px;width:262px;border-radius:30px", "left:1300px;top:370px;width:262px;border-radius:30px"];
	document.body.style = "margin:0;overflow:hidden;background:radial-gradient(circle at 50% 30%,#f6ecd6,#dcc9a3)";
	document.body.innerHTML = pictures.map((picture, i) =>
		'<img src="data:image/png;base64,' + picture + '" style="position:absolute;border:9px solid #17130f;border-radius:14px;box-shadow:0 18px 40px #3a241066;' + places[i] + '">').join("");
	await Promise.all([...document.images].map((image) => image.decode()));
}`

func TestWritePictures(t *testing.T) {
	if !*writePictures {
		t.Skip("this only runs with -write-pictures")
	}
	p := startParlor(t, "--base-url", "http://parlor.local:7529")
	tiles := stage("tiles", fields{"hints": 20}, p.guests(2)...)
	for range 14 {
		tiles.onTurn().playHint(tiles.code)
	}
	poker := stage("poker", fields{}, p.guests(6)...)
	// Those who joined during the first hand are dealt into the second.
	poker.play("f").play("cbr 30", "cc", "f", "cc", "f", "cc").play("cc", "cbr 60", "cc")
	railroad := stage("branchline", fields{}, p.guests(3)...)
	for range 9 {
		player := railroad.onTurn()
		player.play(railroad.code, slices.Max(player.table(railroad.code).Legal))
	}
	puzzle := stage("puzzle", fields{"kind": "hashi"}, p.guests(1)...)

	shoot := func(on screen, s staged, page string) []byte {
		for _, player := range s.players {
			player.table(s.code) // Nobody looks away.
		}
		d := p.newDevice(on).signIn(s.onTurn())
		defer d.closeTab()
		return d.picture("/t/" + s.code + page)
	}
	pictures := map[string][]byte{
		"shelf": p.newDevice(storeScreen).signIn(p.newClient("Ann")).picture("/"), "tiles": shoot(storeScreen, tiles, ""),
		"poker": shoot(storeScreen, poker, ""), "branchline": shoot(storeScreen, railroad, ""), "puzzle": shoot(storeScreen, puzzle, ""),
	}
	var parts []string
	for _, shot := range [][]byte{shoot(tv, poker, "/tv"), pictures["tiles"], shoot(phone, poker, ""), shoot(phone, railroad, "")} {
		parts = append(parts, base64.StdEncoding.EncodeToString(shot))
	}
	canvas := p.newDevice(screen{"canvas", 1600, 950, false})
	canvas.eval(collage, parts)
	var err error
	pictures["parlor"], err = canvas.tab.Screenshot()
	must(t, err)

	for name, shot := range pictures {
		picture, err := png.Decode(bytes.NewReader(shot))
		must(t, err)
		var file bytes.Buffer
		must(t, jpeg.Encode(&file, picture, &jpeg.Options{Quality: 88}))
		must(t, os.WriteFile(filepath.Join("../docs/pictures", name+".jpg"), file.Bytes(), 0o600))
	}
}
