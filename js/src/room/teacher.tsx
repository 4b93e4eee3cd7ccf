// The host's screen, on a page of its own.

import { render } from "preact";
import { Card } from "./Joining";
import { Line } from "./line";

const page = document.getElementById("page") as HTMLElement;
const line = new Line(
  "teacher-socket",
  () => ({ secret: location.hash.slice(1) }),
  () => render(<Card title={line.door?.state ?? ""} />, page),
);
line.connect();
