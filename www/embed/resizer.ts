// yomeru-frame.js, for the page around an iframe: gives each frame the height that it reports.

const site = new URL((document.currentScript as HTMLScriptElement).src).origin;
const frames = () =>
  [...document.querySelectorAll("iframe")].filter(({ src }) => src.startsWith(`${site}/`));

addEventListener("message", ({ source, data }) => {
  if (data?.type !== "yomeru:height" || !(data.height > 0)) return;
  const frame = frames().find(({ contentWindow }) => contentWindow === source);
  if (!frame) return;
  frame.style.boxSizing = "content-box";
  frame.style.height = `${Number(data.height)}px`;
});

// To any origin, because a sandboxed frame has none. The message holds nothing.
for (const frame of frames()) frame.contentWindow?.postMessage({ type: "yomeru:measure" }, "*");

export {};
