// Starts a page that holds its whole feed, deflated and in base 64.
import { byId } from "viewer/dom.js";
import { page } from "viewer/page.js";

try {
  const letters = atob(byId("feed", HTMLScriptElement).text);
  const deflated = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) deflated[i] = letters.charCodeAt(i);
  const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  page.push(new Uint8Array(await new Response(inflated).arrayBuffer()));
  page.open();
  requestAnimationFrame(() => performance.mark("drawn"));
} catch (error) {
  page.error(`This page is damaged, or the browser is too old for it (${String(error)}).`);
}
