import { mount } from "../game/mount";
import type { Recording } from "../protocol";
import { Recorded } from "./recorded";
import { unpack } from "./unpack";

const packed = document.getElementById("recording")?.textContent ?? "";
const element = document.getElementById("game") as HTMLElement;
mount(element, new Recorded((await unpack(packed)) as Recording));
element.querySelector<HTMLElement>(".mj")?.focus();
