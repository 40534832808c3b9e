// Package assets serves the files that pages load: /static, the themes' style sheets, the manifest and the service worker.
package assets

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"

	"parlor/internal/theme"
	"parlor/server/internal/web"
	"parlor/static"
	"parlor/views/kit"
)

const cacheForGood = "public, max-age=31536000, immutable"

// contentTypes does not ask the system, whose table may be missing or wrong.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
	".woff2": "font/woff2", ".png": "image/png", ".txt": "text/plain; charset=utf-8",
}

// Face has a useful zero value.
type Face struct {
	// files holds each [prepared] file once it has been asked for.
	files sync.Map
}

// prepared is a file as it is served. It is compressed once, since a whole party asks for it in the same second.
type prepared struct{ plain, gzipped []byte }

// packers are used again, since one takes a megabyte and a first page has some twenty files.
var packers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func prepare(name string) (prepared, error) {
	content, err := Read(name)
	if kind := path.Ext(name); err != nil || kind == ".woff2" || kind == ".png" {
		return prepared{plain: content}, err
	}
	var packed bytes.Buffer
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	_, err = packer.Write(content)
	err = errors.Join(err, packer.Close())
	return prepared{content, packed.Bytes()}, err
}

// Routes lists the assets'.
func (f *Face) Routes() []web.Route {
	return []web.Route{
		web.Get("/static/{hash}/{path...}", web.Public, f.file),
		web.Get("/themes/{version}/{name}", web.Public, themeSheet),
		web.Get("/worker.js", web.Public, worker),
		web.Get("/manifest.webmanifest", web.Public, manifest),
	}
}

func (f *Face) file(r *web.Request) error {
	name := r.HTTP.PathValue("path")
	kept, found := f.files.Load(name)
	if !found {
		var err error
		if kept, err = prepare(name); err != nil {
			return err
		}
		f.files.Store(name, kept)
	}
	// A page from before an upgrade still gets a file, but must not keep it under the old name.
	if r.HTTP.PathValue("hash") == static.Hash() {
		r.Header().Set("Cache-Control", cacheForGood)
	}
	file := kept.(prepared)
	content := file.plain
	// Browsers ask in these words. Any other wording is for the compressing handler around this one.
	if file.gzipped != nil && strings.HasPrefix(r.HTTP.Header.Get("Accept-Encoding"), "gzip, ") {
		r.Header().Set("Content-Encoding", "gzip")
		content = file.gzipped
	}
	return r.Send(http.StatusOK, contentTypes[path.Ext(name)], content)
}

// Read returns a file of [static.Files] as it is served: scripts and style sheets minified.
func Read(name string) ([]byte, error) {
	content, err := fs.ReadFile(static.Files, name)
	minifier := minify.New()
	minifier.Add(".css", &css.Minifier{})
	minifier.Add(".js", &js.Minifier{Version: 2018}) // Televisions know no later syntax.
	switch extension := path.Ext(name); {
	case err != nil || contentTypes[extension] == "":
		return nil, web.ErrNotFound
	case extension == ".css", extension == ".js":
		return minifier.Bytes(extension, content)
	}
	return content, nil
}

func themeSheet(r *web.Request) error {
	chosen, known := theme.Find(r.HTTP.PathValue("name"))
	if !known {
		return web.ErrNotFound
	}
	r.Header().Set("Cache-Control", cacheForGood)
	return r.Send(http.StatusOK, contentTypes[".css"], []byte(chosen.CSS()))
}

// worker is the service worker, whose address must be at the site's root and stay the same.
func worker(r *web.Request) error {
	content, err := Read("js/worker.js")
	if err != nil {
		return err
	}
	return r.Send(http.StatusOK, contentTypes[".js"], content)
}

// manifest lets a phone put Parlor on its home screen.
func manifest(r *web.Request) error {
	var icons []map[string]string
	for _, size := range []string{"192", "512"} {
		for _, purpose := range []string{"any", "maskable"} {
			icons = append(icons, map[string]string{
				"src": kit.Asset(r.Ctx, "art/icon-"+size+".png"), "sizes": size + "x" + size, "type": "image/png", "purpose": purpose,
			})
		}
	}
	home, name := kit.URL(r.Ctx), kit.T(r.Ctx, "site.name")
	content, err := json.Marshal(map[string]any{
		"id": home, "start_url": home, "scope": home, "name": name, "short_name": name,
		"description": kit.T(r.Ctx, "site.tagline"), "lang": r.Visit().Language.Code,
		"display": "standalone", "background_color": "#17503b", "theme_color": "#4b2e1c", "icons": icons,
	})
	if err != nil {
		return err
	}
	return r.Send(http.StatusOK, "application/manifest+json", content)
}
