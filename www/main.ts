import { load } from "./lib/site";
load().then(() => (document.title = "ok"));
