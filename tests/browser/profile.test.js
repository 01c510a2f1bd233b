import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { launchChromium, serve, useSite } from "../support/browser.js";
import {
  assertAccessible,
  button,
  clickWord,
  goTo,
  goToTestStart,
  markWord,
  openPage,
  openTab,
  pasteText,
  setSize,
  settled,
} from "../support/page.js";
import { answerAll, shownSize } from "../support/sitting.js";

const { browser, url } = await useSite();
const TEXT = "The ferry left the bank, and the constructor saw a ravine and a heron from the boat.";
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/release-0.1/${name}`, import.meta.url), "utf8");

async function learner(t, size) {
  const page = await openPage(browser, url);
  t.after(() => page.context().close());
  if (size) await setSize(page, size);
  return page;
}

async function exported(page) {
  await goTo(page, "Me");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save everything to a file").click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

async function restore(page, text) {
  await goTo(page, "Me");
  await page.getByLabel("Restore from a file").setInputFiles({
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
}

const restored = (page) => page.getByText("Your file is restored.").waitFor();

async function marks(page) {
  await goTo(page, "Words");
  await page.getByRole("heading", { name: "Words I marked" }).waitFor();
  return page.locator(".marked-words li").allTextContents();
}

async function figures(page) {
  await goTo(page, "Read");
  await settled(page);
  return page.locator(".figures").textContent();
}

async function clearSiteData(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", {
    origin: new URL(url).origin,
    storageTypes: "all",
  });
  await page.reload();
  await goTo(page, "Read");
}

/** Makes every later write fail as a full disk does, until the returned function is called. */
async function fillStore(page) {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.full = true;
    IDBObjectStore.prototype.put = function (...record) {
      if (globalThis.full) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
  return () => page.evaluate(() => (globalThis.full = false));
}

test("after site data is cleared the page says so, and a backup brings back answers, marks and result", async (t) => {
  const page = await learner(t);
  await goToTestStart(page);
  await button(page, "Start the quick test").click();
  await answerAll(page, 5);
  await pasteText(page, TEXT);
  for (const word of ["ferry", "constructor", "ravine"])
    await markWord(page, word, word !== "ferry");
  const [before, backup] = [await figures(page), await exported(page)];
  await assertAccessible(page);

  await clearSiteData(page);
  await page.getByText("No saved profile was found here.").waitFor();
  await button(page, "Restore from a file or code").click();
  await restore(page, backup);
  await restored(page);
  assert.deepEqual(await marks(page), ["ferry", "constructor", "ravine"]);
  assert.equal(await figures(page), before);
  assert.equal(await exported(page), backup);
});

test("a backup with CRLF and a BOM restores; a cut or empty one changes nothing", async (t) => {
  const page = await learner(t, 5000);
  await markWord(page, "ferry", true);
  const backup = await exported(page);
  for (const [text, message] of [
    [backup.slice(0, -30), "cut short"],
    ["", "empty"],
    ["word,known\nferry,yes", "not a file that Yomeru saved"],
    [backup.replace('"version":1', '"version":99'), "newer version"],
    [backup.replace('"known":true', '"known":"yes"'), "damaged (marks: ferry)"],
  ]) {
    await restore(page, text);
    assert.match(
      await page.getByRole("alert").filter({ hasText: message }).textContent(),
      /Nothing was changed/,
    );
    assert.equal(await exported(page), backup);
  }
  await restore(page, `\ufeff${backup.replaceAll("\n", "\r\n")}`);
  await restored(page);
  assert.equal(await exported(page), backup);
});

test("a restore asks before it replaces work, can keep both, and can be undone", async (t) => {
  const page = await learner(t, 5000);
  await markWord(page, "ferry", true);
  const backup = await exported(page);
  const other = await learner(t, 2000);
  await markWord(other, "heron", true);

  await restore(other, backup);
  await other.getByRole("dialog").waitFor();
  await assertAccessible(other);
  await button(other, "Use only the file").click();
  await restored(other);
  assert.deepEqual(await marks(other), ["ferry"]);
  await button(other, "Undo").click();
  await other.getByText("heron").waitFor();
  assert.deepEqual(await marks(other), ["heron"]);

  await restore(other, backup);
  await button(other, "Keep both").click();
  await restored(other);
  assert.deepEqual(await marks(other), ["ferry", "heron"]);
});

test("marks made in two tabs reach both, and survive reloads", async (t) => {
  const first = await learner(t, 3000);
  await pasteText(first, TEXT);
  const second = await openTab(first.context(), url);
  await markWord(first, "ravine", true);
  await markWord(second, "ferry", true);
  await first
    .locator(".text .word:not(.hard-0)", { hasText: "ferry" })
    .waitFor({ state: "detached" });
  for (const tab of [first, second]) {
    await tab.reload();
    assert.deepEqual(await marks(tab), ["ferry", "ravine"]);
  }
});

test("a mark made as the page closes survives, even if the browser drops the write", async (t) => {
  const page = await learner(t);
  await clickWord(page, "ferry");
  await Promise.all([
    page.waitForEvent("load"),
    button(page, "I know it").evaluate((mark) => {
      IDBObjectStore.prototype.put = () => {};
      Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} });
      mark.click();
      location.reload();
    }),
  ]);
  assert.deepEqual(await marks(page), ["ferry"]);
});

test("a full store says so, loses nothing, and saves once there is room", async (t) => {
  const page = await learner(t, 5000);
  const backup = await exported(page);
  await goTo(page, "Read");
  await markWord(page, "ferry", true);
  const makeRoom = await fillStore(page);
  await markWord(page, "heron", true);
  await page.getByText("There is no more room").waitFor();
  assert.match(await exported(page), /"ferry"[^]*"heron"/);

  await restore(page, backup);
  await button(page, "Use only the file").click();
  await page
    .getByRole("alert")
    .getByText(/not enough room.*Nothing was changed/)
    .waitFor();

  await makeRoom();
  await button(page, "Try again").click();
  await page.locator(".storage-warning").waitFor({ state: "detached" });
  await page.reload();
  assert.deepEqual(await marks(page), ["ferry", "heron"]);
});

test("data that a later release has opened is never written to, even by a tab left open", async (t) => {
  const page = await learner(t, 5000);
  const countRecords = () =>
    page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("yomeru", 99));
      return result(database.transaction("records").objectStore("records").count());
    });
  const before = await countRecords();
  for (const word of ["ferry", "heron"]) {
    await markWord(page, word, true);
    await page.getByText("it needs a newer version").waitFor();
    await page.reload();
  }
  assert.equal(await countRecords(), before);
});

test("deleting removes everything, after asking", async (t) => {
  const page = await learner(t, 5000);
  await pasteText(page, TEXT);
  await markWord(page, "ferry", true);
  await goTo(page, "Me");
  await button(page, "Remove everything").click();
  await assertAccessible(page);
  await button(page, "Yes, remove it all").click();
  await page.getByText("Everything was removed.").waitFor();
  await page.reload();
  assert.deepEqual(JSON.parse(await exported(page)).records, []);
});

test("with storage blocked in a cross-site frame it works, warns, and gives a code that restores elsewhere", async (t) => {
  const strict = await launchChromium([
    "--test-third-party-cookie-phaseout",
    "--disable-features=ThirdPartyStoragePartitioning",
  ]);
  const host = await serve((_, response) =>
    response
      .setHeader("content-type", "text/html")
      .end(`<iframe src="${url}" width="1200" height="700"></iframe>`),
  );
  t.after(() => Promise.all([strict.close(), host.close()]));
  const outer = await strict.newPage();
  await outer.goto(host.url.replace("127.0.0.1", "localhost"));
  const frame = Object.assign(outer.frames()[1], { keyboard: outer.keyboard });
  await frame.getByText("Nothing is being saved.").waitFor();
  await goToTestStart(frame);
  await button(frame, "Start the quick test").click();
  await answerAll(frame, 5);
  const size = await shownSize(frame);
  await pasteText(frame, TEXT);
  assert.match(await figures(frame), /%/);
  await button(frame, "Get your code or a file").click();
  const code = await frame.getByLabel("Your code").inputValue();
  await button(frame, "Copy").click();
  await frame.getByText("Copied.").waitFor();
  await button(frame, "Save everything to a file").click();
  await button(frame, "No file? Copy it instead").click();
  const copied = await frame.getByLabel(/yomeru-.*json/).inputValue();

  const page = await learner(t);
  await goTo(page, "Me");
  const enter = (typed) =>
    page
      .getByLabel("Do you have a code?")
      .fill(typed)
      .then(() => page.keyboard.press("Enter"));
  await enter(code.slice(0, -1) + (code.endsWith("2") ? "3" : "2"));
  await page.getByRole("alert").waitFor();
  await enter(` ${code.toLowerCase()} `);
  await page.getByText("Your result is back").waitFor();
  await goTo(page, "Test");
  assert.ok(Math.abs((await shownSize(page)) - size) <= 100);

  await goTo(page, "Me");
  await button(page, "I copied it as text").click();
  await page.getByLabel("Paste the text that you copied").fill(copied);
  await button(page, "Restore from this text").click();
  await button(page, "Keep both").click();
  await restored(page);
});

async function assertReleaseProfile(page) {
  assert.deepEqual(await marks(page), ["bank", "constructor", "ravine"]);
  await page.getByText("Week one").waitFor();
  await goTo(page, "Shelf");
  await page.getByText("The river").first().waitFor();
  await goTo(page, "Read");
  await page.locator(".text .hard-3", { hasText: "bank" }).waitFor();
  await goTo(page, "Test");
  await page.getByText("Question 2").waitFor();
  await button(page, "Stop the test").click();
  assert.equal(await shownSize(page), 4200);
}

test("a backup from release 0.1 opens", async (t) => {
  const page = await learner(t);
  await restore(page, fixture("backup.json"));
  await restored(page);
  await assertReleaseProfile(page);
});

test("a profile that release 0.1 left in the browser opens", async (t) => {
  const page = await (await browser.newContext()).newPage();
  t.after(() => page.context().close());
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${url}blank`);
  await page.evaluate(
    async ({ database, version, objectStore, entries }) => {
      const request = indexedDB.open(database, version);
      request.onupgradeneeded = () => {
        const records = request.result.createObjectStore(objectStore);
        for (const [key, value] of entries) records.put(value, key);
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    JSON.parse(fixture("profile.json")),
  );
  await page.goto(url);
  await assertReleaseProfile(page);
});
