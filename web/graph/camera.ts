// Panning and zooming on behalf of commands.
import type { ReactFlowInstance } from "@xyflow/react";
import type { Board, Camera } from "./board";
import { type Box, boundsOf, boxesOf } from "./geometry";
import type { FlowNode } from "./NodeView";

export const zoomRange = { min: 0.05, max: 2 };

const padding = 28;
/** What the toolbar and the minimap cover on the left. */
const overlayWidth = 136;
/** The least zoom at which a graph first appears; below it, text is hard to read. */
const readableZoom = 0.7;

export function createCamera(
  board: Board,
  flow: ReactFlowInstance<FlowNode>,
  canvas: HTMLElement,
): Camera & { start(): void } {
  const middle = () => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return flow.screenToFlowPosition({ x: left + width / 2, y: top + height / 2 });
  };

  /** Centres the graph or, if it is too large, shows its top right, where the first actions are. */
  const frame = (least: number) => {
    const bounds = boundsOf(boxesOf(board.state.graph).values());
    const left = Math.min(overlayWidth, canvas.clientWidth / 6);
    const [width, height] = [canvas.clientWidth - left - padding, canvas.clientHeight - 2 * padding];
    const zoom = Math.max(Math.min(width / bounds.width, height / bounds.height, 1), least);
    const [spareX, spareY] = [width - bounds.width * zoom, height - bounds.height * zoom];
    // Most of the spare room goes to the left, which is the way that graphs grow.
    const x = left + (spareX > 0 ? spareX * 0.7 : spareX) - bounds.x * zoom;
    const y = padding + Math.max(spareY, 0) * 0.4 - bounds.y * zoom;
    void flow.setViewport({ x: Math.round(x), y: Math.round(y), zoom });
  };

  return {
    start: () => frame(readableZoom),
    fit: () => frame(zoomRange.min),
    centre: middle,
    toWindow: (point) => flow.flowToScreenPosition(point),
    focus: () => canvas.focus({ preventScroll: true }),
    zoom: (factor) => void flow.zoomTo(flow.getZoom() * factor),
    reveal(box: Box) {
      const { x, y, zoom } = flow.getViewport();
      const pan = (offset: number, start: number, length: number, least: number, room: number) =>
        Math.max(Math.min(offset, room - 2 * padding - (start + length) * zoom), least - start * zoom);
      const next = {
        x: pan(x, box.x, box.width, Math.min(overlayWidth + 2 * padding, canvas.clientWidth / 4), canvas.clientWidth),
        y: pan(y, box.y, box.height, padding, canvas.clientHeight),
      };
      void flow.setViewport({ ...next, zoom });
    },
  };
}
