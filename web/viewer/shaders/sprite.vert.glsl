uniform highp usampler2D headings;
flat out vec4 tint;
// The particle's radius and the sprite's side in pixels, and the heading on the screen.
flat out vec4 outline;

void main() {
  vec4 place = placeOf(gl_VertexID);
  vec4 clip = project(place.xyz);
  float size = sizeOf(gl_VertexID);
  float pixels = pixelsAcross(size, clip);
  float drawn = clamp(pixels, leastPixels * pixelRatio, 500.0 / SPREAD);
  tint = colorOf(gl_VertexID);
  outline = vec4(0.5 * drawn, SPREAD * drawn + 1.0, 1.0, 0.0);
#if SHAPE != 0
  vec3 heading = mod(bytes(entry(headings, gl_VertexID)).xyz + 128.0, 256.0) - 128.0;
  outline.zw = screenDirection(clip, project(place.xyz + heading * clip.w * 1e-4));
#endif
  gl_Position = place.w == 0.0 || size == 0.0 || tint.a == 0.0 ? HIDDEN : clip;
  gl_PointSize = outline.y;
  tint.a *= min(faintness(pixels, drawn), 1.0);
}
