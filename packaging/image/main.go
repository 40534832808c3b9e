// Image builds Parlor's container image as an OCI layout, without Docker. It is
// a module of its own to keep its library out of Parlor's, and is run by the
// release command, which sends a plan on standard input and reads the digest.
package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

type plan struct {
	Layout, Tag string
	Config      v1.Config
	// Platforms gives the files of each, such as linux/arm/v7.
	Platforms []struct {
		Name  string
		Files []file
	}
}

// file is a folder if it has no source.
type file struct {
	Path, Source string
	Mode         int64
	Owner        int
}

func main() {
	var p plan
	if err := json.NewDecoder(os.Stdin).Decode(&p); err != nil {
		log.Fatal(err)
	}
	digest, err := p.build()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(digest)
}

func (p plan) build() (v1.Hash, error) {
	var index v1.ImageIndex = empty.Index
	for _, target := range p.Platforms {
		platform, err := v1.ParsePlatform(target.Name)
		if err != nil {
			return v1.Hash{}, err
		}
		image, err := imageOf(platform, p.Config, target.Files)
		if err != nil {
			return v1.Hash{}, err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: platform}})
	}
	folder, err := layout.Write(p.Layout, empty.Index)
	if err == nil {
		err = folder.AppendIndex(index, layout.WithAnnotations(map[string]string{"org.opencontainers.image.ref.name": p.Tag}))
	}
	if err != nil {
		return v1.Hash{}, err
	}
	return index.Digest()
}

func imageOf(platform *v1.Platform, config v1.Config, files []file) (v1.Image, error) {
	content, err := archive(files)
	if err != nil {
		return nil, err
	}
	layer, err := tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil },
		tarball.WithMediaType(types.OCILayer), tarball.WithCompressionLevel(gzip.DefaultCompression), tarball.WithCompressedCaching)
	if err != nil {
		return nil, err
	}
	base, err := mutate.ConfigFile(mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON), &v1.ConfigFile{
		OS: platform.OS, Architecture: platform.Architecture, Variant: platform.Variant, Config: config, RootFS: v1.RootFS{Type: "layers"},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(base, layer)
}

// archive stamps no time, so the same files give the same digest.
func archive(files []file) ([]byte, error) {
	var packed bytes.Buffer
	writer := tar.NewWriter(&packed)
	for _, f := range files {
		header := &tar.Header{Typeflag: tar.TypeDir, Name: f.Path, Mode: f.Mode, Uid: f.Owner, Gid: f.Owner}
		var content []byte
		if f.Source != "" {
			var err error
			if content, err = os.ReadFile(f.Source); err != nil {
				return nil, err
			}
			header.Typeflag, header.Size = tar.TypeReg, int64(len(content))
		}
		if err := writer.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := writer.Write(content); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return packed.Bytes(), err
}
