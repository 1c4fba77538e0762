import { Box3, MathUtils, type Object3D, PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { CameraPose, Frame, Framing, Vec3 } from "../stream/frame";

const boxOf = ({ min, max }: Framing) => new Box3(new Vector3(...min), new Vector3(...max));

/** The camera follows the scene's wishes until the user takes it. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(45);
  readonly controls: OrbitControls;
  /** All that the scene has filled so far. */
  readonly bounds = new Box3();
  private mode: "framing" | "authored" | "user" = "framing";
  private frame?: Frame;
  private snap = true;

  constructor(canvas: HTMLCanvasElement, onChange: () => void) {
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.enableDamping = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.controls.dampingFactor = 0.25;
    this.controls.zoomToCursor = true;
    this.controls.listenToKeyEvents(canvas);
    this.controls.addEventListener("change", onChange);
    // A press alone is a click, which leaves the camera to the scene.
    let pressed = false;
    this.controls.addEventListener("start", () => {
      pressed = true;
    });
    this.controls.addEventListener("end", () => {
      pressed = false;
    });
    canvas.addEventListener("pointermove", () => pressed && this.take());
    canvas.addEventListener("wheel", () => this.take(), { passive: true });
    canvas.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && this.take());
  }

  take(): void {
    this.mode = "user";
  }

  /** Makes the next frame the first of another scene. */
  forget(): void {
    this.frame = undefined;
  }

  receive(frame: Frame): void {
    const before = this.frame;
    this.frame = frame;
    if (frame.look.bounded) this.bounds.makeEmpty();
    this.bounds.union(boxOf(frame.framing));
    const setting = ({ look, camera }: Frame) => JSON.stringify([look.camera, look.world, look.bounded, !camera]);
    if (!before || setting(before) !== setting(frame)) this.reset();
    this.snap ||= !before;
  }

  /** Goes back to the scene's own camera, or frames the scene if it has none. */
  reset(): void {
    if (!this.frame) return;
    const { look, camera } = this.frame;
    this.frameScene();
    this.camera.fov = look.camera.fov;
    if (look.camera.auto && !camera) return;
    this.set(look.camera);
    this.mode = "authored";
  }

  frameScene(): void {
    if (this.frame) this.bounds.copy(boxOf(this.frame.framing));
    this.mode = "framing";
  }

  get(): CameraPose {
    const rounded = (point: Vector3) => point.toArray().map((part) => Number(part.toPrecision(6))) as Vec3;
    return { position: rounded(this.camera.position), target: rounded(this.controls.target), fov: this.camera.fov };
  }

  set({ position, target, fov }: CameraPose): void {
    this.camera.position.fromArray(position);
    this.camera.fov = fov;
    this.controls.target.fromArray(target);
    this.take();
  }

  /** `scripted` is where behaviors have put the camera, if they move it. */
  update(seconds: number, scripted?: Object3D): void {
    const { camera, controls } = this;
    if (this.mode === "framing" && this.frame)
      this.approachFraming(this.frame, this.snap ? 1 : 1 - Math.exp(-6 * seconds));
    this.snap = false;
    if (this.mode === "authored" && scripted) {
      const ahead = new Vector3(0, 0, -1).applyQuaternion(scripted.quaternion);
      const distance = Math.max(
        scripted.position.distanceTo(new Vector3(...(this.frame?.look.camera.target ?? []))),
        0.1,
      );
      camera.position.copy(scripted.position);
      camera.quaternion.copy(scripted.quaternion);
      controls.target.copy(camera.position).addScaledVector(ahead, distance);
    } else {
      controls.update();
    }
    const distance = camera.position.distanceTo(controls.target) || 1;
    const extent = this.bounds.getSize(new Vector3()).length();
    camera.near = distance / 200;
    camera.far = 50 * (distance + extent);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  private approachFraming({ framing, look }: Frame, share: number): void {
    const from = new Vector3(...framing.from).normalize();
    const right = new Vector3(0, 1, 0).cross(from).normalize();
    const up = from.clone().cross(right);
    const half = this.bounds.getSize(new Vector3()).multiplyScalar(0.5);
    // Contents seldom reach the corners of their box, but the world's outline does.
    const slope = Math.tan(MathUtils.degToRad(this.camera.fov / 2)) * (look.bounded ? 0.95 : 1.1);
    let distance = 0;
    for (let i = 0; i < 8; i++) {
      const corner = new Vector3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1).multiply(half);
      const across = Math.max(Math.abs(corner.dot(right)) / this.camera.aspect, Math.abs(corner.dot(up)));
      distance = Math.max(distance, corner.dot(from) + across / slope);
    }
    const target = this.bounds.getCenter(new Vector3());
    const position = target.clone().addScaledVector(from, distance);
    const arrived = position.distanceTo(this.camera.position) < distance * 1e-3;
    this.controls.target.lerp(target, arrived ? 1 : share);
    this.camera.position.lerp(position, arrived ? 1 : share);
  }
}
