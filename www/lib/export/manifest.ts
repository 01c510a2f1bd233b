import { escapeText } from "./markup";

/** SCORM 1.2 allows 200 characters for an item's title. */
const MAX_TITLE_CHARACTERS = 200;

/** The `imsmanifest.xml` of a package whose one activity is `index.html`. */
export function scormManifest(title: string, paths: string[]): string {
  const name = escapeText([...title].slice(0, MAX_TITLE_CHARACTERS).join(""));
  // The identifiers never change: when a package is replaced, an LMS keeps results by them.
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="yomeru" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="yomeru-organization">
    <organization identifier="yomeru-organization">
      <title>${name}</title>
      <item identifier="yomeru-item" identifierref="yomeru-page" isvisible="true">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="yomeru-page" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `      <file href="${escapeText(path)}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}
