uniform vec3 ink;
uniform float spacing, wash;
in vec2 spot;
in vec3 worldPoint;

float lines(vec2 cells) {
  vec2 width = fwidth(cells);
  vec2 line = max(1.0 - abs(fract(cells + 0.5) - 0.5) / width, 0.0) * (1.0 - smoothstep(0.1, 0.5, width));
  return max(line.x, line.y);
}

void main() {
  vec2 cells = worldPoint.xz / spacing;
  float fade = 1.0 - smoothstep(0.15, 1.0, length(2.0 * spot - 1.0));
  gl_FragColor = vec4(ink, 1.0) * fade * (wash + 0.07 * lines(cells) + 0.1 * lines(cells / 5.0));
}
