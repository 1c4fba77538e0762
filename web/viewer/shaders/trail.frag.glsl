in vec4 tint;
in float across;

void main() {
  gl_FragColor = vec4(tint.rgb, 1.0) * tint.a * max(1.0 - across * across, 0.0);
}
