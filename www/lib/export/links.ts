import { hosts } from "../../messages/hosts";
import { type Assignment, AssignmentError, toFragment } from "../assignment";
import { escapeText } from "./markup";
import { titleOf } from "./page";

/** The reader's own greatest height, which a frame keeps where an LMS strips the script. */
const FRAME_HEIGHT = 736;

/** The page's address with no query or fragment. A last part with no dot is taken for a folder. */
function pageAt(site: string | undefined): URL {
  if (!site?.trim()) throw new AssignmentError("no-site", hosts.export.noSite);
  let url: URL | undefined;
  try {
    url = new URL(site);
  } catch {
    // Reported below.
  }
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new AssignmentError("no-site", hosts.export.badSite);
  }
  return new URL(url.origin + url.pathname.replace(/\/[^/.]+$/, "$&/"));
}

export const linkAt = (site: string | undefined, assignment: Assignment): string =>
  `${pageAt(site)}#${toFragment(assignment)}`;

export function snippetAt(site: string | undefined, assignment: Assignment): string {
  const source = escapeText(`${linkAt(site, assignment)}&height=auto`);
  const title = escapeText(titleOf(assignment));
  const resizer = escapeText(new URL("yomeru-frame.js", pageAt(site)).href);
  return (
    `<iframe src="${source}" title="${title}" width="100%" height="${FRAME_HEIGHT}" ` +
    `style="border: 0" allow="clipboard-write"></iframe>\n<script src="${resizer}" async></script>`
  );
}
