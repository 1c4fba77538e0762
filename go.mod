module github.com/mote-sim/mote

go 1.26.8

require github.com/cogentcore/webgpu v0.23.0 // indirect
