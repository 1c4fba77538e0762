out vec2 spot;
out vec3 worldPoint;
out vec3 viewPoint;
out vec3 viewNormal;

void main() {
  spot = uv;
  worldPoint = (modelMatrix * vec4(position, 1.0)).xyz;
  viewPoint = (modelViewMatrix * vec4(position, 1.0)).xyz;
  viewNormal = normalMatrix * normal;
  gl_Position = projectionMatrix * vec4(viewPoint, 1.0);
}
