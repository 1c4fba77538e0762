import { MOUSE, TOUCH, Vector3 } from "three";
import type { EntityLook, Vec3 } from "../../stream/frame";
import type { Viewer } from "../viewer";
import type { ViewerTools } from "./index";
import type { Marks } from "./marks";
import { type Paths, parentMatrix } from "./paths";
import { isNear, pickEntity, pickParticle, pointOn } from "./pick";

export type Mode = "select" | "pointer" | "paint";

/** Something that can be dragged: its place in its parent's frame and in the world, and whom to tell. */
interface Handle {
  entity: EntityLook;
  local: Vector3;
  world: Vector3;
  report(position: Vec3, done: boolean): void;
}

interface Press {
  start: PointerEvent;
  moved: boolean;
  drag?: (event: PointerEvent, done: boolean) => void;
}

const UP = new Vector3(0, 1, 0);

/** Turns presses on the canvas into picks, drags, pointer input and paint. */
export class Gestures {
  /** Where the brush is, while the pointer is over the canvas. */
  brush: Vector3 | null = null;
  private mode: Mode = "select";
  private press?: Press;

  constructor(
    private readonly viewer: Viewer,
    private readonly tools: ViewerTools,
    private readonly marks: Marks,
    private readonly paths: Paths,
  ) {
    const { canvas } = viewer;
    // Capturing comes before the orbit controls, which must not see a press that starts a drag.
    canvas.addEventListener("pointerdown", (event) => this.down(event), { capture: true });
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", (event) => this.up(event));
    canvas.addEventListener("pointerleave", () => this.showBrush(null));
  }

  setMode(mode: Mode): void {
    const { controls } = this.viewer.rig;
    const selects = mode === "select";
    this.mode = mode;
    controls.mouseButtons = {
      LEFT: selects ? MOUSE.ROTATE : null,
      MIDDLE: MOUSE.PAN,
      RIGHT: selects ? MOUSE.PAN : MOUSE.ROTATE,
    };
    controls.touches = { ONE: selects ? TOUCH.ROTATE : null, TWO: TOUCH.DOLLY_PAN };
    this.viewer.canvas.style.cursor = selects ? "" : "crosshair";
    this.showBrush(null);
  }

  private down(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary || this.viewer.stage.frames.length === 0) return;
    const handle = this.mode === "select" ? this.handleAt(event) : undefined;
    this.press = { start: event, moved: false, drag: handle && this.dragOf(handle, event) };
    this.viewer.rig.controls.enabled = !handle;
    this.viewer.canvas.setPointerCapture(event.pointerId);
    if (this.mode !== "select") this.apply(event);
  }

  private move(event: PointerEvent): void {
    const { press, viewer } = this;
    if (!event.isPrimary || viewer.stage.frames.length === 0) return;
    if (press) {
      press.moved ||= Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) > 4;
      if (press.moved) press.drag?.(event, false);
    }
    if (this.mode !== "select") this.apply(event);
    else if (!event.buttons) viewer.canvas.style.cursor = this.handleAt(event) ? "move" : "";
  }

  private up(event: PointerEvent): void {
    const { press, viewer, tools } = this;
    if (!press || !event.isPrimary) return;
    this.press = undefined;
    viewer.rig.controls.enabled = true;
    if (this.mode !== "select") this.apply(event);
    else if (press.moved) press.drag?.(event, true);
    else if (event.type === "pointerup") {
      const name = pickEntity(viewer, this.marks, event);
      tools.onPick?.(name === undefined ? (pickParticle(viewer, event) ?? null) : { kind: "entity", name });
    }
  }

  /** Reports where the pointer meets the plane of a flat world, or else the ground. */
  private apply(event: PointerEvent): void {
    const { look } = this.viewer.stage.frames[0];
    const paints = this.mode === "paint";
    const flat = paints ? -1 : look.world.min.findIndex((low, axis) => low === look.world.max[axis]);
    const normal = flat < 0 ? UP : new Vector3().setComponent(flat, 1);
    const level = paints ? look.fieldY : (look.ground ?? look.fieldY);
    const point = pointOn(
      this.viewer,
      event,
      normal,
      flat < 0 ? new Vector3(0, level, 0) : new Vector3(...look.world.min),
    );
    const from = this.press && event.type !== "pointerdown" ? this.brush : null;
    if (paints) this.showBrush(point);
    if (!point) return;
    if (!paints) this.tools.onPointer?.(point.toArray(), this.press !== undefined);
    else if (this.press) this.stroke(from ?? point, point);
  }

  /** Dabs along a line, so that a quick stroke leaves no gaps. */
  private stroke(from: Vector3, to: Vector3): void {
    const spacing = Math.max(0.7 * this.tools.brushRadius, 2 / this.marks.pixelsPerUnit(to));
    const dabs = Math.min(Math.max(Math.ceil(from.distanceTo(to) / spacing), 1), 16);
    for (let i = 1; i <= dabs; i++) {
      const { x, z } = from.clone().lerp(to, i / dabs);
      this.tools.onPaint?.(x, z);
    }
  }

  private showBrush(point: Vector3 | null): void {
    if (point !== this.brush) this.viewer.invalidate();
    this.brush = point;
  }

  private handleAt(event: PointerEvent): Handle | undefined {
    const { onWaypointMove, onEntityMove } = this.tools;
    const waypoint = this.paths.waypoints().find(({ world }) => isNear(this.marks, world, event));
    if (waypoint && onWaypointMove) {
      const { entity, behavior, index } = waypoint;
      return { ...waypoint, report: (position, done) => onWaypointMove(entity.name, behavior, index, position, done) };
    }
    const { frames, entities } = this.viewer.stage;
    const name = pickEntity(this.viewer, this.marks, event);
    const index = frames[0].look.entities.findIndex((entity) => entity.name === name);
    const entity = frames[0].look.entities[index];
    // An orbit or a path sets the position outright, so moving the authored one would do nothing.
    if (!entity || entity.paths || !onEntityMove) return undefined;
    const [local, world] = [new Vector3(...entity.position), entities.children[index].position.clone()];
    return { entity, local, world, report: (position, done) => onEntityMove(entity.name, position, done) };
  }

  private dragOf({ entity, local, world, report }: Handle, start: PointerEvent): Press["drag"] {
    const { viewer } = this;
    const toParent = parentMatrix(viewer.stage.entities, entity).invert();
    const sight = viewer.rig.camera.getWorldDirection(new Vector3());
    // Seen edge on, a level plane would fling the handle far away.
    const normal = start.shiftKey || Math.abs(sight.y) < 0.15 ? sight.setY(0).normalize() : UP;
    const grip = pointOn(viewer, start, normal, world);
    const decimals = Math.min(Math.max(Math.ceil(Math.log10(this.marks.pixelsPerUnit(world))), 0), 9);
    let position = local.toArray();
    return (event, done) => {
      viewer.rig.take();
      const point = pointOn(viewer, event, normal, world);
      if (grip && point) {
        if (start.shiftKey) point.set(grip.x, point.y, grip.z);
        const travel = point.applyMatrix4(toParent).sub(grip.clone().applyMatrix4(toParent)).toArray();
        position = travel.map((part, axis) => {
          const before = local.getComponent(axis);
          return Math.abs(part) < 1e-6 ? before : Number((before + part).toFixed(decimals));
        }) as Vec3;
      }
      report(position, done);
    };
  }
}
