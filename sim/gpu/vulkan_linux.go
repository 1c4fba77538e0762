package gpu

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdint.h>

// The few parts of Vulkan's stable interface that are needed, so that building takes no Vulkan headers.
typedef struct { int type; const void *next; uint32_t flags; const void *application; uint32_t layers; const void *layer_names; uint32_t extensions; const void *extension_names; } instance_info;
typedef struct { uint32_t api, driver, vendor, device; uint64_t rest[256]; } device_properties;
typedef struct { uint32_t type_count; uint32_t types[32][2]; uint32_t heap_count; struct { uint64_t size; uint32_t flags; } heaps[16]; } memory_properties;

static uint64_t largest_local_heap(uint32_t vendor, uint32_t device) {
	void *loader = dlopen("libvulkan.so.1", RTLD_NOW);
	if (!loader) return 0;
	int (*create)(const instance_info *, const void *, void **) = dlsym(loader, "vkCreateInstance");
	int (*list)(void *, uint32_t *, void **) = dlsym(loader, "vkEnumeratePhysicalDevices");
	void (*describe)(void *, device_properties *) = dlsym(loader, "vkGetPhysicalDeviceProperties");
	void (*describe_memory)(void *, memory_properties *) = dlsym(loader, "vkGetPhysicalDeviceMemoryProperties");
	void (*destroy)(void *, const void *) = dlsym(loader, "vkDestroyInstance");
	instance_info info = {.type = 1};
	void *instance, *devices[32];
	uint32_t count = 32;
	uint64_t largest = 0;
	if (create(&info, 0, &instance) == 0) {
		if (list(instance, &count, devices) < 0) count = 0;
		for (uint32_t i = 0; i < count; i++) {
			device_properties properties;
			memory_properties memory;
			describe(devices[i], &properties);
			describe_memory(devices[i], &memory);
			for (uint32_t h = 0; properties.vendor == vendor && properties.device == device && h < memory.heap_count; h++) {
				if ((memory.heaps[h].flags & 1) && memory.heaps[h].size > largest) largest = memory.heaps[h].size;
			}
		}
		destroy(instance, 0);
	}
	dlclose(loader);
	return largest;
}
*/
import "C"

// vulkanMemory is the size of a card's own memory, which WebGPU does not report, or 0.
func vulkanMemory(vendor, device uint32) int64 {
	return int64(C.largest_local_heap(C.uint32_t(vendor), C.uint32_t(device)))
}
