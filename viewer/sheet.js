// A list of integers through time. Its versions stay as patches in the stream, with a whole copy now and then, so a
// long fight takes little memory and any moment is quick to reach.
import { countAtMost } from "viewer/numbers.js";
import { Reader } from "viewer/reader.js";

const VERSIONS_IN_A_RUN = 32;

export class Sheet {
  /** @type {number[]} */
  latest = [];
  /** @type {number[]} */
  #times = [];
  /** @type {number[]} Where each patch is. */
  #offsets = [];
  /** @type {number[][]} The first version of each run. */
  #copies = [];
  #read = { version: -1, values: this.latest };

  /** @type {(time: number, reader: Reader) => void} */
  add(time, reader) {
    this.#offsets.push(reader.at);
    reader.patch(this.latest);
    if (this.#times.length % VERSIONS_IN_A_RUN === 0) this.#copies.push(this.latest.slice());
    this.#times.push(time);
  }

  /**
   * The same version gives the same array, which must not be changed.
   * @type {(time: number, bytes: Uint8Array) => number[] | undefined}
   */
  at(time, bytes) {
    const version = countAtMost(this.#times, time) - 1;
    if (version < 0) return undefined;
    if (version === this.#read.version) return this.#read.values;

    const first = version - (version % VERSIONS_IN_A_RUN);
    const goesOn = this.#read.version >= first && this.#read.version < version;
    const values = (goesOn ? this.#read.values : this.#copies[first / VERSIONS_IN_A_RUN]).slice();
    for (let next = (goesOn ? this.#read.version : first) + 1; next <= version; next++) {
      new Reader(bytes, this.#offsets[next]).patch(values);
    }
    this.#read = { version, values };
    return values;
  }
}
