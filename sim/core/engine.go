package core

// Info describes an engine.
type Info struct {
	// Engine is "gpu" or "reference".
	Engine  string `json:"engine"`
	Adapter string `json:"adapter"`
	// Software is set when the work runs on the CPU.
	Software bool `json:"software"`
	// Advice, when set, says how to get a faster engine.
	Advice string `json:"advice,omitempty"`
}

// Engine runs programs.
type Engine interface {
	Info() Info
	// Bytes is the memory that all loaded programs hold.
	Bytes() int64
	Close()
}
