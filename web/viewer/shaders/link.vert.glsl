uniform highp usampler2D links;
uniform int linkSlots;
uniform vec3 linkColor, longest;
uniform float linkAlpha;
out vec4 tint;

void main() {
  int link = gl_VertexID >> 1;
  int target = int(entry(links, link)) - 1;
  vec4 from = placeOf(link / linkSlots);
  vec4 to = placeOf(max(target, 0));
  bool wraps = any(greaterThan(abs(to.xyz - from.xyz), longest));
  gl_Position = target < 0 || from.w == 0.0 || to.w == 0.0 || wraps ? HIDDEN : project((gl_VertexID & 1) == 0 ? from.xyz : to.xyz);
  tint = vec4(linkColor, linkAlpha);
}
