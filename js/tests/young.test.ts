import { afterEach, expect, test, vi } from "vitest";
import type { Picture } from "../src/game/animator";
import type { Board, Frame, ScenePlayer } from "../src/protocol";
import { changeIn, Tutor } from "../src/young/tutor";
import { localVoice, Voice } from "../src/young/voice";

afterEach(() => {
  vi.unstubAllGlobals();
});

test("change comes in the fewest notes", () => {
  expect(changeIn([1, 2, 3, 4, 5], 7)).toEqual([5, 2]);
  expect(changeIn([10], 0)).toEqual([]);
});

test("a wallet keeps the notes that were picked for as long as they add up", () => {
  const tutor = new Tutor();
  const holding = (ones: number) => ({ wallet: [[1, ones]] }) as ScenePlayer;
  tutor.keep(0, [3, 1]);
  expect(tutor.walletOf(0, holding(4))).toEqual([
    [1, 1],
    [3, 1],
  ]);
  expect(tutor.walletOf(0, holding(6))).toEqual([[1, 6]]);
});

test("while a child counts or pays, the Cat speaks of that and not of the move before", () => {
  const picture = (sign: string, keyframe: object) =>
    ({ keyframe, scene: { sign, players: [{ wallet: [[1, 5]] }] } }) as Picture;
  const pictures = [
    picture("Robot pays $4.", { kind: "roll" }),
    picture("Ana rolls 1.", { kind: "hop", seat: 0, path: [1] }),
    picture("Ana pays $3.", { kind: "pay", payer: 0, amount: 3 }),
  ];
  const frame = {
    depth: 1,
    length: 1,
    keyframes: pictures.map(({ keyframe }) => keyframe),
  } as Frame;
  const lesson = new Tutor().lesson(pictures, { players: [{ bot: null }] } as Board, frame);
  const signs = lesson.filter(({ task }) => task).map(({ scene }) => scene.sign);
  expect(signs).toEqual(["Ana rolls 1.", "Ana pays $3."]);
});

function voices(...local: boolean[]) {
  const speechSynthesis = {
    getVoices: () => local.map((localService) => ({ localService, lang: "en-GB", name: "Kate" })),
    speak: vi.fn(),
  };
  vi.stubGlobal("speechSynthesis", speechSynthesis);
  vi.stubGlobal("window", { speechSynthesis });
  vi.stubGlobal("SpeechSynthesisUtterance", class {});
  return speechSynthesis.speak;
}

test("speech is off until it is asked for, and then uses only a local voice", () => {
  const [speak, voice] = [voices(false, true), new Voice()];
  voice.say("one");
  expect(speak).not.toHaveBeenCalled();
  voice.speaks = true;
  voice.say("two");
  expect(speak.mock.calls.map(([words]) => words.voice.localService)).toEqual([true, true]);
});

test("with only remote voices nothing is said", () => {
  const [speak, voice] = [voices(false), new Voice()];
  voice.speaks = true;
  voice.say("one");
  expect(speak).not.toHaveBeenCalled();
});

test.each([
  [["Albert", "Bad News", "Eddy (English (US))", "Samantha"], "Samantha"],
  [["Bubbles", "English (Great Britain)"], "English (Great Britain)"],
  [["Albert", "Zarvox"], undefined],
])("of the voices %j, the one that reads is %s", (names, chosen) => {
  const voices = names.map((name) => ({ name, lang: "en-US", localService: true }));
  const remote = { name: "Google US English", lang: "en-US", localService: false };
  vi.stubGlobal("window", { speechSynthesis: { getVoices: () => [remote, ...voices] } });
  expect(localVoice()?.name).toBe(chosen);
});
