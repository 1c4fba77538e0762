uniform float relief;
flat in vec4 tint;
flat in vec4 outline;

// How far outside the shape a point is, in radii. x runs along the heading.
float outside(vec2 p) {
#if SHAPE == 1
  return max(abs(p.x), abs(p.y)) - 1.0;
#elif SHAPE == 2
  return max(0.35 * (p.x - 1.0) + 0.937 * abs(p.y), -0.857 * (p.x + 0.45) - 0.514 * abs(p.y));
#else
  return length(p) - 1.0;
#endif
}

void main() {
  vec2 p = (gl_PointCoord - 0.5) * vec2(outline.y, -outline.y) / outline.x;
  float edge = -outside(vec2(dot(p, outline.zw), p.y * outline.z - p.x * outline.w));
  float cover = clamp(edge * outline.x + 0.5, 0.0, 1.0);
  vec3 rgb = tint.rgb;
#if SHAPE == 0 && defined(ADDITIVE)
  cover = max(1.5 * exp(-1.6 * dot(p, p)) - 0.025, 0.0);
#elif SHAPE == 0
  // A translucent disc is a puff; an opaque one is a bead, once it is large enough to show that.
  float large = smoothstep(2.0, 6.0, outline.x);
  cover *= mix(1.0, smoothstep(0.0, 0.7, edge), large * min(4.0 * (1.0 - tint.a), 1.0));
  vec3 normal = vec3(p, sqrt(max(1.0 - dot(p, p), 0.0)));
  rgb *= mix(1.0, 0.55 + 0.55 * max(dot(normal, vec3(-0.35, 0.5, 0.79)), 0.0), relief * large * tint.a);
#endif
  if (cover < 0.02) discard;
  gl_FragColor = vec4(rgb, 1.0) * tint.a * cover;
}
