import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { serve, SITE, useSite } from "../support/browser.js";
import { fixtureBytes, fixturePath } from "../support/files.js";
import { button, goTo, openPage, openTab, pasteText } from "../support/page.js";
import { errorsOn, openFiles, shelfTitles, upload } from "../support/shelf.js";

const { browser, url } = await useSite();

const NAMES = ["book.pdf", "libreoffice.docx", "pandoc.epub", "story.md", "libreoffice-1252.txt"];
const ARTICLE = `<a href="/">Home</a><article><p>${"Mina reached the harbour, and waited. ".repeat(20)}</article>`;
const EVERY_FORMAT = [
  ...NAMES.map((name) => upload(name, fixtureBytes(name))),
  upload("page.html", ARTICLE),
  upload("film.srt", "1\n00:00:01,000 --> 00:00:02,000\nMina reached the harbour."),
];

async function assertOpensEveryFormat(address) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.addInitScript(() => {
    globalThis.refused = [];
    addEventListener("securitypolicyviolation", (event) =>
      globalThis.refused.push(event.blockedURI),
    );
  });
  const page = await openTab(context, address);
  await page.evaluate(() => (globalThis.refused.length = 0));
  const requests = [];
  page.on("request", (request) => requests.push(request));

  for (const file of EVERY_FORMAT) {
    await pasteText(page, "Another text.");
    await openFiles(page, [file]);
    assert.deepEqual(await errorsOn(page), [], file.name);
    await page.locator(".text", { hasText: "Mina reached the harbour" }).waitFor();
  }
  await goTo(page, "Words");
  await button(page, "Add a list").click();
  await page.getByLabel("Or open a file").setInputFiles(fixturePath("class.xlsx"));
  await page.getByText(/words? found/).waitFor();

  assert.deepEqual(await page.evaluate(() => globalThis.refused), []);
  const others = requests.filter((request) => !/\/assets\/[^/]+\.js$|^blob:/.test(request.url()));
  assert.deepEqual(
    others.map((request) => request.url()),
    [],
  );
  await context.close();
}

test("every format opens from a folder on the disk", () =>
  assertOpensEveryFormat(pathToFileURL(`${SITE}/index.html`).href));

test("every format opens under a policy that forbids fetch, eval and workers", async (t) => {
  const files = sirv(SITE, { dev: true });
  const site = await serve((request, response) => {
    const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";
    response.setHeader("Content-Security-Policy", policy);
    files(request, response);
  });
  t.after(site.close);
  await assertOpensEveryFormat(site.url);
});

test("each bad file is named with its cause, and the others still open", async () => {
  const page = await openPage(browser, url);
  const names = ["scanned.pdf", "story.md", "password.pdf", "old.doc"];
  await openFiles(page, names.map(fixturePath));
  const errors = await errorsOn(page);
  assert.equal(errors.length, 3);
  assert.match(
    errors.join("\n"),
    /scanned.pdf: .*pictures.*\npassword.pdf: .*locked.*\nold.doc: .*old Word/,
  );
  assert.ok((await shelfTitles(page)).includes("The Night Ferry"));
  await page.context().close();
});

test("a dropped file opens in the reader", async () => {
  const page = await openPage(browser, url);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["It fell from the sky."], "Dropped.txt"));
    return transfer;
  });
  await page.dispatchEvent(".text", "drop", { dataTransfer });
  await page.getByRole("heading", { name: "Dropped" }).waitFor();
  assert.equal((await page.locator(".text").innerText()).trim(), "It fell from the sky.");
  await page.context().close();
});

test("a file's markup is never run or fetched, and markup in a name stays text", async () => {
  const page = await openPage(browser, url);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const trap = `${url}trap`;
  const active = `<img src="${trap}" onerror="ran=1"><script src="${trap}"></script><script>ran=1</script>
    <link rel="stylesheet" href="${trap}"><iframe src="${trap}"></iframe><svg onload="ran=1"></svg>`;
  const name = "<img src=trap onerror=ran=1>";
  await openFiles(page, [
    upload("a.html", active + ARTICLE),
    upload("b.md", `${active}\n\nThe end.`),
    upload(`${name}.txt`, `We read this: ${active}`),
  ]);
  assert.ok((await shelfTitles(page)).includes(name));
  await button(page, name).click();
  await page.locator(".text", { hasText: "<script>ran=1</script>" }).waitFor();
  assert.equal(await page.evaluate(() => globalThis.ran), undefined);
  assert.deepEqual(
    requests.filter((address) => address.includes("trap")),
    [],
  );
  await page.context().close();
});
