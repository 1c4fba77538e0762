//go:build !linux

package gpu

// vulkanMemory asks the Vulkan loader on Linux only.
func vulkanMemory(_, _ uint32) int64 { return 0 }
