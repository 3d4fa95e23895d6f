// The page's data and Plotly's script are packed, and are unpacked when first needed.
import { byId, html } from "./dom.js";

function unpacked(name) {
  const text = atob(byId(`data-${name}`).textContent);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

export async function block(name) {
  return JSON.parse(await unpacked(name));
}

let loading;

export function plotly() {
  loading ??= unpacked("plotly").then((text) => {
    document.head.append(html("script", {}, text));
    return window.Plotly;
  });
  return loading;
}
