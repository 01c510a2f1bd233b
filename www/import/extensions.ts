/** For a file picker's `accept`. */
export const DOCUMENT_EXTENSIONS =
  ".txt,.md,.markdown,.html,.htm,.xhtml,.epub,.docx,.pdf,.srt,.vtt";
export const TABLE_EXTENSIONS = ".csv,.tsv,.txt,.xlsx";
