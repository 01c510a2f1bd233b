import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { htmlPage, MOODLE_TYPES, staticHost, under } from "./hosts.js";

/** scorm-again, with the limit that it does not enforce. It runs in the browser. */
function startLms(cmi) {
  const api = (window.API = new window.Scorm12API({ logLevel: 5, autocommit: false }));
  api.loadFromJSON(cmi, "cmi");
  const lms = (window.lms = { commits: [], written: [], refused: [], isDown: false, finishes: 0 });
  const [set, commit, finish] = [api.LMSSetValue, api.LMSCommit, api.LMSFinish];
  api.LMSSetValue = (element, value) => {
    lms.written.push(value);
    const fits = element !== "cmi.suspend_data" || value.length <= 4096;
    const answer = fits ? set.call(api, element, value) : "false";
    if (answer !== "true") lms.refused.push(element);
    return answer;
  };
  api.LMSCommit = () => {
    if (lms.isDown) return "false";
    const { suspend_data, core } = JSON.parse(api.renderCMIToJSONString()).cmi;
    const { lesson_status, exit, score } = core;
    lms.commits.push({ suspend_data, lesson_status, exit, score: score.raw });
    return commit.call(api, "");
  };
  api.LMSFinish = () => (lms.finishes++, finish.call(api, ""));
}

/** Serves a package as Moodle does: on the LMS's own origin, with its MIME types. */
export async function hostPackage(zip) {
  const player = new URL("../../node_modules/scorm-again/dist/scorm12.js", import.meta.url);
  const files = {
    ...under("content", unzipSync(zip)),
    "scorm12.js": readFileSync(player),
    "player.html": htmlPage('<script src="scorm12.js"></script>'),
    "wrapper.html": htmlPage(
      '<iframe src="content/index.html" width="1000" height="700"></iframe>',
    ),
  };
  const host = await staticHost(files, { types: MOODLE_TYPES });

  /** Opens the player for a student, with what the LMS holds from a `commit`. */
  async function openPlayer(page, { student = "ana", commit = {}, mode = "normal" } = {}) {
    const { suspend_data = "", lesson_status = "not attempted" } = commit;
    await page.goto(`${host.url}player.html`);
    const core = { student_id: student, lesson_status, lesson_mode: mode };
    await page.evaluate(startLms, { suspend_data, core });
  }

  async function launch(page, options = {}) {
    await openPlayer(page, options);
    await page.evaluate((src) => {
      const frame = Object.assign(document.createElement("iframe"), { width: 1100, height: 680 });
      document.body.prepend(Object.assign(frame, { src }));
    }, options.src ?? "content/index.html");
    return page.frameLocator("iframe");
  }
  return Object.assign(host, { openPlayer, launch });
}

export const lmsOf = (page) => page.evaluate(() => window.lms);
export const lastCommit = async (page) => (await lmsOf(page)).commits.at(-1);
