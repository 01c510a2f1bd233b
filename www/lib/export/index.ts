// The four ways to hand out an assignment. Each throws an `AssignmentError` that names the cause.

import type { Site } from "../assets/registry";
import type { Assignment } from "../assignment";
import { type CopyOptions, writeOfflineFile, writeScormPackage } from "./copies";
import { linkAt, snippetAt } from "./links";

export type { CopyOptions };

declare const yomeruSite: Site;

/**
 * Where students can open this page: nowhere, if it is a file or a package in an LMS. `isLocal`
 * means that the address works on this computer only.
 */
export function siteAddress(): { url: string; isLocal: boolean } | undefined {
  const { folder } = yomeruSite;
  const isCopy = document.getElementById("yomeru")?.dataset.copy;
  if (isCopy || !folder?.startsWith("http")) return undefined;
  const { href, hostname } = new URL("..", folder);
  // Not every static host answers for a folder.
  const url = location.origin + location.pathname === href ? href : `${href}index.html`;
  return { url, isLocal: /^(127\.[\d.]+|\[::1\]|(.*\.)?localhost)$/.test(hostname) };
}

export const makeLink = (assignment: Assignment, site = siteAddress()?.url): string =>
  linkAt(site, assignment);

export const makeSnippet = (assignment: Assignment, site = siteAddress()?.url): string =>
  snippetAt(site, assignment);

export const makeOfflineFile = async (assignment?: Assignment, options?: CopyOptions) =>
  new Blob([await writeOfflineFile(yomeruSite, assignment, options)], { type: "text/html" });

export const makeScormPackage = async (assignment?: Assignment, options?: CopyOptions) =>
  new Blob([await writeScormPackage(yomeruSite, assignment, options)], { type: "application/zip" });
