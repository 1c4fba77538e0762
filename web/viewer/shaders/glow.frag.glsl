uniform sampler2D light, bloom;
in vec2 spot;

void main() {
  vec3 sum = min(textureLod(light, spot, 0.0).rgb, 1e3) + 0.7 * texture(bloom, spot).rgb;
  // As on film, strong light saturates softly and spills into white.
  sum += 0.04 * max(max(sum.r, max(sum.g, sum.b)) - 1.0, 0.0);
  float grain = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.00584)))) - 0.5;
  gl_FragColor = vec4(1.0 - exp(-1.25 * sum) + grain / 255.0, 1.0);
}
