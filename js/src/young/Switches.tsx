import { useEffect } from "preact/hooks";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import { localVoice } from "./voice";

/** For the grown-up: in place of the steps, under a young player's board. */
export function Switches({ viewer }: { viewer: Viewer }) {
  const { voice } = viewer;
  useEffect(() => {
    // A browser lists its voices only some time after it is first asked.
    const listed = () => viewer.update();
    window.speechSynthesis?.addEventListener("voiceschanged", listed);
    return () => {
      window.speechSynthesis?.removeEventListener("voiceschanged", listed);
      voice.hush();
    };
  }, [viewer, voice]);
  const flip = (name: "speaks" | "sounds") => () => {
    voice[name] = !voice[name];
    viewer.update();
  };
  return (
    <>
      <Button
        icon="turnOn"
        label="Skip"
        whyNot={!viewer.watching && "There is nothing to skip."}
        onPress={() => viewer.skip()}
      />
      <Button
        icon="speech"
        label="Read aloud"
        pressed={voice.speaks}
        whyNot={!localVoice() && "This browser has no English voice of its own."}
        onPress={flip("speaks")}
      />
      <Button icon="sound" label="Sounds" pressed={voice.sounds} onPress={flip("sounds")} />
    </>
  );
}
