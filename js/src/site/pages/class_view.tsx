import { Classes } from "../../class/Classes";
import { mountClass } from "../../class/mount";
import { Requests } from "../../host/requests";
import { frameSource } from "../../host/sources";
import type { ClassesActions, ClassesUpdate } from "../../protocol";
import { Mounted } from "../Mounted";
import { Page } from "../Page";
import { startPage } from "../start";

function Tools() {
  return (
    <>
      <a class="mj-button" href="teachers.html">
        Links and worksheets
      </a>
      <Classes {...classes.state} requests={requests} />
    </>
  );
}

const python = startPage((python) => (
  <Page python={python} tools={<Tools />}>
    <Mounted mount={(element) => mountClass(element, frameSource(python.views.get("class")))} />
  </Page>
));
const classes = python.views.get<ClassesUpdate>("classes");
const requests = new Requests<ClassesActions>(classes.send, () => {}); // each reply redraws the page
classes.listen(() => {}, requests.hear);
python.open("");

// A file that misses the view would open in the page's place.
for (const event of ["dragover", "drop"]) addEventListener(event, (it) => it.preventDefault());
