// A drawing that several devices may be changing: what the site has, and this page's changes to it.

export const strokesIn = (text) => text.split(".").filter(Boolean);

export class SharedDrawing {
  constructor(text) {
    this.heard = strokesIn(text);
    this.added = new Set();
    this.rubbedOut = new Set();
    /** Strokes that were sent, and may have arrived even if no answer came. */
    this.offered = new Set();
  }

  get strokes() {
    return [...new Set([...this.heard.filter((stroke) => !this.rubbedOut.has(stroke)), ...this.added])];
  }

  get hasChanges() {
    return this.added.size + this.rubbedOut.size > 0;
  }

  /** As families/parlour/strokes.py reads a change. */
  get change() {
    return `~${[...this.rubbedOut].join(".")}/${[...this.added].join(".")}`;
  }

  add(stroke) {
    this.rubbedOut.delete(stroke);
    this.added.add(stroke);
  }

  rubOut(stroke) {
    this.added.delete(stroke);
    if (this.offered.has(stroke) || this.heard.includes(stroke)) this.rubbedOut.add(stroke);
  }

  /** Call it as `change` is sent. It gives a function to call if the site takes that change. */
  offer() {
    const [added, rubbedOut] = [[...this.added], [...this.rubbedOut]];
    for (const stroke of added) this.offered.add(stroke);
    return () => {
      this.heard = [...this.heard.filter((stroke) => !rubbedOut.includes(stroke)), ...added];
      for (const stroke of added) this.added.delete(stroke);
      for (const stroke of rubbedOut) this.rubbedOut.delete(stroke);
    };
  }

  hear(text) {
    this.heard = strokesIn(text);
  }
}
