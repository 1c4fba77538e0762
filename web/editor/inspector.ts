// Keeps the user's place in the inspector while its fragment changes under them.
import { all, byId, delegate } from "./dom";
import type { Editor } from "./editor";
import type { Edit } from "./protocol";

export function mountInspector({ scene }: Editor): void {
  const inspector = byId("inspector");
  let shown = scene.selection;
  let edited: Edit | undefined;
  delegate("click", "#inspector [data-edit]", (button) => {
    edited = JSON.parse(button.dataset.edit as string);
  });

  scene.on("panels", () => {
    if (shown !== scene.selection) inspector.scrollTop = 0;
    shown = scene.selection;
    if (!edited) return;
    const { op, path } = edited;
    edited = undefined;
    const section = all("[data-section]", inspector).findLast((one) => path.startsWith(one.dataset.section as string));
    if (section instanceof HTMLDetailsElement && (op === "append" || op === "set")) {
      section.open = true;
      const entries = all(":scope > .rows > :is(.card, .line, .row)", section);
      entries.at(-1)?.scrollIntoView({ block: "nearest" });
    }
    // The button that was pressed may be gone.
    if (document.activeElement === document.body) {
      (section?.querySelector<HTMLElement>("summary, button") ?? inspector).focus({ preventScroll: true });
    }
  });
}
