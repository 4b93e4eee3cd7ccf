// A page's connection to the host's computer. Nothing is ever sent twice, so nothing happens twice.
// After a break, the page is drawn afresh from what the host has.

import { type Sent, Views } from "../../host/views";
import type { Door, Posted } from "../../protocol";

const QUIET = 7_000; // two of the server's beats, in milliseconds
const SILENCE = 20_000; // long enough for a lesson's pictures on a slow network
const SLOW = 2_000;
const PAUSES = [200, 500, 1_000, 2_000];

export class Connection {
  door: Door | null = null;
  /** Each connection that gets in has views of its own, and the next `generation`. */
  views = new Views(() => {});
  generation = 0;
  isLost = false;
  /** A reply is overdue. */
  isSlow = false;
  /** The connection broke before a press was answered. */
  isInDoubt = false;
  private socket: WebSocket | null = null;
  private failures = 0;
  private heardAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly unanswered = new Map<string, { time: number; isPress: boolean }>();

  constructor(
    private readonly path: string,
    private readonly hello: () => object,
    private readonly changed: () => void,
  ) {
    // A tablet that wakes, or finds Wi-Fi again, has a socket that only looks open.
    const check = () => this.socket && Date.now() - this.heardAt > QUIET && this.lose();
    addEventListener("online", check);
    addEventListener("visibilitychange", check);
    addEventListener("offline", () => this.socket && this.lose());
  }

  get isBusy(): boolean {
    return this.socket !== null && this.door?.state !== "in" && this.door?.state !== "waiting";
  }

  connect(): void {
    this.close();
    const address = new URL(this.path, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    const views = new Views((sent) => this.socket === socket && this.send(socket, sent));
    this.socket = socket;
    this.expect(QUIET);
    socket.onopen = () => socket.send(JSON.stringify(this.hello()));
    socket.onclose = () => this.lose();
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data), views);
    this.changed();
  }

  close(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = null;
    this.isSlow = false;
    this.unanswered.clear();
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  private hear(posted: Posted, views: Views): void {
    const { door, reply } = posted;
    this.expect(SILENCE);
    if (reply) this.unanswered.delete(reply.id ?? "");
    const [oldest] = this.unanswered.values();
    this.isSlow = oldest !== undefined && Date.now() - oldest.time > SLOW;
    if (door) {
      [this.door, this.isLost, this.failures] = [door, false, 0];
      if (door.state === "in" && this.views !== views) {
        this.views = views;
        this.generation++;
      }
      if (door.state !== "in" && door.state !== "waiting") this.close();
    }
    views.take(posted);
    this.changed();
  }

  private send(socket: WebSocket, { view, message, files }: Sent): void {
    const { id, action } = message as { id: string; action?: string };
    const isPress = !["ask", "bot", "dealing", "draft", "write"].includes(action ?? "");
    this.unanswered.set(id, { time: Date.now(), isPress });
    this.isInDoubt &&= !isPress;
    socket.send(JSON.stringify({ view, message, files: files.map(base64) }));
    setTimeout(() => {
      this.isSlow ||= this.unanswered.has(id);
      if (this.isSlow) this.changed();
    }, SLOW);
  }

  private expect(milliseconds: number): void {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), milliseconds);
  }

  private lose(): void {
    this.isInDoubt ||= [...this.unanswered.values()].some(({ isPress }) => isPress);
    this.close();
    this.isLost = true;
    const pause = PAUSES[this.failures++] ?? Math.max(...PAUSES);
    this.timer = setTimeout(() => this.connect(), pause * (0.5 + Math.random())); // not all at once
    this.changed();
  }
}

function base64(file: ArrayBuffer): string {
  return btoa(Array.from(new Uint8Array(file), (byte) => String.fromCharCode(byte)).join(""));
}
