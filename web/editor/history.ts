/** One state of the document. */
export interface Version {
  source: string;
  selection: string;
  /** Changes when the document is replaced rather than edited, which calls for a new run. */
  lineage: number;
}

/** Changes with the same gesture are undone together: a name, such as typing, until it rests; a symbol, for a whole drag. */
export type Gesture = string | symbol;

const MERGE_WITHIN_MS = 1200;
const MAX_CHARACTERS = 64 << 20;

/** The undo stack. Every edit yields the whole document, so one stack covers forms, graph, text and dragging. */
export class History {
  private readonly versions: Version[];
  private index = 0;
  private last: { gesture?: Gesture; at: number } = { at: 0 };

  constructor(
    first: Version,
    private readonly maxCharacters = MAX_CHARACTERS,
  ) {
    this.versions = [first];
  }

  get current(): Version {
    return this.versions[this.index];
  }

  get canUndo(): boolean {
    return this.index > 0;
  }

  get canRedo(): boolean {
    return this.index < this.versions.length - 1;
  }

  record(version: Version, gesture?: Gesture, now = performance.now()): void {
    const rested = typeof gesture === "string" && now - this.last.at > MERGE_WITHIN_MS;
    const continues = gesture !== undefined && gesture === this.last.gesture && !rested;
    this.versions.length = continues ? this.index : this.index + 1;
    this.versions.push(version);
    let characters = this.versions.reduce((sum, { source }) => sum + source.length, 0);
    while (characters > this.maxCharacters && this.versions.length > 2) {
      characters -= this.versions.splice(0, 1)[0].source.length;
    }
    this.index = this.versions.length - 1;
    this.last = { gesture, at: now };
  }

  /** Steps back (-1) or forward (1), and says whether there was anywhere to go. */
  move(direction: -1 | 1): boolean {
    if (!(direction < 0 ? this.canUndo : this.canRedo)) return false;
    this.index += direction;
    this.last = { at: 0 };
    return true;
  }
}
