// Opens the page when it is more than the plain site: a link, a frame, a file or a SCORM package.

import { effect } from "@preact/signals";
import type { App, Assignment, MountOptions } from "../app";
import { dictionaryLanguage } from "../lib/dictionary-language";
import { languageName } from "../lib/language-name";
import { hosts } from "../messages/hosts";
import { openInFrame } from "./frame";

/** The one in the address, or else the one that this copy of the page was made with. */
async function assignmentOf(root: HTMLElement, hasLink: boolean): Promise<Assignment | undefined> {
  const inside = root.querySelector("script")?.text;
  if (!hasLink && !inside) return undefined;
  const { fromFragment, fromStored } = await import("../lib/assignment");
  return hasLink ? fromFragment(location.hash) : fromStored(() => JSON.parse(inside!));
}

function reportMissingDictionary(app: App, inside: string[]): void {
  effect(() => {
    const language = dictionaryLanguage(app.l1.value);
    if (language && !inside.includes(language)) app.notify(hosts.notInside(languageName(language)));
  });
}

export async function openPage(
  root: HTMLElement,
  mount: (options: Partial<MountOptions>) => App,
): Promise<App> {
  const { copy, dictionaries } = root.dataset;
  const parameters = new URLSearchParams(location.hash.slice(1));
  let failure: unknown;
  // A student must not be able to swap a graded test for another by changing the address.
  const hasLink = parameters.has("assignment") && copy !== "scorm";
  const assignment = await assignmentOf(root, hasLink).catch((error) => void (failure = error));
  if (assignment?.title) document.title = assignment.title;
  const show = (options: Partial<MountOptions>) => mount({ assignment, ...options });

  let app: App;
  if (copy === "scorm") app = await (await import("../lib/lms")).openInLms(show);
  else app = parent === window ? show({}) : openInFrame(show, root, parameters);
  if (failure) app.fail(failure);
  if (dictionaries !== undefined) reportMissingDictionary(app, dictionaries.split(" "));
  return app;
}
