package server

import (
	"bytes"
	"io/fs"
	"net/http"
	"path"
	"sync"

	"github.com/klauspost/compress/gzip"

	"parlor/static"
)

// assetTypes does not ask the system, whose table may be missing or wrong.
var assetTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
	".woff2": "font/woff2", ".png": "image/png", ".txt": "text/plain; charset=utf-8",
}

// packedAssets holds each text asset compressed, once it has been asked for.
var packedAssets sync.Map

func (c *call) asset() error {
	name := c.r.PathValue("path")
	contentType, known := assetTypes[path.Ext(name)]
	content, err := fs.ReadFile(static.Files, name)
	if err != nil || !known {
		return errNotFound
	}
	// A page from before an upgrade still gets a file, but must not keep it under the old name.
	if c.r.PathValue("hash") == static.Hash() {
		c.w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	c.w.Header().Set("Vary", "Accept-Encoding")
	if extension := path.Ext(name); c.takesGzip() && extension != ".woff2" && extension != ".png" {
		c.w.Header().Set("Content-Encoding", "gzip")
		content = packAsset(name, content)
	}
	c.write(http.StatusOK, contentType, content)
	return nil
}

func packAsset(name string, content []byte) []byte {
	if packed, ok := packedAssets.Load(name); ok {
		return packed.([]byte)
	}
	var packed bytes.Buffer
	// The level is valid, and writing to memory cannot fail.
	compressor, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = compressor.Write(static.Bare(name, content))
	_ = compressor.Close()
	packedAssets.Store(name, packed.Bytes())
	return packed.Bytes()
}
