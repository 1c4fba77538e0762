package scene

// Camera is where the view starts. Auto is set when the document gives no position, so that the viewer frames the scene.
type Camera struct {
	Auto     bool    `json:"auto"`
	Position Vec3    `json:"position"`
	Target   Vec3    `json:"target"`
	Fov      float64 `json:"fov"`
	// Behaviors move the camera as they would an entity.
	Behaviors []Behavior `json:"-"`
}

// SystemRender says how a system is drawn.
type SystemRender struct {
	Visible bool `json:"visible"`
	// Shape is disc, square or arrow; Blend is normal or additive.
	Shape string `json:"shape"`
	Blend string `json:"blend"`
	// Trail is the length of a trail in frames.
	Trail     int  `json:"trail"`
	Links     bool `json:"links"`
	LinkColor Vec3 `json:"linkColor"`
}

// FieldRender says how a patch field is drawn.
type FieldRender struct {
	Visible bool `json:"visible"`
	// Colormap names a built-in map; Colors, when given, are the stops of a custom one.
	Colormap string `json:"colormap"`
	Colors   []Vec3 `json:"colors,omitempty"`
	// Range is the values at the two ends of the map, or nil to follow the data.
	Range   *[2]float64 `json:"range,omitempty"`
	Opacity float64     `json:"opacity"`
	Blend   string      `json:"blend"`
	Smooth  bool        `json:"smooth"`
}
