out vec2 spot;

// One triangle that covers the screen.
void main() {
  spot = vec2((gl_VertexID & 1) * 2, gl_VertexID & 2);
  gl_Position = vec4(2.0 * spot - 1.0, 0.0, 1.0);
}
