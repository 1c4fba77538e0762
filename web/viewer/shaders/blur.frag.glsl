uniform sampler2D source;
uniform vec2 stride;
uniform float level;
in vec2 spot;

void main() {
  vec4 sum = vec4(0.0);
  for (float i = -6.0; i <= 6.0; i++) {
    vec3 light = textureLod(source, spot + i * stride, level).rgb;
    sum += exp(-i * i / 12.5) * vec4(light / (1.0 + 0.25 * max(light.r, max(light.g, light.b))), 1.0);
  }
  gl_FragColor = sum / sum.a;
}
