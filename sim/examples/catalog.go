package examples

//go:generate go run ./render ../../static/assets/examples

// Category is a section of the gallery.
type Category struct {
	Title, Summary string
	Exhibits       []Exhibit
}

// Exhibit names an example, and says how its picture is taken.
type Exhibit struct {
	Name string
	Step int
	// Zoom enlarges the middle of the scene's own view.
	Zoom float64
}

// The size of an exhibit's picture, in pixels.
const (
	PictureWidth  = 640
	PictureHeight = 400
)

// Zooms that make a world of each shape fill the picture.
const (
	whole  = 1
	wide   = 1.08
	square = 1.72
)

// Catalog arranges the gallery.
var Catalog = []Category{
	{"Effects", "Emitters, events and entities with behaviors.", []Exhibit{
		{"comet", 560, whole}, {"fountain", 240, 1.1}, {"fireworks", 400, whole},
		{"smoke", 240, whole}, {"solar-system", 120, 1.15}, {"swarm", 560, 1.2},
	}},
	{"Physics", "Forces and integrators, in physical units.", []Exhibit{
		{"projectile", 400, whole}, {"phases", 450, whole}, {"magnetic-bottle", 420, whole}, {"chain", 200, 1.2},
		{"galaxy", 190, whole}, {"dam-break", 1250, wide}, {"gas", 560, wide}, {"lorenz", 2400, whole},
	}},
	{"Agents", "Simple rules among neighbours, and what grows out of them.", []Exhibit{
		{"flock", 600, wide}, {"particle-life", 700, 1.4}, {"slime", 400, square}, {"ants", 1100, wide},
		{"wolves", 110, 2.2}, {"schelling", 200, wide}, {"sir", 170, wide}, {"fireflies", 470, whole},
	}},
	{"Grids", "Cellular automata and fields.", []Exhibit{
		{"life", 120, square}, {"forest-fire", 165, square}, {"gray-scott", 4000, square}, {"waves", 700, square},
		{"ising", 300, square}, {"langton", 11300, 2}, {"sandpile", 3100, whole}, {"aggregation", 1000, square},
	}},
	{"Networks", "Links, and agents that read one another.", []Exhibit{
		{"virus", 70, whole}, {"components", 100, wide}, {"bellman-ford", 60, square},
		{"force-layout", 1200, wide}, {"travellers", 900, square}, {"salesman", 1500, whole},
	}},
}
