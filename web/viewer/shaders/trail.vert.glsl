uniform highp sampler2DArray history;
uniform int depth, filled, newest;
uniform float phase;
out vec4 tint;
out float across;

// Sample 0 is the particle, and the rest go back through its history.
vec4 sampleOf(int slot, int index, vec4 head) {
  if (index <= 0) return head;
  if (index > filled) return vec4(0.0);
  int layer = newest - index + 1;
  return texelFetch(history, ivec3(texel(slot), layer < 0 ? layer + depth : layer), 0);
}

void main() {
  int joint = gl_VertexID >> 1;
  int slot = joint / (depth + 1);
  int index = joint - slot * (depth + 1);
  vec4 head = placeOf(slot);
  vec4 here = sampleOf(slot, index, head);
  vec4 ahead = sampleOf(slot, index - 1, head);
  vec4 behind = sampleOf(slot, index + 1, head);
  // Samples of another life collapse to no width, so they cost no pixels.
  bool own = here.w == head.w;
  ahead = ahead.w == head.w ? ahead : head;
  here = own ? here : ahead;
  behind = behind.w == head.w ? behind : here;

  float strength = own ? 1.0 - max(float(index) - 1.0 + phase, 0.0) / float(max(filled, 1)) : 0.0;
  vec4 clip = project(here.xyz);
  float size = sizeOf(slot);
  float pixels = pixelsAcross(size, clip) * (0.2 + 0.4 * strength);
  float drawn = clamp(pixels, 1.5 * pixelRatio, 60.0);
  vec2 along = screenDirection(project(behind.xyz), project(ahead.xyz));
  across = float(gl_VertexID & 1) * 2.0 - 1.0;
  if (own) clip.xy += across * vec2(-along.y, along.x) * drawn / viewport * clip.w;
  gl_Position = head.w == 0.0 || size == 0.0 ? HIDDEN : clip;
  tint = colorOf(slot);
  tint.a *= 0.8 * strength * strength * min(faintness(pixels, drawn), 1.0);
}
