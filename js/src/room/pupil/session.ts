// One tab's way into a room: the code, then a name or a device that is known.

import type { Hello } from "../../protocol";
import { endPauses } from "../../saving/pause";
import { holdTextFor } from "../../saving/unsent";
import { Connection } from "../page/connection";
import * as device from "./device";

export class Session {
  readonly connection: Connection;
  /** Who last used this browser in this room, until she says whether that is her. */
  returning: device.Kept | null = null;
  /** The code was typed or scanned, so it is worth saying that it is wrong. */
  isCodeGiven = false;
  private kept = device.newDevice("");
  private named = ""; // the device and the name that were last kept

  constructor(private readonly changed: () => void) {
    this.connection = new Connection(
      "socket",
      (): Hello => this.kept,
      () => this.hear(),
    );
  }

  /** `linked` is the code in the link, if there is one. */
  start(linked: string): void {
    const kept = device.inThisTab();
    const isOurs = kept && (!linked || device.shortCode(linked) === device.shortCode(kept.code));
    this.isCodeGiven = linked !== "";
    if (isOurs) this.join(kept);
    else if (linked || device.lastCode()) this.join(device.newDevice(linked || device.lastCode()));
    else this.changed();
  }

  get hasCode(): boolean {
    return this.kept.code !== "";
  }

  giveCode(code: string): void {
    this.isCodeGiven = true;
    this.join(device.newDevice(code));
  }

  giveName(name: string, isBack = false): void {
    this.join({ ...this.kept, name, isBack });
  }

  /** As she was, or as `kept`. */
  join(kept = this.kept): void {
    [this.kept, this.returning] = [kept, null];
    device.keepInTab(kept);
    holdTextFor(kept.device);
    this.connection.connect();
  }

  /** For someone else, on this device. */
  leave(): void {
    endPauses();
    device.forget(this.returning ?? this.kept);
    this.connection.door = null;
    this.join(device.newDevice(this.kept.code));
  }

  private hear(): void {
    const { door, isBusy, isLost } = this.connection;
    if (door?.code && !isBusy && !isLost) {
      const { code, state, name } = door;
      const isNameless = this.kept.name === undefined;
      if (state === "in") this.gotIn({ code, device: this.kept.device }, name);
      else if (state === "name" && isNameless) this.returning = this.other(code);
      if (state !== "in") this.kept = { ...this.kept, code };
      if (state === "moved") device.forget(this.kept);
    }
    this.changed();
  }

  /** The name is not sent again: if the host has forgotten this device, it must ask. */
  private gotIn(kept: device.Kept, name?: string): void {
    if (this.named === `${kept.device} ${name}`) return;
    [this.kept, this.named] = [kept, `${kept.device} ${name}`];
    device.keepInTab(kept);
    device.keepInBrowser({ ...kept, name });
  }

  private other(code: string): device.Kept | null {
    const last = device.lastIn(code);
    if (last?.device !== this.kept.device) return last;
    device.forget(last);
    return null;
  }
}
