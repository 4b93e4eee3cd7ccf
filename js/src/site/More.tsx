import { Button } from "../controls/Button";

/** On a phone the board fills the screen, and nothing else shows that the page goes on below. */
export function More() {
  const scroll = () => document.querySelector(".mj-transport")?.scrollIntoView({ block: "center" });
  return <Button class="mj-site-more" icon="forward" label="New game, and more" onPress={scroll} />;
}
