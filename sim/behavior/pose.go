// Package behavior computes entity poses as pure functions of time.
package behavior

// Pose is a transform in world space. Rotation is a quaternion x, y, z, w.
type Pose struct {
	Position [3]float64 `json:"position"`
	Rotation [4]float64 `json:"rotation"`
	Scale    [3]float64 `json:"scale"`
}
