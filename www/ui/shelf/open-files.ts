import type { App } from "../../app";

const openFiles: (app: App, files: File[]) => Promise<void> = async () => {};
export default openFiles;
