// The page of a running game. It reads the inspector's WebSocket, whose format is in addons/inspector/parcel.h.
import { page } from "viewer/page.js";
import { Joystick } from "viewer/play.js";

const [START, FEED, BANNER, ERROR, PLAYER, PAUSED] = Array(6).keys();
const HEAD_SIZE = 5;
const TRY_LATER = 1013;
const RETRY_MILLISECONDS = 1000;
/** Bytes of history, past which a page that is left open starts again. */
const MOST_HISTORY = 128e6;

const utf8 = new TextDecoder();
/** @type {WebSocket} */
let socket;
const joystick = new Joystick((message) => {
  if (socket.readyState === WebSocket.OPEN) socket.send(message);
});

/** @type {(kind: number, bytes: Uint8Array) => void} */
function readRecord(kind, bytes) {
  if (kind === START) {
    page.reset();
    page.follow();
  } else if (kind === FEED) {
    page.push(bytes);
  } else if (kind === BANNER) {
    page.banner(utf8.decode(bytes));
  } else if (kind === ERROR) {
    page.error(utf8.decode(bytes).trimEnd());
  } else if (kind === PLAYER || kind === PAUSED) {
    joystick.takeOver(bytes.length > 0 ? { name: utf8.decode(bytes), isPaused: kind === PAUSED } : null);
  }
}

/** @param {ArrayBuffer} parcel */
function readParcel(parcel) {
  const view = new DataView(parcel);
  for (let at = 0; at < parcel.byteLength; ) {
    const size = view.getUint32(at + 1, true);
    readRecord(view.getUint8(at), new Uint8Array(parcel, at + HEAD_SIZE, size));
    at += HEAD_SIZE + size;
  }
}

function connect() {
  socket = new WebSocket(`ws://${location.host}${location.pathname}feed`);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => page.banner("Waiting for the game's next update.");
  socket.onmessage = ({ data }) => {
    try {
      readParcel(data);
    } catch (error) {
      socket.close();
      throw error;
    }
    joystick.keepUp();
    if (page.size > MOST_HISTORY) socket.close();
  };
  socket.onclose = ({ code }) => {
    joystick.takeOver(null);
    page.banner(
      code === TRY_LATER
        ? "Too many pages are watching this game. Close one."
        : "The game is not answering. If it has been started again, open its new address.",
    );
    setTimeout(connect, RETRY_MILLISECONDS);
  };
}

connect();
