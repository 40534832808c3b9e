package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
)

var stores = []string{"startos", "umbrel", "casaos", "runtipi", "unraid", "truenas", "yunohost", "home-assistant"}

// copies names the source of each file that a store wants a copy of.
func copies() map[string]string {
	sources := map[string]string{
		"startos/icon.svg":            "static/art/logo.svg",
		"startos/LICENSE":             "LICENSE",
		"casaos/Apps/Parlor/icon.svg": "static/art/logo.svg",
		"unraid/icon.png":             iconPath,
		"unraid/LICENSE":              "LICENSE",
		"yunohost/LICENSE":            "LICENSE",
		// YunoHost shows one, and wants its folder small.
		"yunohost/doc/screenshots/parlor.jpg": screenshotPath("parlor"),
	}
	for i, name := range screenshots {
		sources[fmt.Sprintf("casaos/Apps/Parlor/screenshot-%d.jpg", i+1)] = screenshotPath(name)
		// Umbrel takes them in the pull request, beside the package.
		sources[fmt.Sprintf("umbrel/gallery/%d.jpg", i+1)] = screenshotPath(name)
	}
	return sources
}

// writeStores writes each store's package as that store's repository wants it.
func writeStores(root, to string, facts facts) error {
	for _, store := range stores {
		if err := render(filepath.Join(root, "packaging", store), filepath.Join(to, store), facts); err != nil {
			return err
		}
	}
	files, err := iconForms(filepath.Join(root, iconPath))
	if err != nil {
		return err
	}
	for name, source := range copies() {
		if files[name], err = os.ReadFile(filepath.Join(root, source)); err != nil {
			return err
		}
	}
	for name, content := range files {
		if err := writeFile(filepath.Join(to, name), content); err != nil {
			return err
		}
	}
	return nil
}

func iconForms(path string) (map[string][]byte, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	icon, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	var photo, small bytes.Buffer
	if err := jpeg.Encode(&photo, icon, &jpeg.Options{Quality: 92}); err != nil {
		return nil, err
	}
	err = png.Encode(&small, quarter(icon))
	return map[string][]byte{"runtipi/apps/parlor/metadata/logo.jpg": photo.Bytes(), "home-assistant/parlor/icon.png": small.Bytes()}, err
}

// quarter averages each 4×4 square of an opaque picture.
func quarter(large image.Image) image.Image {
	small := image.NewRGBA(image.Rectangle{Max: large.Bounds().Size().Div(4)})
	for y := range small.Rect.Dy() {
		for x := range small.Rect.Dx() {
			var red, green, blue uint32
			for i := range 16 {
				r, g, b, _ := large.At(4*x+i%4, 4*y+i/4).RGBA()
				red, green, blue = red+r, green+g, blue+b
			}
			small.Set(x, y, color.RGBA64{R: uint16(red / 16), G: uint16(green / 16), B: uint16(blue / 16), A: 0xffff})
		}
	}
	return small
}
