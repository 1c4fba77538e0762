import { Vector3 } from "three";
import type { Frame, Vec3 } from "../../stream/frame";
import { Floor } from "../scenery";
import type { Viewer } from "../viewer";
import { Recording, savePNG } from "./capture";
import { Gestures, type Mode } from "./gestures";
import { Marks } from "./marks";
import { Paths, ring } from "./paths";
import { type Hit, sizeAt } from "./pick";
import { showVelocities } from "./velocities";
import "./marks.css";

export type { Hit, Mode };

export interface Overlays {
  axes: boolean;
  grid: boolean;
  paths: boolean;
  velocities: boolean;
}

export interface Arrows {
  velocity?: Vec3;
  force?: Vec3;
}

/** What an editor adds to a viewer. Embeds do not load it. */
export class ViewerTools {
  onPick?: (hit: Hit | null) => void;
  onEntityMove?: (name: string, position: Vec3, done: boolean) => void;
  onWaypointMove?: (entity: string, behavior: number, waypoint: number, position: Vec3, done: boolean) => void;
  onPointer?: (position: Vec3, pressed: boolean) => void;
  onPaint?: (x: number, z: number) => void;
  brushRadius = 2;

  private readonly overlays: Overlays = { axes: false, grid: false, paths: true, velocities: false };
  private readonly marks: Marks;
  private readonly paths = new Paths();
  private readonly grid = new Floor(0);
  private readonly gestures: Gestures;
  private currentMode: Mode = "select";
  private selection: Hit | null = null;
  private following = false;
  private arrows: Arrows | null = null;
  private video?: Recording;

  constructor(private readonly viewer: Viewer) {
    this.marks = new Marks(viewer);
    this.gestures = new Gestures(viewer, this, this.marks, this.paths);
    this.gestures.setMode(this.currentMode);
    viewer.stage.scene.add(this.paths.group, this.grid);
    viewer.drawing.on((frame) => this.arrange(frame));
    viewer.drawn.on(() => this.mark());
  }

  get mode(): Mode {
    return this.currentMode;
  }

  set mode(mode: Mode) {
    this.currentMode = mode;
    this.gestures.setMode(mode);
  }

  show(overlays: Partial<Overlays>): void {
    Object.assign(this.overlays, overlays);
    this.viewer.invalidate();
  }

  select(hit: Hit | null): void {
    this.selection = hit;
    this.viewer.invalidate();
  }

  follow(following: boolean): void {
    this.following = following;
    this.viewer.invalidate();
  }

  setArrows(arrows: Arrows | null): void {
    this.arrows = arrows;
    this.viewer.invalidate();
  }

  savePNG(name: string): Promise<void> {
    return savePNG(this.viewer, name);
  }

  get recording(): boolean {
    return this.video !== undefined;
  }

  startRecording(): void {
    this.video ??= new Recording(this.viewer);
  }

  async stopRecording(name: string): Promise<void> {
    const { video } = this;
    this.video = undefined;
    await video?.save(name);
  }

  private get extent(): number {
    return Math.max(...this.viewer.rig.bounds.getSize(new Vector3()).toArray());
  }

  private selected(): { position: Vector3; size: number } | undefined {
    const { selection, viewer } = this;
    if (selection?.kind === "entity") {
      const mesh = viewer.stage.entities.getObjectByName(selection.name);
      return mesh && { position: mesh.position, size: 0.8 * mesh.scale.length() };
    }
    const layer = selection && viewer.stage.systems.get(selection.system);
    if (!layer) return undefined;
    const slot = selection.id / layer.frames[0].stride;
    const position = new Vector3();
    return Number.isInteger(slot) && layer.place(slot, position)
      ? { position, size: sizeAt(layer.frames[0], slot) }
      : undefined;
  }

  private arrange({ look }: Frame): void {
    const { stage, rig } = this.viewer;
    this.paths.group.visible = this.overlays.paths;
    this.paths.update(look, stage.entities);
    this.grid.visible = this.overlays.grid;
    this.grid.lay(look.ground ?? look.fieldY, rig.bounds, look.background);
    for (const layer of stage.systems.values()) showVelocities(layer, this.overlays.velocities, this.extent);
    const followed = this.following && this.selected();
    if (!followed) return;
    rig.take();
    rig.camera.position.add(followed.position).sub(rig.controls.target);
    rig.controls.target.copy(followed.position);
  }

  private mark(): void {
    const { marks, brushRadius } = this;
    for (const [axis, name] of this.overlays.axes ? [..."xyz"].entries() : []) {
      marks.arrow(name, new Vector3(), new Vector3().setComponent(axis, this.extent / 5), name.toUpperCase());
    }
    for (const { world } of this.paths.waypoints()) marks.circle("waypoint", world, 4.5);
    const { brush } = this.gestures;
    if (brush) marks.outline("brush", ring(brush, new Vector3(brushRadius, 0, 0), new Vector3(0, 0, brushRadius)));
    const selected = this.selected();
    if (selected) this.markSelection(selected.position, selected.size);
    marks.show();
  }

  private markSelection(position: Vector3, size: number): void {
    const scale = this.marks.pixelsPerUnit(position);
    const radius = Math.max((size * scale) / 2, 2) + 5;
    this.marks.circle("selection", position, radius);
    for (const kind of this.selection?.kind === "particle" ? (["velocity", "force"] as const) : []) {
      const vector = new Vector3(...(this.arrows?.[kind] ?? []));
      const magnitude = vector.length();
      if (!(magnitude > 0 && Number.isFinite(magnitude))) continue;
      // The length grows with the logarithm, so that any magnitude fits; the label has the number.
      const pixels = radius + Math.min(20 + 18 * Math.log1p(magnitude), 130);
      const label = `${kind === "force" ? "F" : "v"} ${Number(magnitude.toPrecision(3))}`;
      this.marks.arrow(kind, position, vector.setLength(pixels / scale).add(position), label);
    }
  }
}
