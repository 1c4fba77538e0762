in vec4 tint;

void main() {
  gl_FragColor = vec4(tint.rgb, 1.0) * tint.a;
}
