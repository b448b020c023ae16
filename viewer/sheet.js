// A list of integers through time. Its versions stay as patches in the stream, and are only worked out when asked for.
// A whole copy is then kept now and again, so that any moment is quick to reach.
import { countAtMost } from "viewer/numbers.js";
import { Reader } from "viewer/reader.js";

const VERSIONS_IN_A_RUN = 32;

export class Sheet {
  /** @type {number[]} */
  #times = [];
  /** @type {number[]} Where each patch is. */
  #offsets = [];
  /** @type {number[][]} What comes before the first version of each run. */
  #copies = [[]];
  #read = { version: -1, values: this.#copies[0] };

  /** @type {(time: number, reader: Reader) => void} */
  add(time, reader) {
    this.#times.push(time);
    this.#offsets.push(reader.at);
    reader.skipPatch();
  }

  /**
   * The same version gives the same array, which must not be changed.
   * @type {(time: number, bytes: Uint8Array) => number[]}
   */
  at(time, bytes) {
    const version = countAtMost(this.#times, time) - 1;
    if (version < 0) return this.#copies[0];
    if (version === this.#read.version) return this.#read.values;

    const run = Math.min(Math.floor(version / VERSIONS_IN_A_RUN), this.#copies.length - 1);
    const goesOn = this.#read.version >= run * VERSIONS_IN_A_RUN && this.#read.version < version;
    const values = (goesOn ? this.#read.values : this.#copies[run]).slice();
    const reader = new Reader(bytes);
    for (let next = goesOn ? this.#read.version + 1 : run * VERSIONS_IN_A_RUN; next <= version; next++) {
      if (next === this.#copies.length * VERSIONS_IN_A_RUN) this.#copies.push(values.slice());
      reader.at = this.#offsets[next];
      reader.patch(values);
    }
    this.#read = { version, values };
    return values;
  }
}
