import { byId, setText } from "./dom";
import type { Draft, SceneDocument } from "./scene";

const key = (name: string) => `mote.draft.${name}`;

/** This tab's own draft comes first, so that two tabs on one scene do not take each other's. */
export function loadDraft(name: string): Draft | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key(name)) ?? localStorage.getItem(key(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a copy of the document in the browser for as long as it differs from the original. */
export function mountDrafts(scene: SceneDocument, name: string, original: string): void {
  let edited = false;
  let unsaved = false;
  scene.on("change", () => {
    const { draft } = scene;
    const differs = draft.source !== original || draft.pending.length > 0;
    edited ||= differs;
    if (!edited) return;
    try {
      for (const storage of [sessionStorage, localStorage]) {
        if (differs) storage.setItem(key(name), JSON.stringify(draft));
        else storage.removeItem(key(name));
      }
      unsaved = false;
    } catch {
      unsaved = differs;
    }
    const state = byId("draft-state");
    setText(state, unsaved ? "No room to keep a draft: download it" : differs ? "Draft saved" : "");
    state.classList.toggle("warning", unsaved);
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved) event.preventDefault();
  });
}
