import { labSource } from "../../host/sources";
import { mountLab } from "../../lab/mount";
import { Mounted } from "../Mounted";
import { Page } from "../Page";
import { link, startPage } from "../start";

startPage((python) => (
  <Page python={python}>
    <Mounted mount={(element) => mountLab(element, labSource(python.views.get("lab")))} />
  </Page>
)).open(link);
