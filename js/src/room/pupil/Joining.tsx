// All that a device shows until it is in the room.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { NameBox } from "../../controls/NameBox";
import { Card } from "../page/Card";
import type { Session } from "./session";

const LONGEST = 40; // as in Python

const IN_CLASS = {
  taken: "If that was you, your teacher can move your work to this device.",
  show: "Show your teacher this number",
  waiting: "Your work comes back as soon as your teacher lets you in.",
  removed: "If that was a mistake, your teacher can put you back, with your work.",
  moved: "Your work has moved to another device",
  refused: "Your teacher did not let this device in",
};
const AT_A_TABLE = {
  taken: "If that was you, the host can move your place to this device.",
  show: "Show the host this number",
  waiting: "You are back in the game as soon as the host lets you in.",
  removed: "If that was a mistake, the host can put you back.",
  moved: "Your place has moved to another device",
  refused: "The host did not let this device in",
};

export function Joining({ session }: { session: Session }) {
  const { door, isLost, isBusy } = session.connection;
  const { returning } = session;
  const name = <bdi>{returning?.name ?? door?.name}</bdi>;
  const words = door?.kind === "table" ? AT_A_TABLE : IN_CLASS;
  const leave = () => session.leave();
  if (isLost) {
    return (
      <Card title="Trying to connect" isBusy>
        <p>Check that you are on the same Wi-Fi. This page keeps trying by itself.</p>
      </Card>
    );
  }
  if (!session.hasCode || door?.state === "code") {
    const isWrong = session.isCodeGiven && !isBusy && door !== null;
    return (
      <Card key="code" title="Join">
        <Ask
          label="Type the code"
          button="Next"
          isCode
          problem={isWrong ? "That is not the code. Check it, and try again." : null}
          onAnswer={(code) => code.trim() && session.giveCode(code)}
        />
      </Card>
    );
  }
  if (returning) {
    const { code, device } = returning;
    return (
      <Card key="returning" title={<>Are you {name}?</>}>
        <Go onPress={() => session.join({ code, device })}>Yes, carry on</Go>
        <Button onPress={leave}>No, I am someone else</Button>
      </Card>
    );
  }
  switch (door?.state) {
    case "name":
      return (
        <Card key="name" title={door.title || "Join"}>
          <Ask
            label="What is your name?"
            button="Join"
            problem={isBusy ? null : door.problem}
            onAnswer={(typed) => session.giveName(typed)}
          />
        </Card>
      );
    case "taken":
      return (
        <Card key="taken" title={<>{name} has joined before</>}>
          <p>{words.taken}</p>
          <Go onPress={() => session.giveName(door.name ?? "", true)}>That was me</Go>
          <Ask
            label="If it was someone else, add a letter of your last name."
            button="Join"
            first={`${door.name} `}
            onAnswer={(typed) => session.giveName(typed)}
          />
        </Card>
      );
    case "waiting":
      return (
        <Card key="waiting" title={words.show} isBusy>
          <p class="mj-room-check">{door.check}</p>
          <p>{words.waiting}</p>
          <Button onPress={leave}>I am not {name}</Button>
        </Card>
      );
    case "elsewhere":
      return (
        <Card key="elsewhere" title="This is open in another tab">
          <p>It carries on there, with all that you did here.</p>
          <Go onPress={() => session.join()}>Bring it back here</Go>
        </Card>
      );
    case "removed":
      return (
        <Card key="removed" title="You have been taken out of the room">
          <p>{words.removed}</p>
          <Go onPress={() => session.join()}>Try again</Go>
          <Button onPress={leave}>I am not {name}</Button>
        </Card>
      );
    case "moved":
    case "refused":
      return (
        <Card key="over" title={words[door.state]}>
          <Go onPress={leave}>Type my name again</Go>
        </Card>
      );
    default:
      return <Card title="Joining" isBusy />;
  }
}

function Go(props: { onPress: () => void; children: ComponentChildren }) {
  return <Button class="mj-start" {...props} />;
}

interface AskProps {
  label: string;
  button: string;
  first?: string;
  isCode?: boolean;
  problem?: string | null;
  onAnswer: (typed: string) => void;
}

/** There is no form, so that a browser remembers no name to offer the next pupil. */
function Ask({ label, button, first = "", isCode, problem, onAnswer }: AskProps) {
  const [typed, setTyped] = useState(first);
  return (
    <>
      <label for="answer">{label}</label>
      <NameBox
        id="answer"
        class={isCode ? "mj-room-code" : undefined}
        autoCorrect="off" // in lower case it would set a property, for which "off" is true
        autocapitalize={isCode ? "characters" : "words"}
        enterKeyHint="go"
        maxLength={LONGEST}
        value={typed}
        onType={setTyped}
        onEnter={onAnswer}
      />
      <Go onPress={() => onAnswer(typed)}>{button}</Go>
      <div role="alert">{problem && <p class="mj-site-reason">{problem}</p>}</div>
    </>
  );
}
