package pages_test

import (
	"bytes"
	"encoding/base64"
	"flag"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"parlor/e2e/internal/harness"
)

var writePictures = flag.Bool("write-pictures", false, "write the manual's and the stores' screenshots to docs/pictures")

// storeScreen is the size that the stores ask for.
var storeScreen = harness.Screen{Name: "store", Width: 1280, Height: 720, Touch: false}

func takePicture(d *harness.Device) []byte {
	d.T.Helper()
	d.Settle()
	shot, err := d.Tab.Screenshot()
	d.Check(err)
	return shot
}

// clearPrompts gives a television the key that it asks for, and waits for its languages to go.
func clearPrompts(set *harness.Device) {
	set.Keys("Enter")
	set.Miss("#tv-menu")
}

// shoot shows a table as the player on turn has it, or with the page "/tv" as a television does.
func shoot(on harness.Screen, s harness.Staged, page string) []byte {
	viewer := s.Players[0]
	if turn := viewer.Table(s.Code).Turn; len(turn) > 0 {
		viewer = s.Players[turn[0]]
	}
	d := viewer.Server.NewDevice(on).SignIn(viewer)
	defer d.CloseTab()
	for _, player := range s.Players {
		player.Table(s.Code) // Nobody looks away.
	}
	d.Visit("/t/" + s.Code + page)
	if page == "/tv" {
		clearPrompts(d)
	}
	if d.Count("#puzzle-board") > 0 {
		harness.AtPuzzle(d)
	}
	return takePicture(d)
}

func savePicture(t *testing.T, name string, shot []byte) {
	picture, err := png.Decode(bytes.NewReader(shot))
	harness.Must(t, err)
	var file bytes.Buffer
	harness.Must(t, jpeg.Encode(&file, picture, &jpeg.Options{Quality: 78}))
	harness.Must(t, os.WriteFile(filepath.Join("../../docs/pictures", name+".jpg"), file.Bytes(), 0o600))
}

// collage lays a television, a laptop and two phones side by side.
const collage = `async (pictures) => {
	const places = ["left:30px;top:30px;width:900px", "left:200px;top:470px;width:760px", "left:1010px;top:70px;width:262px;border-radius:30px", "left:1300px;top:370px;width:262px;border-radius:30px"];
	document.body.style = "margin:0;overflow:hidden;background:radial-gradient(circle at 50% 30%,#f6ecd6,#dcc9a3)";
	document.body.innerHTML = pictures.map((picture, i) =>
		'<img src="data:image/png;base64,' + picture + '" style="position:absolute;border:9px solid #17130f;border-radius:14px;box-shadow:0 18px 40px #3a241066;' + places[i] + '">').join("");
	await Promise.all([...document.images].map((image) => image.decode()));
}`

func collagePicture(p *harness.Server) []byte {
	poker := pokerScene(p)
	var parts []string
	for _, shot := range [][]byte{
		shoot(harness.TV, poker, "/tv"), shoot(storeScreen, tilesScene(p), ""), shoot(harness.Phone, poker, ""), shoot(harness.Phone, drawingScene(p), ""),
	} {
		parts = append(parts, base64.StdEncoding.EncodeToString(shot))
	}
	canvas := p.NewDevice(harness.Screen{Name: "canvas", Width: 1600, Height: 950, Touch: false})
	canvas.Eval(collage, parts)
	return takePicture(canvas)
}

func shelfPicture(p *harness.Server) []byte {
	d := p.NewDevice(storeScreen).SignIn(p.NewClient("Ann"))
	d.Visit("/")
	return takePicture(d)
}

// roomPicture is the television between games, with a few of them on the scoreboard.
func roomPicture(p *harness.Server) []byte {
	night := harness.StartParty(p, friends[1:6]...)
	everyone := append([]*harness.Client{night.Host}, night.Members...)
	for _, ids := range [][]int{{1, 2, 3, 4}, {5, 6, 1, 3}, {2, 6, 5, 4}} {
		code := night.Deal("tiles", ids...)
		for _, id := range ids[:len(ids)-1] {
			everyone[id-1].Play(code, "resign")
		}
	}
	night.Host.Must("POST", night.API+"/show", harness.Fields{"show": "room"}, nil)
	for _, member := range everyone {
		member.Must("GET", night.API, nil, nil)
	}
	night.Set.Resize(storeScreen)
	night.Set.Reload()
	clearPrompts(night.Set)
	return takePicture(night.Set)
}

// Each picture is a subtest, so -run can take one again.
func TestWritePictures(t *testing.T) {
	if !*writePictures {
		t.Skip("this only runs with -write-pictures")
	}
	of := func(scene func(*harness.Server) harness.Staged, page string) func(*harness.Server) []byte {
		return func(p *harness.Server) []byte { return shoot(storeScreen, scene(p), page) }
	}
	for name, take := range map[string]func(*harness.Server) []byte{
		"parlor": collagePicture, "shelf": shelfPicture, "room": roomPicture,
		"tiles": of(tilesScene, ""), "duel": of(duelScene, ""), "branchline": of(railroadScene, ""), "puzzle": of(puzzleScene, ""),
		"poker": of(pokerScene, ""), "tournament": of(tournamentScene, "/tv"), "real-cards": of(realCardsScene, ""),
		"sketch": of(sketchScene, "/tv"), "signals": of(signalsScene, "/tv"), "bluff": of(bluffScene, "/tv"), "quips": of(quipsScene, "/tv"),
	} {
		t.Run(name, func(t *testing.T) {
			savePicture(t, name, take(harness.Start(t, "--base-url", "http://parlor.local:7529", "--no-rate-limit")))
		})
	}
}
