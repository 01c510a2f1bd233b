import { mount } from "./app/mount";
import { load } from "./lib/site";

document.body.style.margin = "0";
mount(document.getElementById("yomeru")!, { library: load(), ownsPage: true });
