import { BufferGeometry, Group, Line, LineBasicMaterial, Matrix4, Vector3 } from "three";
import type { EntityLook, Look, Path } from "../../stream/frame";
import { Order, ordered, release } from "../drawing";

export interface Waypoint {
  entity: EntityLook;
  behavior: number;
  index: number;
  /** In the parent's frame, and in the world's. */
  local: Vector3;
  world: Vector3;
}

/** The closed ring cos θ·u + sin θ·w about a centre. */
export function ring(centre: Vector3, u: Vector3, w: Vector3): Vector3[] {
  return Array.from({ length: 97 }, (_, i) => {
    const angle = (2 * Math.PI * i) / 96;
    return centre.clone().addScaledVector(u, Math.cos(angle)).addScaledVector(w, Math.sin(angle));
  });
}

function pointsOf({ orbit, waypoints = [], closed }: Path): Vector3[] {
  if (!orbit) return [...waypoints, ...(closed ? waypoints.slice(0, 1) : [])].map((point) => new Vector3(...point));
  return ring(
    orbit.centre ? new Vector3() : new Vector3(...orbit.point),
    new Vector3(...orbit.u),
    new Vector3(...orbit.w),
  );
}

export function parentMatrix(entities: Group, entity: EntityLook): Matrix4 {
  const parent = entity.parent && entities.getObjectByName(entity.parent);
  return parent ? new Matrix4().compose(parent.position, parent.quaternion, parent.scale) : new Matrix4();
}

/** The lines of orbits and waypoint paths. */
export class Paths {
  readonly group = new Group();
  private lines: { entity: EntityLook; path: Path; line: Line }[] = [];
  private entities?: Group;

  /** `entities` is the stage's group, which is replaced whenever the look changes. */
  update(look: Look, entities: Group): void {
    if (entities !== this.entities) this.rebuild(look);
    this.entities = entities;
    for (const { entity, path, line } of this.lines) {
      const centre = path.orbit?.centre && entities.getObjectByName(path.orbit.centre);
      line.matrix = centre ? new Matrix4().makeTranslation(centre.position) : parentMatrix(entities, entity);
      line.matrixWorldNeedsUpdate = true;
    }
  }

  waypoints(): Waypoint[] {
    if (!this.group.visible) return [];
    return this.lines.flatMap(({ entity, path, line }) =>
      (path.waypoints ?? []).map((point, index) => {
        const local = new Vector3(...point);
        return { entity, behavior: path.behavior, index, local, world: local.clone().applyMatrix4(line.matrix) };
      }),
    );
  }

  private rebuild(look: Look): void {
    for (const { line } of this.lines) release(line);
    this.lines = look.entities.flatMap((entity) =>
      (entity.paths ?? []).map((path) => {
        const material = new LineBasicMaterial({ transparent: true, opacity: 0.3, depthWrite: false });
        material.color.fromArray(entity.color);
        const line = ordered(new Line(new BufferGeometry().setFromPoints(pointsOf(path)), material), Order.link);
        line.matrixAutoUpdate = false;
        this.group.add(line);
        return { entity, path, line };
      }),
    );
  }
}
