import { hosts } from "../../messages/hosts";
import { type Assignment, toStored } from "../assignment";
import { escapeJson, escapeText } from "./markup";

export interface PageParts {
  /** What www/embed/page.ts is to do with it. */
  kind: "file" | "scorm";
  assignment: Assignment | undefined;
  /** The languages whose translations come with it. */
  dictionaries: string[];
  icon: string;
  policy: string;
  /** Markup, already escaped. */
  scripts: string;
}

export const titleOf = (assignment: Assignment | undefined): string =>
  assignment?.title?.trim() || hosts.export.defaultTitle;

/** The HTML of a copy of the page. */
export function pageHtml({ kind, assignment, dictionaries, icon, policy, scripts }: PageParts) {
  const stored = assignment && escapeJson(toStored(assignment));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeText(titleOf(assignment))}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
</head>
<body>
<div id="yomeru" data-copy="${kind}" data-dictionaries="${dictionaries.join(" ")}">
<noscript>${hosts.export.noScript}</noscript>
${stored ? `<script type="application/json">${stored}</script>` : ""}
</div>
${scripts}
</body>
</html>
`;
}
