import { type Box3, Group, Object3D, Scene } from "three";
import type { Frame } from "../stream/frame";
import { type Display, release } from "./drawing";
import { entityGroup, placeBetween } from "./entities";
import { FieldLayer } from "./fields";
import { ParticleLayer } from "./particles";
import { type Arrival, keep, type Span } from "./playhead";
import { Floor, Outline } from "./scenery";

interface Layer<L> {
  look: L;
  group: Object3D;
  dispose(): void;
}

/** Keeps a three.js scene in step with the frames. */
export class Stage {
  readonly scene = new Scene();
  readonly systems = new Map<string, ParticleLayer>();
  entities = new Group();
  /** The kept frames, latest first. */
  frames: Frame[] = [];
  private readonly fields = new Map<string, FieldLayer>();
  private readonly floor = new Floor(0.06);
  private readonly outline = new Outline();
  private readonly scriptedCamera = new Object3D();

  constructor(private readonly display: Display) {
    this.scene.add(this.floor, this.outline);
  }

  get glows(): boolean {
    return [...this.systems.values()].some(({ look }) => look.blend === "additive");
  }

  receive(frame: Frame, arrival: Arrival): void {
    const restyled = frame.lookVersion !== this.frames[0]?.lookVersion;
    if (restyled) this.restyle(frame);
    this.frames = keep(this.frames, frame, restyled ? "cut" : arrival);
    frame.systems.forEach((system, i) => void this.systems.get(system.name)?.receive(system, frame, i, arrival));
    frame.fields.forEach((field, i) => void this.fields.get(field.name)?.receive(field, frame.look, i));
  }

  private restyle({ look }: Frame): void {
    this.match(this.systems, look.systems, (system) => new ParticleLayer(this.display, system));
    this.match(this.fields, look.fields, (field) => new FieldLayer(field));
    release(this.entities);
    this.entities = entityGroup(this.display, look.entities);
    this.scene.add(this.entities);
  }

  /** Keeps the layers whose look has not changed, so that an edit elsewhere leaves their trails alone. */
  private match<L extends { name: string; visible: boolean }, T extends Layer<L>>(
    layers: Map<string, T>,
    looks: L[],
    make: (look: L) => T,
  ): void {
    const wanted = looks.filter((look) => look.visible);
    for (const [name, layer] of layers) {
      if (wanted.some((look) => JSON.stringify(look) === JSON.stringify(layer.look))) continue;
      layer.dispose();
      layers.delete(name);
    }
    for (const look of wanted.filter(({ name }) => !layers.has(name))) {
      const layer = make(look);
      layers.set(look.name, layer);
      this.scene.add(layer.group);
    }
  }

  /** Moves everything to an instant, and returns the camera's pose then if behaviors move it. */
  seek(span: Span, bounds: Box3): Object3D | undefined {
    const [earlier, later, { look }] = [this.frames[span.earlier], this.frames[span.later], this.frames[0]];
    for (const layer of this.systems.values()) layer.seek(span);
    for (const [i, mesh] of this.entities.children.entries()) {
      placeBetween(mesh, earlier.poses[i], later.poses[i], span.between);
    }
    this.floor.visible = look.ground !== undefined;
    this.floor.lay(look.ground ?? 0, bounds, look.background);
    this.outline.visible = look.bounded;
    this.outline.lay(bounds, look.background);
    if (!later.camera) return undefined;
    placeBetween(this.scriptedCamera, earlier.camera ?? later.camera, later.camera, span.between);
    return this.scriptedCamera;
  }

  clear(): void {
    for (const layers of [this.systems, this.fields]) {
      for (const layer of layers.values()) layer.dispose();
      layers.clear();
    }
    this.frames = [];
  }
}
