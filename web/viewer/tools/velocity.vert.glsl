uniform highp sampler2D before;
// An arrow is this many times a particle's last move, and one slot in `gap` has one.
uniform float stretch;
uniform int gap;
out vec4 tint;

// Six vertices an arrow: the shaft, then two barbs.
void main() {
  int slot = gl_VertexID / 6 * gap;
  int corner = gl_VertexID % 6;
  vec4 place = placeOf(slot);
  vec4 was = texelFetch(before, texel(slot), 0);
  vec4 tail = project(place.xyz);
  vec4 tip = project(place.xyz + stretch * (texelFetch(latest, texel(slot), 0).xyz - was.xyz));
  vec2 along = screenDirection(tail, tip);
  float barb = min(0.3 * length((tip.xy / tip.w - tail.xy / tail.w) * viewport), 12.0 * pixelRatio);
  if (corner == 3 || corner == 5) tip.xy += (0.45 * float(corner - 4) * vec2(-along.y, along.x) - along) * barb / viewport * tip.w;
  gl_Position = place.w == 0.0 || was.w != place.w ? HIDDEN : corner == 0 ? tail : tip;
  tint = vec4(0.44, 0.86, 0.61, 0.75);
}
