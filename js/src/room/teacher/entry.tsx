// The host's screen, on a page of its own: for monojr-class, or for a notebook's projector.

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Requests } from "../../host/requests";
import { frameSource } from "../../host/sources";
import type { View } from "../../host/views";
import type { ChooserActions, HostFrame, TeacherUpdate } from "../../protocol";
import { Mounted } from "../../site/Mounted";
import { mountHost } from "../host/mount";
import { Card } from "../page/Card";
import { Connection } from "../page/connection";
import { IN_DOUBT, showLost } from "../page/lost";
import { read, write } from "../page/storage";
import { Chooser } from "./Chooser";

const KEY = `monojr-secret ${location.pathname}`;

const page = document.getElementById("page") as HTMLElement;
let secret = read<string>(() => sessionStorage, KEY) ?? "";
const connection = new Connection("teacher-socket", () => ({ secret }), draw);

function draw(): void {
  const { door, views, generation, isLost } = connection;
  const view = views.get<TeacherUpdate>("host");
  const { frame, chooser } = view.state as TeacherUpdate;
  render(
    door?.state === "code" ? (
      <Card key="refused" title="This page is for the teacher">
        <p>Open it with the link that your notebook or monojr-class gave you.</p>
      </Card>
    ) : frame || chooser ? (
      <Screen key={generation} view={view} />
    ) : (
      <Card title="Connecting…" isBusy />
    ),
    page,
  );
  showLost(page, isLost);
}

function Screen({ view }: { view: View<TeacherUpdate> }) {
  const { frame, chooser } = view.state as TeacherUpdate;
  const [requests] = useState(() => new Requests<ChooserActions>(view.send, () => {}));
  const [isChoosing, setChoosing] = useState(false);
  useEffect(() => view.listen(() => {}, requests.hear), []);
  if (chooser && (isChoosing || !frame)) {
    const onClose = () => setChoosing(false);
    return <Chooser frame={chooser} isRunning={Boolean(frame)} {...{ requests, onClose }} />;
  }
  return (
    <>
      <header class="mj mj-site-bar mj-teacher-bar" hidden={!chooser && !connection.isInDoubt}>
        {chooser && <h1>{chooser.chosen.name}</h1>}
        <p role="status" data-warns>
          {connection.isInDoubt && !connection.isLost && IN_DOUBT}
        </p>
        {chooser && <Button onPress={() => setChoosing(true)}>Another lesson or class</Button>}
      </header>
      <Mounted
        key={JSON.stringify(chooser?.chosen)}
        mount={(element) => mountHost(element, frameSource(view as View<{ frame: HostFrame }>))}
      />
    </>
  );
}

/** The address bar is on the projector, so the tab keeps the secret out of sight. */
function start(): void {
  secret = location.hash.slice(1) || secret;
  write(() => sessionStorage, KEY, secret);
  history.replaceState(null, "", location.pathname);
  connection.connect();
}

addEventListener("hashchange", start);
start();
