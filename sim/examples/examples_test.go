package examples_test

import (
	"image/jpeg"
	"os"
	"slices"
	"testing"

	"github.com/mote-sim/mote/sim/examples"
)

func TestCatalogShowsEachExampleOnceWithAPicture(t *testing.T) {
	var listed, present []string
	for _, category := range examples.Catalog {
		for _, exhibit := range category.Exhibits {
			listed = append(listed, exhibit.Name)
		}
	}
	for _, example := range examples.Gallery() {
		present = append(present, example.Name)
		file, err := os.Open("../../static/assets/examples/" + example.Name + ".jpg")
		if err != nil {
			t.Fatalf("%v; run: go generate ./sim/examples", err)
		}
		size, err := jpeg.DecodeConfig(file)
		if _ = file.Close(); err != nil || size.Width != examples.PictureWidth || size.Height != examples.PictureHeight {
			t.Errorf("the picture of %s is %d×%d: %v", example.Name, size.Width, size.Height, err)
		}
	}
	slices.Sort(listed)
	if slices.Sort(present); !slices.Equal(listed, present) {
		t.Errorf("the catalog lists\n%v\nbut the gallery has\n%v", listed, present)
	}
}

func TestEachExampleIsCompleteAndLosesNothing(t *testing.T) {
	for _, example := range examples.Gallery() {
		t.Run(example.Name, func(t *testing.T) {
			r := start(t, example.Name, nil).step(20)
			if doc := r.sim.Scene(); doc.Name == "" || doc.Description == "" || len(doc.Params) == 0 || len(doc.Metrics) == 0 {
				t.Error("it needs a name, a description, a slider and a metric")
			}
			for _, system := range r.sim.Status().Systems {
				if system.Dropped > 0 || system.NonFinite > 0 {
					t.Errorf("it loses particles: %+v", system)
				}
			}
		})
	}
}
