uniform vec3 color;
// 0 in the glow pass, where an entity only hides what is behind it.
uniform float lit;
in vec3 viewPoint;
in vec3 viewNormal;

// The lights travel with the camera, so no side is ever dark.
const vec3 KEY = vec3(-0.42, 0.66, 0.62);

void main() {
  vec3 eye = normalize(-viewPoint);
  vec3 normal = normalize(gl_FrontFacing ? viewNormal : -viewNormal);
  float diffuse = 0.36 + 0.1 * normal.y + 0.62 * max(dot(normal, KEY), 0.0);
  float shine = 0.22 * pow(max(dot(normal, normalize(KEY + eye)), 0.0), 40.0);
  float rim = 0.3 * pow(clamp(1.0 - dot(normal, eye), 0.0, 1.0), 3.0);
  gl_FragColor = vec4((color * (diffuse + rim) + shine) * lit, 1.0);
}
