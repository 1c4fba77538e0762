uniform sampler2D levels, colormap;
uniform float opacity;
in vec2 spot;

void main() {
  float level = texture(levels, vec2(spot.x, 1.0 - spot.y)).r;
  float stops = float(textureSize(colormap, 0).x);
  gl_FragColor = vec4(texture(colormap, vec2((level * (stops - 1.0) + 0.5) / stops, 0.5)).rgb, 1.0) * opacity;
}
