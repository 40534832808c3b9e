package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"parlor/packaging"
)

type object = map[string]any

// buildImage hands the binaries to the image builder, and returns the index's digest.
func buildImage() (digest string, err error) {
	root, err := os.Getwd()
	if err != nil {
		return "", err
	}
	file := func(path, source string, mode int) object {
		return object{"Path": path, "Source": filepath.Join(root, source), "Mode": mode}
	}
	var platforms []object
	for _, platform := range []string{"linux/amd64", "linux/arm64", "linux/arm/v7"} {
		binaries, _ := filepath.Glob(built + "/*_linux_" + strings.Split(platform, "/")[1] + "_*/parlor") // The pattern is well formed.
		if len(binaries) == 0 {
			continue // A quick release has only the first.
		}
		platforms = append(platforms, object{"Name": platform, "Files": []object{
			{"Path": "data/", "Mode": 0o777, "Owner": user}, // A fresh volume takes this mode, and so suits any --user.
			{"Path": "etc/", "Mode": 0o755}, file("etc/passwd", "packaging/docker/passwd", 0o644), file("etc/group", "packaging/docker/group", 0o644),
			file("LICENSE", "LICENSE", 0o644), file(noticesName, filepath.Join(dist, noticesName), 0o644), file("parlor", binaries[0], 0o755),
		}})
	}
	plan, err := json.Marshal(object{"Layout": filepath.Join(root, dist, "image"), "Tag": packaging.Version, "Platforms": platforms, "Config": object{
		"Entrypoint": []string{"/parlor"}, "User": fmt.Sprintf("%d:%[1]d", user), "Env": []string{"PARLOR_DATA=/data", "container=oci"},
		"ExposedPorts": object{fmt.Sprintf("%d/tcp", packaging.Port): object{}}, "Volumes": object{"/data": object{}},
		"Healthcheck": object{"Test": []string{"CMD", "/parlor", "health"}, "Interval": 30 * time.Second, "Timeout": 10 * time.Second, "StartPeriod": time.Minute},
		"Labels": object{
			"org.opencontainers.image.title": "Parlor", "org.opencontainers.image.description": packaging.Tagline, "org.opencontainers.image.licenses": "MIT",
			"org.opencontainers.image.version": packaging.Version, "org.opencontainers.image.source": packaging.Repository,
		},
	}})
	if err != nil {
		return "", err
	}
	builder := exec.Command("go", "run", "-C", "packaging/image", ".")
	builder.Stdin, builder.Stderr = bytes.NewReader(plan), os.Stderr
	output, err := builder.Output()
	return strings.TrimSpace(string(output)), err
}
