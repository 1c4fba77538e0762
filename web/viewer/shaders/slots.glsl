// Reads a system's slots, at the instant between frames that is being shown.
uniform highp sampler2D earlier, later, latest;
uniform highp usampler2D colors, sizes;
uniform float between;
uniform vec2 viewport;
uniform float pixelRatio, leastPixels, leastAlpha;

const vec4 HIDDEN = vec4(2.0, 2.0, 2.0, 1.0);

ivec2 texel(int index) { return ivec2(index & 2047, index >> 11); }

// A list with one entry is shared by all slots.
uint entry(highp usampler2D list, int index) {
  return texelFetch(list, min(texel(index), textureSize(list, 0) - 1), 0).r;
}

vec4 bytes(uint word) { return vec4((uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & 255u); }
vec4 colorOf(int slot) { return bytes(entry(colors, slot)) / 255.0; }
float sizeOf(int slot) { return uintBitsToFloat(entry(sizes, slot) << 16); }

// xyz and life. Nothing glides from one life to the next.
vec4 placeOf(int slot) {
  vec4 now = texelFetch(latest, texel(slot), 0);
  vec4 to = texelFetch(later, texel(slot), 0);
  vec4 from = texelFetch(earlier, texel(slot), 0);
  to = to.w == now.w ? to : now;
  from = from.w == now.w ? from : to;
  return vec4(mix(from.xyz, to.xyz, between), now.w);
}

vec4 project(vec3 point) { return projectionMatrix * viewMatrix * vec4(point, 1.0); }
float pixelsAcross(float size, vec4 clip) { return size * projectionMatrix[1][1] * 0.5 * viewport.y / clip.w; }

vec2 screenDirection(vec4 from, vec4 to) {
  vec2 along = (to.xy * from.w - from.xy * to.w) * viewport;
  return dot(along, along) > 1e-30 ? normalize(along) : vec2(1.0, 0.0);
}

// What is drawn larger than life is drawn fainter, so that a crowd shows its density.
float faintness(float pixels, float drawn) { return max(pixels * pixels / (drawn * drawn), leastAlpha); }
